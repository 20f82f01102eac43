// Starts the binary named by WINRATE, and the `chromium` on PATH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { layoutFaults } from "./layout.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("node:test").TestContext} Test */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export const GAMES = ["dominion", "star-realms", "duel", "catan", "weiss"];
/** The options of a game that is always the same, and whose bots do not wait. */
export const QUICK = ["--seed", "5", "--pace", "0", "--hint-games", "0"];

const binary = path.resolve(process.env.WINRATE ?? assert.fail("set WINRATE to the binary's path"));

/** @param {string} name */
export function onPath(name) {
  const files = (process.env.PATH ?? "").split(path.delimiter).map((it) => path.join(it, name));
  return files.find(existsSync) ?? assert.fail(`${name} is not on PATH`);
}

const browser = await chromium.launch({
  executablePath: onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * An empty folder that lasts as long as the test.
 * @param {Test} test
 */
export function scratch(test) {
  const folder = mkdtempSync(path.join(tmpdir(), "winrate-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Runs a command to its end, and gives what it printed.
 * @param {string} cwd
 * @param {string[]} words
 */
export function winrate(cwd, ...words) {
  return execFileSync(binary, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

/**
 * Starts a command with `--web`, and gives its links and its exit status to come.
 * @param {Test} test
 * @param {string[]} words
 * @param {string[]} runner A command that runs the rest of its line.
 */
export async function serve(test, words, cwd = scratch(test), runner = []) {
  const [program, ...rest] = [...runner, binary, ...words, "--web"];
  const server = spawn(program, rest, { cwd });
  const exit = once(server, "close").then(([status]) => status);
  test.after(() => server.kill("SIGKILL"));
  let errors = "";
  server.stderr.on("data", (data) => (errors += data));
  const people = Math.max(1, words.filter((word) => word.startsWith("human")).length);
  const links = [];
  for await (const line of createInterface(server.stdout)) {
    if (links.push(line.slice(line.lastIndexOf("http://"))) === people) return { links, exit };
  }
  await exit;
  return assert.fail(`the server did not start: ${errors}`);
}

/**
 * Opens a link in a browser of its own. The test fails on a console error, and on any request to
 * another origin.
 * @param {Test} test
 * @param {string} link
 */
export async function open(test, link, device = DESKTOP) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  const isServing = () => page.url() !== "about:blank";
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error" && isServing()) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(link).origin) faults.push(request.url());
  });
  await page.goto(link);
  return {
    page,
    /** Closes the browser, and checks that nothing went wrong in it. */
    async close() {
      assert.deepEqual(faults, []);
      await context.close();
    },
  };
}

/**
 * Does something, and waits until the table has changed.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function changing(page, action) {
  const step = await page.locator("body[data-step]").getAttribute("data-step");
  await action();
  await page.locator(`body:not([data-step="${step}"])`).waitFor();
}

/**
 * Clicks as one who has taken aim, so that it is never the rest of a double click.
 * @param {import("playwright-core").Locator} target
 */
export async function aimAndClick(target) {
  await target.page().mouse.move(0, 0);
  await target.click();
}

/**
 * @param {Page} page
 * @param {string} name A button's.
 */
export function click(page, name) {
  return aimAndClick(page.getByRole("button", { name, exact: true }));
}

/**
 * Waits until the page is asked for a move or the game is over, and gives whether it is asked.
 * @param {Page} page
 */
export async function isAsked(page) {
  return page.locator(".prompt:is(.asked, .result)").evaluate((it) => it.matches(".asked"));
}

/**
 * Makes the hinted move behind the page's back, which is quicker than by clicks.
 * @param {Page} page
 */
export async function skipMove(page) {
  /** @param {object} data */
  const act = async (data) => (await page.request.post(`${page.url()}act`, { data })).json();
  const step = Number(await page.locator("body").getAttribute("data-step"));
  const { hint } = await act({ do: "hint" });
  assert.deepEqual(await act({ do: "move", step, words: hint }), {});
}

/**
 * Makes hinted moves until the player is asked with `selector` on the page.
 * @param {Page} page
 * @param {string} selector
 */
export async function skipTo(page, selector) {
  while (await isAsked(page)) {
    if ((await page.locator(selector).count()) > 0) return;
    await changing(page, () => skipMove(page));
  }
  assert.fail(`the game ended without ${selector}`);
}

/**
 * Asks for a hint, and clicks what it points out, through any menus.
 * @param {Page} page
 */
export async function followHint(page, press = aimAndClick) {
  await page.getByRole("button", { name: "Hint" }).click();
  await changing(page, async () => {
    let target = page.locator(":is(#table, #tray, #bar) .suggested").first();
    for (;;) {
      await press(target);
      if (!(await page.locator("dialog").isVisible())) return;
      target = page.locator("dialog .suggested").first();
    }
  });
}

/**
 * Makes moves by clicks whenever one of the pages is asked, until the game is over.
 * @param {Page[]} pages
 * @param {(page: Page, moves: number) => Promise<void>} [beforeMove]
 */
export async function playOut(pages, beforeMove) {
  for (let moves = 0; ;) {
    for (const page of pages) {
      if (pages.length === 1) await page.locator(".prompt:is(.asked, .result)").waitFor();
      if (await page.locator(".prompt.result").isVisible()) return moves;
      if (!(await page.locator(".prompt.asked").isVisible())) continue;
      await beforeMove?.(page, moves);
      await followHint(page);
      moves += 1;
    }
  }
}

/**
 * With SCREENSHOTS set, leaves a picture in that folder.
 * @param {Page} page
 * @param {string} name
 */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
}

/**
 * Checks that the table fits and can be read and tapped, and takes a screenshot.
 * @param {Page} page
 * @param {string} name
 */
export async function checkLayout(page, name) {
  await screenshot(page, name);
  assert.deepEqual(await page.evaluate(layoutFaults), [], name);
}
