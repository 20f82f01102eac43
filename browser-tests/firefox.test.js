// A game in the `firefox-esr` on PATH. Playwright drives only a Firefox of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { layoutFaults } from "./layout.js";
import { DESKTOP, QUICK, onPath, serve } from "./support.js";

test("dominion is played to its end in Firefox", async (t) => {
  const { links } = await serve(t, ["play", "dominion", "--players", "3", ...QUICK]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    defaultViewport: DESKTOP.viewport,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(links[0]);

  /** @param {string} selector */
  const click = async (selector) => (await page.waitForSelector(selector))?.click();
  let moves = 0;
  for (; ; moves++) {
    await page.waitForSelector(".prompt:is(.asked, .result)");
    assert.deepEqual(await page.evaluate(layoutFaults), []);
    if (await page.$(".prompt.result")) break;
    const step = await page.$eval("body", (body) => body.dataset.step);
    await click("[data-key=Hint]");
    await click(".suggested");
    await page.waitForSelector(`body:not([data-step="${step}"])`);
  }
  assert(moves > 10, `the game was over after ${moves} moves`);
  assert.match(await page.$eval(".prompt", (prompt) => prompt.textContent), / (wins|tie)$/);
  assert.deepEqual(errors, []);
});
