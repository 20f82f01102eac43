// Each game, from its deal to its end, by clicks alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, QUICK, changing, checkLayout, click } from "./support.js";
import { open, playOut, serve } from "./support.js";

/** Each game, with the move before which its table is looked at. */
const GAMES = { dominion: 9, duel: 9, "star-realms": 40, catan: 40, weiss: 40 };

for (const [game, midgame] of Object.entries(GAMES)) {
  test(`${game} is played to its end, on a desktop and then on a phone`, async (t) => {
    const { links } = await serve(t, ["play", game, ...QUICK]);
    const desktop = await open(t, links[0], DESKTOP);
    const phone = await open(t, links[0], PHONE);
    const pages = [desktop.page];
    const moves = await playOut(pages, async (page, moves) => {
      if (moves % 3 === 0) {
        for (const { page } of [desktop, phone]) await checkLayout(page, `${game}-latest`);
      }
      if (moves !== midgame) return;
      await checkLayout(page, `${game}-desktop`);
      await phone.page.locator(".prompt.asked").waitFor();
      await checkLayout(phone.page, `${game}-phone`);
      // From here on the phone plays. This move is still the desktop's.
      pages[0] = phone.page;
    });
    assert(moves > midgame, `the game was over after ${moves} moves`);
    for (const { page } of [desktop, phone]) {
      assert.match(await page.locator(".prompt.result").innerText(), / (wins|tie)$/);
    }
    assert.match(await desktop.page.locator(".phase").innerText(), /^Game over\. \S+ .*\.$/);
    await checkLayout(desktop.page, `${game}-end`);
    await checkLayout(phone.page, `${game}-end-phone`);
    await desktop.page.keyboard.press("Tab");
    assert.equal(await desktop.page.locator(":focus").innerText(), "Play again");

    await changing(phone.page, () => click(phone.page, "Play again"));
    await phone.page.locator(".prompt.asked").waitFor();
    await Promise.all([desktop.close(), phone.close()]);
  });
}
