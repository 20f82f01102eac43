// A replay's controls.

import { button, html } from "./dom.js";

/** @typedef {import("./types").Replay} Replay */

const BUTTONS = {
  Home: "Start",
  PageUp: "« Turn",
  ArrowLeft: "‹ Back",
  ArrowRight: "Next ›",
  PageDown: "Turn »",
  End: "End",
};

/**
 * Where each key takes a replay.
 * @param {Replay} replay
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
 * @param {import("./types").Table} table
 * @param {Replay} replay
 */
export function replayControls(table, replay) {
  const { at, last } = replay;
  const steps = Object.entries(BUTTONS).map(([key, name]) => {
    const to = destinations(replay)[key] ?? at;
    const attributes = { class: "move repeats", "data-key": key, disabled: to === at };
    return button(attributes, () => table.send({ do: "seek", to }), name);
  });
  const range = { type: "range", min: 0, max: last, value: at };
  const slider = html("input", { ...range, "aria-label": "Move", "data-key": "slider" });
  slider.addEventListener("change", () => table.send({ do: "seek", to: slider.valueAsNumber }));
  return [html("span", { class: "position" }, slider, `${at} / ${last}`), ...steps];
}
