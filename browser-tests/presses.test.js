// Clicks as hands make them: double, quick, and slow.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, QUICK, changing, followHint, isAsked, open, serve, skipMove } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/**
 * A mouse whose clicks bear the times that the test gives them, however busy the machine is.
 * @param {Page} page
 */
async function timedMouse(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  /** @type {(point: { x: number, y: number }, pause: number) => Promise<void>} */
  return async (point, pause) => {
    timestamp += pause / 1000;
    for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
      const event = { ...point, type, timestamp, clickCount: 1 };
      await session.send("Input.dispatchMouseEvent", { ...event, button: "left" });
    }
  };
}

/** @param {Locator} target */
async function centre(target) {
  const { x, y, width, height } = (await target.boundingBox()) ?? assert.fail();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * What the page asks of the server from now on, hints aside.
 * @param {Page} page
 */
function actionsOf(page) {
  /** @type {string[]} */
  const actions = [];
  page.on("request", (request) => {
    const action = request.postDataJSON()?.do;
    if (action && action !== "hint") actions.push(action);
  });
  return actions;
}

for (const game of GAMES) {
  test(`in ${game} a double click makes one move, and a slow click is not lost`, async (t) => {
    const { page, close } = await open(t, (await serve(t, ["play", game, ...QUICK])).links[0]);
    const [clickAt, actions] = [await timedMouse(page), actionsOf(page)];
    /** @param {Locator} target */
    const doubleClick = async (target) => {
      const [point, isMove] = [await centre(target), await target.getAttribute("data-words")];
      if (isMove) await changing(page, () => clickAt(point, 1000));
      else await clickAt(point, 1000);
      await isAsked(page);
      await clickAt(point, 200);
    };
    const moves = Array(6).fill("move");
    for (let made = 0; made < moves.length; made++) {
      await isAsked(page);
      await followHint(page, doubleClick);
    }
    assert.deepEqual(actions, moves);

    await page.getByRole("button", { name: "Undo" }).hover();
    await page.mouse.down();
    // A move need not add a line: it may join the last.
    const log = await page.locator("#log").textContent();
    await skipMove(page);
    await page.waitForFunction((it) => document.querySelector("#log")?.textContent !== it, log);
    await page.mouse.up();
    await page.waitForFunction((it) => document.querySelector("#log")?.textContent === it, log);
    await close();
  });
}

test("quick play is no double click", async (t) => {
  const { page, close } = await open(t, (await serve(t, ["play", "duel", ...QUICK])).links[0]);
  const [clickAt, hand] = [await timedMouse(page), page.locator(".own .card.legal")];
  const middle = await centre(hand.nth(2));
  await changing(page, () => clickAt(middle, 1000));
  await changing(page, async () => clickAt(await centre(hand.first()), 60));
  await changing(page, () => clickAt(middle, 60));
  await changing(page, async () => clickAt(await centre(hand.first()), 60));
  assert.equal(await hand.count(), 1);

  const undo = await centre(page.getByRole("button", { name: "Undo" }));
  for (let back = 0; back < 3; back++) await changing(page, () => clickAt(undo, 300));
  assert.equal(await hand.count(), 4);
  await close();
});
