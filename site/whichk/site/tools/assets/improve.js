// "Improve this record": a claim in the form. Python makes the changed file from what differs.

import { offer } from "./carrying.js";
import * as controls from "./controls.js";
import { claimAddress, element, fetched, shardOf } from "./dom.js";
import { forget, keep, kept } from "./kept.js";
import { hasPython, python } from "./python.js";

const { form, part, spec } = controls;
const id = new URLSearchParams(location.search).get("claim");
const WORK = `improve/${id}`;

/** A claim's file, its text and its reruns. Undefined if the site has no such claim. */
async function recordOf(claim) {
  const shard = await fetched(`records/${shardOf(claim)}.json`);
  return Object.hasOwn(shard, claim) ? shard[claim] : undefined;
}

/** The texts of those claims that exist, by id. */
async function textsOf(ids) {
  const text = async (other) => [other, (await recordOf(other).catch(() => undefined))?.text];
  return Object.fromEntries(await Promise.all(ids.filter(Boolean).map(text)));
}

/** What a record states, as the controls hold it. */
function statedIn({ result, statement = "" }) {
  const within = (node, key) => (node === "undisclosed" ? node : node?.[key]);
  const typed = (fact = "") => {
    if (Array.isArray(fact)) return fact.map((model) => model.name ?? model).join("; ");
    return fact === "undisclosed" ? controls.NOT_STATED : String(fact);
  };
  const answer = ([name, path]) => [name, typed(path.reduce(within, result))];
  return { statement, ...Object.fromEntries(Object.entries(spec.paths).map(answer)) };
}

function listSources(sources = []) {
  for (const select of form.querySelectorAll("[name^=cited]")) {
    select.append(...sources.map(({ id, title, url }) => new Option(title ?? url ?? id, id)));
  }
}

/** Kept answers, unless they were for another version of the record and the editor drops them. */
async function earlierAnswers(text) {
  const work = await kept(WORK);
  if (!work || work.text === text) return work?.answers ?? {};
  const line = ([name, typed]) => element("li", {}, `${controls.labelOf(name)}: ${typed}`);
  part("stale").querySelector("ul").append(...Object.entries(work.answers).map(line));
  part("stale").hidden = false;
  const answers = await new Promise((resolve) => {
    part("resume").addEventListener("click", () => resolve(work.answers));
    part("discard").addEventListener("click", () => resolve({}));
  });
  part("stale").hidden = true;
  return answers;
}

async function edit(summary, { file, text, reruns }) {
  listSources(summary.record.sources);
  controls.fill(statedIn(summary.record));
  const stated = controls.values();
  const differs = ([name, now]) => now.trim() !== stated[name].trim();
  const changed = () => Object.fromEntries(Object.entries(controls.values()).filter(differs));
  const isChanged = () => Object.keys(changed()).length > 0;

  function show(improved) {
    const { faults = {}, changes = [], notes = [] } = improved ?? {};
    controls.showVerdict(improved ?? summary);
    controls.showFaults(faults, "before there is a file");
    const lines = [...(changes.length ? changes : ["Nothing yet."]), ...notes];
    part("changes").replaceChildren(...lines.map((line) => element("li", {}, line)));
    offer(id, file, improved ?? {}, changed().author);
  }

  const ask = controls.following(async (options) => {
    const answers = changed();
    if (!isChanged()) return undefined;
    const others = await textsOf([...reruns, answers.replicates?.trim()]);
    return python("improving.improve", { id_: id, file, text, others, answers }, options);
  }, show);

  function update() {
    isChanged() ? keep(WORK, { text, answers: changed() }) : forget(WORK);
    part("new-source").hidden = Boolean(changed().cited) && !hasNewSource(changed());
    ask();
  }

  const earlier = await earlierAnswers(text);
  controls.fill({ ...stated, ...earlier });
  Object.keys(earlier).forEach(controls.unfold);
  part("of-result").hidden = !summary.record.result;
  part("editor").hidden = false;
  form.addEventListener("input", update);
  part("clear").addEventListener("click", () => {
    controls.fill(stated);
    update();
  });
  show();
  update();
}

const hasNewSource = (answers) => Object.keys(answers).some((name) => name.startsWith("source"));

async function open() {
  const response = await fetch(`${claimAddress(id)}claim.json`);
  if (response.status === 404) throw new Error(`This site has no claim “${id}”.`);
  const summary = await response.json();
  part("claim").replaceChildren(element("a", { href: claimAddress(id) }, summary.statement));
  for (const place of document.querySelectorAll("[data-id]")) place.textContent = summary.id;
  if (!hasPython) return;
  const record = await recordOf(id);
  if (record.refusal) throw new Error(record.refusal);
  await edit(summary, record);
}

if (id) {
  open().catch(({ message }) => {
    part("failed").textContent = `The record could not be opened. ${message}`;
    part("failed").hidden = false;
  });
}
