// The one dialog, and the one line of passing news.

import { button, byId, html, present } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
dialog.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
});

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button({ class: "quiet close" }, closeDialog, "Close");
  const heading = html("h2", { id: "dialog-title" }, title);
  dialog.replaceChildren(html("div", {}, heading, ...present(content), close));
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("input, .suggested") ?? dialog.querySelector(".legal");
  (first instanceof HTMLElement ? first : close).focus();
}

export function closeDialog() {
  dialog.close();
}

/** Closes a dialog whose moves the table has left behind. One that only shows cards may stay. */
export function closeStaleDialog() {
  if (dialog.querySelector(".legal")) dialog.close();
}

export function isDialogOpen() {
  return dialog.open;
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(() => toast(""), 3000 + 60 * message.length);
}
