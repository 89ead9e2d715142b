// What the form for a new claim shares with the form for one on record.

import { address, byId, element, mark, showFault } from "./dom.js";
import { plural } from "./numbers.js";
import { Refusal, Stopped } from "./python.js";

export const NOT_STATED = "not stated";
const RANK = { serious: 0, warning: 1, note: 2 };

export const part = (name) => byId(`form-${name}`);

export const form = part("answers");
export const spec = form && JSON.parse(form.dataset.spec);

const controls = () => [...form.querySelectorAll("[name]")];
const control = (name) => form.querySelector(`[name="${name}"]`);

/** The text of every control, by its name. */
export const values = () => Object.fromEntries(controls().map(({ name, value }) => [name, value]));

/** Put answers in their controls, and empty the rest. */
export function fill(answers) {
  for (const each of controls()) each.value = answers[each.name] ?? "";
}

export const labelOf = (name) => control(name)?.labels[0].textContent ?? name;

export function unfold(name) {
  control(name)?.closest("details")?.setAttribute("open", "");
}

export function reveal(name) {
  unfold(name);
  control(name).focus({ preventScroll: true });
  control(name).scrollIntoView({ block: "center" });
}

/** A link that takes the keyboard to a control, too. */
export function linkTo(name, text) {
  const link = element("a", { href: `#${control(name).id}` }, text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    reveal(name);
  });
  return link;
}

/** A screen reader announces every write to a status, so text is only written when it changes. */
export function say(name, text) {
  if (part(name).textContent !== String(text)) part(name).textContent = text;
}

/** Put each fault beside its control. `consequence` says what they come to. */
export function showFaults(faults, consequence) {
  for (const each of controls()) showFault(each, faults[each.name]);
  const names = Object.keys(faults);
  const note = `${plural(names.length, "answer needs", "answers need")} mending, ${consequence}.`;
  part("refused").replaceChildren(names.length ? linkTo(names[0], note) : "");
}

let shown = {};

/** Show a score and its caveats. The bar is green only once Python has found nothing to warn of. */
export function showVerdict({ completeness, items, facts, caveats }) {
  shown = facts;
  for (const item of Object.keys(spec.items)) {
    const status = items[item];
    const words = status ? [mark(status), " ", spec.statuses[status]] : [];
    part(`status-${item}`)?.replaceChildren(...words);
  }
  for (const button of form.querySelectorAll("[data-silent]")) {
    button.hidden = items[button.dataset.silent] === "disclosed";
  }
  const loud = caveats?.filter(({ severity }) => severity !== "note") ?? [];
  const serious = loud.filter(({ severity }) => severity === "serious").length;
  const tone = serious ? "serious" : loud.length ? "warning" : caveats ? "clear" : "";
  part("total").hidden = completeness === null;
  say("score", completeness ?? "");
  part("bar").className = `tool-meter ${tone}`;
  part("bar").firstElementChild.style.width = `${completeness}%`;
  const count = `${plural(loud.length, "caveat")}${serious ? `, ${serious} serious` : ""}`;
  const unknown = !caveats && completeness ? "Caveats not checked" : "";
  say("alarm", loud.length ? count : unknown);
  part("alarm").className = `wk-pill ${tone}`;
  part("alarm").hidden = !part("alarm").textContent;
  const worst = (caveats ?? []).toSorted((a, b) => RANK[a.severity] - RANK[b.severity]);
  part("caveats").replaceChildren(...(worst.length ? [element("h3", {}, "Caveats")] : []));
  part("caveats").append(...worst.map(caveat));
}

function caveat({ rule, severity, title = spec.titles[rule], message }) {
  const link = element("a", { href: address(`reference/rules/#${rule}`) }, title);
  const head = element("b", {}, severity[0].toUpperCase(), severity.slice(1), ": ", link);
  const look = severity === "note" ? "tool-note" : `wk-callout ${severity}`;
  return element("p", { class: look, "data-rule": rule }, head, " ", message);
}

/**
 * A function that asks Python about the form as it stands, and shows the answer. Calls that come
 * while it waits share one more question, so an answer is never older than the form.
 */
export function following(ask, show) {
  let again, running;
  async function run() {
    try {
      let answer;
      do {
        again = false;
        answer = await ask({ progress: (words) => say("progress", words) });
      } while (again);
      say("progress", "");
      show(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Stopped)) throw error;
      say("progress", error.message);
      show(undefined);
    } finally {
      running = undefined;
      form.removeAttribute("aria-busy");
    }
  }
  return () => {
    again = true;
    form.setAttribute("aria-busy", "true");
    return (running ??= Promise.resolve().then(run));
  };
}

/** Write "not stated" in each empty control that an item still needs. */
function silence(item) {
  const open = spec.items[item].filter((half) => shown[half.name] !== "disclosed");
  for (const name of open.flatMap((half) => half.silence)) control(name).value ||= NOT_STATED;
  form.dispatchEvent(new Event("input"));
}

form?.addEventListener("submit", (event) => event.preventDefault());
form?.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.silent) silence(dataset.silent);
});
