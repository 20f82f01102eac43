// Cards and the zones that hold them.

import { openDialog } from "./dialog.js";
import { button, byId, chip, classes, html } from "./dom.js";
import { highlight, moveButtons } from "./moves.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Face} Face */
/** @typedef {import("./types").Zone} Zone */

/** More backs than this say nothing that the count does not. */
const MOST_BACKS = 8;

/** Whether a line is just an amount, such as `+2 Cards`. */
const isHeadline = (/** @type {string} */ line) => /^[-+\d][^.,]{1,13}$/.test(line);

/**
 * @param {Table} table
 * @param {Face} face
 */
function nameOf(table, face) {
  return (table.usesOtherNames && face.other_name) || face.name;
}

/**
 * @param {Table} table
 * @param {Face} face
 */
function printing(table, face) {
  const [picture] = face.pictures;
  const line = (/** @type {string} */ text) =>
    html("span", { class: isHeadline(text) && "headline" }, text);
  const notes = face.notes.map((note) => html("span", {}, note));
  const name = html("span", { class: "name" }, nameOf(table, face));
  const isBlank = face.text.length + face.stats.length === 0 && face.cost === null;
  if (isBlank && face.count !== null)
    return [name, html("b", { class: "amount" }, `${face.count}`)];
  return [
    name,
    picture && html("img", { src: `pictures/${picture}`, alt: "", loading: "lazy" }),
    face.stats.length > 0 && html("span", { class: "stats" }, ...face.stats.map(chip)),
    html("span", { class: "text" }, ...face.text.map(line)),
    notes.length > 0 && html("span", { class: "notes" }, ...notes),
    html("span", { class: "kind" }, face.kind),
    html(
      "span",
      { class: "foot" },
      face.cost !== null && html("span", { class: "cost", title: "Cost" }, face.cost),
      face.count !== null && html("span", { class: "count" }, `×${face.count}`),
    ),
  ];
}

/**
 * A card at its largest, with nothing cut off.
 * @param {Table} table
 * @param {Face} face
 */
function closeUp(table, face) {
  const card = html("div", { class: `card large tint-${face.tint}` }, ...printing(table, face));
  const otherName = table.usesOtherNames ? face.other_name && face.name : face.other_name;
  if (otherName) card.querySelector(".name")?.append(html("small", {}, otherName));
  return card;
}

/**
 * @param {Table} table
 * @param {Face} face
 */
function inspect(table, face) {
  const moves = table.frame.replay ? [] : face.moves;
  const menu = html("div", { class: "menu" }, ...moveButtons(table, moves));
  openDialog(nameOf(table, face), face.pose !== "empty" && closeUp(table, face), menu);
}

/** Whether some of a card's text is out of sight, with no pointer to hover for it. */
function isUnread(/** @type {Element} */ card) {
  const text = card.querySelector(".text");
  const isCut = text && text.scrollHeight > text.clientHeight + 2;
  return Boolean(isCut) && matchMedia("(hover: none)").matches;
}

/**
 * @param {Table} table
 * @param {Face} face
 * @param {string} size
 * @param {string} key
 */
function card(table, face, size, key) {
  const offers = table.frame.replay ? [] : face.moves.map((move) => table.frame.scene.moves[move]);
  const look = classes("card", size, `tint-${face.tint}`, face.pose, face.count === 0 && "spent");
  if (face.pose === "empty" && face.moves.length === 0)
    return html("div", { class: look }, face.name);
  // A move that lies in a menu is never made by one stray click.
  const isDirect = offers.length === 1 && offers[0].menus.length === 0;
  const attributes = {
    class: classes(look, highlight(table, face.moves)),
    "data-key": key,
    "data-words": isDirect && offers[0].words,
    title: offers.map((offer) => offer.label).join("\n"),
  };
  const pose =
    ["rested", "reversed"].includes(face.pose) && html("span", { class: "pose" }, face.pose);
  const content = face.pose === "empty" ? [face.name] : [...printing(table, face), pose];
  const onClick = () =>
    isDirect && !isUnread(element) ? table.play(face.moves[0]) : inspect(table, face);
  const element = button(attributes, onClick, ...content);
  if (face.pose === "empty") return element;

  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    inspect(table, face);
  });
  const preview = () => byId("preview").replaceChildren(closeUp(table, face));
  element.addEventListener("mouseenter", preview);
  element.addEventListener("focus", () => element.matches(":focus-visible") && preview());
  element.addEventListener("mouseleave", hidePreview);
  element.addEventListener("blur", hidePreview);
  return element;
}

export function hidePreview() {
  byId("preview").replaceChildren();
}

/** @param {Zone} zone */
function sizeOf({ cards, hidden }) {
  const held = cards.filter((face) => face.pose !== "empty");
  return held.reduce((sum, face) => sum + (face.count ?? 1), hidden);
}

/**
 * @param {Table} table
 * @param {Zone} zone
 * @param {string} key
 */
function pile(table, zone, key) {
  const size = sizeOf(zone);
  const [top] = zone.cards;
  const count = html("b", {}, String(size));
  if (!top) return html("div", { class: classes("stack", size > 0 ? "back" : "bare") }, count);
  const lookThrough = () => {
    const cards = zone.cards.map((face) => card(table, face, "full", ""));
    const rest = zone.hidden > 0 && html("p", {}, `and ${zone.hidden} more, face down`);
    openDialog(zone.name, html("div", { class: "spread" }, ...cards), rest);
  };
  const attributes = { class: `stack tint-${top.tint}`, "data-key": key, title: "Look through" };
  return button(attributes, lookThrough, count, html("span", {}, nameOf(table, top)));
}

/**
 * @param {Table} table
 * @param {Zone} zone
 * @param {string} owner Tells this zone from its namesakes.
 */
export function drawZone(table, zone, owner) {
  const key = `${owner} ${zone.name}`;
  // A pile is spread out while there is a card to pick from it.
  const isStacked = zone.look === "pile" && zone.cards.every((face) => face.moves.length === 0);
  const size = { cards: "full", slots: "slot", tiles: "tile", pile: "tile" }[zone.look];
  const backs = Array.from({ length: Math.min(zone.hidden, MOST_BACKS) }, () =>
    html("div", { class: "back sliver" }),
  );
  const content = isStacked
    ? [pile(table, zone, key)]
    : [...zone.cards.map((face, index) => card(table, face, size, `${key} ${index}`)), ...backs];
  const name = zone.hidden > 0 && !isStacked ? `${zone.name} · ${sizeOf(zone)}` : zone.name;
  return html(
    "div",
    { class: `zone ${isStacked ? "stacked" : zone.look}`, role: "group", "aria-label": zone.name },
    html("h3", {}, name),
    html("div", { class: "spread" }, ...content),
  );
}
