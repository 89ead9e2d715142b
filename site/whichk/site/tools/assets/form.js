// The self-audit page: the score, what to add and the claim file follow the form as it is typed.

import { score } from "./checklist.js";
import { byId, download, element, mark, showFault } from "./dom.js";
import { draft, yaml } from "./draft.js";
import { plural } from "./numbers.js";

const form = byId("audit");
const spec = JSON.parse(form.dataset.spec);
const control = (path) => form.elements.namedItem(path);

/** A link that takes the keyboard to a field, too. */
function linkTo(path, text) {
  const link = element("a", { href: `#${control(path).id}` }, text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    reveal(path);
  });
  return link;
}

function reveal(path) {
  control(path).closest("details")?.setAttribute("open", "");
  control(path).focus({ preventScroll: true });
  control(path).scrollIntoView({ block: "center" });
}

/** For each half that is not disclosed, the question that the report should answer. */
function* advice(facts, disclosure) {
  for (const { name, halves } of spec.rubric) {
    for (const half of halves.filter((each) => facts[`${name}.${each.name}`] !== "disclosed")) {
      const given = disclosure[name]?.[half.fields[0]] ?? "undisclosed";
      const link = linkTo(`result.disclosure.${name}.${half.fields[0]}`, half.question);
      yield element("li", {}, link, given !== "undisclosed" && ` “${given}” does not pin it down.`);
    }
  }
}

function update() {
  const drafted = draft(spec, Object.fromEntries(new FormData(form)));
  const { claim, faults } = drafted;
  const { facts, items, completeness } = score(spec, claim.result.disclosure);
  for (const path of Object.keys(spec.fields)) showFault(control(path), faults[path]);
  for (const [item, status] of Object.entries(items)) {
    byId(`status-${item}`).replaceChildren(mark(status), " ", spec.statuses[status]);
  }
  // A screen reader announces every write to the score, so it is only written when it changes.
  if (byId("score").textContent !== String(completeness)) byId("score").textContent = completeness;
  byId("meter").value = completeness;
  byId("advice").replaceChildren(...advice(facts, claim.result.disclosure));
  byId("complete").hidden = completeness < 100;
  byId("file").textContent = yaml(claim);
  const refused = Object.keys(faults);
  const note = `${plural(refused.length, "answer")} cannot be read, and will be left out.`;
  byId("left-out").replaceChildren(refused.length ? linkTo(refused[0], note) : "");
  return drafted;
}

function save() {
  const { claim, faults, lacking } = update();
  if (!lacking.length) return download("claim.yaml", "application/yaml", yaml(claim));
  for (const path of lacking) showFault(control(path), faults[path] ?? "A claim needs this.");
  reveal(lacking[0]);
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
byId("download").addEventListener("click", save);
addEventListener("pageshow", update); // by then the browser has put back what was typed before
update();
