// The pieces of which an audit's report is built.

import { element } from "./dom.js";

/** The report that is shown, and what its buttons do. */
export let view, actions;

export const turnTo = (...shown) => ([view, actions] = shown);

/** The keys of the folds that are open. They stay so when the report is drawn again. */
export const unfolded = new Set();

export function button(words, action, attributes = {}) {
  const node = element("button", { type: "button", class: "tool-link", ...attributes }, words);
  node.addEventListener("click", action);
  return node;
}

export const buttons = (...children) => element("div", { class: "tool-actions" }, ...children);

export const small = (words) => words && element("small", {}, words);

export const list = (items) => element("ul", { class: "wk-list" }, items);

export const refusal = () =>
  element("div", { class: "wk-callout serious tool-refusal", role: "alert" });

const marked = (pieces) => pieces.map((piece, at) => (at % 2 ? element("mark", {}, piece) : piece));

/** A passage with its highlights and its place. Of a long one, only the words around them. */
export function passage({ pieces, abridged, place }, tag = "blockquote") {
  const words = element("span", {}, marked(abridged ?? pieces));
  const node = element(tag, { class: "tool-passage" }, words, " ", element("cite", {}, place));
  if (!abridged) return node;
  const toggle = button("Show all", () => {
    const whole = toggle.textContent === "Show all";
    words.replaceChildren(...marked(whole ? pieces : abridged));
    toggle.textContent = whole ? "Show less" : "Show all";
  });
  node.append(" ", toggle);
  return node;
}

/** A fold, whose content is made when it first opens. */
export function fold(key, summary, content) {
  const node = element("details", { class: "wk-more" }, element("summary", {}, summary));
  node.open = unfolded.has(key);
  const follow = () => {
    unfolded[node.open ? "add" : "delete"](key);
    if (node.open && node.children.length === 1) node.append(element("div", {}, content()));
  };
  node.addEventListener("toggle", follow);
  follow();
  return node;
}

/** A list of which only the first few show at once. */
export function firstOf(key, entries, few, draw) {
  if (entries.length <= few + 1) return list(entries.map(draw));
  const rest = () => list(entries.slice(few).map(draw));
  return [list(entries.slice(0, few).map(draw)), fold(key, `Show ${entries.length - few} more`, rest)];
}

/** A section, or nothing if it has no content. */
export function section(name, title, hasContent, content) {
  const heading = element("h3", { id: `doc-${name}`, tabindex: -1 }, title);
  return Boolean(hasContent) && element("section", { "data-part": name }, heading, ...content());
}
