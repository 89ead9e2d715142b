// The grid of results, and the passages that state their facts.

import { askFacts, askResult } from "./correcting.js";
import { address, element, mark } from "./dom.js";
import { plural } from "./numbers.js";
import {
  actions,
  button,
  buttons,
  fold,
  list,
  passage,
  small,
  unfolded,
  view,
} from "./report-parts.js";

const wheres = (results) => results.map((at) => view.results[at].where);

/** A button for a correction. A claim file has none. */
export const correction = (...made) => view.correctable && button(...made);

export const giving = (words, results, known = {}) =>
  view.results.length > 0 && correction(words, () => askFacts(results, known));

export const removal = (label, where) =>
  correction("Remove this result", () => actions.correct(`Removed ${label}.`, "remove", [where]));

/** What a passage states, of all its results or of just some. */
export function support(stated, results = stated.results) {
  const point = ({ item, title, words, facts, inferred, in_name: inName }) => {
    const said = `${title}: ${words}`;
    const done = `Rejected “${said}” for ${plural(results.length, "result")}.`;
    const reject = () =>
      actions.correct(done, "reject", wheres(results), { names: Object.keys(facts) });
    const known = { item, facts, inferred, passage: stated.passage };
    return buttons(
      element(
        "span",
        {},
        `${title}: `,
        element("b", {}, words),
        inferred && ` (inferred: ${inferred})`,
      ),
      inName
        ? small("from the benchmark's name")
        : buttons(
            button("Reject", reject, { "aria-label": `Reject ${said}` }),
            item && !stated.in_label && giving("Apply to other results", [], known),
          ),
    );
  };
  const scope = results === stated.results && small(`For ${stated.scope}`);
  return element("li", {}, stated.points.map(point), passage(stated.passage), scope);
}

function oneResult(at) {
  const result = view.results[at];
  const own = view.stated.filter(({ results }) => results.includes(at));
  const mending = correction("Correct its names or figure", () => askResult(result));
  return [
    passage(result.passage),
    ...view.objections
      .filter(({ where }) => where === result.where)
      .map(({ message }) => element("p", { class: "wk-callout" }, message)),
    buttons(giving("Point to its set-up", [at]), mending, removal(result.label, result.where)),
    own.length ? list(own.map((each) => support(each, [at]))) : small("No fact is tied to it."),
  ];
}

function severalResults(results) {
  const each = (at) => fold(view.results[at].label, view.results[at].label, () => oneResult(at));
  return [buttons(giving("Point to the set-up that they share", results)), ...results.map(each)];
}

function gridRows({ scope, results }) {
  const { marks, completeness } = view.results[results[0]];
  const cell = element("td", { colspan: 8 });
  const more = element("tr", { class: "tool-opened" }, cell);
  const opener = correction(scope, () => unfold(more.hidden), { class: "tool-opener" });
  function unfold(open) {
    unfolded[open ? "add" : "delete"](scope);
    opener.ariaExpanded = open;
    more.hidden = !open;
    if (open)
      cell.replaceChildren(
        ...(results.length > 1 ? severalResults(results) : oneResult(results[0])),
      );
  }
  const statuses = Object.values(marks).map((status) => {
    const words = view.statuses[status];
    return element(
      "td",
      {},
      element("span", { role: "img", "aria-label": words, title: words }, mark(status)),
    );
  });
  const heading = element("th", { scope: "row" }, opener || scope);
  const row = element("tr", {}, heading, statuses, element("td", {}, completeness));
  if (opener) unfold(unfolded.has(scope));
  return opener ? [row, more] : [row];
}

export function grid() {
  const titles = ["Result", ...Object.values(view.titles), "Out of 100"];
  const heads = titles.map((title) => element("th", { scope: "col" }, element("span", {}, title)));
  const head = element("thead", {}, element("tr", {}, heads));
  const body = element("tbody", {}, view.rows.flatMap(gridRows));
  const used = new Set(view.results.flatMap(({ marks }) => Object.values(marks)));
  const legend = Object.entries(view.statuses)
    .filter(([status]) => status !== "unchecked" || used.has(status))
    .map(([status, words]) => element("span", {}, mark(status), ` ${words}`));
  const six = element("a", { href: address("reference/checklist/") }, "six items");
  const hint = view.correctable && " Open a row to see its facts and correct them.";
  return [
    element("p", {}, "To rerun a result, a reader needs these ", six, ".", hint),
    element("table", { class: "wk-table tool-marks", "aria-label": "Results by item" }, head, body),
    element("p", { class: "wk-legend" }, legend),
  ];
}
