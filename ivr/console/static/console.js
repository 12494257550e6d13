// What every page shares. Markup that is inserted comes from the server's templates, which escape every value.

const REFRESH_MS = 2000;

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `callsteer_zone=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.ask;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  await navigator.clipboard.writeText(document.getElementById(target.dataset.copy).textContent);
  target.textContent = "Copied";
});

async function fetched(url) {
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
  if (document.hidden) return undefined;
  const response = await fetch(url).catch(() => null);
  if (response?.redirected) location.reload(); // the session has ended
  return response?.ok ? response.text() : null;
}

async function keepFresh(element) {
  for (;;) {
    const markup = await fetched(element.dataset.refresh);
    if (markup) element.innerHTML = markup;
    if (markup === null) element.innerHTML = '<p class="alert bad">The server or its database does not answer.</p>';
  }
}

// Only the progress lines change while a job runs, so that nothing the user has opened snaps shut.
async function followJob(element) {
  for (;;) {
    const markup = await fetched(location.href);
    if (!markup) continue;
    const fresh = new DOMParser().parseFromString(markup, "text/html").getElementById(element.id);
    if (!fresh?.hasAttribute("data-until-done")) return location.reload();
    const lines = fresh.querySelectorAll(".working");
    element.querySelectorAll(".working").forEach((line, index) => {
      line.textContent = lines[index]?.textContent ?? line.textContent;
    });
  }
}

document.querySelectorAll("[data-refresh]").forEach(keepFresh);
document.querySelectorAll("[data-until-done]").forEach(followJob);
