// report.html, opened from the disk.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, GAMES, PHONE, open, scratch, screenshot, winrate } from "./support.js";

/**
 * Plays a command, and gives the link of its report.
 * @param {import("node:test").TestContext} test
 * @param {string[]} words
 */
function report(test, ...words) {
  const folder = scratch(test);
  winrate(folder, ...words, "--seed", "1", "--report", "--out", "r");
  return pathToFileURL(path.join(folder, "r", "report.html")).href;
}

/**
 * Opens a report in both themes and on both devices.
 * @param {import("node:test").TestContext} test
 * @param {string} link
 * @param {string} name
 * @param {(page: import("playwright-core").Page) => Promise<void>} check
 */
async function inspect(test, link, name, check) {
  const looks = /** @type {const} */ ([
    [DESKTOP, "light", "rgb(255, 255, 255)"],
    [PHONE, "dark", "rgb(20, 23, 28)"],
  ]);
  for (const [device, colorScheme, paper] of looks) {
    const { page, close } = await open(test, link, { ...device, colorScheme });
    await screenshot(page, `report-${name}-${colorScheme}`);
    const width = await page.locator("html").evaluate((html) => html.scrollWidth);
    assert.equal(width, device.viewport?.width);
    const background = "getComputedStyle(document.body).backgroundColor";
    assert.equal(await page.evaluate(background), paper);
    assert.equal(await page.evaluate("performance.getEntriesByType('resource').length"), 0);
    await check(page);
    await close();
  }
}

for (const game of GAMES) {
  test(`the report of ${game} has its tables and curves`, async (test) => {
    const link = report(test, "run", game, "--games", game === "catan" ? "4" : "200");
    await inspect(test, link, game, async (page) => {
      assert.match(await page.locator("h1").innerText(), new RegExp(`^${game}, `));
      assert.match(await page.locator(".rates tbody tr").first().innerText(), /^1\. .*\d%/s);
      const curve = await page.locator("polyline").first().boundingBox();
      assert(curve && curve.width > 50);
    });
  });
}

test("a sweep's report has its plots, and names stay text", async (test) => {
  const name = "<script>alert(1)</script>";
  const bots = [`smithy:name=${name}`, "witch:name==1+1"];
  const vary = ["--vary", "cards.smithy.cost=2..6", "--games", "400"];
  const link = report(test, "sweep", "dominion", ...bots, ...vary);
  await inspect(test, link, "sweep", async (page) => {
    assert.equal(await page.locator("script").count(), 0);
    const legend = await page.locator("svg").first().locator(".series > text").allTextContents();
    assert.deepEqual(legend, [name, "=1+1"]);
    await page.locator("summary").first().click();
    assert(await page.getByRole("columnheader", { name }).first().isVisible());
  });
});
