// What is wrong with the way that a table is laid out.

/**
 * Runs in the page, and so uses nothing from outside itself.
 * @returns {string[]}
 */
export function layoutFaults() {
  const all = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length > 0);
  const faults = [];

  const isPhone = innerWidth < 900;
  for (const box of all("html, #table, #tray, #bar, #header, dialog")) {
    const name = box.id || box.localName;
    const mayScroll = box.matches("#tray, dialog") || (isPhone && name === "table");
    if (box.scrollWidth > box.clientWidth) faults.push(`${name} is too wide`);
    if (box.scrollHeight > box.clientHeight && !mayScroll) faults.push(`${name} is too high`);
  }

  for (const element of all(":is(#table, #tray, #header, dialog, .asking, .controls) *")) {
    // A turned card's lines do not lie level.
    if (element.closest("svg, .sideways")) continue;
    const card = element.closest(".name, .text, .stats, .kind, .notes, .stack");
    const edges = card?.getBoundingClientRect();
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      for (const { 0: word, index } of text.data.matchAll(/[A-Za-z0-9]+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [{ left, right, top, bottom }, ...rest] = range.getClientRects();
        if (rest.some((box) => Math.abs(box.top - top) > 4)) faults.push(`${word} is broken`);
        if (!edges) continue;
        const outside = [edges.left - left, right - edges.right, bottom - edges.bottom];
        if (Math.max(...outside) > 2) faults.push(`${word} is cut`);
      }
    }
  }

  for (const target of isPhone ? all("button, select, input:not([type=checkbox]), .legal") : []) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 39.5) faults.push(`${target.textContent} is too small to tap`);
  }
  return faults;
}
