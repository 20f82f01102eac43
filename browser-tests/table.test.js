// What the page does besides making moves.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { aimAndClick, changing, checkLayout, click, followHint, open, playOut } from "./support.js";
import { PHONE, QUICK, scratch, serve, skipMove, skipTo, winrate } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<string[]>} */
const everything = async (page) => {
  await page.locator(".prompt.asked").waitFor();
  const parts = ["#table", "#log", "#bar"].map((part) => page.locator(part).textContent());
  return (await Promise.all(parts)).map(String);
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
  await click(bo.page, "Yes, quit");
  await ann.page.getByText(`${markup} has quit.`).waitFor();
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
  await click(page, "Close");
  assert.deepEqual(await everything(page), before);
  await click(page, "Quit");
  await click(page, "Yes, quit");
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

test("after an Action the focus rests on the question, and not on a card to buy", async (t) => {
  const words = ["play", "dominion", "--set", "kingdom=first-game", ...QUICK];
  const { page, close } = await open(t, (await serve(t, words)).links[0]);
  await skipTo(page, "[data-words='buy Smithy']");
  await changing(page, () => page.locator("[data-words='buy Smithy']").click());
  await skipTo(page, "[data-words='play Smithy']");
  await page.keyboard.press("ArrowRight");
  await changing(page, () => page.keyboard.press("Enter"));
  await page.locator("[data-words='buy Copper']").waitFor();
  assert.equal(await page.locator(".prompt:focus").count(), 1);
  await close();
});

test("a refused name's error goes with a good name", async (t) => {
  const { page } = await open(t, (await serve(t, ["play", "duel", ...QUICK])).links[0]);
  /** @param {string} name */
  const rename = async (name) => {
    await click(page, "Name");
    await page.getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3000);
  await rename(" ");
  await page.locator("#toast:not(:empty)").waitFor();
  await rename("Ann");
  await page.getByRole("heading", { name: "Ann" }).waitFor();
  assert.equal(await page.locator("#toast").textContent(), "");
  await page.context().close();
});

test("the log follows the game through a resize, but leaves a reader in peace", async (t) => {
  const { page, close } = await open(t, (await serve(t, ["play", "catan", ...QUICK])).links[0]);
  const log = page.locator("#log");
  const unseen = () => log.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  const move = () => changing(page, () => skipMove(page)).then(() => everything(page));
  await skipTo(page, "#log li:nth-child(70)");
  await page.setViewportSize({ width: 1000, height: 500 });
  await move();
  assert((await unseen()) < 2);

  await log.evaluate((list) => {
    list.scrollTop = 100;
    return new Promise((resolve) => list.addEventListener("scrollend", resolve));
  });
  await move();
  assert.equal(await log.evaluate((list) => list.scrollTop), 100);
  await close();
});

test("Catan shows what can be built, and on a phone what has come in", async (t) => {
  const { links } = await serve(t, ["play", "catan", ...QUICK]);
  const { page, close } = await open(t, links[0], PHONE);
  // The page counts from the last move that was made in it.
  const income = page.locator("body:has([data-words=roll]) .change:not(.loss)");
  while ((await everything(page).then(() => income.count())) === 0) await followHint(page);
  await skipTo(page, ".latest:has-text('Player collects')");
  await skipTo(page, "body:has([data-words='end turn']) .path.legal");
  await page.locator(".card.legal", { hasText: "Road" }).first().tap();
  const roads = page.locator(".path.legal");
  assert.equal(await page.locator(".path.suggested").count(), await roads.count());

  // Beside the road, and not on it.
  const { x, y, width, height } = (await roads.first().boundingBox()) ?? assert.fail();
  const bed = (await roads.first().locator(".bed").boundingBox()) ?? assert.fail();
  const [right, down] = bed.width < bed.height / 2 ? [17, 0] : [0, 15];
  await changing(page, () => page.touchscreen.tap(x + width / 2 + right, y + height / 2 + down));
  await page.locator(".latest").tap();
  const lines = await page.locator("#log li:visible").allInnerTexts();
  assert.match(lines.at(-1) ?? "", /^Player builds a road (between|on the \S+ coast of) [a-z]/);
  assert.doesNotMatch(lines.join(), /corner \d|hex \d|\d-\d|\[\d/);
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
  await aimAndClick(page.locator("dialog .move").first());
  await checkLayout(page, "catan-trade");
  await changing(page, () => aimAndClick(page.locator("dialog .move").first()));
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
  for (const pose of ["sideways", "upside_down"]) {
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

  const caption = (await page.locator(".caption").innerText()).replace("Replay of", "catan:");
  assert.equal(caption, "catan: game 6 of match-up 1, seed 5");

  await changing(page, () => click(page, "Next ›"));
  assert.equal(await pieces.count(), 1);
  await changing(page, () => page.keyboard.press("ArrowLeft"));
  assert.equal(await pieces.count(), 0);
  await page.getByRole("slider").focus();
  for (let turn = 0; turn < 9; turn++) await changing(page, () => page.keyboard.press("PageDown"));
  assert.equal(await page.locator("#log [data-kind=turn]").count(), 9);
  assert.equal(await page.locator("[aria-label=Hand]").count(), 4);
  await checkLayout(page, "catan-replay");

  await changing(page, () => click(page, "End"));
  const winner = (await page.locator(".prompt.result").innerText()).replace(/ wins$/, "");
  const told = winrate(folder, ...words);
  assert(told.startsWith(caption));
  assert.match(told, new RegExp(`${winner.split(" ")[0]} +win +1\\d`));
  for (const line of await page.locator("#log li").allTextContents()) assert(told.includes(line));
  await close();
});
