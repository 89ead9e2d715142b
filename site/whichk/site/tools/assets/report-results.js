// The grid of results, and the passages that state their facts.

import { askFacts, askResult } from "./correcting.js";
import { element, mark } from "./dom.js";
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
        : button("Reject", reject, { "aria-label": `Reject ${said}` }),
      item && !stated.in_label && !inName && giving("Give to other results", [], known),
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
    buttons(giving("Give it its set-up", [at]), mending, removal(result.label, result.where)),
    own.length ? list(own.map((each) => support(each, [at]))) : small("No fact is tied to it."),
  ];
}

function severalResults(results) {
  const each = (at) => fold(view.results[at].label, view.results[at].label, () => oneResult(at));
  return [buttons(giving("Give them their set-up", results)), ...results.map(each)];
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
  const legend = Object.entries(view.statuses).map(([status, words]) =>
    element("span", {}, mark(status), ` ${words}`),
  );
  const hint = view.correctable && element("span", {}, "Open a row to see and correct its facts.");
  return [
    element("table", { class: "wk-table tool-marks", "aria-label": "Results by item" }, head, body),
    element("p", { class: "wk-legend" }, legend, hint),
  ];
}
