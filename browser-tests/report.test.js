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
  const bots = [`smithy:name=${name}`, "witch:name==1+1", "militia"];
  const vary = ["--vary", "cards.smithy.cost=2..6", "--games", "400"];
  const link = report(test, "sweep", "dominion", ...bots, ...vary);
  await inspect(test, link, "sweep", async (page) => {
    assert.equal(await page.locator("script").count(), 0);
    const legend = await page.locator("svg").first().locator(".legend").allTextContents();
    assert.deepEqual(legend, [name, "=1+1", "militia"]);
    await page.locator("summary").first().click();
    assert(await page.getByRole("rowheader", { name }).first().isVisible());
  });
});

test("long names leave the matrix's figures in sight", async (test) => {
  const name = "my_experimental_witch_with_late_duchy_dancing_v";
  const bots = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `witch:name=${name}${number}`);
  const link = report(test, "run", "dominion", ...bots, "--games", "20");
  await inspect(test, link, "long-names", async (page) => {
    const cells = page.locator(".shaded").first().locator("tbody tr:first-child td");
    const inSight = async () => {
      await cells.first().scrollIntoViewIfNeeded();
      return cells.evaluateAll(countVisible);
    };
    assert((await inSight()) >= (page.viewportSize()?.width === 390 ? 4 : 8));
    await cells.last().scrollIntoViewIfNeeded();
    assert((await cells.last().evaluateAll(countVisible)) === 1);
  });
});

test("no text of a sweep's plots is cut, or lies on another", async (test) => {
  const kingdoms = "first-game,size-distortion,deck-top,sleight-of-hand,improvements";
  const vary = ["--vary", `kingdom=${kingdoms}`, "--vary", "smithy.cards_per_smithy=5,25"];
  const link = report(test, "sweep", "dominion", "smithy", "witch", ...vary, "--games", "200");
  await inspect(test, link, "kingdoms", async (page) => {
    assert.equal(await page.locator("svg").first().locator(".value").count(), 5);
    for (const chart of await page.locator("svg:visible").all()) {
      assert.deepEqual(await chart.evaluate(letteringFaults), []);
    }
  });
});

test("the plot of cards names its outliers, and no text lies on another", async (test) => {
  const folder = scratch(test);
  const cheap = ["--set", "cards.Dreadnaught.cost=1", "--games", "400", "--seed", "1"];
  winrate(folder, "cards", "star-realms", "tiered", ...cheap, "--out", "c");
  const link = pathToFileURL(path.join(folder, "c", "cards.html")).href;
  await inspect(test, link, "cards", async (page) => {
    assert(await page.getByText(/^Too cheap: Dreadnaught/).isVisible());
    assert.equal(await page.locator(".caption").first().textContent(), "Dreadnaught");
    for (const chart of await page.locator("svg").all()) {
      assert.deepEqual(await chart.evaluate(letteringFaults), []);
    }
  });
});

/** @param {Element[]} cells */
function countVisible(cells) {
  return cells.filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
  }).length;
}

/** @param {Element} chart */
function letteringFaults(chart) {
  const edge = chart.getBoundingClientRect();
  const texts = [...chart.querySelectorAll("text")];
  const boxes = texts.map((text) => text.getBoundingClientRect());
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const isFaulty = (/** @type {DOMRect} */ box) =>
    box.left < edge.left ||
    box.right > edge.right + 1 ||
    box.bottom > edge.bottom ||
    boxes.some((other) => other !== box && meet(box, other));
  return texts.filter((_, at) => isFaulty(boxes[at])).map((text) => text.textContent);
}
