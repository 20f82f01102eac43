// The odds of a hint, and the review of a game.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DESKTOP, GAMES, PHONE, changing, checkLayout, click, isAsked, open } from "./support.js";
import { scratch, screenshot, serve, winrate } from "./support.js";

const OPTIONS = ["--from", "here.toml", "--seed", "5", "--pace", "0", "--hint-games", "100"];

for (const game of GAMES) {
  test(`${game}: a hint writes its odds on the table`, async (t) => {
    const folder = scratch(t);
    writeFileSync(path.join(folder, "here.toml"), winrate(folder, "show", game, "--position"));
    const players = game === "catan" ? ["builder", "builder", "human"] : [];
    const { links } = await serve(t, ["play", game, ...players, ...OPTIONS], folder);
    for (const [name, device] of Object.entries({ DESKTOP, PHONE })) {
      const { page, close } = await open(t, links[0], device);
      await isAsked(page);
      const odds = page.locator(".odds");
      // A routine step, such as playing the Treasures, has no odds.
      for (;;) {
        await click(page, "Hint");
        await page.locator(".suggested").first().waitFor();
        if ((await odds.count()) > 0) break;
        await changing(page, () => page.locator(".suggested").first().click());
      }
      assert.match(String(await odds.first().textContent()), /^\d+%$/);
      await checkLayout(page, `odds-${game}-${name}`);
      await close();
    }
  });
}

test("the end of a game offers its review", async (t) => {
  const folder = scratch(t);
  const knightWins = `game = "duel"
    position = { phase = "buy", row = "Knight, Archer, Thug, Baker, Catapult", money = 5, seat = {
      1 = { turns = 6, health = 2, in_play = "4 Serf", cards = "" },
      2 = { health = 6, hand = "5 Serf", cards = "2 Squire, 3 Serf" } } }`;
  writeFileSync(path.join(folder, "here.toml"), knightWins.replace(/([{,])\n/g, "$1"));
  const { links } = await serve(t, ["play", "duel", ...OPTIONS], folder);
  const { page, close } = await open(t, links[0], PHONE);
  while (await isAsked(page)) await changing(page, () => page.keyboard.press("e"));
  await click(page, "Review");
  await page.getByText("clearly cost something").waitFor();
  assert.match(await page.locator("tr.mistake").first().innerText(), /end turn.*buy Knight/s);
  await screenshot(page, "review");
  await close();
});
