// Runs the clocks of a live board, and steps through a replay without asking the server.

/**
 * @typedef {object} Position As `ForScript` in replay.go has it.
 * @property {string} fen
 * @property {string} uci The move that led to it, or "".
 * @property {string | null} check The square of a king in check.
 * @property {string} comment
 * @property {string} standing
 */

const svg = "http://www.w3.org/2000/svg";
const squareSize = 100;
const slideMs = 160;
const tickMs = 100;
const swipePixels = 40;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} selector */
const findAll = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/**
 * Slides the piece on one of the last move's marked squares in from the other.
 * @param {Element | undefined} from
 * @param {Element | undefined} to
 */
function slide(from, to) {
  if (!from || !to || matchMedia("(prefers-reduced-motion)").matches) return;
  const [x, y] = ["x", "y"].map((axis) => Number(from.getAttribute(axis)) - Number(to.getAttribute(axis)));
  const piece = document.querySelector(`.chess-pieces [x="${to.getAttribute("x")}"][y="${to.getAttribute("y")}"]`);
  piece?.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: slideMs, easing: "ease-out" });
}

/** Scrolls the list of moves to the current one, and leaves the page where it is. */
function revealMove() {
  const [list] = findAll(".chess-moves");
  const [move] = findAll(".chess-moves [aria-current]");
  list?.scrollTo(0, move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0);
}

function watch() {
  const currentPly = () => Number(findAll("[data-live]")[0]?.dataset.ply);
  let ply = currentPly();
  let updated = performance.now();
  const tick = () => {
    // Whatever cut the page off has probably stopped the game's clock too.
    if (document.documentElement.classList.contains("offline")) return;
    for (const clock of findAll(".chess-clock[data-running]")) {
      const seconds = Math.max(Math.ceil((Number(clock.dataset.ms) - (performance.now() - updated)) / 1000), 0);
      const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (clock.textContent !== text) clock.textContent = text;
    }
  };
  document.addEventListener("parlor:update", () => {
    updated = performance.now();
    const before = ply;
    ply = currentPly();
    const [from, to] = findAll(".chess-marks rect");
    if (ply === before + 1) slide(from, to);
    if (ply !== before) revealMove();
  });
  setInterval(tick, tickMs);
}

/**
 * Makes an element that fills a square, laid out as in diagram.go.
 * @param {"rect" | "use"} tag
 * @param {string} square
 * @param {Record<string, string>} [attributes]
 */
function onSquare(tag, square, attributes) {
  const [file, row] = [square.charCodeAt(0) - "a".charCodeAt(0), 8 - Number(square[1])];
  const flipped = find(".chess-board").hasAttribute("data-flipped");
  const [x, y] = [file, row].map((n) => (flipped ? 7 - n : n) * squareSize);
  const element = document.createElementNS(svg, tag);
  for (const [name, value] of Object.entries({ x, y, width: squareSize, height: squareSize, ...attributes })) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Returns a FEN's pieces from a1 to h8, each with its id in pieces.svg.
 * @param {string} fen
 */
function piecesOf(fen) {
  const ranks = fen.slice(0, fen.indexOf(" ")).split("/").reverse();
  return ranks.flatMap((rank, r) =>
    [...rank.replace(/\d/g, (empty) => " ".repeat(Number(empty)))].flatMap((letter, f) => {
      const kind = letter.toUpperCase();
      return letter === " " ? [] : [{ id: (letter === kind ? "w" : "b") + kind, square: `${"abcdefgh"[f]}${r + 1}` }];
    }),
  );
}

/** @param {Position} position */
function draw({ fen, uci, check, comment, standing }) {
  const pieces = piecesOf(fen);
  const { sprites } = find("[data-replay]").dataset;
  find(".chess-pieces").replaceChildren(
    ...pieces.map(({ id, square }) => onSquare("use", square, { href: `${sprites}#${id}` })),
  );
  find(".chess-marks").replaceChildren(
    ...(uci.match(/[a-h]\d/g) ?? []).map((square) => onSquare("rect", square)),
    ...(check ? [onSquare("rect", check, { class: "chess-check" })] : []),
  );
  find(".chess-remark strong").textContent = comment;
  find(".chess-remark span").textContent = standing;

  const names = find("#position").dataset.kinds?.split(",") ?? [];
  findAll("#position dd").forEach((list, side) => {
    /** @type {(name: string, kind: number) => string[]} */
    const named = (name, kind) =>
      pieces.filter(({ id }) => id === `${"wb"[side]}${"KQRBNP"[kind]}`).map(({ square }) => `${name} ${square}`);
    list.textContent = names.flatMap(named).join(", ");
  });
}

/** @param {Position[]} positions */
function replay(positions) {
  const last = positions.length - 1;
  const [graph] = findAll(".chess-graph");
  let ply = Number(find("[data-replay]").dataset.ply);
  let addressTimer = 0;
  /** @param {Element} link */
  const addressOf = (link) => new URL(link.getAttribute("href") ?? "", location.href);
  /** @type {(link: Element, target: number) => void} */
  const aim = (link, target) => {
    const address = addressOf(link);
    address.searchParams.set("ply", String(target));
    link.setAttribute("href", address.search);
  };

  /** @param {number} target */
  const show = (target) => {
    const position = positions[target];
    if (!position || target === ply) return;
    const [from, to] = findAll(".chess-marks rect");
    const step = target - ply;
    ply = target;
    draw(position);
    const [start, end] = findAll(".chess-marks rect");
    if (step === 1) slide(start, end);
    if (step === -1) slide(to, from);

    /** @type {Record<string, number>} */
    const targets = { start: 0, back: Math.max(ply - 1, 0), next: Math.min(ply + 1, last), end: last };
    for (const link of findAll("[data-step]")) {
      const aimed = targets[link.dataset.step ?? ""] ?? ply;
      aim(link, aimed);
      link.ariaDisabled = String(aimed === ply);
    }
    aim(find("[data-flip]"), ply);
    findAll(".chess-moves a").forEach((link, i) => {
      link.ariaCurrent = i + 1 === ply ? "step" : null;
    });
    revealMove();
    for (const side of ["x1", "x2"]) graph?.querySelector("line")?.setAttribute(side, `${(100 * ply) / last}%`);
    // Browsers limit how often the address may change, which a held key would exceed.
    window.clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => {
      const address = new URL(location.href);
      address.searchParams.set("ply", String(ply));
      history.replaceState(null, "", address);
    }, tickMs);
  };

  /** @param {MouseEvent | KeyboardEvent} event */
  const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  for (const link of findAll("[data-step], .chess-moves a")) {
    link.addEventListener("click", (event) => {
      if (isModified(event)) return;
      event.preventDefault();
      show(Number(addressOf(link).searchParams.get("ply")));
    });
  }
  document.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: last }[event.key];
    if (target === undefined || isModified(event) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    show(target);
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
    graph?.addEventListener(type, (event) => {
      const { left, width } = graph.getBoundingClientRect();
      if (event.buttons === 1) show(Math.round((last * (event.clientX - left)) / width));
    });
  }
  const board = find(".chess-board");
  let pressedAt = Number.NaN;
  board.addEventListener("pointerdown", (event) => {
    pressedAt = event.clientX;
  });
  board.addEventListener("pointerup", (event) => {
    if (Math.abs(event.clientX - pressedAt) > swipePixels) show(ply + Math.sign(pressedAt - event.clientX));
    pressedAt = Number.NaN;
  });
}

const [positions] = findAll("#positions");
if (positions) replay(JSON.parse(positions.textContent));
else watch();
revealMove();

export {};
