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
 * The odds of the best of `moves`, if a hint has given any.
 * @param {Table} table
 * @param {number[]} moves
 */
export function oddsOf({ odds, frame }, moves) {
  return odds.find(({ words }) => moves.some((move) => frame.scene.moves[move].words === words));
}

/**
 * Those odds as a badge.
 * @param {Table} table
 * @param {number[]} moves
 */
export function oddsBadge(table, moves) {
  const odds = oddsOf(table, moves);
  return odds && html("span", { class: "odds", title: `You win ${odds.in_full}` }, odds.rate);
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
      const open = () => openMenu(table, group, depth + 1);
      return button(attributes, open, `${key}…`, oddsBadge(table, group));
    }
    const { label, words, is_pass } = offers[key];
    const own = { class: classes(attributes.class, is_pass && "pass"), "data-words": words };
    const play = () => table.play(key);
    return button({ ...own, "data-key": `move ${words}` }, play, label, oddsBadge(table, group));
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
