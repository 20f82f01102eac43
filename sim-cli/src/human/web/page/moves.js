// Moves as buttons and menus.

import { openDialog } from "./dialog.js";
import { button, classes, html } from "./dom.js";

/** @typedef {import("./types").Table} Table */

/**
 * The classes of anything that is picked to make one of `moves`.
 * @param {Table} table
 * @param {number[]} moves
 */
export function highlight(table, moves) {
  const isLegal = moves.length > 0 && !table.frame.replay;
  const isSuggested = moves.some((move) => table.suggested.includes(move));
  return classes(isLegal && "legal", isSuggested && "suggested");
}

/**
 * A button for each move, but one for all that lie in the same menu below `depth`.
 * @param {Table} table
 * @param {number[]} moves
 * @param {number} depth
 * @returns {HTMLElement[]}
 */
export function moveButtons(table, moves, depth = Infinity) {
  const offers = table.frame.scene.moves;
  /** @type {Map<string | number, number[]>} */
  const groups = new Map();
  for (const move of moves) {
    const key = offers[move].menus[depth] ?? move;
    groups.set(key, [...(groups.get(key) ?? []), move]);
  }
  return [...groups].map(([key, group]) => {
    const attributes = {
      class: classes("move", highlight(table, group)),
      "data-key": `move ${key}`,
    };
    if (typeof key === "string") {
      return button(attributes, () => openMenu(table, group, depth + 1), `${key}…`);
    }
    const { label, words, is_pass } = offers[key];
    const own = { class: classes(attributes.class, is_pass && "pass"), "data-words": words };
    return button({ ...own, "data-key": `move ${words}` }, () => table.play(key), label);
  });
}

/**
 * @param {Table} table
 * @param {number[]} moves
 * @param {number} depth
 */
function openMenu(table, moves, depth) {
  const title = table.frame.scene.moves[moves[0]].menus.slice(0, depth).join(": ");
  openDialog(title, html("div", { class: "menu" }, ...moveButtons(table, moves, depth)));
}

/**
 * Makes the only move of a place, or asks which.
 * @param {Table} table
 * @param {string} place
 * @param {number[]} moves
 */
export function pick(table, place, moves) {
  if (moves.length === 1) table.play(moves[0]);
  else openDialog(place, html("div", { class: "menu" }, ...moveButtons(table, moves)));
}

/**
 * Whether these moves are all made by picking places on the board.
 * @param {import("./types").Scene} scene
 * @param {number[]} moves
 */
export function isOnBoard({ board }, moves) {
  const places = board ? [...board.tiles, ...board.sites, ...board.paths] : [];
  return moves.every((move) => places.some((place) => place.moves.includes(move)));
}

/**
 * The moves that no card or place offers, with any pass last.
 * @param {import("./types").Scene} scene
 */
export function looseMoves(scene) {
  const { zones, areas, moves } = scene;
  const faces = [...zones, ...areas.flatMap((area) => area.zones)].flatMap((zone) => zone.cards);
  const onCards = new Set(faces.flatMap((face) => face.moves));
  const loose = [...moves.keys()].filter((it) => !onCards.has(it) && !isOnBoard(scene, [it]));
  return loose.sort((a, b) => Number(moves[a].is_pass) - Number(moves[b].is_pass));
}
