// The review of a game that is over. Its decisions are judged one by one while it is open.

import { request } from "./connection.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";

/** @typedef {import("./types").ReviewStep} ReviewStep */

/** @param {ReviewStep[]} steps */
function drawCostly(steps) {
  const costly = steps.filter((step) => step.loss > 0).sort((a, b) => b.loss - a.loss);
  const row = (/** @type {ReviewStep} */ { cells, is_mistake }) =>
    html("tr", { class: is_mistake && "mistake" }, ...cells.map((cell) => html("td", {}, cell)));
  const headings = steps[0].columns.map((column) => html("th", {}, column));
  return costly.length === 0 ? [] : [html("tr", {}, ...headings), ...costly.map(row)];
}

export async function openReview() {
  const status = html("p", { role: "status" }, "Going through your decisions…");
  const [table, notices] = [html("table", {}), html("p", {})];
  openDialog("Review", status, html("div", { class: "review" }, table), notices);
  /** @type {ReviewStep[]} */
  const steps = [];
  while (status.closest("dialog")?.open) {
    const { review, message } = await request({ do: "review", decision: steps.length }).catch(
      () => ({ review: undefined, message: "The game cannot be reached." }),
    );
    if (!review) return status.replaceChildren(message ?? "");
    steps.push(review);
    table.replaceChildren(...drawCostly(steps));
    notices.replaceChildren(review.notices.join(" "));
    if (steps.length === review.decisions) {
      const mistakes = steps.filter((step) => step.is_mistake).length;
      return status.replaceChildren(`Of ${steps.length}, ${mistakes} clearly cost something.`);
    }
    status.replaceChildren(`Going through your decisions: ${steps.length} of ${review.decisions}…`);
  }
}
