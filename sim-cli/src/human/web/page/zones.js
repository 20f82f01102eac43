// The zones that hold cards, and the tray that spreads out a pile to pick from.

import { drawCard, nameOf } from "./cards.js";
import { openDialog } from "./dialog.js";
import { button, classes, html } from "./dom.js";

/** @typedef {import("./types").Table} Table */
/** @typedef {import("./types").Zone} Zone */
/** @typedef {import("./types").Seat} Seat */

/** More backs than this say nothing that the count does not. */
const MOST_BACKS = 8;

/** @param {Zone} zone */
function sizeOf({ cards, hidden }) {
  const held = cards.filter((face) => face.pose !== "empty");
  return held.reduce((sum, face) => sum + (face.count ?? 1), hidden);
}

/**
 * The cards of a pile that can be picked.
 * @param {Zone} zone
 */
function onOffer({ look, cards }) {
  return look === "pile" ? cards.filter((face) => face.moves.length > 0) : [];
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
    const cards = zone.cards.map((face) => drawCard(table, face, "full", ""));
    const rest = zone.hidden > 0 && html("p", {}, `and ${zone.hidden} more, face down`);
    openDialog(zone.name, html("div", { class: "spread" }, ...cards), rest);
  };
  const isOffering = onOffer(zone).length > 0 && !table.frame.replay;
  const look = classes("stack", `tint-${top.tint}`, isOffering && "offering");
  const onClick = isOffering && table.isTrayHidden ? table.toggleTray : lookThrough;
  const attributes = { class: look, "data-key": key, title: "Look through" };
  return button(attributes, onClick, count, html("span", {}, nameOf(table, top)));
}

/**
 * A zone's cards, marked so that a tight table can show one card for all that equal it.
 * @param {Table} table
 * @param {Zone} zone
 * @param {Seat | null} seat
 */
function spread(table, zone, seat) {
  const isOwn = seat === table.frame.you;
  const sizes = { cards: isOwn || !seat ? "full" : "tile", slots: "slot", tiles: "tile" };
  const size = zone.look === "pile" ? "full" : sizes[zone.look];
  const prints = zone.cards.map((face) => JSON.stringify(face));
  const earlier = isOwn && table.earlier?.zones.find(({ name }) => name === zone.name);
  return zone.cards.map((face, index) => {
    const card = drawCard(table, face, size, `${seat} ${zone.name} ${index}`);
    const twins = prints.filter((print) => print === prints[index]).length;
    if (seat && size !== "slot" && face.count === null && twins > 1) {
      if (prints.indexOf(prints[index]) < index) card.classList.add("twin");
      else card.append(html("span", { class: "count twins" }, `×${twins}`));
    }
    const before = earlier && earlier.cards.find(({ name }) => name === face.name)?.count;
    const change = typeof before === "number" ? (face.count ?? 0) - before : 0;
    if (change !== 0 && card.matches(".tally")) {
      const look = classes("change", change < 0 && "loss");
      card.append(html("span", { class: look }, change < 0 ? `−${-change}` : `+${change}`));
    }
    return card;
  });
}

/**
 * @param {Table} table
 * @param {Zone} zone
 * @param {Seat | null} seat Whose it is.
 */
export function drawZone(table, zone, seat) {
  const isPile = zone.look === "pile";
  const backs = Array.from({ length: Math.min(zone.hidden, MOST_BACKS) }, () =>
    html("div", { class: "back sliver" }),
  );
  const content = isPile
    ? [pile(table, zone, `${seat} ${zone.name}`)]
    : [...spread(table, zone, seat), ...backs];
  const name = zone.hidden > 0 && !isPile ? `${zone.name} · ${sizeOf(zone)}` : zone.name;
  const look = classes("zone", zone.look, zone.cards.length === 0 && zone.hidden > 0 && "closed");
  return html(
    "div",
    { class: look, role: "group", "aria-label": zone.name },
    html("h3", {}, name),
    html("div", { class: "spread" }, ...content),
  );
}

/**
 * The cards that can be picked from piles, unless what is pointed out lies elsewhere.
 * @param {Table} table
 */
export function drawTray(table) {
  const { scene, names, you } = table.frame;
  const piles = [{ seat: you, zones: scene.zones }, ...scene.areas].flatMap(({ seat, zones }) =>
    zones.filter((zone) => onOffer(zone).length > 0).map((zone) => ({ seat, zone })),
  );
  if (piles.length === 0 || table.isTrayHidden) return [];
  const groups = piles.flatMap(({ seat, zone }) => {
    const prints = new Map(onOffer(zone).map((face) => [JSON.stringify(face), face]));
    const cards = [...prints.values()].map((face) => {
      return drawCard(table, face, "full", `tray ${seat} ${zone.name} ${face.name}`);
    });
    const title = seat === you ? zone.name : `${zone.name} of ${names[seat - 1]}`;
    return [html("h2", {}, title), html("div", { class: "spread" }, ...cards)];
  });
  return [button({ class: "quiet" }, table.toggleTray, "Hide"), ...groups];
}

/**
 * Whether one of some moves is made by picking a card from a pile.
 * @param {import("./types").Scene} scene
 * @param {number[]} moves
 */
export function isInTray({ zones, areas }, moves) {
  const faces = [...zones, ...areas.flatMap((area) => area.zones)].flatMap(onOffer);
  return faces.some((face) => face.moves.some((move) => moves.includes(move)));
}
