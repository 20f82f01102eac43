// The keyboard.

import { destinations } from "./bar.js";
import { isDialogOpen } from "./dialog.js";

/** @param {string} selector */
export function focusables(selector) {
  const scope = isDialogOpen() ? "#dialog" : "body > :not(dialog)";
  const all = [...document.querySelectorAll(`${scope} :is(${selector})`)];
  return all.filter((element) => element instanceof HTMLElement || element instanceof SVGElement);
}

/** @param {number} direction */
function focusNextMove(direction) {
  const legal = focusables(".legal");
  const at = legal.findIndex((element) => element === document.activeElement);
  legal.at(at < 0 ? Math.min(direction, 0) : (at + direction) % legal.length)?.focus();
}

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
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (press(table, event.key)) event.preventDefault();
}
