// Dropped logs and tables of outcomes. Python works out every figure and word; this shows them.

import { element } from "./dom.js";
import { forget, keep, kept } from "./kept.js";
import { controls } from "./outcome-controls.js";
import { problem, ranking, statement, stats } from "./outcome-sections.js";
import { python, Refusal } from "./python.js";

const KEPT = "outcome-choices";

/** Forget what was chosen in the controls. */
export const forgetOutcomes = () => forget(KEPT);

/**
 * Fill `container` with what `stats` and `rank` give for `files`, by relative path. The first
 * figures are the page's current step, and each later choice is an `attempt` of its own.
 */
export async function showOutcomes(container, files, { attempt, isCurrent, progress }) {
  const names = Object.keys(files).sort();
  const about = JSON.stringify(names.map((name) => [name, files[name].size]));
  const page = element("div", { class: "tool-outcomes" });
  container.replaceChildren(page);
  const earlier = await kept(KEPT);

  const options = controls(earlier?.about === about ? earlier.choices : {}, () => {
    keep(KEPT, { about, choices: options.choices() });
    attempt(update);
  });
  const [refused, found, disclosed] = [element("div"), element("div"), element("div")];
  const heading = element("h2", {}, "Disclosure table");
  const disclosure = element("section", { hidden: "" }, heading, disclosed, options.benchmark);
  page.append(refused, options.grouping, options.flags, found, disclosure);

  async function update(isLatest) {
    // Figures for other choices must not stand under these, if no answer comes.
    page.classList.add("tool-stale");
    const answer = await figures(files, names, options.choices(), progress);
    if (!isLatest()) return;
    const stuck = answer.problem ?? answer.stats.problem ?? answer.rank?.problem;
    options.offer(answer.offer, Boolean(stuck));
    refused.replaceChildren(answer.problem ? problem(answer.problem) : "");
    found.replaceChildren(...(answer.problem ? [] : shown(answer)));
    disclosure.hidden = !answer.statement;
    if (answer.statement) disclosed.replaceChildren(...statement(answer.statement));
    page.classList.remove("tool-stale");
  }

  await update(isCurrent);
}

async function figures(files, names, choices, progress) {
  const warnings = [];
  const warn = (words) => warnings.push(words);
  try {
    const answer = await python("outcomes.figures", { names, choices }, { files, progress, warn });
    return { ...answer, notes: [...(answer.notes ?? []), ...warnings] };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

function shown(answer) {
  const notes = answer.notes.map((note) => element("p", { class: "wk-callout" }, note));
  return [...notes, ...(answer.rank ? [ranking(answer.rank)] : []), stats(answer.stats)];
}
