// Cards.

import { openDialog, toast } from "./dialog.js";
import { button, byId, chip, classes, html } from "./dom.js";
import { highlight, isOnBoard, moveButtons, oddsBadge } from "./moves.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Face} Face */

/** Whether a line is just an amount, such as `+2 Cards`. */
const isHeadline = (/** @type {string} */ line) => /^[-+\d][^.,]{1,13}$/.test(line);

/**
 * Whether a face is just a name and a number, such as a resource in hand.
 * @param {Face} face
 */
function isTally({ text, stats, cost, count }) {
  return text.length + stats.length === 0 && cost === null && count !== null;
}

/**
 * @param {Table} table
 * @param {Face} face
 */
export function nameOf(table, face) {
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
  if (isTally(face)) return [name, html("b", { class: "amount" }, `${face.count}`)];
  return [
    name,
    picture && html("img", { src: `pictures/${picture}`, alt: "", loading: "lazy" }),
    face.stats.length > 0 && html("span", { class: "stats" }, ...face.stats.map(chip)),
    html("span", { class: "text" }, ...face.text.map(line)),
    notes.length > 0 && html("span", { class: "notes" }, ...notes),
    html("span", { class: "kind" }, face.kind),
    face.cost !== null && html("span", { class: "cost", title: "Cost" }, face.cost),
    face.count !== null && html("span", { class: "count" }, `×${face.count}`),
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

/** Whether a card's text is folded away, with no pointer to hover for it. */
function isUnread(/** @type {Element} */ card) {
  const lines = [...card.querySelectorAll(".text > *")];
  const isFolded = lines.some((line) => line.getClientRects().length === 0);
  return isFolded && matchMedia("(hover: none)").matches;
}

/**
 * @param {Table} table
 * @param {Face} face
 * @param {string} size
 * @param {string} key
 */
export function drawCard(table, face, size, key) {
  const offers = table.frame.replay ? [] : face.moves.map((move) => table.frame.scene.moves[move]);
  const state = classes(face.pose, isTally(face) && "tally", face.count === 0 && "spent");
  const look = classes("card", size, `tint-${face.tint}`, state);
  const pose = Boolean(face.pose_name) && html("span", { class: "pose" }, face.pose_name);
  const content = face.pose === "empty" ? [face.name] : [...printing(table, face), pose];
  const isBlank = face.pose === "empty" || isTally(face);
  if (isBlank && face.moves.length === 0) return html("div", { class: look }, ...content);

  const needsPlace = offers.length > 0 && isOnBoard(table.frame.scene, face.moves);
  // A move that lies in a menu is never made by one stray click.
  const isDirect = offers.length === 1 && offers[0].menus.length === 0 && !needsPlace;
  const attributes = {
    class: classes(look, highlight(table, face.moves)),
    "data-key": key,
    "data-words": isDirect && offers[0].words,
    title: !needsPlace && offers.map((offer) => offer.label).join("\n"),
  };
  const onClick = () => {
    if (needsPlace) {
      toast(`${face.name}: pick a place on the board.`);
      table.pointOut(face.moves);
    } else if (isDirect && !isUnread(element)) table.play(face.moves[0]);
    else inspect(table, face);
  };
  const element = button(attributes, onClick, ...content, oddsBadge(table, face.moves));
  // A card with more to say is wider, so that a row's cards need about the same height.
  element.style.setProperty("--letters", String(face.text.join(" ").length));
  if (isBlank || needsPlace) return element;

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
