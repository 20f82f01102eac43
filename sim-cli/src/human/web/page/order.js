// The lobby's form: the game, its seats and its settings.

import { button, byId, html, present, titled } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { drawChoice } from "./picker.js";

/** @typedef {import("./types").Menu} Menu */
/** @typedef {import("./types").Field} Field */

/**
 * What has been chosen for one game. It keeps every seat, so that a smaller table forgets no bot.
 * @typedef {object} Draft
 * @property {Menu} menu
 * @property {number} size
 * @property {import("./types").Player[]} players
 * @property {Map<string, string>} given
 */

const PERSON = "a person";

/**
 * @param {Menu} menu
 * @returns {Draft}
 */
function draftOf(menu) {
  const players = Array.from({ length: Math.max(...menu.sizes) }, (_, index) => ({
    bot: index === 0 ? null : menu.opponent,
    deck: menu.decks.at(index % menu.decks.length) ?? null,
  }));
  return { menu, size: menu.players, players, given: new Map() };
}

/**
 * @param {string} key
 * @param {string} value
 * @param {string[]} values
 * @param {(value: string) => void} choose
 */
function list(key, value, values, choose) {
  return drawChoice({ key, value, values, pick: null }, choose);
}

/**
 * @param {Draft} draft
 * @param {() => void} redraw
 */
function drawSeats({ menu, size, players }, redraw) {
  const bots = new Map(menu.bots);
  return players.slice(0, size).map((player, index) => {
    const who = list(
      `player ${index + 1}`,
      player.bot ?? PERSON,
      [PERSON, ...bots.keys()],
      (bot) => {
        player.bot = bot === PERSON ? null : bot;
        redraw();
      },
    );
    const deck =
      player.deck &&
      list(`deck ${index + 1}`, player.deck, menu.decks, (deck) => (player.deck = deck));
    const isYou = players.findIndex(({ bot }) => bot === null) === index;
    const about = player.bot ? bots.get(player.bot) : isYou ? "You." : "A free seat, for a friend.";
    return html("div", { class: "line" }, who, deck, html("small", {}, about));
  });
}

/**
 * @param {Draft} draft
 * @param {Field} field
 * @param {() => void} redraw
 */
function drawField({ given, size }, field, redraw) {
  /** @type {(key: string, usual: string) => HTMLElement} */
  const control = (key, usual) => {
    const value = given.get(key) ?? usual;
    const set = (/** @type {string} */ to) =>
      to === usual || to === "" ? given.delete(key) : given.set(key, to);
    const name = key === field.key ? key : `seat ${key.split(".")[1]}`;
    if (field.values.length > 0) {
      const values = usual === "" ? ["", ...field.values] : field.values;
      return drawChoice({ ...field, key: name, value, values }, (to) => (set(to), redraw()));
    }
    const look = field.value.length > 8 && "long";
    const input = html("input", { value, class: look, "data-key": key, "aria-label": key });
    input.addEventListener("input", () => set(input.value.trim()));
    return html("label", {}, titled(name), " ", input);
  };
  const seats = Array.from(
    { length: field.is_per_seat ? size : 0 },
    (_, at) => `seat.${at + 1}.${field.key}`,
  );
  return html(
    "div",
    { class: "line field" },
    control(field.key, field.value),
    ...seats.map((key) => control(key, "")),
    !field.pick && html("small", {}, field.about.replaceAll("`", "")),
  );
}

/** @param {Draft} draft */
function orderOf({ menu, size, players, given }) {
  const isSeated = (/** @type {string} */ key) => !(Number(key.split(".")[1]) > size);
  const settings = Object.fromEntries([...given].filter(([key]) => isSeated(key)));
  return { game: menu.name, players: players.slice(0, size), settings };
}

/**
 * Draws the form, and keeps it drawn.
 * @param {import("./types").Lobby} lobby
 * @param {Menu[]} menus
 */
export function offerGames(lobby, menus) {
  const drafts = menus.map(draftOf);
  let [draft] = drafts;
  const more = html("details", {});

  const drawGame = (/** @type {Draft} */ own) => {
    const attributes = {
      class: "move",
      "aria-pressed": String(own === draft),
      "data-key": own.menu.name,
    };
    return button(attributes, () => ((draft = own), redraw()), titled(own.menu.name));
  };
  const draw = () => {
    const { menu, size } = draft;
    const fields = (/** @type {boolean} */ isMain) =>
      menu.settings.filter((it) => it.is_main === isMain).map((it) => drawField(draft, it, redraw));
    const resize = (/** @type {string} */ to) => ((draft.size = Number(to)), redraw());
    const open = () => lobby.send({ do: "open", name: lobby.name(), order: orderOf(draft) });
    more.replaceChildren(html("summary", {}, "More settings"), ...fields(false));
    const parts = present([
      html("h2", {}, "New game"),
      html("div", { class: "line" }, ...drafts.map(drawGame)),
      html("small", {}, menu.about),
      menu.sizes.length > 1 && list("players", String(size), menu.sizes.map(String), resize),
      ...drawSeats(draft, redraw),
      ...fields(true),
      more,
      button({ class: "move again", "data-key": "open" }, open, "Open the room"),
    ]);
    byId("order").replaceChildren(...parts);
  };
  const redraw = () => keepingFocus(draw);
  draw();
}
