// One short pass through the page in headless Firefox. `.ci/page` runs it.
// Playwright drives only its own build of Firefox, so this uses Puppeteer.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { launch } = require("puppeteer-core");

const { KNIGHT_STEPS, FIREFOX, SCRATCH } = process.env;

/** The address, the moves and the number of filled squares, once the board is still. */
async function shown(page) {
  await page.waitForSelector("#board[aria-busy=false]");
  return page.evaluate(() => [
    location.hash,
    document.getElementById("moves").textContent,
    document.querySelectorAll(".examined").length,
  ]);
}

test("choose a pair, reload and clear", async (t) => {
  const file = join(SCRATCH, "firefox.html");
  writeFileSync(file, execFileSync(KNIGHT_STEPS, ["page"]));
  const browser = await launch({ browser: "firefox", executablePath: FIREFOX });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(pathToFileURL(file).href);

  // The opposite corner is the only square that is six moves away, so it is examined last.
  await page.click("[data-name=a1]");
  await page.click("[data-name=h8]");
  assert.deepEqual(await shown(page), ["#a1-h8", "6", 64]);
  await page.reload();
  assert.deepEqual(await shown(page), ["#a1-h8", "6", 64]);
  await page.click("#clear");
  assert.deepEqual(await shown(page), ["", "–", 0]);
  assert.deepEqual(faults, []);
});
