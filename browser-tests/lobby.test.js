// The lobby, and picking cards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, PHONE, QUICK, changing, click, followHint, isAsked, open } from "./support.js";
import { screenshot, serve } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const TEN = "Bandit Chapel Gardens Library Mine Moat Sentry Spy Thief Witch".split(" ");
const CURSERS = [
  ...["Witch", "Replace", "Torturer", "Blockade", "Sea Hag", "Sea Witch"],
  ...["Charlatan", "Mountebank", "Cauldron", "Witch's Hut", "Familiar", "Fortune Teller"],
  ...["Young Witch", "Jester", "Soothsayer", "Giant", "Swamp Hag", "Quest", "Catapult/Rocks"],
];
const LOBBY = ["play", "--pace", "0"];

/** @type {(page: Page, name: string, value: string) => Promise<unknown>} */
const choose = (page, name, value) => page.getByRole("combobox", { name }).selectOption(value);

/** @param {Page} page */
async function pickTen(page) {
  await click(page, "Pick cards…");
  const search = page.getByRole("searchbox");
  await search.fill("attack CURSE");
  assert.deepEqual(await page.locator(".candidate:visible b").allInnerTexts(), CURSERS);
  for (const name of TEN) {
    await search.fill(name);
    await page.getByRole("checkbox", { name, exact: true }).check();
  }
  await search.fill("");
  assert(await page.getByRole("checkbox", { name: "Village", exact: true }).isDisabled());
  await page.getByText("10 of 10 ticked").waitFor();
  const cut = await page
    .locator(".candidate")
    .evaluateAll((rows) => rows.filter((it) => it.scrollHeight > it.clientHeight).length);
  assert.equal(cut, 0);
  await screenshot(page, `picker-${page.viewportSize()?.width}`);
  await click(page, "Use these cards");
}

/** @param {Page} page */
async function kingdomOf(page) {
  await isAsked(page);
  return (await page.locator("[aria-label=Kingdom] .name").allTextContents()).sort();
}

test("ten kingdom cards are picked at the table", async (t) => {
  const { links } = await serve(t, ["play", "dominion", "big-money", ...QUICK]);
  const { page, close } = await open(t, links[0], PHONE);
  await changing(page, () => pickTen(page));
  assert.deepEqual(await kingdomOf(page), TEN);
  await close();
});

test("a friend takes a free seat in a room with picked cards", async (t) => {
  const { links } = await serve(t, LOBBY);
  const [ann, bo] = [await open(t, links[0]), await open(t, links[0], PHONE)];
  await ann.page.getByLabel("Your name").fill("Ann");
  await choose(ann.page, "Players", "3");
  await choose(ann.page, "Player 2", "a person");
  await choose(ann.page, "Player 3", "witch");
  await pickTen(ann.page);
  await click(ann.page, "Open the room");
  await ann.page.getByText("has not joined yet.").waitFor();

  await bo.page.getByLabel("Your name").fill("<b>Bo");
  await bo.page.getByText("1 of 12 in use").waitFor();
  await screenshot(bo.page, "lobby-phone");
  assert.equal(await bo.page.locator("html").evaluate((it) => it.scrollWidth), 390);
  assert.equal(await bo.page.getByRole("link").count(), 0, "Ann's link is in the lobby");
  await click(bo.page, "Take a free seat");
  await ann.page.getByRole("heading", { name: "<b>Bo" }).waitFor();
  assert.deepEqual(await kingdomOf(ann.page), TEN);
  assert.notEqual(bo.page.url(), ann.page.url());

  const seat = ann.page.url();
  await ann.page.goto(links[0]);
  assert.equal(await ann.page.getByRole("link").innerText(), "Go on as Ann");
  await screenshot(ann.page, "lobby-desktop");
  await ann.page.getByRole("link").click();
  await ann.page.waitForURL(seat);
  await Promise.all([ann.close(), bo.close()]);
});

test("every game is begun in the lobby, left, and opened again", async (t) => {
  const { links } = await serve(t, LOBBY);
  const { page, close } = await open(t, links[0]);
  for (const game of GAMES) {
    await page.locator(`[data-key=${game}]`).click();
    await page.getByText("More settings").click();
    await page.getByLabel("max_turns").fill("900");
    await screenshot(page, `lobby-${game}`);
    await click(page, "Open the room");
    await isAsked(page);
    await followHint(page);
    await isAsked(page);
    const before = await page.locator("#table").textContent();
    await click(page, "Quit");
    await click(page, "Yes, quit");
    await page.getByText("The lobby can open it again.").waitFor();

    await page.goto(links[0]);
    await page.locator(`[data-key^="file ${game}"]`).click();
    await isAsked(page);
    assert.equal(await page.locator("#table").textContent(), before);
    await page.goto(links[0]);
  }
  await page.getByText("5 of 12 in use").waitFor();
  await close();
});

test("a setting that cannot be is refused by name, and the form stays", async (t) => {
  const { page } = await open(t, (await serve(t, LOBBY)).links[0]);
  await page.locator("[data-key=duel]").click();
  await page.getByText("More settings").click();
  await page.getByLabel("health", { exact: true }).fill("plenty");
  await click(page, "Open the room");
  await page.locator("#toast", { hasText: /^health: / }).waitFor();
  await page.getByLabel("health", { exact: true }).fill("7");
  await page.getByLabel("seat.2.health").fill("9");
  await click(page, "Open the room");
  await isAsked(page);
  const health = await page.locator(".player .chip").allInnerTexts();
  assert.deepEqual(health.sort(), ["Health 7", "Health 9"]);
  await page.context().close();
});
