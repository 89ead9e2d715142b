// The form for a new claim. Python gives the verdict and the file; until it runs, a score stands in.

import { command, score } from "./checklist.js";
import * as controls from "./controls.js";
import { download, element } from "./dom.js";
import { forget, keep, kept } from "./kept.js";
import { hasPython, python } from "./python.js";

const { form, linkTo, part, spec } = controls;
const WORK = "form";
const LEFT_OUT = "or will be left out";

/** Whether Python gave the last verdict, and so will give the next one promptly. */
let running = false;

const answers = () =>
  Object.fromEntries(Object.entries(controls.values()).filter(([, text]) => text.trim()));

const isEmpty = () => !Object.keys(answers()).length;

/** For each half that is not disclosed, the question to answer, in the order of the form. */
function advice(facts) {
  const open = Object.values(spec.items).flat().filter(({ name }) => facts[name] !== "disclosed");
  const names = Object.keys(controls.values());
  open.sort((a, b) => names.indexOf(a.facts[0]) - names.indexOf(b.facts[0]));
  return open.map(({ facts: [name], question }) => {
    const given = answers()[name] ?? controls.NOT_STATED;
    const remark = given !== controls.NOT_STATED && ` “${given}” does not pin it down.`;
    return element("li", {}, linkTo(name, question), remark);
  });
}

/** Show Python's verdict or, without one, the score alone. */
function show(drafted) {
  running = Boolean(drafted);
  const verdict = drafted ?? score(spec, answers());
  controls.showVerdict(verdict);
  controls.showFaults(drafted?.faults ?? {}, LEFT_OUT);
  part("advice").replaceChildren(...advice(verdict.facts));
  part("complete").hidden = verdict.completeness < 100;
  part("without").hidden = running || (hasPython && isEmpty());
  part("command").textContent = command(spec, answers());
  if (!hasPython) return;
  part("file").textContent = drafted?.file ?? "";
  part("shown").hidden = !drafted?.file;
  if (drafted?.lacking.length && !isEmpty()) {
    controls.say("progress", "Give the benchmark and the figure to see the caveats.");
  }
}

const ask = controls.following(
  (options) => python("claims.draft", { answers: answers() }, options),
  show,
);

function update() {
  if (!running) show();
  if (hasPython) ask();
}

async function save() {
  const drafted = await ask();
  if (drafted?.file) return download("claim.yaml", "application/yaml", drafted.file);
  if (!drafted) return;
  const needed = drafted.lacking.map((name) => [name, "a claim needs this"]);
  controls.showFaults({ ...Object.fromEntries(needed), ...drafted.faults }, LEFT_OUT);
  part("refused").replaceChildren();
  controls.reveal(drafted.lacking[0]);
}

form.addEventListener("input", () => {
  keep(WORK, answers());
  update();
});
part("download")?.addEventListener("click", save);
part("clear").addEventListener("click", () => {
  controls.fill({});
  forget(WORK);
  running ? ask() : show();
});
show();

kept(WORK).then((work = {}) => {
  controls.fill({ ...work, ...answers() });
  Object.keys(work).forEach(controls.unfold);
  if (!isEmpty()) update();
});
