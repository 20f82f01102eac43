// What the page does besides making moves.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { changing, checkLayout, followHint, open, playOut } from "./support.js";
import { PHONE, scratch, serve, winrate } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const QUICK = ["--seed", "5", "--pace", "0"];

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page) => Promise<string[]>} */
const everything = async (page) => {
  await page.locator(".prompt.asked").waitFor();
  return page.locator("#table, #log, #bar").allTextContents();
};

test("two browsers play each other, and names stay text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const words = ["play", "duel", "human:name=Ann", "human", "--set", "health=12", ...QUICK];
  const { links } = await serve(t, words);
  const ann = await open(t, links[0]);
  let bo = await open(t, links[1], PHONE);

  await click(bo.page, "Name");
  await bo.page.getByRole("textbox").fill(markup);
  await click(bo.page, "Rename");
  await ann.page.getByRole("heading", { name: markup }).waitFor();
  assert.equal(await ann.page.locator("img").count(), 0);

  assert.equal(await bo.page.locator(".prompt").innerText(), "Waiting for Ann…");
  assert.equal(await bo.page.locator(".legal, .other .card, [data-key=Undo]").count(), 0);
  assert.equal(await bo.page.locator(".own .card").count(), 5);

  await click(bo.page, "Quit");
  await ann.page.getByText("has quit").waitFor();
  await bo.close();
  bo = await open(t, links[1], PHONE);
  await ann.page.getByText("has quit").waitFor({ state: "detached" });

  await playOut([ann.page, bo.page]);
  const [result, other] = [ann, bo].map(({ page }) => page.locator(".prompt.result").innerText());
  assert.equal(await result, await other);

  // The loser was next to move, and begins once both have agreed.
  const loser = (await result) === "Ann wins" ? bo : ann;
  await click(ann.page, "Play again");
  await ann.page.getByText("Waiting for the others").waitFor();
  await click(bo.page, "Play again");
  await loser.page.locator(".prompt.asked").waitFor();
  await Promise.all([ann.close(), bo.close()]);
});

test("undo, a reload, and quitting and loading all lose nothing", async (t) => {
  const folder = scratch(t);
  const { links, exit } = await serve(t, ["play", "dominion", ...QUICK], folder);
  const { page, close } = await open(t, links[0]);
  for (let move = 0; move < 3; move++) await everything(page).then(() => followHint(page));
  const before = await everything(page);

  await followHint(page);
  assert.notDeepEqual(await everything(page), before);
  await changing(page, () => click(page, "Undo"));
  assert.deepEqual(await everything(page), before);
  await page.reload();
  assert.deepEqual(await everything(page), before);

  await click(page, "Quit");
  assert.equal(await exit, 0);
  const [file] = readdirSync(folder);
  assert((await page.locator(".farewell").innerText()).includes(`play --load ${file} --web`));
  await close();
  const loaded = await open(t, (await serve(t, ["play", "--load", file], folder)).links[0]);
  assert.deepEqual(await everything(loaded.page), before);
  await loaded.close();
});

test("Dominion's kingdom and players are chosen at the start, and its phases show", async (t) => {
  const { page, close } = await open(t, (await serve(t, ["play", "dominion", ...QUICK])).links[0]);
  await changing(page, () => page.getByRole("combobox", { name: "Players" }).selectOption("4"));
  const kingdom = page.getByRole("combobox", { name: "Kingdom" });
  await changing(page, () => kingdom.selectOption("first-game"));
  assert.equal(await page.locator(".area").count(), 4);
  assert.equal(await page.locator(".own [aria-label='Draw pile'] .stack").innerText(), "5");

  await changing(page, () => page.locator("[data-words='buy Moat']").click());
  assert.equal(await page.getByRole("combobox").count(), 0);
  while (!(await everything(page))[2].includes("Action phase")) await followHint(page);
  await checkLayout(page, "dominion-four");
  const treasures = page.locator(".own [aria-label='In play'] .tint-gold");
  assert.equal(await treasures.count(), 0);
  await changing(page, () => click(page, "End Action phase"));
  assert.match(await page.locator(".phase").innerText(), /Your turn · Buy phase/);
  assert((await treasures.count()) > 0);
  await close();
});

test("a turn is played by the keyboard", async (t) => {
  const { page, close } = await open(t, (await serve(t, ["play", "duel", ...QUICK])).links[0]);
  await everything(page);
  await page.keyboard.press("ArrowRight");
  await changing(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator(".own [aria-label='In play'] .card").count(), 1);
  await page.keyboard.press("h");
  await page.locator(".suggested:focus").waitFor();
  await changing(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator(".own [aria-label='In play'] .card").count(), 5);
  await changing(page, () => page.keyboard.press("u"));
  await changing(page, () => page.keyboard.press("e"));
  assert.match((await everything(page))[1], /Player begins turn 2/);
  await close();
});

test("Catan opens with a roll, and a trade is offered through its menus", async (t) => {
  const { page, close } = await open(t, (await serve(t, ["play", "catan", ...QUICK])).links[0]);
  assert.match((await everything(page))[1], /For first player, .* rolls \d+/);
  const parts = [".hex", ".token", ".sign", ".pawn"].map((part) => page.locator(part).count());
  assert.deepEqual(await Promise.all(parts), [19, 18, 9, 1]);
  await checkLayout(page, "catan-opening");
  while (!(await everything(page))[2].includes("Offer a trade")) await followHint(page);
  assert((await page.locator(".path.vacant").count()) > 0);

  await click(page, "Offer a trade…");
  await page.locator("dialog .move").first().click();
  await checkLayout(page, "catan-trade");
  await changing(page, () => page.locator("dialog .move").first().click());
  assert.match((await everything(page))[1], /Player offers/);
  await close();
});

test("Weiss Schwarz has its whole mat, turned cards, and names in either language", async (t) => {
  const rules = winrate(scratch(t), "show", "weiss").matchAll(/^\[cards\.(EMB-\d+)\]/gm);
  const names = [...rules].flatMap(([, code]) => ["--set", `cards.${code}.name_ja=火花${code}`]);
  const { links } = await serve(t, ["play", "weiss", ...names, ...QUICK]);
  const { page, close } = await open(t, links[0]);
  assert.match((await everything(page))[1], /is drawn to go first/);
  const zones = ["Center stage", "Back stage", "Level", "Clock", "Stock", "Climax area", "Memory"];
  for (const zone of [...zones, "Resolution", "Deck", "Waiting room", "Hand"]) {
    assert.equal(await page.locator(`.area [aria-label="${zone}"]`).count(), 2, zone);
  }

  const name = page.locator(".own [aria-label=Hand] .name").first();
  assert.doesNotMatch(await name.innerText(), /火花/);
  await click(page, "Language");
  await page.reload();
  assert.match(await name.innerText(), /^火花/);
  for (const pose of ["rested", "reversed"]) {
    const turned = page.locator(`.card.${pose}`).first();
    while (!(await everything(page).then(() => turned.isVisible()))) await followHint(page);
    assert.notEqual(await turned.evaluate((card) => getComputedStyle(card).rotate), "none");
  }
  await checkLayout(page, "weiss-japanese");
  await close();
});

test("a card shows the picture that the user has of it", async (t) => {
  const folder = scratch(t);
  const pixel = "R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";
  writeFileSync(path.join(folder, "SQUIRE.gif"), Buffer.from(pixel, "base64"));
  const { links } = await serve(t, ["play", "duel", "--pictures", folder, ...QUICK]);
  const { page, close } = await open(t, links[0]);
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth === 1);
  assert.deepEqual(await page.locator(".card:has(img) .name").allInnerTexts(), [
    "Squire",
    "Squire",
  ]);
  await close();
});

test("a tournament's game is stepped through, back and forth", async (t) => {
  const folder = scratch(t);
  winrate(
    folder,
    "run",
    "catan",
    "builder",
    "value",
    "--games",
    "8",
    "--seed",
    "5",
    "--out",
    "run",
  );
  const words = ["replay", "run", "--game", "6"];
  const { page, close } = await open(t, (await serve(t, words, folder)).links[0]);
  const pieces = page.locator(".site:not(.vacant)");

  await changing(page, () => click(page, "Next ›"));
  assert.equal(await pieces.count(), 1);
  await changing(page, () => page.keyboard.press("ArrowLeft"));
  assert.equal(await pieces.count(), 0);
  for (let turn = 0; turn < 9; turn++) await changing(page, () => page.keyboard.press("PageDown"));
  assert.equal(await page.locator("[aria-label=Hand]").count(), 4);
  await checkLayout(page, "catan-replay");

  await changing(page, () => click(page, "End"));
  const winner = (await page.locator(".prompt.result").innerText()).replace(/ wins$/, "");
  const told = winrate(folder, ...words);
  assert.match(told, new RegExp(`${winner.split(" ")[0]} +win +1\\d`));
  for (const line of await page.locator("#log li").allTextContents()) assert(told.includes(line));
  await close();
});
