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
  k: ["k", "For pass@k and pass^k. Several may be given, as in 2 4."],
  system: ["One system in full", "Default: all of them."],
  metric: ["Rank by", "Default: pass@1. Several may be given, as in pass@1 pass^4."],
  top: ["Rank only the best", "A number of systems."],
  encoding: ["Encoding", "For text that is not UTF-8, such as cp1251."],
  benchmark: ["Benchmark", "Needed if the file does not name it, as in SWE-bench Verified."],
};
const RIVALS = ["system", "metric", "top"];

function field(name, value = "") {
  const [label, hint, fixed] = FIELDS[name];
  const id = `outcomes-${name}`;
  const common = { id, name, class: "tool-input", ...(hint && { "aria-describedby": `${id}-hint` }) };
  const choices = Object.entries(fixed ?? {}).map(([value, words]) => element("option", { value }, words));
  const input = fixed
    ? element("select", common, choices)
    : element("input", { ...common, list: `${id}-list`, autocomplete: "off", autocapitalize: "none" });
  input.value = value;
  const list = element("datalist", { id: `${id}-list` });
  const flag = name !== "grouping" && element("span", {}, ` --${name}`);
  const node = element(
    "div",
    { class: "tool-field" },
    element("label", { for: id }, label, flag),
    input,
    list,
    hint && element("small", { id: `${id}-hint` }, hint),
  );
  const suggest = (values) => list.replaceChildren(...values.map((value) => element("option", { value })));
  return { node, input, suggest };
}

function form(fields, action, apply) {
  const button = element("button", { class: "wk-button" }, action);
  const grid = element("div", { class: "tool-fields" }, fields.map(({ node }) => node));
  const made = element("form", {}, grid, button);
  made.addEventListener("submit", (event) => {
    event.preventDefault();
    apply();
  });
  return made;
}

/** The options, and apart from them the benchmark. `apply` is called when either is submitted. */
export function controls(chosen, apply) {
  const fields = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, field(name, chosen[name])]));
  const { benchmark, ...rest } = fields;
  const summary = element("summary", {}, "Options: the scorer, the number of tasks, k and more");
  const main = element("details", { class: "wk-more" }, summary, form(Object.values(rest), "Apply", apply));
  fields.metric.suggest(METRICS);
  fields.grouping.node.hidden = true;
  main.open = Object.keys(rest).some((name) => name !== "grouping" && chosen[name]);

  return {
    main,
    benchmark: form([benchmark], "Make the table", apply),
    choices: () => Object.fromEntries(Object.values(fields).map(({ input }) => [input.name, input.value])),

    /** Show what these files leave to choose. A control that holds a choice always stays. */
    offer(offered, stuck) {
      if (stuck || offered?.grouping) main.open = true;
      if (!offered) return;
      fields.grouping.node.hidden = !offered.grouping;
      fields.grouping.input.value = offered.grouping ?? "";
      for (const name of ["scorer", "system"]) fields[name].suggest(offered[name]);
      for (const name of RIVALS) {
        fields[name].node.hidden = offered.system.length < 2 && !fields[name].input.value;
      }
    },
  };
}
