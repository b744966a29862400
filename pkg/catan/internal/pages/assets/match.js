// Moves a match's page along its timeline. The page has every step in it: an element with data-steps="0-4 9-9"
// is shown at those steps, and hidden at the others.

const stepMs = 350;

/**
 * The step that the reader has gone to, or undefined to follow the latest.
 * @type {number | undefined}
 */
let chosen;
let player = 0;

// A live page is rewritten under this script, so nothing is looked up only once.
const slider = () => /** @type {HTMLInputElement | null} */ (document.getElementById("step"));
const last = () => Number(slider()?.max ?? 0);
const current = () => Math.min(chosen ?? last(), last());

/**
 * @param {string} spans
 * @param {number} step
 */
function includes(spans, step) {
  return spans.split(" ").some((span) => {
    const [from = 0, to = 0] = span.split("-").map(Number);
    return from <= step && step <= to;
  });
}

function show() {
  const step = current();
  const input = slider();
  const list = document.getElementById("steps");
  const entry = list?.children[step];
  if (!input || !list || !entry) return;
  for (const element of document.querySelectorAll("[data-steps]")) {
    element.toggleAttribute("hidden", !includes(element.getAttribute("data-steps") ?? "", step));
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  entry.setAttribute("aria-current", "step");
  document.getElementById("caption")?.replaceChildren(...(entry.firstElementChild?.cloneNode(true).childNodes ?? []));
  document.getElementById("cursor")?.setAttribute("transform", `translate(${entry.getAttribute("data-x")})`);
  document.getElementById("play")?.setAttribute("aria-pressed", String(player !== 0));
  // Setting it during a drag could lose the change event at its end.
  if (input.value !== String(step)) input.value = String(step);
  const words = [".settlers-clock", ".settlers-words"].map((part) => entry.querySelector(part)?.textContent);
  input.setAttribute("aria-valuetext", words.join(" "));
}

/** Scrolls the list alone, where scrollIntoView would move the page too. */
function reveal() {
  const entry = document.querySelector("#steps [aria-current]");
  const frame = entry?.parentElement?.parentElement;
  if (entry && frame) {
    const [inner, outer] = [entry.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
}

/** @param {number} step */
function go(step) {
  chosen = step < last() ? Math.max(step, 0) : undefined;
  show();
}

/** Puts the step in the address, for a link to it. Browsers limit how often, so a drag does so only at its end. */
function remember() {
  history.replaceState(null, "", chosen === undefined ? location.pathname : `?step=${chosen}`);
}

function pause() {
  window.clearInterval(player);
  player = 0;
}

function togglePlaying() {
  if (player !== 0) {
    pause();
    remember();
  } else {
    chosen ??= 0;
    player = window.setInterval(() => {
      go(current() + 1);
      reveal();
      if (chosen === undefined) togglePlaying();
    }, stepMs);
  }
  show();
}

document.addEventListener("input", ({ target }) => {
  if (target === slider()) {
    pause();
    go(Number(slider()?.value));
    reveal();
  }
});

document.addEventListener("change", ({ target }) => target === slider() && remember());

document.addEventListener("click", (event) => {
  const control = /** @type {Element} */ (event.target).closest("[data-go], #steps li, #play");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (control.id === "play") {
    togglePlaying();
    return;
  }
  pause();
  /** @type {Record<string, number>} */
  const steps = { first: 0, back: current() - 1, on: current() + 1, last: last() };
  const button = control.getAttribute("data-go");
  go(steps[button ?? ""] ?? [...(control.parentElement?.children ?? [])].indexOf(control));
  if (button) reveal();
  remember();
});

document.addEventListener("parlor:update", show);

go(Number(slider()?.defaultValue));
reveal();

export {};
