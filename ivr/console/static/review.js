// Reviewing from the keyboard. Each control names its key in data-key.

const form = document.getElementById("review");

form?.addEventListener("change", ({ target }) => {
  if (target.name === "label") form.other.value = "";
  if (target.name === "other" && target.value) {
    for (const radio of form.querySelectorAll("[name=label]")) radio.checked = false;
  }
});

// A digit typed straight after the last word was meant to choose the service.
function leaveWords(box) {
  const digit = box.value !== box.defaultValue && box.value.match(/\p{L}{2}[.?!]?(\d)$/u)?.[1];
  const choice = digit && form.querySelector(`[data-key="${digit}"]`);
  if (choice) {
    box.value = box.value.slice(0, -1);
    choice.click();
  }
  box.blur();
}

form?.addEventListener("submit", (event) => {
  if (form.label.value || form.other.value) return;
  event.preventDefault();
  document.getElementById("unchosen").hidden = false;
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Enter" && form && !target.closest("a, button")) {
    event.preventDefault();
    if (target.matches("textarea")) leaveWords(target);
    else if (!event.repeat) form.requestSubmit(); // a key held down must not label calls unread
    return;
  }
  if (target.matches("textarea, select")) {
    if (key === "Escape") target.blur();
    return;
  }
  const control = [...document.querySelectorAll("[data-key]")].find((c) => c.dataset.key === key.toLowerCase());
  if (!control) return;
  event.preventDefault();
  if (control.matches("audio")) control.paused ? control.play() : control.pause();
  else if (control.matches("a, input")) control.click();
  else {
    control.focus();
    control.setSelectionRange?.(control.value.length, control.value.length);
  }
});
