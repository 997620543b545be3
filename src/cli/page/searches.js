// The searches that Rust ran, one from each square. Squares are numbered by ranks from a1.

/** @typedef {{square: number, steps: number, parent: Visit | null}} Visit */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

const RECORDINGS = element("searches").textContent.split("\n");
const SQUARES = RECORDINGS.length;
const SIZE = Math.sqrt(SQUARES);

/**
 * Every square that the search from `start` reached, in order. A search that stops at a target is
 * a prefix of this.
 * @param {number} start
 * @returns {Visit[]}
 */
function visitsFrom(start) {
  /** @type {Visit[]} */
  const visits = [];
  for (const [, square, from] of RECORDINGS[start].matchAll(/(..)(..)/g)) {
    const parent = visits.at(Number.parseInt(from, 16)) ?? null;
    visits.push({
      square: Number.parseInt(square, 16),
      steps: parent ? parent.steps + 1 : 0,
      parent,
    });
  }
  return visits;
}

/**
 * @param {Visit | null} visit
 * @returns {number[]} the squares from the start to that of `visit`
 */
function routeTo(visit) {
  return visit ? [...routeTo(visit.parent), visit.square] : [];
}

/**
 * @param {number} square
 * @returns {{file: number, rank: number}} both counted from 0
 */
function placeOf(square) {
  return { file: square % SIZE, rank: Math.floor(square / SIZE) };
}

/**
 * @param {number} square
 * @returns {string}
 */
function nameOf(square) {
  const { file, rank } = placeOf(square);
  return `${"abcdefghijklmnop"[file]}${rank + 1}`;
}
