// The table: the others above, what is shared in the middle, one's own side below.

import { drawBoard } from "./board.js";
import { breakable, chip, classes, html, present } from "./dom.js";
import { drawZone } from "./zones.js";

/** @typedef {import("./types").Table} Table */

/**
 * @param {Table} table
 * @param {import("./types").Zone[]} zones
 * @param {import("./types").Seat | null} owner
 */
function drawRows(table, zones, owner) {
  const length = Math.max(0, ...zones.map((zone) => zone.row + 1));
  return Array.from({ length }, (_, row) => {
    const sides = ["left", "middle", "right"].map((side) => {
      const here = zones.filter((zone) => zone.row === row && zone.side === side);
      return html("div", { class: side }, ...here.map((zone) => drawZone(table, zone, owner)));
    });
    return html("div", { class: "row" }, ...sides);
  });
}

/**
 * @param {Table} table
 * @param {import("./types").Area} area
 */
function drawArea(table, { seat, counters, zones }) {
  const { you, names, scene, absences, replay, result } = table.frame;
  const isActive = seat === scene.active && !result;
  const remark = absences[seat - 1] ? "away" : seat === you && !replay && "you";
  const heading = html(
    "div",
    { class: "player" },
    html("h2", {}, breakable(names[seat - 1])),
    remark && html("small", {}, remark),
    ...counters.map(chip),
  );
  const rows = drawRows(table, zones, seat);
  const look = classes(
    "area",
    `seat-${seat}`,
    seat === you ? "own" : "other",
    isActive && "active",
  );
  const attributes = { class: look, "aria-label": names[seat - 1] };
  return html("section", attributes, heading, ...(seat === you ? rows : rows.reverse()));
}

/** @param {Table} table */
export function drawTable(table) {
  const { you, scene } = table.frame;
  const inTurn = [...scene.areas.slice(you), ...scene.areas.slice(0, you)];
  const areas = inTurn.map((area) => drawArea(table, area));
  const own = areas.pop();
  const shared = drawRows(table, scene.zones, null);
  return present([
    html("div", { class: "others" }, ...areas),
    scene.board && drawBoard(table, scene.board),
    shared.length > 0 && html("section", { class: "shared", "aria-label": "Shared" }, ...shared),
    own,
  ]);
}
