// The work on a document or on logs: opening it, correcting it, keeping it and clearing it.

import { byId, download } from "./dom.js";
import { onFiles } from "./dropping.js";
import { forget, keep, kept } from "./kept.js";
import { python, stop } from "./python.js";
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

function settle() {
  const names = new Set(Object.keys(work?.files ?? {}).map((path) => path.split("/")[0]));
  const name = names.size > 1 ? `${names.size} files` : [...names][0];
  say([name, work?.done].filter(Boolean).join(": "));
  part("stop").hidden = part("resume").hidden = true;
  part("undo").hidden = !work?.before;
  part("clear").hidden = part("to-form").hidden = !work;
  part("drop").classList.toggle("tool-small", Boolean(work));
  part("report").ariaBusy = false;
}

const ask = (name, keywords, { files, key, reading = null } = work, progress = say) =>
  python(`documents.${name}`, { key, reading, ...keywords }, { files, progress });

/** Do something that takes Python, with progress, a way to stop, and its refusal in view. */
async function attempt(action, refuse = (words) => (part("fault").textContent = words)) {
  const step = ++steps;
  part("fault").textContent = "";
  part("stop").hidden = false;
  part("report").ariaBusy = true;
  let outcome;
  try {
    outcome = await action(() => step === steps);
  } catch (error) {
    if (step === steps) refuse(error.message);
  }
  if (step === steps) settle();
  return outcome;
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
  const logs = next.logs && (await import("./outcomes.js"));
  if (logs && isCurrent()) await logs.showOutcomes(part("report"), next.files);
  return true;
}

async function open(given) {
  part("drop").scrollIntoView({ block: "nearest" });
  const shown = await attempt(async (isCurrent) => {
    const files = await given;
    const names = Object.keys(files);
    const logs = await python("outcomes.are_outcomes", { names }, { files, progress: say });
    const replaced = work?.reading && { before: work, done: "Undo returns to your last document." };
    return show({ files, logs, key: `${Date.now()} ${Math.random()}`, ...replaced }, isCurrent);
  });
  if (shown) part("report").focus({ preventScroll: true });
}

/** Go on with the reading that `making` gives. One correction waits for the last to be shown. */
function revise(done, making, refuse) {
  if (part("report").ariaBusy === "true") return false;
  const revised = async (isCurrent) =>
    show({ ...work, done, before: work, reading: await making() }, isCurrent);
  return attempt(revised, refuse);
}

/** What the report's buttons do. Those that correct say whether it was done. */
const actions = {
  correct: (done, edit, results, how, refuse) =>
    revise(done, () => ask("correct", { edit, results, ...how }), refuse),
  paste: (text, refuse) =>
    revise("Took the pasted reading.", () => python("documents.pasted", { text }), refuse),
  passages: (words, item) => ask("passages", { words, item }, work, null),
  prompt: () => attempt(() => ask("export", { form: "prompt" })),
  download: (form) =>
    attempt(async () => {
      const text = await ask("export", { form });
      const bytes = form === "claims" && Uint8Array.from(atob(text), (char) => char.charCodeAt());
      download(...DOWNLOADS[form], bytes || text);
    }),
};

async function clear() {
  steps += 1;
  if (!part("stop").hidden) stop();
  await Promise.all([forget(WORK), import("./outcomes.js").then((logs) => logs.forgetOutcomes())]);
  work = undefined;
  part("paste").reset();
  part("report").replaceChildren();
  part("fault").textContent = "";
  settle();
  say("Cleared from this browser.");
  part("files").focus();
}

async function returnTo(earlier) {
  await attempt((isCurrent) => show(earlier, isCurrent));
  part("resume").hidden = part("report").hasChildNodes();
  if (document.activeElement.hidden) part("report").focus({ preventScroll: true });
}

/** Take files from now on, and return to the work that was kept. */
export async function takeDocuments() {
  onFiles(open);
  part("stop").addEventListener("click", () => (stop(), part("files").focus()));
  part("clear").addEventListener("click", clear);
  part("undo").addEventListener("click", () => returnTo(work.before));
  part("resume").addEventListener("click", () => returnTo(work));

  const earlier = await kept(WORK);
  if (!earlier || steps) return;
  work = earlier;
  settle();
  // Somebody who came for the form is not made to wait for a document.
  if (location.hash === "#form") part("resume").hidden = false;
  else await returnTo(work);
}
