// What every page shares. Markup that is inserted comes from the server's templates, which escape every value.

const REFRESH_MS = 2000;
const DOUBLE_CLICK_MS = 1000;
const NO_ANSWER = '<p class="alert bad">The server or its database does not answer.</p>';
const LOGGED_OUT = '<p class="alert warn">Your login has expired. <a href="">Log in again</a>, or send your form and log in then.</p>';

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `callsteer_zone=${encodeURIComponent(zone)}; path=/; max-age=31536000; samesite=lax`;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  const isDoubleClick = Date.now() - (form.sentAt ?? 0) < DOUBLE_CLICK_MS;
  if (isDoubleClick || (form.dataset.ask && !confirm(form.dataset.ask))) return event.preventDefault();
  form.sentAt = Date.now();
  delete form.dataset.unsaved;
});

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.hasAttribute("data-guard")) form.dataset.unsaved = "";
});

document.addEventListener("input", ({ target: box }) => {
  if (!box.dataset.longest) return;
  const over = [...box.value.trim()].length - box.dataset.longest;
  const length = over > 0 ? `${over} characters too many.` : `${-over} characters left.`;
  document.getElementById(`${box.id}-length`).textContent = length;
  box.setCustomValidity(over > 0 ? length : "");
});

document.addEventListener("input", ({ target: { form } }) => {
  form?.again?.setCustomValidity(form.again.value === form.password.value ? "" : "The two passwords differ.");
});

const player = new Audio();

// The words in a box, as they are now. `data-sample` says what stands in for a placeholder.
document.addEventListener("click", async ({ target: button }) => {
  if (!("listen" in button.dataset)) return;
  const box = document.getElementById(button.dataset.listen);
  const sample = JSON.parse(button.closest("[data-sample]")?.dataset.sample ?? "{}");
  const words = (box?.value.trim() || button.dataset.text).replace(/\{(\w+)\}/g, (all, name) => sample[name] ?? all);
  if (!words && !button.dataset.recording) return box?.focus();
  player.src = `/listen.wav?${new URLSearchParams({ text: words, recording: button.dataset.recording })}`;
  button.textContent = "Preparing…";
  const failure = await player.play().catch((error) => error.name !== "AbortError");
  button.textContent = failure ? "Cannot play it" : "Listen";
});

addEventListener("beforeunload", (event) => {
  if (document.querySelector("[data-unsaved]")) event.preventDefault();
});

// Undefined if nothing was asked, and null if there was no answer.
async function fetched(url, wait = REFRESH_MS) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  if (document.hidden) return undefined;
  const response = await fetch(url).catch(() => null);
  return response?.redirected ? LOGGED_OUT : response?.ok ? response.text() : null;
}

// What was open or had the keyboard's focus still does afterwards.
function replaceContent(element, markup) {
  const controls = () => [...element.querySelectorAll("a, summary, [tabindex]")];
  const focused = controls().indexOf(document.activeElement);
  const open = [...element.querySelectorAll("details")].map((details) => details.open);
  const scrolled = [...element.querySelectorAll(".scrolls")].map((box) => box.scrollLeft);
  element.innerHTML = markup;
  element.querySelectorAll("details").forEach((details, index) => (details.open = open[index]));
  element.querySelectorAll(".scrolls").forEach((box, index) => (box.scrollLeft = scrolled[index] ?? 0));
  controls()[focused]?.focus({ preventScroll: true });
}

// The page is never reloaded, since that would lose what is being typed.
async function keepFresh(element) {
  const alerts = element.dataset.refresh.startsWith("/alerts");
  for (let shown; ; ) {
    let markup = await fetched(element.dataset.refresh, element.dataset.every);
    if (markup === null) markup = alerts ? NO_ANSWER : "";
    if (markup === LOGGED_OUT && !alerts) markup = "";
    if (markup !== undefined && markup !== shown) replaceContent(element, (shown = markup));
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
