// The keyboard.

import { focusNextMove, focusables } from "./focus.js";
import { destinations } from "./replay.js";

/**
 * Gives whether the key meant something.
 * @param {import("./types").Table} table
 * @param {string} key
 */
function press(table, key) {
  const { replay } = table.frame;
  if (replay) {
    const to = destinations(replay)[key];
    if (to !== undefined) table.send({ do: "seek", to });
    return to !== undefined;
  }
  if (key === "ArrowLeft" || key === "ArrowRight") {
    focusNextMove(key === "ArrowLeft" ? -1 : 1);
    return true;
  }
  const selector = { e: ".pass", h: "[data-key=Hint]", u: "[data-key=Undo]" }[key.toLowerCase()];
  const [target] = selector ? focusables(selector) : [];
  if (target instanceof HTMLElement) target.click();
  return Boolean(target);
}

/**
 * @param {import("./types").Table} table
 * @param {KeyboardEvent} event
 */
export function onKey(table, event) {
  const field = "input:not([type=range]), select";
  const isTyping = event.target instanceof Element && event.target.matches(field);
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key that is held down makes one move.
  const isHeld = event.repeat && ["enter", "e", "u"].includes(event.key.toLowerCase());
  if (isHeld || press(table, event.key)) event.preventDefault();
}
