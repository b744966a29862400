// Keeps a live page up to date, and writes dates as the reader's browser does.

/** The server pings every 20 s, so a stream that is silent for this long is dead. */
const silenceMs = 45_000;
const longestRetryMs = 10_000;

const root = document.documentElement;
const main = /** @type {HTMLElement} */ (document.getElementById("main"));
const notice = /** @type {HTMLElement} */ (document.getElementById("connection"));
const dates = new Intl.DateTimeFormat(navigator.languages, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(navigator.languages, { dateStyle: "medium", timeStyle: "short" });

/** @param {ParentNode} within */
function localise(within) {
  for (const time of within.querySelectorAll("time")) {
    if (/^\d{4}-\d\d-\d\d$/.test(time.textContent ?? "")) {
      const at = new Date(time.dateTime);
      time.textContent = dates.format(at);
      time.title = times.format(at);
    }
  }
}

/**
 * Makes the children of one node like those of another, in place, so that focus and scrolling stay.
 * @param {Node} shown
 * @param {Node} wanted
 */
function morph(shown, wanted) {
  const old = [...shown.childNodes];
  const fresh = [...wanted.childNodes];
  fresh.forEach((node, i) => {
    const there = old[i];
    if (!there) {
      shown.appendChild(node);
    } else if (there.nodeName !== node.nodeName) {
      there.replaceWith(node);
    } else if (there instanceof Element && node instanceof Element) {
      if (!(there.hasAttribute("data-keep") && node.hasAttribute("data-keep"))) {
        copyAttributes(there, node);
        morph(there, node);
      }
    } else if (there.nodeValue !== node.nodeValue) {
      there.nodeValue = node.nodeValue;
    }
  });
  for (const node of old.slice(fresh.length)) node.remove();
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copyAttributes(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

/** @param {boolean} lost */
function showLost(lost) {
  if (root.classList.contains("offline") === lost) return;
  root.classList.toggle("offline", lost);
  notice.textContent = lost ? (notice.dataset.lost ?? "") : "";
}

/**
 * EventSource gives up for good at an error status, as from a proxy whose server is restarting, so this retries itself.
 * @param {string} url
 */
function follow(url) {
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let retryMs = 500;
  let done = false;

  const stop = () => {
    stream?.close();
    window.clearTimeout(timer);
  };
  const lose = () => {
    stop();
    showLost(true);
    timer = window.setTimeout(connect, retryMs * (1 + Math.random()));
    retryMs = Math.min(retryMs * 1.5, longestRetryMs / 2);
  };
  const hear = () => {
    window.clearTimeout(timer);
    timer = window.setTimeout(lose, silenceMs);
  };
  const connect = () => {
    stop();
    // A browser has six connections to a site, which hidden tabs would use up.
    if (done || document.hidden) return;
    stream = new EventSource(url);
    hear();
    stream.addEventListener("error", lose);
    stream.addEventListener("ping", hear);
    stream.addEventListener("done", () => {
      done = true;
      stop();
    });
    stream.addEventListener("message", (event) => {
      hear();
      retryMs = 500;
      showLost(false);
      const next = document.createElement("template");
      next.innerHTML = event.data;
      localise(next.content);
      morph(main, next.content);
      document.dispatchEvent(new Event("parlor:update"));
    });
  };
  document.addEventListener("visibilitychange", connect);
  window.addEventListener("pagehide", stop);
  window.addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}

root.classList.add("js");
localise(document);
if (main.dataset.events) follow(main.dataset.events);

export {};
