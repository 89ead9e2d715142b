// The work on a document or on logs: opening it, correcting it, keeping it and clearing it.

import { byId, download } from "./dom.js";
import { onFiles } from "./dropping.js";
import { forget, keep, kept } from "./kept.js";
import { forgetOutcomes, showOutcomes } from "./outcomes.js";
import { python, stop, Stopped } from "./python.js";
import { showReport } from "./report.js";

const WORK = "document";
const DOWNLOADS = {
  reading: ["reading.yaml", "application/yaml"],
  latex: ["disclosure.tex", "text/x-tex"],
  markdown: ["disclosure.md", "text/markdown"],
  claims: ["claims.zip", "application/zip"],
  json: ["audit.json", "application/json"],
};

const part = (name) => byId(`doc-${name}`);
const say = (words) => (part("status").textContent = words);

/**
 * What is shown: `{ files, key, logs, reading, done, before }`. `done` says what was last done,
 * and `before` is the work that undoing it returns to.
 */
let work;

/** Counts the steps begun, so that one which another has overtaken changes nothing. */
let steps = 0;

/** The last correction. What is to be made of the reading waits for it. */
let revising;

/** Offer a way to go on, until the next step begins. */
function offer(words, action) {
  Object.assign(part("resume"), { hidden: false, textContent: words, onclick: action });
}

function nameOf({ files }) {
  const names = new Set(Object.keys(files).map((path) => path.split("/")[0]));
  return names.size > 1 ? `${names.size} files` : [...names][0];
}

function settle() {
  say([work && nameOf(work), work?.done].filter(Boolean).join(": "));
  part("stop").hidden = part("resume").hidden = true;
  part("undo").hidden = !work?.before;
  part("clear").hidden = part("to-form").hidden = !work;
  part("drop").classList.toggle("tool-small", Boolean(work));
  part("report").ariaBusy = part("report").inert = false;
}

const ask = (name, keywords, { files, key, reading = null } = work, progress = say) =>
  python(`documents.${name}`, { key, reading, ...keywords }, { files, progress });

/**
 * Do something that takes Python, with progress, a way to stop and a way to try again. A refusal
 * shows in the bar, unless `refuse` has a better place for it.
 */
async function attempt(action, refuse) {
  const step = ++steps;
  const isCurrent = () => step === steps;
  const [resume, stopper] = [part("resume"), part("stop")];
  part("fault").textContent = "";
  part("report").ariaBusy = true;
  say("Working…");
  stopper.hidden = false;
  if (document.activeElement === resume) stopper.focus();
  resume.hidden = true;
  try {
    const outcome = await action(isCurrent);
    if (isCurrent()) settle();
    return outcome;
  } catch (error) {
    if (!isCurrent()) return;
    const wasOnStop = document.activeElement === stopper;
    settle();
    if (refuse) return void refuse(error.message);
    part("fault").textContent = error.message;
    if (error instanceof Stopped) offer("Try again", () => attempt(action));
    if (wasOnStop) (resume.hidden ? part("files") : resume).focus();
  }
}

/** Make some work the page's. If Python refuses it, the work before stays. */
async function show(next, isCurrent) {
  const view = !next.logs && (await ask("audit", {}, next));
  if (!isCurrent()) return false;
  const isNew = next.key !== work?.key;
  work = next;
  if (view) showReport(part("report"), view, actions, isNew);
  if (!(await keep(WORK, next))) {
    part("fault").textContent = "This browser would not keep your work, so a reload will lose it.";
  }
  const page = { attempt, isCurrent, progress: say };
  if (next.logs && isCurrent()) await showOutcomes(part("report"), next.files, page);
  return isCurrent();
}

/** Show some files that were just given, and take the eye and the keyboard to their report. */
const open = (given) =>
  attempt(async (isCurrent) => {
    part("report").inert = true;
    part("bar").scrollIntoView({ block: "nearest" });
    const files = await given;
    const names = Object.keys(files);
    const logs = await python("outcomes.are_outcomes", { names }, { files, progress: say });
    const before = work?.reading ? work : work?.before;
    const done = before && `Undo returns to ${nameOf(before)}.`;
    const key = `${Date.now()} ${Math.random()}`;
    if (!(await show({ files, logs, key, before, done }, isCurrent))) return;
    settle();
    part("work").scrollIntoView();
    part("report").focus({ preventScroll: true });
  });

/** Go on with the reading that `making` gives. Its results are those shown, so it cannot queue. */
function revise(done, making, refuse) {
  if (part("report").ariaBusy === "true") {
    say("Still working. Do that again once this is done.");
    return false;
  }
  const revised = async (isCurrent) =>
    show({ ...work, done, before: work, reading: await making() }, isCurrent);
  return (revising = attempt(revised, refuse));
}

/** Give `use` what a command would print or write. */
async function exporting(form, use) {
  await revising;
  if (work) await attempt(async () => use(await ask("export", { form })));
}

/** What the report's buttons do. Those that correct say whether it was done. */
const actions = {
  correct: (done, edit, results, how, refuse) =>
    revise(done, () => ask("correct", { edit, results, ...how }), refuse),
  paste: async (text, refuse) => {
    const reading = () => python("documents.pasted", { text });
    if (await revise("Took the pasted reading.", reading, refuse)) part("work").scrollIntoView();
  },
  passages: (words, item) => ask("passages", { words, item }, work, null),
  prompt: (use) => exporting("prompt", use),
  download: (form) =>
    exporting(form, (text) => {
      const bytes = form === "claims" && Uint8Array.from(atob(text), (char) => char.charCodeAt());
      download(...DOWNLOADS[form], bytes || text);
    }),
};

async function clear() {
  steps += 1;
  if (!part("stop").hidden) stop();
  await Promise.all([forget(WORK), forgetOutcomes()]);
  work = undefined;
  part("paste").reset();
  part("report").replaceChildren();
  part("fault").textContent = "";
  settle();
  say("Cleared from this browser.");
  part("files").focus();
}

const returnTo = (earlier) =>
  attempt(async (isCurrent) => {
    const wasInBar = part("bar").contains(document.activeElement);
    if (!(await show(earlier, isCurrent))) return;
    const staysInBar = document.activeElement === part("undo") && earlier.before;
    if (wasInBar && !staysInBar) part("report").focus({ preventScroll: true });
  });

/** Take files from now on, and return to the work that was kept. */
export async function takeDocuments() {
  onFiles(open);
  part("stop").addEventListener("click", () => stop());
  part("clear").addEventListener("click", clear);
  part("undo").addEventListener("click", () => returnTo(work.before));

  const earlier = await kept(WORK);
  if (!earlier || steps) return;
  work = earlier;
  settle();
  // Somebody who came for the form is not made to wait for a document.
  if (location.hash === "#form") offer("Open it", () => returnTo(work));
  else await returnTo(work);
}
