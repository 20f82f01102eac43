// The lobby's lists: open rooms with their seats, and saved games.

import { breakable, button, html, titled } from "./dom.js";

/** @typedef {import("./types").Lobby} Lobby */
/** @typedef {import("./types").News} News */
/** @typedef {import("./types").Room} Room */

/** @type {(room: string, person: number) => string} */
const keyOf = (room, person) => `seat ${room} ${person}`;

/**
 * A seat's link is told only once, so this browser keeps it.
 * @param {import("./types").SeatLink} seat
 */
export function rememberSeat({ room, person, link }) {
  localStorage.setItem(keyOf(room, person), link);
}

/**
 * @param {Lobby} lobby
 * @param {Room} room
 * @param {Room["players"][number]} player
 */
function drawSeat(lobby, { id }, { name, person, is_free }) {
  if (person === null) return html("span", {}, breakable(name), " ", html("small", {}, "bot"));
  const link = localStorage.getItem(keyOf(id, person));
  const attributes = { class: "move again", "data-key": keyOf(id, person) };
  if (is_free) {
    const take = () => lobby.send({ do: "take", name: lobby.name(), room: id, person });
    return button(attributes, take, "Take a free seat");
  }
  return link ? html("a", { ...attributes, href: link }, `Go on as ${name}`) : breakable(name);
}

/**
 * @param {Lobby} lobby
 * @param {News} news
 */
export function drawRooms(lobby, { rooms, most_rooms }) {
  const entries = rooms.map((room) =>
    html(
      "div",
      { class: "entry" },
      html("h3", {}, titled(room.game), room.is_over && " (finished)"),
      room.settings.length > 0 && html("small", {}, room.settings.join(" · ")),
      html("div", { class: "line" }, ...room.players.map((it) => drawSeat(lobby, room, it))),
    ),
  );
  const count = `${rooms.length} of ${most_rooms} in use. Whoever has this page's link can join.`;
  return [html("h2", {}, "Open rooms"), html("small", {}, count), ...entries];
}

/**
 * @param {Lobby} lobby
 * @param {News} news
 */
export function drawSaved(lobby, { saved }) {
  const entries = saved.map(({ file, game, names, moves, saved_at, runs_program }) => {
    const when = new Date(1000 * saved_at).toLocaleString();
    const note = runs_program
      ? "A program plays in it, so only --load opens it."
      : `Move ${moves}, ${when}`;
    const attributes = {
      class: "move",
      "data-key": `file ${file}`,
      title: file,
      disabled: runs_program,
    };
    const reopen = button(attributes, () => lobby.send({ do: "reopen", file }), "Open");
    return html(
      "div",
      { class: "entry" },
      html("h3", {}, breakable(`${titled(game)}: ${names.join(", ")}`)),
      html("div", { class: "line" }, html("small", {}, note), reopen),
    );
  });
  return entries.length === 0 ? [] : [html("h2", {}, "Saved games"), ...entries];
}
