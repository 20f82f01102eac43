// Makes the table fit the window, and brings into sight what matters where it cannot.

import { byId } from "./dom.js";

/**
 * Ever tighter ways to draw the table: its zoom, and what is folded, as the style sheets define it.
 * @type {Record<"wide" | "narrow", [number, string][]>}
 */
const SQUEEZES = {
  wide: [
    [1.16, ""],
    [1.08, ""],
    [1, ""],
    [1, "twins"],
    [0.94, "twins"],
    [0.88, "twins"],
    [0.94, "twins hand"],
    [0.86, "twins hand"],
    [0.86, "twins hand shared"],
    [0.78, "twins hand shared"],
    [0.7, "twins hand shared"],
  ],
  narrow: [
    [1, ""],
    [1, "twins"],
    [1, "twins shared"],
    [1, "twins shared hand"],
  ],
};

const table = byId("table");
let squeeze = 0;
let lastRound = -1;

/**
 * So that the table does not jump to and fro, it only gets tighter within a round, and grows past
 * its plain size only in a new game or a new window.
 * @param {number} round
 */
export function fit(round) {
  const squeezes = SQUEEZES[matchMedia("(width < 900px)").matches ? "narrow" : "wide"];
  const plain = squeezes.findIndex(([zoom]) => zoom === 1);
  if (round < lastRound || squeeze >= squeezes.length) squeeze = 0;
  if (round > lastRound) squeeze = Math.min(squeeze, plain);
  lastRound = round;
  for (; ; squeeze++) {
    const [zoom, folded] = squeezes[squeeze];
    table.style.setProperty("--zoom", String(zoom));
    table.dataset.folded = folded;
    const fits = table.scrollHeight <= table.clientHeight && table.scrollWidth <= table.clientWidth;
    if (fits || squeeze === squeezes.length - 1) return;
  }
}

window.addEventListener("resize", () => {
  squeeze = 0;
  fit(lastRound);
});

/**
 * Scrolls to what is pointed out, or else to what can be picked, or else to the player who moves.
 * @param {import("./types").Frame} frame
 */
export function reveal({ deciding, you, replay }) {
  if (deciding !== you && !replay) return;
  const selectors = [".suggested", ".own .legal", ".legal", `.area.seat-${deciding}`];
  const found = selectors.map((selector) => [...table.querySelectorAll(selector)]);
  const wanted = found.find((all) => all.length > 0) ?? [];
  const boxes = wanted.map((it) => it.getBoundingClientRect()).filter((box) => box.height > 0);
  const { top, bottom } = table.getBoundingClientRect();
  const above = Math.min(...boxes.map((box) => box.top)) - top - 12;
  const below = Math.max(...boxes.map((box) => box.bottom)) - bottom + 16;
  if (above < 0) table.scrollTop += above;
  else if (below > 0) table.scrollTop += Math.min(below, above);
}
