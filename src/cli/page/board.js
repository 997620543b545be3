// Draws the board, the route and the knight, and moves the keyboard's focus.

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

// The page keeps to ASCII, since Windows PowerShell's `>` garbles anything else.
const CROSS = "\u00d7";
const DASH = "\u2013";
const ARROW = " \u2192 ";
/** Two presses of a key on one square within this time are like a double-click. */
const DOUBLE_PRESS_MS = 600;

let lastPress = { square: -1, time: 0 };

/** @type {HTMLButtonElement[]} */
const buttons = [];

/** @param {(square: number) => void} choose called when a square is clicked */
function buildBoard(choose) {
  for (let square = 0; square < SQUARES; square++) {
    const { file, rank } = placeOf(square);
    const button = document.createElement("button");
    button.type = "button";
    button.dataset.name = nameOf(square);
    button.className = (file + rank) % 2 === 0 ? "square dark" : "square";
    button.tabIndex = square === 0 ? 0 : -1;
    button.addEventListener("click", (event) => isEcho(square, event) || choose(square));
    button.addEventListener("focus", () => makeTabStop(button));
    button.addEventListener("keydown", (event) => moveFocus(square, event));
    buttons.push(button);
  }
  for (let index = 0; index < SIZE; index++) {
    element("board").prepend(...buttons.slice(index * SIZE, (index + 1) * SIZE));
    element("ranks").prepend(caption(String(index + 1)));
    element("files").append(caption(nameOf(index)[0]));
  }
}

/**
 * The second half of a double-click or a double press is no new choice. A touch screen also counts
 * a quick tap nearby as one, so it must be on the same square.
 * @param {number} square
 * @param {MouseEvent} click its `detail` counts the clicks, and is 0 for a key
 * @returns {boolean}
 */
function isEcho(square, click) {
  const isSameSquare = square === lastPress.square;
  const isSoon = click.timeStamp - lastPress.time < DOUBLE_PRESS_MS;
  lastPress = { square, time: click.timeStamp };
  return isSameSquare && (click.detail === 0 ? isSoon : click.detail > 1);
}

/** Once the choice is made in another way, the next press repeats nothing. */
function forgetLastPress() {
  lastPress = { square: -1, time: 0 };
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function caption(text) {
  return Object.assign(document.createElement("span"), { textContent: text });
}

/**
 * The whole board is one stop for the Tab key.
 * @param {HTMLButtonElement} focused
 */
function makeTabStop(focused) {
  for (const button of buttons) button.tabIndex = button === focused ? 0 : -1;
}

/**
 * @param {number} square
 * @param {KeyboardEvent} event
 */
function moveFocus(square, event) {
  const step = ARROWS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const { file, rank } = placeOf(square);
  const clamp = (/** @type {number} */ at) => Math.min(Math.max(at, 0), SIZE - 1);
  buttons[clamp(rank + step[1]) * SIZE + clamp(file + step[0])].focus();
}

/**
 * Gives each square its tint, its label and, if `counts`, its number of moves.
 * @param {Visit[]} visits the whole search from the start, or none if there is no start
 * @param {number | null} target
 * @param {boolean} counts
 */
function labelSquares(visits, target, counts) {
  const steps = new Map(visits.map((visit) => [visit.square, visit.steps]));
  const most = Math.max(1, ...steps.values());
  buttons.forEach((button, square) => {
    const moves = steps.get(square);
    const isCounted = counts && visits.length > 0;
    const label = [nameOf(square)];
    if (moves === 0) label.push("start");
    if (square === target) label.push("target");
    if (isCounted) label.push(moves === undefined ? "unreachable" : countMoves(moves));
    button.ariaLabel = label.join(", ");
    button.textContent = isCounted ? String(moves ?? CROSS) : "";
    button.style.setProperty("--depth", String((moves ?? 0) / most));
    button.classList.toggle("counted", isCounted && moves !== undefined);
    button.classList.toggle("target", square === target);
  });
}

/**
 * @param {number} moves
 * @returns {string}
 */
function countMoves(moves) {
  return moves === 1 ? "1 move" : `${moves} moves`;
}

/** @param {Visit[]} visits the squares to fill; all others are emptied */
function fillSquares(visits) {
  const filled = new Set(visits.map((visit) => visit.square));
  buttons.forEach((button, square) => {
    button.classList.toggle("examined", filled.has(square));
  });
}

/**
 * @param {number} square
 * @returns {[number, number]} its centre in the drawing, where a square is one unit
 */
function centreOf(square) {
  const { file, rank } = placeOf(square);
  return [file + 0.5, SIZE - rank - 0.5];
}

/**
 * @param {number[]} route
 * @param {number} drawn how much of it shows, from 0 to 1
 */
function drawRoute(route, drawn) {
  element("line").setAttribute("points", route.map(centreOf).join(" "));
  element("line").style.strokeDashoffset = String(1 - drawn);
  const stops = route.slice(0, 1 + drawn * (route.length - 1)).map((square, steps) => {
    // A stop's number is also its square's count, so it takes that one's place, at the same size.
    const [x, y] = centreOf(square).map((at) => `${(100 * at) / SIZE}%`);
    return `<circle cx="${x}" cy="${y}" r=".8em"/><text x="${x}" y="${y}">${steps}</text>`;
  });
  // The knight covers the last stop, or stands on the only one.
  element("stops").innerHTML = stops.slice(0, route.length - 1).join("");
}

/**
 * @param {number[]} route empty to take the knight off the board
 * @param {number} walked how much of it is behind the knight, from 0 to 1
 */
function placeKnight(route, walked) {
  element("knight").style.display = route.length > 0 ? "" : "none";
  if (route.length === 0) return;
  const moves = walked * (route.length - 1);
  const [from, to] = [Math.floor(moves), Math.ceil(moves)].map((stop) => centreOf(route[stop]));
  const eased = (1 - Math.cos(Math.PI * (moves % 1))) / 2;
  const at = from.map((start, axis) => start + (to[axis] - start) * eased);
  const lift = 1 + Math.sin(Math.PI * eased) / 4;
  element("knight").setAttribute("transform", `translate(${at}) scale(${lift})`);
}
