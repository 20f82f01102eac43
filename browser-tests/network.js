// A game between two network namespaces. `npm run test:network` starts this in the first.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { QUICK, followHint, isAsked, open, playOut, scratch, serve } from "./support.js";

/** @param {string} line */
function run(line) {
  const [program, ...words] = line.split(" ");
  execFileSync(program, words);
}

test("a page plays on a server elsewhere, loses its connection, and gets it back", async (t) => {
  assert.deepEqual(networkInterfaces(), {}, "this is not a network namespace of its own");
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo; exec cat"]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  const there = `nsenter --net --target ${holder.pid}`;
  run(`ip link add near type veth peer name far netns ${holder.pid}`);
  run("ip address add 192.0.2.1/24 dev near");
  run(`${there} ip address add 192.0.2.2/24 dev far`);
  run("ip link set near up");
  run(`${there} ip link set far up`);

  const words = ["play", "duel", "--set", "health=12", "--listen", "192.0.2.2:8080", ...QUICK];
  const { links } = await serve(t, words, scratch(t), there.split(" "));
  assert.match(links[0], /^http:\/\/192\.0\.2\.2:8080\//);
  const { page } = await open(t, links[0]);
  await isAsked(page);
  await followHint(page);
  const before = await page.locator("#table, #log").allTextContents();

  run(`${there} ip link set far down`);
  await page.locator("body.offline").waitFor();
  run(`${there} ip link set far up`);
  await page.locator("body:not(.offline)").waitFor();
  assert.deepEqual(await page.locator("#table, #log").allTextContents(), before);
  assert((await playOut([page])) > 3);
});
