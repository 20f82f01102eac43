// The fullest tables fit a desktop's window, and can be played on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, QUICK, changing, checkLayout, click, isAsked, open } from "./support.js";
import { scratch, serve, skipMove, skipTo, winrate } from "./support.js";

const LONG_NAME = "my_experimental_witch_with_late_duchy_dancing_v2";
const WORDIEST = "Artisan,Bandit,Bureaucrat,Harbinger,Library,Mine,Poacher,Sentry,Vassal,Witch";

/** For each game, its bots and options at the fullest table. */
const FULLEST = {
  dominion: [`witch:name=${LONG_NAME}`, "random", "--players", "4", "--set", `kingdom=${WORDIEST}`],
  "star-realms": ["--players", "4"],
  duel: [],
  catan: ["builder", `value:name=${LONG_NAME}`, "--players", "4"],
  weiss: [],
};

/** @param {import("playwright-core").Locator} target */
function isInSight(target) {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#table, #tray");
  });
}

for (const [game, words] of Object.entries(FULLEST)) {
  test(`a replay of ${game} fits, and follows the move`, async (t) => {
    const folder = scratch(t);
    winrate(folder, "run", game, ...words, "--games", "4", "--seed", "5", "--out", "run");
    const { links } = await serve(t, ["replay", "run", "--game", "1"], folder);
    const devices = [await open(t, links[0], DESKTOP), await open(t, links[0], PHONE)];
    const last = Number(await devices[0].page.getByRole("slider").getAttribute("max"));
    let followed = 0;
    for (let part = 1; part <= 12; part++) {
      const to = Math.floor((last * part) / 12);
      await devices[0].page.request.post(`${links[0]}act`, { data: { do: "seek", to } });
      for (const [device, { page }] of devices.entries()) {
        await page.locator(`body[data-step="${to}"]`).waitFor();
        await checkLayout(page, `${game}-replay-${device}-${part}`);
        for (const move of (await page.locator(".suggested:visible").all()).slice(0, 1)) {
          assert(await isInSight(move), `the move of step ${to} is out of sight`);
          followed += 1;
        }
      }
    }
    assert(followed > 0);
    await Promise.all(devices.map(({ close }) => close()));
  });
}

for (const game of /** @type {const} */ (["dominion", "star-realms"])) {
  test(`${game} for four fits`, async (t) => {
    const { links } = await serve(t, ["play", game, ...FULLEST[game], ...QUICK]);
    const devices = [await open(t, links[0], DESKTOP), await open(t, links[0], PHONE)];
    const [{ page }] = devices;
    for (let moves = 0; moves < 60 && (await isAsked(page)); moves++) {
      if (moves % 6 === 0) for (const { page } of devices) await checkLayout(page, `${game}-four`);
      await changing(page, () => skipMove(page));
    }
    await Promise.all(devices.map(({ close }) => close()));
  });
}

test("the cards to pick from a pile are spread out in full, and can be put aside", async (t) => {
  const { links } = await serve(t, ["play", "weiss", ...QUICK]);
  const { page, close } = await open(t, links[0]);
  await skipTo(page, "#tray .legal:nth-child(3)");
  await checkLayout(page, "weiss-tray");
  const cards = page.locator("#tray .legal");
  assert(await cards.first().locator(".kind").isVisible());
  await click(page, "Hide");
  assert.equal(await cards.count(), 0);
  await page.locator(".stack.offering").click();
  await changing(page, () => cards.first().click());
  await close();
});
