// Turns clicks, keys and the address into a start and a target, and plays their search.

const MS_PER_SQUARE = 45;
const MAX_FILL_MS = 3000;
const MS_TO_DRAW_A_MOVE = 90;
const MS_TO_WALK_A_MOVE = 300;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const countsToggle = /** @type {HTMLInputElement} */ (element("counts"));

/** @type {{start: number | null, target: number | null}} */
let chosen = { start: null, target: null };
/** The frame that an animation is waiting for. Cancelling it abandons the animation. */
let pendingFrame = 0;

/**
 * @param {number} duration in milliseconds
 * @param {(progress: number) => void} draw called with values from 0 up to exactly 1
 * @returns {Promise<void>}
 */
function animate(duration, draw) {
  const began = performance.now();
  return new Promise((resolve) => {
    const frame = () => {
      const elapsed = performance.now() - began;
      const isOver = reducedMotion.matches || elapsed >= duration;
      draw(isOver ? 1 : elapsed / duration);
      if (isOver) resolve();
      else pendingFrame = requestAnimationFrame(frame);
    };
    frame();
  });
}

/**
 * @param {"status" | "moves" | "route" | "examined"} readout
 * @param {string} text
 */
function say(readout, text) {
  element(readout).textContent = text;
}

function relabel() {
  const { start, target } = chosen;
  labelSquares(start === null ? [] : visitsFrom(start), target, countsToggle.checked);
}

/**
 * @param {number | null} start
 * @param {number | null} target
 */
function select(start, target) {
  cancelAnimationFrame(pendingFrame);
  chosen = { start, target };
  relabel();
  fillSquares([]);
  drawRoute([], 0);
  placeKnight(start === null ? [] : [start], 0);
  say("moves", DASH);
  say("route", DASH);
  say("examined", DASH);
  element("board").ariaBusy = String(target !== null);
  if (start === null) say("status", "Choose a square for the knight.");
  else if (target === null) say("status", `The knight is on ${nameOf(start)}.\nChoose a target.`);
  else play(start, target);
}

/**
 * @param {number} start
 * @param {number} target
 * @returns {Promise<void>}
 */
async function play(start, target) {
  const visits = visitsFrom(start);
  const arrival = visits.find((visit) => visit.square === target);
  const examined = arrival ? visits.indexOf(arrival) + 1 : visits.length;
  const [from, to] = [nameOf(start), nameOf(target)];

  say("status", `Searching from ${from} for ${to}...`);
  await animate(Math.min(examined * MS_PER_SQUARE, MAX_FILL_MS), (progress) => {
    const filled = Math.ceil(progress * examined);
    fillSquares(visits.slice(0, filled));
    say("examined", `${filled} of ${SQUARES}`);
  });

  if (arrival) {
    const route = routeTo(arrival);
    say("status", `${from} to ${to} takes ${countMoves(arrival.steps)}.\nChoose a new start.`);
    say("moves", String(arrival.steps));
    say("route", route.map(nameOf).join(ARROW));
    await animate(arrival.steps * MS_TO_DRAW_A_MOVE, (progress) => drawRoute(route, progress));
    await animate(arrival.steps * MS_TO_WALK_A_MOVE, (progress) => placeKnight(route, progress));
  } else {
    say("status", `${to} is unreachable from ${from}.\nChoose a new start.`);
    say("moves", "none");
    say("route", "No knight's moves lead there.");
  }
  element("board").ariaBusy = "false";
}

/**
 * Selects a pair, and puts it in the address so that it can be shared.
 * @param {number | null} start
 * @param {number | null} target
 */
function selectAndRemember(start, target) {
  select(start, target);
  const names = [start, target].filter((square) => square !== null).map(nameOf);
  history.replaceState(null, "", `#${names.join("-")}`);
}

function clear() {
  forgetLastPress();
  selectAndRemember(null, null);
}

function selectFromAddress() {
  forgetLastPress();
  const names = location.hash.slice(1).toLowerCase().split("-").filter(Boolean);
  const squares = names.map((name) => buttons.findIndex((button) => button.dataset.name === name));
  if (squares.length <= 2 && !squares.includes(-1)) {
    select(squares.at(0) ?? null, squares.at(1) ?? null);
  } else {
    select(null, null);
    const example = `#a1-${nameOf(SQUARES - 1)}`;
    say("status", `The address names no pair on this board. Try ${example}, or choose a square.`);
  }
}

function selectRandomPair() {
  forgetLastPress();
  const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
  const start = below(SQUARES);
  selectAndRemember(start, (start + 1 + below(SQUARES - 1)) % SQUARES);
}

// Once there is a pair, a click starts the next one, even in the middle of an animation.
buildBoard((square) => {
  if (chosen.start !== null && chosen.target === null) selectAndRemember(chosen.start, square);
  else selectAndRemember(square, null);
});
element("random").addEventListener("click", selectRandomPair);
element("clear").addEventListener("click", clear);
countsToggle.addEventListener("change", relabel);
// A held key acts once. A browser ignores a page that changes its address as fast as a key repeats.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  if (event.key === "Escape" && !event.repeat) clear();
});
addEventListener("hashchange", selectFromAddress);
selectFromAddress();
