// Pages that come and go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, QUICK, followHint, isAsked, open, serve } from "./support.js";

const TWO = ["human:name=Ann", "human:name=Bo", "--players", "2", ...QUICK];

for (const game of GAMES) {
  test(`in ${game} a player is told who has not come, and who has gone`, async (t) => {
    const { links } = await serve(t, ["play", game, ...TWO]);
    const ann = await open(t, links[0]);
    await ann.page.getByText("Bo has not joined yet.").waitFor();
    const bo = await open(t, links[1]);
    await ann.page.locator(".news").waitFor({ state: "hidden" });
    await bo.close();
    await ann.page.getByText("Bo has lost the connection.").waitFor();
    await ann.close();
  });
}

test("eight tabs of one game all follow it", async (t) => {
  const { links } = await serve(t, ["play", "duel", ...QUICK]);
  const { page, close } = await open(t, links[0]);
  const tabs = [page];
  while (tabs.length < 8) tabs.push(await page.context().newPage());
  await Promise.all(tabs.slice(1).map((tab) => tab.goto(links[0])));
  assert(await isAsked(tabs[7]));
  await followHint(tabs[7]);
  for (const tab of tabs) await tab.locator(".own [aria-label='In play'] .card").first().waitFor();
  await close();
});
