// Keeps the page equal to what the server last sent. All state of the game is the server's.

import { drawBar } from "./bar.js";
import { hidePreview } from "./cards.js";
import { follow, request } from "./connection.js";
import { closeDialog, closeStaleDialog, isDialogOpen, toast } from "./dialog.js";
import { button, byId, html, titled } from "./dom.js";
import { drawHeader } from "./header.js";
import { focusables, onKey } from "./keys.js";
import { drawTable } from "./table.js";

/** @typedef {import("./types").Table} Table */

/** @type {Table | null} */
let table = null;
/** @type {import("./types").Line[]} */
const log = [];
/** The step that has been answered, so that a double click makes one move. */
let answered = -1;
let usesKeyboard = false;

/** @param {import("./types").Action} action */
async function send(action) {
  try {
    const { message, hint, isDone } = await request(action);
    if (action.do === "quit" && isDone) return end(message ?? "");
    if (!isDone) answered = -1;
    if (message) toast(message);
    if (hint && table) suggest(table, hint);
  } catch {
    answered = -1;
    if (table) toast("The game cannot be reached.");
  }
}

/**
 * @param {Table} table
 * @param {string} words
 */
function suggest(table, words) {
  table.suggested = table.frame.scene.moves.findIndex((offer) => offer.words === words);
  draw(table);
  focusables(".suggested")[0]?.focus();
}

/** @param {import("./types").Frame} frame */
function tableOf(frame) {
  /** @type {Table} */
  const own = {
    frame,
    suggested: frame.replay?.coming ?? null,
    usesOtherNames: localStorage.getItem("names") === "other",
    send,
    play(move) {
      closeDialog();
      if (answered === frame.step) return;
      answered = frame.step;
      toast("");
      send({ do: "move", step: frame.step, words: frame.scene.moves[move].words });
    },
    switchNames() {
      own.usesOtherNames = !own.usesOtherNames;
      localStorage.setItem("names", own.usesOtherNames ? "other" : "own");
      draw(own);
    },
  };
  return own;
}

/** @param {Table} table */
function draw(table) {
  const { frame } = table;
  const focused = document.activeElement?.getAttribute("data-key");
  byId("header").replaceChildren(...drawHeader(table));
  byId("table").replaceChildren(...drawTable(table));
  byId("bar").replaceChildren(...drawBar(table, log));
  hidePreview();
  document.body.dataset.step = String(frame.step);
  const isAsked = frame.deciding === frame.you && !frame.replay;
  document.title = `${isAsked ? "Your move · " : ""}${titled(frame.game)} · winrate`;

  if (!usesKeyboard || isDialogOpen()) return;
  // Focus never falls to a move that ends the turn, which a repeated Enter would then make.
  const same = focusables("[data-key]").find((element) => element.dataset.key === focused);
  (same ?? focusables(".legal:not(.pass)")[0])?.focus({ preventScroll: true });
}

/** Scrolls to the cards that can be picked, unless one is in sight. */
function revealMoves() {
  const frame = byId("table").getBoundingClientRect();
  const top = Math.max(frame.top, 0);
  const bottom = Math.min(frame.bottom, byId("bar").getBoundingClientRect().top);
  const legal = [...byId("table").querySelectorAll(".legal")];
  const boxes = legal.map((element) => element.getBoundingClientRect());
  if (!boxes.some((box) => box.top >= top && box.bottom <= bottom)) {
    legal.at(-1)?.scrollIntoView({ block: "center" });
  }
}

/**
 * @param {number} kept
 * @param {import("./types").Line[]} lines
 */
function extendLog(kept, lines) {
  const list = byId("log");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  log.length = kept;
  while (list.children.length > kept) list.lastElementChild?.remove();
  for (const line of lines) {
    log.push(line);
    list.append(html("li", { class: `seat-${line.seat}`, "data-kind": line.kind }, line.text));
  }
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

/** @param {string} farewell */
function end(farewell) {
  unfollow();
  if (!table) return;
  table = null;
  closeDialog();
  document.title = "winrate";
  for (const id of ["header", "table"]) byId(id).inert = true;
  const rejoin = button({ class: "move" }, () => location.reload(), "Reload");
  byId("bar").replaceChildren(html("p", { class: "asking farewell" }, farewell), rejoin);
}

const unfollow = follow((update) => {
  if ("farewell" in update) return end(update.farewell);
  const hasMoved = update.frame.step !== table?.frame.step;
  table = tableOf(update.frame);
  if (hasMoved) closeStaleDialog();
  extendLog(update.kept, update.lines);
  draw(table);
  if (hasMoved) revealMoves();
});

document.addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (table) onKey(table, event);
});
document.addEventListener("pointerdown", () => {
  usesKeyboard = false;
});
