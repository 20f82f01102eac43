// Keeps the page equal to what the server last sent. All state of the game is the server's.

import { drawBar } from "./bar.js";
import { hidePreview } from "./cards.js";
import { follow, request } from "./connection.js";
import { closeDialog, closeStaleDialog, toast } from "./dialog.js";
import { button, byId, html, titled } from "./dom.js";
import { fit, reveal } from "./fit.js";
import { focusables, keepingFocus } from "./focus.js";
import { drawHeader } from "./header.js";
import { onKey } from "./keys.js";
import { extendLog, turnsBegun } from "./log.js";
import { betweenPresses } from "./presses.js";
import { drawTable } from "./table.js";
import { drawTray, isInTray } from "./zones.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Frame} Frame */

/** @type {Table | null} */
let table = null;
/** The latest frame, which is not drawn while a button is held down. @type {Frame | null} */
let newest = null;
/** @type {Table["earlier"]} */
let earlier = null;
/** The step that has been answered, so that none is answered twice. */
let answered = -1;

/** @param {import("./types").Action} action */
async function send(action) {
  const step = table?.frame.step;
  toast("");
  if (action.do === "undo" || action.do === "again") earlier = null;
  try {
    if (action.do === "hint") toast("Playing the moves out…");
    const { message, hint, odds, isDone } = await request(action);
    if (action.do === "hint") toast("");
    if (action.do === "quit" && isDone) return end(message ?? "");
    if (!isDone) answered = -1;
    if (message) toast(message);
    if (hint) betweenPresses(() => suggest(hint, odds ?? [], step));
  } catch {
    answered = -1;
    if (table) toast("The game cannot be reached.");
  }
}

/**
 * @param {string} words
 * @param {import("./types").Odds[]} odds
 * @param {number | undefined} step The one that the hint was asked at.
 */
function suggest(words, odds, step) {
  if (!table || table.frame.step !== step) return;
  table.odds = odds;
  table.pointOut([table.frame.scene.moves.findIndex((offer) => offer.words === words)]);
}

/** @param {Frame} frame */
function tableOf(frame) {
  const { scene, replay, step, you } = frame;
  const suggested = typeof replay?.coming === "number" ? [replay.coming] : [];
  /** @type {Table} */
  const own = {
    frame,
    suggested,
    odds: [],
    earlier,
    isTrayHidden: replay !== null && !isInTray(scene, suggested),
    usesOtherNames: localStorage.getItem("names") === "other",
    send,
    play(move) {
      closeDialog();
      if (answered === step) return;
      answered = step;
      earlier = scene.areas[you - 1];
      send({ do: "move", step, words: scene.moves[move].words });
    },
    undo: () => send({ do: "undo", step: newest?.step ?? step }),
    pointOut(moves) {
      own.suggested = moves;
      own.isTrayHidden = !isInTray(scene, moves);
      draw(own);
      reveal(frame);
      focusables(".suggested")[0]?.focus();
    },
    toggleTray() {
      own.isTrayHidden = !own.isTrayHidden;
      draw(own);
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
  hidePreview();
  keepingFocus(() => {
    byId("header").replaceChildren(...drawHeader(table));
    byId("table").replaceChildren(...drawTable(table));
    byId("tray").replaceChildren(...drawTray(table));
    byId("bar").replaceChildren(...drawBar(table));
    fit(turnsBegun(frame.you));
  });
  document.body.dataset.step = String(frame.step);
  const isAsked = frame.deciding === frame.you && !frame.replay;
  document.title = `${isAsked ? "Your move · " : ""}${titled(frame.game)} · winrate`;
}

function drawNewest() {
  if (!newest || newest === table?.frame) return;
  const hasMoved = newest.step !== table?.frame.step;
  table = tableOf(newest);
  if (hasMoved) closeStaleDialog();
  draw(table);
  if (hasMoved) reveal(newest);
}

/** @param {string} farewell */
function end(farewell) {
  unfollow();
  if (!table) return;
  table = newest = null;
  closeDialog();
  byId("tray").replaceChildren();
  document.title = "winrate";
  for (const id of ["header", "table"]) byId(id).inert = true;
  const rejoin = button({ class: "move" }, () => location.reload(), "Reload");
  byId("bar").replaceChildren(html("p", { class: "asking farewell" }, farewell), rejoin);
}

const unfollow = follow((/** @type {import("./types").Update} */ update) => {
  if ("farewell" in update) return end(update.farewell);
  newest = update.frame;
  extendLog(update.kept, update.lines);
  betweenPresses(drawNewest);
});

document.addEventListener("keydown", (event) => table && onKey(table, event));
