// The dialog in which an author points at a passage, and says what it states or which result it has.

import { byId, element } from "./dom.js";
import { plural } from "./numbers.js";
import { actions, passage, view } from "./report-parts.js";

const PAUSE = 250;

const choice = (attributes, content) => element("label", {}, element("input", attributes), content);

const controlsIn = (node) => [...node.querySelectorAll("input, select")];

function fill(node, values) {
  for (const control of controlsIn(node)) control.value = values[control.name] ?? "";
}

const valuesIn = (node) => controlsIn(node).map(({ name, value }) => [name, value.trim() || null]);

/** Open the dialog for one kind of edit. `submit(locator, refuse)` says whether it was made. */
function opened(edit, title, submit) {
  const dialog = byId("doc-correcting").content.firstElementChild.cloneNode(true);
  for (const node of dialog.querySelectorAll(`[data-for]:not([data-for=${edit}])`)) node.remove();
  dialog.querySelector("h2").textContent = title;
  const form = dialog.querySelector("form");
  const part = (name) => dialog.querySelector(`[data-part=${name}]`);
  const refuse = (words) => (part("fault").textContent = words);
  const from = document.activeElement.closest("section").dataset.part;
  let offered = [];
  let [pause, searches] = [undefined, 0];

  form.elements.cancel.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    clearTimeout(pause);
    dialog.remove();
    const heading = document.querySelector(`#doc-report [data-part=${from}] > [tabindex]`);
    if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.type === "search") event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    refuse("");
    if (!picked())
      return refuse("Choose the passage that states it. Search for a few of its words.");
    part("doing").textContent = "Verifying…";
    if (await submit(picked().locator, refuse)) dialog.close();
    part("doing").textContent = "";
  });
  byId("doc-work").append(dialog);
  dialog.showModal();

  const picked = () => offered[part("passages").querySelector(":checked")?.value];

  /** Offer passages to choose from. One that is chosen already stays so, at the top. */
  function offer(passages, chosen) {
    const others = passages.filter(
      (each) => each.locator.quote !== chosen?.locator.quote || each.place !== chosen?.place,
    );
    offered = chosen ? [chosen, ...others] : others;
    const radio = (each, value) =>
      choice({ type: "radio", name: "passage", value }, passage(each, "span"));
    part("passages").replaceChildren(...offered.map(radio));
    if (chosen) part("passages").querySelector("input").checked = true;
  }

  function search(finding) {
    const mine = ++searches;
    part("found").textContent = "Searching…";
    clearTimeout(pause);
    pause = setTimeout(async () => {
      const { passages, more } = await finding().catch(
        ({ message }) => (refuse(message), { passages: [] }),
      );
      if (mine !== searches) return;
      offer(passages, picked());
      const found = plural(passages.length, "passage");
      part("found").textContent = more
        ? `The first ${found}. More words will narrow them.`
        : passages.length
          ? `${found} to choose from. Search for others.`
          : "No passage was found. Search for other words.";
    }, PAUSE);
  }

  return { form, part, picked, offer, search };
}

/** Give results facts. `known` may hold an `item`, and its `facts`, `inferred` and `passage`. */
export function askFacts(results, known) {
  const { form, part, picked, offer, search } = opened(
    "state",
    "Point to a fact",
    (locator, refuse) => {
      const facts = Object.fromEntries(valuesIn(fields()).filter(([, value]) => value));
      const place = { ...locator, inferred: inferred.value.trim() || null };
      const wheres = ticked().map(({ value }) => value);
      const done = `Added “${view.titles[item.value]}” to ${plural(wheres.length, "result")}.`;
      return actions.correct(done, "state", wheres, { facts, place }, refuse);
    },
  );
  const { item, words, inferred, among, all, none, skip, apply } = Object.fromEntries(
    [...form.elements].map((each) => [each.name, each]),
  );
  const fields = () => form.querySelector(`[data-item=${item.value}]`);
  const ticked = () => controlsIn(part("results")).filter((box) => box.checked);
  const find = () => search(() => actions.passages(words.value, item.value));

  function turnTo(chosen) {
    for (const node of form.querySelectorAll("[data-item]")) node.hidden = node !== fields();
    offer([], chosen);
    find();
  }

  function tick(isTicked) {
    for (const box of controlsIn(part("results"))) box.checked = isTicked(box);
    part("ticked").textContent =
      `${ticked().length} of ${plural(view.results.length, "result")} ticked.`;
  }

  const boxes = view.results.map(({ where, label }) =>
    choice({ type: "checkbox", value: where }, label),
  );
  for (const at of results) boxes[at].control.checked = true;
  part("results").append(...new Set([...results.map((at) => boxes[at]), ...boxes]));
  const marks = Object.entries(view.results[results[0]]?.marks ?? {});
  item.value = known.item ?? marks.find(([, status]) => status !== "disclosed")?.[0] ?? "k";
  inferred.value = known.inferred ?? "";
  fill(fields(), known.facts ?? {});
  turnTo(known.passage);
  tick((box) => box.checked);

  item.addEventListener("change", () => turnTo());
  words.addEventListener("input", find);
  part("passages").addEventListener("change", () => {
    if (Object.keys(picked().facts ?? {}).length) fill(fields(), picked().facts);
  });
  among.addEventListener("input", () => {
    const wanted = among.value.toLowerCase().split(" ");
    for (const box of boxes)
      box.hidden = !wanted.every((word) => box.textContent.toLowerCase().includes(word));
  });
  part("results").addEventListener("change", () => tick((box) => box.checked));
  all.addEventListener("click", () => tick((box) => box.checked || !box.parentNode.hidden));
  none.addEventListener("click", () => tick(() => false));
  skip.addEventListener("click", () => apply.focus());
}

/** Add a result, or mend one that has a `where` and its `fields`. */
export function askResult(result) {
  const title = result ? "Correct a result" : "Add a result";
  const { form, offer, search } = opened("put", title, (locator, refuse) => {
    const fields = { ...Object.fromEntries(valuesIn(names)), ...locator };
    const done = `${result ? "Corrected" : "Added"} ${fields.benchmark} ${fields.value}.`;
    return actions.correct(done, "put", result ? [result.where] : [], { fields }, refuse);
  });
  const names = form.querySelector("[data-for=put]");
  const { value, words } = form.elements;
  const find = () => search(() => actions.passages(words.value.trim() || value.value));
  for (const field of [value, words]) field.addEventListener("input", find);
  if (!result) return;
  fill(names, result.fields);
  offer([], result.passage && { ...result.passage, locator: {} });
  find();
}
