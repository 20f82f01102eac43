// The lobby: a form for a new game, beside the open rooms and the saved games.

import { follow, request } from "./connection.js";
import { toast } from "./dialog.js";
import { byId, html } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { offerGames } from "./order.js";
import { betweenPresses } from "./presses.js";
import { drawRooms, drawSaved, rememberSeat } from "./rooms.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));
name.value = localStorage.getItem("name") ?? "";
name.addEventListener("input", () => localStorage.setItem("name", name.value));

/** @type {import("./types").Lobby} */
const lobby = {
  name: () => name.value,
  async send(action) {
    toast("");
    try {
      const { message, seat } = await request(action);
      if (message) toast(message);
      if (!seat) return;
      rememberSeat(seat);
      location.assign(seat.link);
    } catch {
      toast("The lobby cannot be reached.");
    }
  },
};

const unfollow = follow((/** @type {import("./types").LobbyUpdate} */ update) => {
  if ("farewell" in update) {
    unfollow();
    return byId("lobby").replaceChildren(html("p", { class: "farewell" }, update.farewell));
  }
  if (update.games && !byId("order").hasChildNodes()) offerGames(lobby, update.games);
  const draw = () => {
    byId("rooms").replaceChildren(...drawRooms(lobby, update.lobby));
    byId("saved").replaceChildren(...drawSaved(lobby, update.lobby));
  };
  betweenPresses(() => keepingFocus(draw));
});
