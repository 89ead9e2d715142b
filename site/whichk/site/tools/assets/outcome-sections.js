// The sections of `whichk.browser.outcome_sections`, as nodes.

import { copier, download, element } from "./dom.js";
import { button, buttons } from "./report-parts.js";

/** By format: its name, the file's ending and its type. */
const FORMATS = {
  latex: ["LaTeX", "tex", "application/x-tex"],
  markdown: ["Markdown", "md", "text/markdown"],
  csv: ["CSV", "csv", "text/csv"],
  json: ["JSON", "json", "application/json"],
};

export const problem = (words) =>
  element("p", { class: "wk-callout serious wk-lines", role: "alert" }, words);

const folded = (title, ...children) =>
  element("details", { class: "wk-more" }, element("summary", {}, title), ...children);

function table({ header, rows }, label) {
  const titles = header.map((title) => (title ? element("th", { scope: "col" }, title) : element("td")));
  const row = ([name, ...cells]) =>
    element("tr", {}, element("th", { scope: "row" }, name), cells.map((cell) => element("td", {}, cell)));
  const head = titles.length > 0 && element("thead", {}, element("tr", {}, titles));
  const made = element("table", { class: "wk-table" }, head, element("tbody", {}, rows.map(row)));
  return element("div", { class: "tool-wide", role: "group", tabindex: 0, "aria-label": label }, made);
}

/** A table is labelled by the heading above it. */
function view(parts, label) {
  let below = "h3";
  return parts.map((part) => {
    if (part.rows) return table(part, label);
    if (part.role === "plain") return element("p", {}, part.text);
    if (part.role === "aside") return element("p", { class: "wk-notes" }, part.text);
    label = part.text;
    if (part.role === "heading") return element(below, {}, part.text);
    below = "h4";
    return element("h3", {}, part.text);
  });
}

function saver(stem, format, text) {
  const [name, ending, type] = FORMATS[format];
  const save = () => download(`${stem}.${ending}`, type, `${text}\n`);
  return button(`Download ${name}`, save, { class: "wk-copier" });
}

/** A table to read, copy or download, as LaTeX and as Markdown. */
function sources(stem, texts) {
  return ["latex", "markdown"].map((format) => {
    const [name] = FORMATS[format];
    const code = element("code", { tabindex: 0 }, texts[format]);
    const both = buttons(copier(code, name), saver(stem, format, texts[format]));
    return folded(name, both, element("pre", {}, code));
  });
}

function section(stem, title, { problem: why, parts, pairs, json, table }) {
  const made = element("section", { "data-section": stem }, element("h2", {}, title));
  if (why) made.append(problem(why));
  else {
    made.append(
      ...view(parts, title),
      ...(pairs?.length ? [folded("Each pair", view(pairs, "Each pair"))] : []),
      element("h3", {}, "The table for the paper"),
      ...(table.problem ? [problem(table.problem)] : sources(stem, table)),
      buttons(table.csv && saver(stem, "csv", table.csv), saver(stem, "json", json)),
    );
  }
  return made;
}

export const ranking = (given) => section("rank", "Tiers", given);

export const stats = (given) => section("stats", "Pass rates", given);

export function statement(given) {
  if (given.problem) return [element("p", { class: "wk-callout wk-lines" }, given.problem)];
  const blanks = "What the files do not state is in square brackets, for you to fill in.";
  return [element("p", {}, blanks), ...sources("disclosure", given)];
}
