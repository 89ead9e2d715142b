// A control for each flag of `stats` and `rank`. Messages name the flags, so the labels do too.

import { element } from "./dom.js";

const GROUPINGS = {
  together: "One folder: repeats of a run are one system",
  apart: "A system for each file or subfolder",
};
const ERRORS = { "": "Count them as failed", drop: "Leave them out" };
const METRICS = ["pass@1", "pass@2", "pass^2", "cover@0.5", "secure", "reward", "capped", "graded"];

/** By flag: the label, the hint, and the fixed choices if it has them. */
const FIELDS = {
  grouping: ["The files are", "", GROUPINGS],
  scorer: ["Score or column that is the verdict", "Default: the main one."],
  errors: ["Trials that ended in an error", "", ERRORS],
  tasks: ["Number of tasks", "Those that the file does not list count as failed."],
  trials: ["Trials of each task", "Only for a file that gives percentages."],
  k: ["Tries, for pass@k and pass^k", "One number or several, as in 2, 4."],
  system: ["One system in full", "Its name."],
  metric: ["Rank by", "One metric or several, as in pass@1, pass^4."],
  top: ["Rank only the best", "A number of systems."],
  encoding: ["Encoding", "For text that is not UTF-8, such as cp1251."],
  benchmark: ["Benchmark", "If the files do not name it."],
};
const RIVALS = ["system", "metric", "top"];

const option = ([value, words]) => element("option", { value }, words);

function field(name, value = "") {
  const [title, hint, fixed] = FIELDS[name];
  const id = `outcomes-${name}`;
  const common = { id, name, class: "tool-input" };
  const typed = { list: `${id}-list`, "aria-describedby": `${id}-hint`, autocomplete: "off" };
  const input = fixed
    ? element("select", common, Object.entries(fixed).map(option))
    : element("input", { ...common, ...typed, autocapitalize: "none" });
  input.value = value;
  const flag = name !== "grouping" && element("span", {}, ` --${name}`);
  const list = element("datalist", { id: `${id}-list` });
  const help = fixed ? [] : [list, element("small", { id: `${id}-hint` }, hint)];
  const label = element("label", { for: id }, title, flag);
  return {
    node: element("div", { class: "tool-field" }, label, input, help),
    input,
    suggest: (values) => list.replaceChildren(...values.map((value) => option([value]))),
  };
}

const grid = (fields) => element("div", { class: "tool-fields" }, fields.map(({ node }) => node));

function form(fields, apply) {
  const made = element("form", {}, grid(fields), element("button", { class: "wk-button" }, "Apply"));
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    apply();
  });
  return made;
}

/** The controls, in three places on the page. `apply` is called when a choice has been made. */
export function controls(chosen, apply) {
  const all = Object.keys(FIELDS).map((name) => [name, field(name, chosen[name])]);
  const fields = Object.fromEntries(all);
  const { grouping, benchmark, ...flags } = fields;
  const summary = element("summary", {}, "Options: the scorer, the number of tasks, k and more");
  const fold = element("details", { class: "wk-more" }, summary, form(Object.values(flags), apply));
  fold.open = Object.keys(flags).some((name) => chosen[name]);
  flags.metric.suggest(METRICS);
  grouping.node.hidden = true;
  grouping.input.addEventListener("change", apply);

  return {
    grouping: grid([grouping]),
    flags: fold,
    benchmark: form([benchmark], apply),
    choices: () => Object.fromEntries(all.map(([name, { input }]) => [name, input.value])),

    /** Show what these files leave to choose. A control that holds a choice always stays. */
    offer(offered, stuck) {
      fold.open ||= stuck;
      if (!offered) return;
      grouping.node.hidden = !offered.grouping;
      grouping.input.value = offered.grouping ?? "";
      for (const name of ["scorer", "system"]) fields[name].suggest(offered[name]);
      for (const { node, input } of RIVALS.map((name) => fields[name])) {
        node.hidden = offered.system.length < 2 && !input.value && input !== document.activeElement;
      }
    },
  };
}
