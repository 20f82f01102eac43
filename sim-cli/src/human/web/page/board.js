// A board of hexagons, in SVG.

import { classes, svg } from "./dom.js";
import { highlight, oddsOf, pick } from "./moves.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Point} Point */

const EDGE = 60;
/** @type {Point[]} */
const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];
const BUILDINGS = {
  small: "M-12 11V-3L0-15L12-3V11Z",
  large: "M-18 13V-8L-8-20L2-8V-3H18V13Z",
};
/** How far from a place a finger may land: 40 px across on a phone. */
const HALO = 36;
const PAWN = "M-11 17Q-11 3-5-2A9 9 0 1 1 5-2Q11 3 11 17Z";

/**
 * @param {Point} point
 * @returns {Point}
 */
function place([x, y]) {
  return [(x * EDGE * Math.sqrt(3)) / 2, (y * EDGE) / 2];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
function between([x, y], [toX, toY], share) {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {string} look
 */
function line(from, to, look) {
  const [[x1, y1], [x2, y2]] = [place(from), place(to)];
  return svg("line", { x1, y1, x2, y2, class: look });
}

/** @param {Point} point */
function movedTo(point) {
  return `translate(${place(point).join(" ")})`;
}

/**
 * Makes a group a button, if it has moves.
 * @param {Table} table
 * @param {SVGElement} group
 * @param {string} name
 * @param {number[]} moves
 */
function offering(table, group, name, moves) {
  const look = highlight(table, moves);
  if (look) group.classList.add(...look.split(" "));
  const offers = group.classList.contains("legal")
    ? moves.map((m) => table.frame.scene.moves[m])
    : [];
  group.prepend(svg("title", {}, offers.map((offer) => offer.label).join("\n") || name));
  if (offers.length === 0) return group;

  group.setAttribute("role", "button");
  group.tabIndex = 0;
  if (offers.length === 1) group.dataset.words = offers[0].words;
  group.addEventListener("click", () => pick(table, name, moves));
  group.addEventListener("keydown", (event) => {
    if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    pick(table, name, moves);
  });
  return group;
}

/**
 * @param {Table} table
 * @param {import("./types").Tile} tile
 */
function drawTile(table, { at, name, tint, token, pawn, moves }) {
  const outline = (/** @type {number} */ scale) =>
    CORNERS.map(([x, y]) => place([x * scale, y * scale]).join(",")).join(" ");
  const group = svg(
    "g",
    { class: `hex tint-${tint}`, transform: movedTo(at) },
    svg("polygon", { class: "land", points: outline(1) }),
    svg("polygon", { class: "ring", points: outline(0.84) }),
    svg("text", { class: "terrain", y: -24 }, name),
    token &&
      svg(
        "g",
        { class: classes("token", token.is_red && "red", token.is_lit && "lit") },
        svg("circle", { r: 19, cy: 4 }),
        svg("text", { y: 8 }, String(token.number)),
        svg("text", { y: 18, class: "pips" }, "•".repeat(token.pips)),
      ),
    pawn &&
      svg(
        "path",
        { class: "pawn", d: PAWN, transform: "translate(-30 6)" },
        svg("title", {}, pawn),
      ),
  );
  return offering(table, group, token ? `${name} ${token.number}` : name, moves);
}

/**
 * @param {Table} table
 * @param {import("./types").Path} path
 */
function drawPath(table, { ends: [from, to], owner, is_vacant, moves }) {
  if (owner === null && !is_vacant && moves.length === 0) return null;
  const [start, end] = [between(from, to, 0.22), between(from, to, 0.78)];
  const transform = movedTo(between(from, to, 0.5));
  const seat = owner ?? table.frame.scene.active;
  const group = svg(
    "g",
    { class: classes("path", `seat-${seat}`, owner === null && "vacant") },
    svg("circle", { class: "halo", r: HALO, transform }),
    svg("circle", { class: "reach", r: 17, transform }),
    line(start, end, "rim"),
    line(start, end, "bed"),
  );
  return offering(table, group, owner === null ? "Vacant" : table.frame.names[owner - 1], moves);
}

/**
 * @param {Table} table
 * @param {import("./types").Site} site
 */
function drawSite(table, { at, piece, is_vacant, moves }) {
  if (!piece && !is_vacant && moves.length === 0) return null;
  const seat = piece?.owner ?? table.frame.scene.active;
  const group = svg(
    "g",
    { class: classes("site", `seat-${seat}`, !piece && "vacant"), transform: movedTo(at) },
    svg("circle", { class: "halo", r: HALO }),
    svg("circle", { class: "reach", r: 22 }),
    piece ? svg("path", { d: BUILDINGS[piece.building] }) : svg("circle", { class: "spot", r: 9 }),
  );
  const name = piece ? `${table.frame.names[piece.owner - 1]}: ${piece.name}` : "Vacant";
  return offering(table, group, name, moves);
}

/** @param {import("./types").Sign} sign */
function drawSign({ ends, at, lines, tint }) {
  const centre = between(between(ends[0], ends[1], 0.5), at, 0.72);
  const top = lines.length > 1 ? -1 : 5;
  return svg(
    "g",
    { class: `sign tint-${tint}` },
    ...ends.map((end) => line(end, centre, "pier")),
    svg(
      "g",
      { transform: movedTo(centre) },
      svg("circle", { r: 22 }),
      ...lines.map((text, row) =>
        svg("text", { y: top + 12 * row, class: row > 0 && "minor" }, text),
      ),
    ),
  );
}

/**
 * Hands a tap that has just missed to the nearest place. Their halos overlap.
 * @param {Event} event
 */
function pickNearest(event) {
  const { target, clientX, clientY } = /** @type {MouseEvent} */ (event);
  if (target instanceof Element && target.closest(".legal")) return;
  const halos = [...document.querySelectorAll(".board .halo")].flatMap((halo) => {
    const { x, y, width } = halo.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY);
    return distance < width / 2 ? [{ halo, distance }] : [];
  });
  const [nearest] = halos.sort((a, b) => a.distance - b.distance);
  nearest?.halo.closest(".legal")?.dispatchEvent(new MouseEvent("click"));
}

/**
 * @param {Table} table
 * @param {import("./types").Board} board
 */
export function drawBoard(table, { tiles, sites, paths, signs }) {
  const reach = (/** @type {0 | 1} */ axis) =>
    Math.max(...sites.map((site) => Math.abs(place(site.at)[axis])));
  const [width, height] = [reach(0) + EDGE * 1.08, reach(1) + EDGE * 0.8];
  /** @type {(at: Point, moves: number[]) => SVGElement | undefined} */
  const drawOdds = (at, moves) => {
    const odds = oddsOf(table, moves);
    return odds && svg("text", { class: "odds", transform: movedTo(at), y: -24 }, odds.rate);
  };
  const viewBox = `${-width} ${-height} ${2 * width} ${2 * height}`;
  const board = svg(
    "svg",
    { class: "board", viewBox, role: "group", "aria-label": "The board" },
    ...signs.map(drawSign),
    ...tiles.map((tile) => drawTile(table, tile)),
    ...paths.map((path) => drawPath(table, path)),
    ...sites.map((site) => drawSite(table, site)),
    ...[...tiles, ...sites].map(({ at, moves }) => drawOdds(at, moves)),
    ...paths.map(({ ends, moves }) => drawOdds(between(ends[0], ends[1], 0.5), moves)),
  );
  board.addEventListener("click", pickNearest);
  return board;
}
