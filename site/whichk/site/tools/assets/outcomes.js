// Dropped logs and tables of outcomes. Python works out every figure and word; this shows them.

import { element } from "./dom.js";
import { forget, keep, kept } from "./kept.js";
import { controls } from "./outcome-controls.js";
import { problem, ranking, statement, stats } from "./outcome-sections.js";
import { python, Refusal, Stopped } from "./python.js";

const KEPT = "outcome-choices";

let styled;

const loadStyles = () =>
  new Promise((resolve) => {
    const href = new URL("outcomes.css", import.meta.url);
    const link = element("link", { rel: "stylesheet", href });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });

/** Forget what was chosen in the controls. */
export const forgetOutcomes = () => forget(KEPT);

/** Fill `container` with what `stats` and `rank` give for `files`, by relative path. */
export async function showOutcomes(container, files) {
  const names = Object.keys(files).sort();
  const about = JSON.stringify(names.map((name) => [name, files[name].size]));
  const page = element("div", { class: "tool-outcomes" });
  container.replaceChildren(page);
  const [earlier] = await Promise.all([kept(KEPT), (styled ??= loadStyles())]);

  const options = controls(earlier?.about === about ? earlier.choices : {}, async () => {
    await keep(KEPT, { about, choices: options.choices() });
    await update();
  });
  const status = element("p", { role: "status", class: "tool-doing" });
  const [refused, found, disclosed] = [element("div"), element("div"), element("div")];
  const heading = element("h2", {}, "Disclosure table");
  const disclosure = element("section", { hidden: "" }, heading, disclosed, options.benchmark);
  page.append(refused, options.grouping, options.flags, status, found, disclosure);
  let latest;

  async function update() {
    const progress = (words) => (status.textContent = words);
    page.classList.add("tool-busy");
    const asked = (latest = figures(files, names, options.choices(), progress));
    const answer = await asked;
    if (asked !== latest) return;
    const stuck = answer.problem ?? answer.stats.problem ?? answer.rank?.problem;
    options.offer(answer.offer, Boolean(stuck));
    refused.replaceChildren(answer.problem ? problem(answer.problem) : "");
    found.replaceChildren(...(answer.problem ? [] : shown(answer)));
    disclosure.hidden = !answer.statement;
    if (answer.statement) disclosed.replaceChildren(...statement(answer.statement));
    page.classList.remove("tool-busy");
    progress(stuck ? "" : "The figures are ready.");
  }

  await update();
}

async function figures(files, names, choices, progress) {
  const warnings = [];
  const warn = (words) => warnings.push(words);
  try {
    const answer = await python("outcomes.figures", { names, choices }, { files, progress, warn });
    return { ...answer, notes: [...(answer.notes ?? []), ...warnings] };
  } catch (error) {
    if (error instanceof Refusal || error instanceof Stopped) return { problem: error.message };
    throw error;
  }
}

function shown(answer) {
  const notes = answer.notes.map((note) => element("p", { class: "wk-callout" }, note));
  return [...notes, ...(answer.rank ? [ranking(answer.rank)] : []), stats(answer.stats)];
}
