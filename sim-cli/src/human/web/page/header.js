// The line at the top: the game, its set-up, and all that is not a move.

import { closeDialog, openDialog } from "./dialog.js";
import { button, html, present, titled } from "./dom.js";
import { drawChoice } from "./picker.js";

/** @typedef {import("./types").Table} Table */

const KEYS = [
  ["← →", "go from one legal move to the next; in a replay, step"],
  ["Enter", "make the move"],
  ["E", "end the phase or the turn, or decline"],
  ["H", "hint"],
  ["U", "undo"],
  ["Page Up, Page Down", "in a replay, go a turn back or on"],
  ["Right click, long press", "read a card without playing it"],
];

/** @param {Table} table */
function askName(table) {
  const { names, you } = table.frame;
  const input = html("input", { value: names[you - 1], "aria-label": "Name", required: true });
  const form = html(
    "form",
    { method: "dialog" },
    input,
    html("button", { class: "move" }, "Rename"),
  );
  form.addEventListener("submit", () => table.send({ do: "rename", name: input.value }));
  openDialog("Your name", form);
  input.select();
}

/** @param {Table} table */
function askToQuit(table) {
  const { replay, can_undo } = table.frame;
  const outcome =
    can_undo === null
      ? "The game is saved. While others stay, your link takes you back."
      : "A game in progress is saved, and you can go on with it later.";
  const quit = () => {
    closeDialog();
    table.send({ do: "quit" });
  };
  const title = replay ? "Close the replay?" : "Quit the game?";
  const yes = button({ class: "move" }, quit, "Yes, quit");
  openDialog(title, !replay && html("p", {}, outcome), yes);
}

function showKeys() {
  const rows = KEYS.flatMap(([key, meaning]) => [html("dt", {}, key), html("dd", {}, meaning)]);
  openDialog("Keys", html("dl", {}, ...rows));
}

/** @param {Table} table */
export function drawHeader(table) {
  const { game, you, deciding, can_undo, choices, replay, scene } = table.frame;
  /** @type {(name: string, onClick: () => void, disabled?: boolean) => HTMLElement} */
  const tool = (name, onClick, disabled) =>
    button({ class: "quiet", "data-key": name, disabled }, onClick, name);
  const offer = (/** @type {import("./types").Choice} */ choice) =>
    drawChoice(choice, (value) => table.send({ do: "choose", key: choice.key, value }));
  const faces = scene.areas.flatMap((area) => area.zones).flatMap((zone) => zone.cards);
  const tools = [
    !replay && tool("Hint", () => table.send({ do: "hint" }), deciding !== you),
    can_undo !== null && tool("Undo", table.undo, !can_undo),
    !replay && tool("Save", () => table.send({ do: "save" })),
    !replay && tool("Name", () => askName(table)),
    faces.some((face) => face.other_name) && tool("Language", table.switchNames),
    tool("Keys", showKeys),
    tool("Quit", () => askToQuit(table)),
  ];
  return present([
    html("h1", {}, titled(game)),
    replay && html("p", { class: "caption" }, `Replay of ${replay.caption}`),
    choices.length > 0 && html("div", { class: "choices" }, ...choices.map(offer)),
    html("nav", {}, ...present(tools)),
  ]);
}
