// The bar at the bottom: whose turn it is, the question, and the moves that are buttons.

import { breakable, button, chip, classes, html, present } from "./dom.js";
import { drawLatest } from "./log.js";
import { looseMoves, moveButtons } from "./moves.js";
import { replayControls } from "./replay.js";
import { openReview } from "./review.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Frame} Frame */

/** @param {Table} table */
function controls(table) {
  const { scene, result, replay, ready, you } = table.frame;
  if (replay) return replayControls(table, replay);
  if (!result) return moveButtons(table, looseMoves(scene), 0);
  const isContest = table.frame.names.length > 1;
  const reviewing = { class: "move", "data-key": "review" };
  const review = isContest ? [button(reviewing, openReview, "Review")] : [];
  if (ready.includes(you)) return [html("span", {}, "Waiting for the others to agree…"), ...review];
  const again = { class: "move again", "data-key": "again" };
  return [button(again, () => table.send({ do: "again" }), "Play again"), ...review];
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
    return [html("span", { class: "phase" }, breakable(`Game over. ${result.ending}`)), ...scores];
  }
  const { active, phase, counters } = scene;
  const turn = active !== null && (active === you && !replay ? "Your turn" : names[active - 1]);
  const words = breakable(present([turn, phase]).join(" · "));
  return [html("span", { class: `phase seat-${active}` }, words), ...counters.map(chip)];
}

/**
 * Who is not here, and what is amiss.
 * @param {Frame} frame
 */
function news({ absences, names, warnings }) {
  const absent = absences.flatMap((why, index) => (why ? [`${names[index]} ${why}.`] : []));
  return [...absent, ...warnings].join(" ");
}

/** @param {Table} table */
export function drawBar(table) {
  const { frame } = table;
  const isAsked = frame.deciding === frame.you && !frame.replay;
  const look = classes("prompt", isAsked && "asked", frame.result && "result");
  return [
    drawLatest(frame.you),
    html("p", { class: "news", role: "status" }, news(frame) && breakable(news(frame))),
    html(
      "div",
      { class: "asking" },
      html("div", { class: "status" }, ...status(frame)),
      html("p", { class: look, tabindex: -1 }, breakable(question(frame))),
    ),
    html("div", { class: "controls" }, ...controls(table)),
  ];
}
