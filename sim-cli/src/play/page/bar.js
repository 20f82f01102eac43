// The bar at the bottom: whose turn it is, the question, and the moves that are buttons.

import { button, chip, classes, html, present } from "./dom.js";
import { looseMoves, moveButtons } from "./moves.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Frame} Frame */

/** The kinds of event that every turn has. */
const ROUTINE = /^(draw|shuffle|clean|end)/;

/**
 * Where each key takes a replay.
 * @param {NonNullable<Frame["replay"]>} replay
 * @returns {Record<string, number | undefined>}
 */
export function destinations({ at, last, turns }) {
  return {
    Home: 0,
    PageUp: turns.findLast((start) => start < at) ?? 0,
    ArrowLeft: Math.max(at - 1, 0),
    ArrowRight: Math.min(at + 1, last),
    PageDown: turns.find((start) => start > at) ?? last,
    End: last,
  };
}

/**
 * @param {Table} table
 * @param {NonNullable<Frame["replay"]>} replay
 */
function replayControls(table, replay) {
  const { at, last } = replay;
  const names = {
    Home: "Start",
    PageUp: "« Turn",
    ArrowLeft: "‹ Back",
    ArrowRight: "Next ›",
    PageDown: "Turn »",
    End: "End",
  };
  const steps = Object.entries(names).map(([key, name]) => {
    const to = destinations(replay)[key] ?? at;
    const attributes = { class: "move", "data-key": key, disabled: to === at };
    return button(attributes, () => table.send({ do: "seek", to }), name);
  });
  const range = { type: "range", min: 0, max: last, value: at };
  const slider = html("input", { ...range, "aria-label": "Move", "data-key": "slider" });
  slider.addEventListener("change", () => table.send({ do: "seek", to: slider.valueAsNumber }));
  return [slider, html("span", { class: "position" }, `${at} / ${last}`), ...steps];
}

/** @param {Table} table */
function controls(table) {
  const { scene, result, replay, ready, you } = table.frame;
  if (replay) return replayControls(table, replay);
  if (!result) return moveButtons(table, looseMoves(scene), 0);
  if (ready.includes(you)) return [html("span", {}, "Waiting for the others to agree…")];
  const again = { class: "move again", "data-key": "again" };
  return [button(again, () => table.send({ do: "again" }), "Play again")];
}

/** @param {Frame} frame */
function question({ scene, result, replay, deciding, you, names }) {
  if (result) return result.headline;
  const name = names[(deciding ?? you) - 1];
  if (replay) return replay.coming === null ? "" : `${name}: ${scene.moves[replay.coming].label}`;
  return deciding === you ? scene.prompt : `Waiting for ${name}…`;
}

/** @param {Frame} frame */
function status({ scene, result, replay, you, names }) {
  if (result) {
    const scores = result.points.map((points, index) =>
      chip({
        name: names[index],
        value: String(points),
        tint: result.winners.includes(index + 1) ? "gold" : "plain",
      }),
    );
    return [html("span", { class: "phase" }, `Game over: ${result.ending}`), ...scores];
  }
  const { active, phase, counters } = scene;
  const turn = active !== null && (active === you && !replay ? "Your turn" : names[active - 1]);
  const words = present([turn, phase]).join(" · ");
  return [html("span", { class: `phase seat-${active}` }, words), ...counters.map(chip)];
}

/**
 * @param {Table} table
 * @param {import("./types").Line[]} log
 */
export function drawBar(table, log) {
  const { frame } = table;
  const isNews = (/** @type {import("./types").Line} */ { seat, kind }) =>
    seat !== null && seat !== frame.you && !ROUTINE.test(kind);
  const latest = log.findLast(isNews);
  const isAsked = frame.deciding === frame.you && !frame.replay;
  return [
    html("p", { class: "latest" }, latest?.text),
    html(
      "div",
      { class: "asking" },
      html("div", { class: "status" }, ...status(frame)),
      html(
        "p",
        { class: classes("prompt", isAsked && "asked", frame.result && "result") },
        question(frame),
      ),
    ),
    html("div", { class: "controls" }, ...controls(table)),
  ];
}
