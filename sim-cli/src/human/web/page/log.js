// The log, which follows its last line until the reader scrolls away from it.

import { breakable, button, byId, html } from "./dom.js";

/** The kinds of event that every turn has. */
const ROUTINE = /^(draw|shuffle|clean|end|turn)/;

const list = byId("log");
/** @type {import("./types").Line[]} */
const log = [];
let isFollowing = true;
let lastTop = 0;

function follow() {
  if (isFollowing) list.scrollTop = list.scrollHeight;
  lastTop = list.scrollTop;
}

new ResizeObserver(follow).observe(list);
list.addEventListener("scroll", () => {
  const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 4;
  isFollowing = isAtEnd || (isFollowing && list.scrollTop >= lastTop);
  lastTop = list.scrollTop;
});

/**
 * @param {number} kept
 * @param {import("./types").Line[]} lines
 */
export function extendLog(kept, lines) {
  log.length = kept;
  while (list.children.length > kept) list.lastElementChild?.remove();
  for (const line of lines) {
    log.push(line);
    const attributes = { class: `seat-${line.seat}`, "data-kind": line.kind };
    list.append(html("li", attributes, breakable(line.text)));
  }
  follow();
}

/** @param {import("./types").Seat} seat */
export function turnsBegun(seat) {
  return log.filter((line) => line.kind === "turn" && line.seat === seat).length;
}

/**
 * For a narrow screen: the latest line about `you` and about another, which open the whole log.
 * @param {import("./types").Seat} you
 */
export function drawLatest(you) {
  const news = log.filter(({ seat, kind }) => seat !== null && !ROUTINE.test(kind));
  const latest = [news.findLast((it) => it.seat === you), news.findLast((it) => it.seat !== you)];
  const lines = news
    .filter((line) => latest.includes(line))
    .map(({ seat, text }) => html("span", { class: `seat-${seat}` }, text));
  return button(
    { class: "latest", "data-key": "Log" },
    () => document.body.classList.toggle("shows-log"),
    html("span", {}, ...lines),
    html("b", {}, "Log"),
  );
}
