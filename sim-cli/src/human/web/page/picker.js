// A setting that is chosen from a list, or whose cards are picked by search and tick.

import { closeDialog, openDialog } from "./dialog.js";
import { button, html, titled } from "./dom.js";

/** @typedef {import("./types").Choice} Choice */

/** @param {Choice} choice */
function tickedIn({ value, values }) {
  return values.includes(value) ? [] : value.split(", ");
}

/**
 * @param {import("./types").Candidate} candidate
 * @param {boolean} checked
 */
function drawCandidate({ item, face }, checked) {
  const box = html("input", { type: "checkbox", value: item, checked, "aria-label": face.name });
  const stats = face.stats.map(({ name, value }) => `${name} ${value}`);
  const facts = [face.cost && `cost ${face.cost}`, face.kind, face.count && `×${face.count}`];
  const heading = [
    html("b", {}, face.name),
    " ",
    html("small", {}, facts.filter(Boolean).join(" · ")),
  ];
  const text = html("small", {}, [...stats, ...face.text].join(" · "));
  const words = html("span", {}, html("span", {}, ...heading), " ", text);
  return { box, row: html("label", { class: `candidate tint-${face.tint}` }, box, words) };
}

/**
 * @param {Choice} choice
 * @param {import("./types").Pick} pick
 * @param {(value: string) => void} choose
 */
function openPicker(choice, { most, cards }, choose) {
  const before = tickedIn(choice);
  const all = cards.map((card) => drawCandidate(card, before.includes(card.item)));
  const ticked = () => all.filter(({ box }) => box.checked).map(({ box }) => box.value);
  const search = html("input", {
    type: "search",
    placeholder: "Name, type or effect",
    "aria-label": "Search",
  });
  const count = html("p", { role: "status" });
  const list = html("div", { class: "candidates" }, ...all.map(({ row }) => row));
  const update = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const { length } = ticked();
    for (const { box, row } of all) {
      row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
      box.disabled = !box.checked && length === most;
    }
    count.textContent = `${length} of ${most} ticked`;
  };
  search.addEventListener("input", update);
  list.addEventListener("change", update);
  update();
  const use = () => {
    closeDialog();
    choose(ticked().join(", ") || choice.values[0]);
  };
  openDialog(
    titled(choice.key),
    search,
    list,
    count,
    button({ class: "move again" }, use, "Use these cards"),
  );
}

/**
 * @param {Choice} choice
 * @param {(value: string) => void} choose
 */
export function drawChoice(choice, choose) {
  const { key, value, values, pick } = choice;
  const options = values.map((each) => html("option", { selected: each === value }, each));
  if (!values.includes(value)) {
    const name = pick ? `${tickedIn(choice).length} picked` : value;
    options.push(html("option", { selected: true, value }, name));
  }
  const select = html("select", { name: key, "data-key": `choice ${key}` }, ...options);
  select.addEventListener("change", () => choose(select.value));
  const opener = { class: "quiet", "data-key": `pick ${key}` };
  return html(
    "span",
    { class: "choice" },
    html("label", {}, titled(key), " ", select),
    pick && button(opener, () => openPicker(choice, pick, choose), "Pick cards…"),
  );
}
