// Drives the page in headless Chromium with real clicks and keys. `.ci/page` runs it.
// What the page shows is held against what the library tells `knight-steps show`.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const { KNIGHT_STEPS, CHROMIUM, SCRATCH } = process.env;

let browser;
const faults = [];
before(async () => {
  // Users' browsers limit how often a page may change its address.
  const ignoreDefaultArgs = ["--disable-ipc-flooding-protection"];
  browser = await chromium.launch({ executablePath: CHROMIUM, ignoreDefaultArgs });
});
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

const knightSteps = (...words) => execFileSync(KNIGHT_STEPS, words.map(String)).toString();

function squaresOf(size) {
  const files = [..."abcdefghijklmnop".slice(0, size)];
  return files.flatMap((file) => files.map((_, rank) => `${file}${rank + 1}`));
}

function library(from, to, size) {
  const text = knightSteps("show", from, to, "--size", size);
  const [, moves, route] = text.match(/^(\d+) moves?\n(.*)/) ?? [];
  const order = Number(text.match(/examined (\d+)/)[1]);
  return { square: to, moves, route: route?.replaceAll("->", "→"), order };
}

/** A search that stops at a square has examined it last, which gives every square's place. */
function visitOrder(from, size) {
  const reached = squaresOf(size)
    .map((to) => library(from, to, size))
    .filter((it) => it.moves);
  return reached.sort((a, b) => a.order - b.order).map((it) => it.square);
}

async function open({ size = 8, hash = "", ...options } = {}) {
  const file = join(SCRATCH, `board-${size}.html`);
  writeFileSync(file, knightSteps("page", "--size", size));
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, ...options });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (it) => it.url().startsWith("file:") || faults.push(it.url()));
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

const square = (page, name) => page.locator(`[data-name=${name}]`);
const names = (page, selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.dataset.name).sort());
/** What follows the `#`. It asks the page, since `page.url()` hears of a change only later. */
const address = (page) => page.evaluate(() => location.hash.slice(1));

async function assertShows(page, from, to, size = 8) {
  await page.waitForSelector("#board[aria-busy=false]");
  const { moves, route, order } = library(from, to, size);
  assert.equal(await page.textContent("#moves"), moves);
  assert.equal(await page.textContent("#route"), route);
  assert.equal(await page.textContent("#examined"), `${order} of ${size * size}`);
  assert.deepEqual(await names(page, ".examined"), visitOrder(from, size).slice(0, order).sort());

  const [knight, target] = [
    await page.locator("#knight").boundingBox(),
    await square(page, to).boundingBox(),
  ];
  assert.ok(knight.x > target.x && knight.x + knight.width < target.x + target.width);
  assert.ok(knight.y > target.y && knight.y + knight.height < target.y + target.height);
}

test("two clicks show the library's answer", async () => {
  for (const [size, pairs] of [
    [8, "a1-h8 d4-e6 a1-b2 g7-c2 e5-e5"],
    [16, "p16-a1 c11-n4"],
    [1, "a1-a1"],
  ]) {
    const page = await open({ size });
    for (const [from, to] of pairs.split(" ").map((pair) => pair.split("-"))) {
      await square(page, from).click();
      await square(page, to).click();
      await assertShows(page, from, to, size);
      assert.equal(await address(page), `${from}-${to}`);
    }
  }
});

test("squares fill in the search's order", async () => {
  const page = await open({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.fillings = [];
    const note = () =>
      window.fillings.push(
        [...document.querySelectorAll(".examined")].map((it) => it.dataset.name),
      );
    new MutationObserver(note).observe(document.getElementById("board"), {
      attributes: true,
      subtree: true,
    });
  });
  await square(page, "b2").click();
  await square(page, "g6").click();
  await assertShows(page, "b2", "g6");
  const [frames, order] = [await page.evaluate(() => window.fillings), visitOrder("b2", 8)];
  assert.ok(new Set(frames.map((frame) => frame.length)).size > 3);
  for (const frame of frames) assert.deepEqual(frame.sort(), order.slice(0, frame.length).sort());
});

test("a click during an animation starts afresh", async () => {
  const page = await open({ hash: "#a1-h8", reducedMotion: "no-preference" });
  await page.waitForSelector("#board[aria-busy=true] .examined");
  await square(page, "d4").click();
  await page.waitForTimeout(300);
  assert.deepEqual(await names(page, ".examined"), []);
  await square(page, "e6").click();
  await assertShows(page, "d4", "e6");
});

test("the address opens a pair, or says that it names none", async () => {
  const page = await open({ hash: "#a1-h8" });
  await assertShows(page, "a1", "h8");
  await page.goto(new URL("#a1-z9", page.url()).href);
  await page.getByText("names no pair").waitFor();
  assert.deepEqual(await names(page, ".examined"), []);
});

test("move counts, Random pair and Clear", async () => {
  const page = await open();
  await square(page, "c2").click();
  await page.getByLabel("Show move counts").check();
  for (const to of squaresOf(8)) {
    assert.equal(await square(page, to).textContent(), library("c2", to, 8).moves);
  }
  await page.getByRole("button", { name: "Random pair" }).click();
  await assertShows(page, ...(await address(page)).split("-"));
  await page.getByRole("button", { name: "Clear" }).click();
  assert.deepEqual(await names(page, ".examined, .counted, .target"), []);
  assert.ok(await page.locator("#knight").isHidden());
});

test("an unreachable target is said plainly", async () => {
  const page = await open({ size: 3, hash: "#a1-b2" });
  assert.match(await page.textContent("#status"), /b2 is unreachable from a1/);
  assert.equal(await page.textContent("#examined"), "8 of 9");
});

test("the keyboard alone will do", async () => {
  const page = await open();
  for (const key of "Tab ArrowLeft Enter ArrowUp ArrowUp ArrowRight Space".split(" ")) {
    await page.keyboard.press(key);
  }
  await assertShows(page, "a1", "b3");
  await page.keyboard.press("Escape");
  assert.deepEqual(await names(page, ".examined"), []);
});

test("it fits a phone, and follows the colour scheme", async () => {
  const papers = new Set();
  for (const [size, colorScheme] of [
    [8, "light"],
    [16, "dark"],
  ]) {
    const page = await open({
      size,
      colorScheme,
      hash: "#a1-h8",
      viewport: { width: 320, height: 640 },
    });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    papers.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(papers.size, 2);
});

const PHONE = { size: 16, viewport: { width: 390, height: 844 } };

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("each label is level with its squares on a narrow phone", async () => {
  for (const [width, font] of [
    [320, "16px"],
    [390, "20px"],
  ]) {
    const page = await open({ size: 16, viewport: { width, height: 844 } });
    await page.addStyleTag({ content: `html { font-size: ${font} }` });
    for (const name of ["d4", "a1", "p16"]) {
      const label = (side, text) => centre(page.locator(side).getByText(text, { exact: true }));
      const [file, rank] = [await label("#files", name[0]), await label("#ranks", name.slice(1))];
      await page.keyboard.press("Escape");
      await page.mouse.click(file.x, rank.y);
      assert.equal(await address(page), name, `${name} at ${width}`);
      assert.ok(Math.abs(rank.y - (await centre(square(page, name))).y) < 1);
    }
  }
});

test("step numbers are as large as the counts that they stand in for", async () => {
  const page = await open({ ...PHONE, hash: "#a1-p16" });
  await page.getByLabel("Show move counts").check();
  const stop = page.locator("#stops text").nth(3);
  const under = square(page, library("a1", "p16", 16).route.split(" → ")[3]);
  const count = await under.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  const step = await stop.evaluate(
    (it) => Number.parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a,
  );
  assert.ok(count >= 10 && step >= count, `${step} and ${count}`);
  assert.equal(await stop.textContent(), await under.textContent());
  assert.ok(Math.abs((await centre(stop)).x - (await centre(under)).x) < 1);
});

test("the box and the board agree after going back", async () => {
  const page = await open({ hash: "#a1" });
  await page.getByLabel("Show move counts").check();
  await page.goto("about:blank");
  await page.goBack();
  await page.waitForTimeout(300);
  const isTicked = await page.getByLabel("Show move counts").isChecked();
  assert.equal(await square(page, "b3").textContent(), isTicked ? "1" : "");
});

test("forced colours leave the board and its fill visible", async () => {
  const page = await open({ hash: "#a1-b3", forcedColors: "active", colorScheme: "dark" });
  const colour = (name) =>
    square(page, name).evaluate((it) => getComputedStyle(it).backgroundColor);
  assert.equal(new Set(await Promise.all(["a1", "b3", "g8", "h8"].map(colour))).size, 4);
});

test("a printed page keeps its squares, in the light colours", async () => {
  const [light, dark] = [await open(), await open({ colorScheme: "dark" })];
  await dark.emulateMedia({ media: "print" });
  const style = (page) =>
    square(page, "a1").evaluate((it) => {
      const { printColorAdjust, backgroundColor } = getComputedStyle(it);
      return { printColorAdjust, backgroundColor };
    });
  assert.deepEqual(await style(dark), { ...(await style(light)), printColorAdjust: "exact" });
});

test("a phone on its side shows the whole board", async () => {
  const page = await open({ size: 16, viewport: { width: 667, height: 375 } });
  const { x, y, width, height } = await page.locator(".frame").boundingBox();
  assert.ok(x >= 0 && y >= 0 && x + width <= 667 && y + height <= 375 && height > 300);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 667);
});

test("a double-click on the target keeps the pair", async () => {
  const page = await open();
  await square(page, "a1").click();
  await square(page, "h8").dblclick();
  await assertShows(page, "a1", "h8");
});

test("a quick tap on a neighbouring square is a new choice", async () => {
  const page = await open(PHONE);
  await square(page, "d4").click();
  // A touch screen counts a second tap nearby as the second of two, though it is on another square.
  const { x, y } = await centre(square(page, "e4"));
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await address(page), "d4-e4");
});

test("a held key does not leave the address behind the board", async () => {
  for (const key of ["Enter", "Escape"]) {
    const page = await open();
    await page.locator("#random").focus();
    // A browser ignores changes of address past 200 in ten seconds.
    await Promise.all(Array.from({ length: 250 }, () => page.keyboard.down(key)));
    await page.keyboard.up(key);
    await page.locator("#random").click();
    assert.match(await address(page), /-/, key);
    await assertShows(page, ...(await address(page)).split("-"));
  }
});

/** Presses Enter at a stated time, so that a busy machine cannot stretch the gap between two. */
async function pressEnter(page, timestamp, autoRepeat = false) {
  const session = await page.context().newCDPSession(page);
  const key = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", ...key, timestamp, autoRepeat });
}

test("Enter twice on the target, or held on either square, keeps the pair", async () => {
  // A held key starts to repeat only after a pause. Times are in seconds.
  for (const [isHeld, gap] of [
    [false, 0.2],
    [true, 0.7],
  ]) {
    const page = await open();
    const start = Date.now() / 1000;
    for (const [index, name] of ["a1", "h8"].entries()) {
      await square(page, name).focus();
      await pressEnter(page, start + index);
      await pressEnter(page, start + index + gap, isHeld);
    }
    assert.equal(await address(page), "a1-h8");
    await assertShows(page, "a1", "h8");
    await pressEnter(page, start + 3);
    assert.equal(await address(page), "h8");
  }
});

test("Enter, Esc and Enter on one square choose it again, however quickly", async () => {
  const page = await open();
  const start = Date.now() / 1000;
  await square(page, "d4").focus();
  await pressEnter(page, start);
  await page.keyboard.press("Escape");
  assert.equal(await address(page), "");
  await pressEnter(page, start + 0.3);
  assert.equal(await address(page), "d4");
});

test("a larger tablet never gets a smaller board", async () => {
  const page = await open();
  let last = 0;
  for (const size of ["768x1024", "820x1180", "912x1368", "960x1400", "962x1400", "1024x1366"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const board = await page.locator("#board").boundingBox();
    assert.ok(board.width >= last, `${board.width} at ${size}, after ${last}`);
    last = board.width;
  }
});

test("a small phone shows the buttons with the board", async () => {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 390, height: 664 },
  ]) {
    const page = await open({ size: 16, hash: "#p16-a1", viewport });
    for (const part of [".frame", "#random", "#clear"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${part} at ${viewport.width}`);
    }
  }
});

test("the buttons stay put as the readouts wrap", async () => {
  const page = await open({ size: 16, viewport: { width: 667, height: 375 } });
  const place = () => page.locator("#clear").evaluate((it) => it.offsetTop);
  const first = await place();
  for (const control of [square(page, "p16"), square(page, "a1"), page.locator("#clear")]) {
    await control.click();
    assert.equal(await place(), first);
  }
});

test("arrows and dashes survive a shell that decodes the page as another code page", async () => {
  const file = join(SCRATCH, "powershell.html");
  const text = execFileSync(KNIGHT_STEPS, ["page"]).toString("latin1");
  writeFileSync(file, `\ufeff${text}`, "utf16le");
  const page = await open();
  await page.goto(pathToFileURL(file).href);
  assert.equal(await page.textContent("#moves"), "–");
  await square(page, "a1").click();
  await square(page, "h8").click();
  await assertShows(page, "a1", "h8");
});
