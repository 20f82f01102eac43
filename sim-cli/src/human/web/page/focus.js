// Where the keyboard's focus is, and where it goes when the table is drawn anew.

import { isDialogOpen } from "./dialog.js";

let usesKeyboard = false;
document.addEventListener("keydown", () => (usesKeyboard = true));
document.addEventListener("pointerdown", () => (usesKeyboard = false));

/** @param {string} selector */
export function focusables(selector) {
  const scope = isDialogOpen() ? "#dialog" : "body > :not(dialog)";
  const all = [...document.querySelectorAll(`${scope} :is(${selector})`)];
  return all
    .filter((element) => element instanceof HTMLElement || element instanceof SVGElement)
    .filter((element) => element.getClientRects().length > 0);
}

/** @param {number} direction */
export function focusNextMove(direction) {
  const legal = focusables(".legal, .again");
  const at = legal.findIndex((element) => element === document.activeElement);
  legal.at(at < 0 ? Math.min(direction, 0) : (at + direction) % legal.length)?.focus();
}

/**
 * Keeps the focus on the same thing through a redraw, or else finds it a harmless place.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const key = before?.getAttribute("data-key");
  redraw();
  const isKept = before !== document.body && before?.isConnected;
  if (isKept || isDialogOpen()) return;

  const kind = before?.matches(".legal") ? ".legal" : ":not(.prompt, :disabled)";
  const same = focusables(`[data-key]${kind}`).filter((element) => element.dataset.key === key);
  // A repeated Enter must not buy, build, end the turn or begin another game. From the question,
  // one Tab leads to the first button.
  const fallbacks = [":is(#tray, .own) .legal", "#bar .legal:not(.pass)", ".prompt"];
  const others = (usesKeyboard ? fallbacks : [".prompt.result"]).flatMap(focusables);
  [...same, ...others][0]?.focus({ preventScroll: true });
}
