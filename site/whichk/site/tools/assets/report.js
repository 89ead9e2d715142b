// An audit's report, with the buttons that correct it. Every word and span in it is Python's.

import { askResult } from "./correcting.js";
import { copier, element, mark, pill } from "./dom.js";
import { plural } from "./numbers.js";
import {
  actions,
  button,
  buttons,
  firstOf,
  fold,
  list,
  passage,
  refusal,
  section,
  small,
  turnTo,
  unfolded,
  view,
} from "./report-parts.js";
import { correction, giving, grid, removal, support } from "./report-results.js";

function sentence(words) {
  const block = element("p", { class: "wk-copy" }, words);
  return [block, copier(block, "sentence")];
}

function gap({ scope, near, results, asks }) {
  const ask = ({ item, title, sentence: words, gist, note }) => {
    const [block, copy] = sentence(gist ?? words);
    copy.addEventListener("click", () => (block.textContent = words), { capture: true });
    const pointing = giving("Already stated? Point to it", results, { item });
    return element(
      "div",
      { class: "tool-ask" },
      element("b", {}, title),
      element("div", {}, block, small(note)),
      buttons(copy, pointing),
    );
  };
  const spelt = asks.some(({ gist }) => gist) && "Copying a sentence spells out the benchmarks.";
  return element(
    "li",
    {},
    element("h4", {}, `For ${scope}`),
    small([near && `Add them near ${near}.`, spelt].filter(Boolean).join(" ")),
    asks.map(ask),
  );
}

function entry({ item, title, status, words, facts, advice, passage: quoted }, { untied } = {}) {
  const said = element(
    "span",
    {},
    mark(status),
    ` ${title}: `,
    element("b", {}, words ?? view.statuses[status]),
  );
  const tying = untied && giving("Apply to results", [], { item, facts, passage: quoted });
  return element(
    "li",
    {},
    buttons(said, tying),
    quoted && passage(quoted),
    !untied && advice && sentence(advice),
  );
}

const caveat = ({ title, severity, message, on }) =>
  element(
    "li",
    {},
    element("b", {}, title, on && `, on ${on}`),
    " ",
    pill(severity, severity),
    element("p", {}, message),
  );

function stated() {
  // A launch post may state one fact in dozens of places.
  const alike = (inLabel) => {
    const chosen = view.stated.filter((each) => each.in_label === inLabel);
    return [...Map.groupBy(chosen, ({ points }) => JSON.stringify(points))];
  };
  const drawn = ([key, [first, ...others]]) => {
    const item = support(first);
    const rest = () => list(others.map((each) => support(each)));
    const summary = `The same in ${plural(others.length, "more place")}`;
    if (others.length) item.append(fold(`${first.in_label} ${key}`, summary, rest));
    return item;
  };
  const printed = alike(true);
  const labels = `In the labels of tables and the names of benchmarks (${printed.length})`;
  return [
    firstOf("stated", alike(false), 6, drawn),
    printed.length > 0 && fold("printed", labels, () => list(printed.map(drawn))),
    view.untied.length > 0 && [
      element("h4", {}, "Stated, but not tied to any result"),
      small("These count for a result only once it is plain that they hold for it."),
      list(view.untied.map((each) => entry(each, { untied: true }))),
    ],
  ];
}

function objections() {
  const objection = (each) => {
    const mending =
      each.fields &&
      buttons(
        button("Mend it", () => askResult(each)),
        removal(each.subject, each.where),
      );
    return element(
      "li",
      {},
      element("b", {}, each.subject),
      element("p", {}, each.message),
      mending,
    );
  };
  const settle = () =>
    actions.correct("Took out what the document does not bear out.", "settle", []);
  const verbatim = element("pre", { class: "wk-copy" }, view.for_assistant);
  return [
    element(
      "p",
      {},
      "Every name, figure and fact is looked for at its place in the document, and only what is found there counts. The command takes a reading once none of these is left.",
    ),
    firstOf("objections", view.objections, 3, objection),
    buttons(view.unsettled && button("Take what was refused out of the reading", settle)),
    view.reader === "model" &&
      fold("verbatim", "For your assistant to mend", () => [
        verbatim,
        copier(verbatim, "the objections"),
      ]),
  ];
}

function assistant() {
  const prompt = element("pre", { class: "wk-copy", tabindex: 0 });
  const [copy, fault] = [copier(prompt, "the prompt"), refusal()];
  copy.hidden = true;
  actions.prompt((text) => ([prompt.textContent, copy.hidden] = [text, false]));
  const answer = element("textarea", { class: "tool-input", rows: 6, spellcheck: false });
  const verify = () => actions.paste(answer.value, (words) => (fault.textContent = words));
  return [
    element(
      "p",
      {},
      "Copy this prompt to a language model, and paste its reply below. The reply is verified against the document, and takes the place of the reading above. The prompt holds the whole document, so give it only to an assistant that may see it.",
    ),
    prompt,
    copy,
    element("label", { class: "tool-field" }, "Paste the reading", answer),
    fault,
    button("Verify this reading", verify, { class: "wk-button" }),
  ];
}

function downloads() {
  const saving = (form, words) => button(words, () => actions.download(form), { class: "wk-copier" });
  const row = (purpose, ...saves) => element("li", {}, buttons(saves, element("span", {}, purpose)));
  const command = (words) => element("code", {}, words);
  const vouch = () => actions.correct("Recorded as read in full by a person.", "vouch", []);
  const vouching = !view.vouched && [
    button("I have checked this against the whole document", vouch),
    small("The claims then say “undisclosed” for what was not found. Until then it is unchecked."),
  ];
  const hasResults = view.results.length > 0;
  const tables = ["LaTeX", "Markdown"].map((name) =>
    saving(name.toLowerCase(), `Disclosure table (${name})`),
  );
  return [
    list([
      hasResults && row("For the paper, with blanks to fill in.", ...tables),
      view.correctable &&
        row(
          ["With your corrections, for ", command("whichk audit --reading"), "."],
          saving("reading", "Reading (YAML)"),
        ),
      hasResults &&
        view.correctable &&
        row(
          ["A file for each result, which ", command("whichk new --from"), " puts in a registry."],
          saving("claims", "Claims (zip)"),
        ),
      row(["As ", command("whichk audit --format json"), " prints it."], saving("json", "Report (JSON)")),
    ]),
    hasResults && view.correctable && vouching,
  ];
}

/** A link to each section, since the report of a long paper is long. */
function contents(sections) {
  const headings = sections.flatMap((each) => [...each.querySelectorAll(":scope > h3")]);
  const link = ({ id, textContent }) => element("a", { href: `#${id}` }, textContent);
  return element("nav", { class: "tool-contents", "aria-label": "The report" }, headings.map(link));
}

function overview(sections) {
  const read = view.files && `Text was read from ${view.files.join(", ")}.`;
  return element(
    "section",
    { "data-part": "results" },
    element("h2", { tabindex: -1 }, view.verdict),
    contents(sections),
    view.warnings.map((words) => element("p", { class: "wk-callout tool-refusal" }, words)),
    view.results.length > 0 && grid(),
    small([...view.remarks, read].join(" ")),
    buttons(correction("Add a result that was missed", () => askResult(), { class: "wk-copier" })),
    view.correctable &&
      fold("assistant", "Have your own assistant read it, or paste a reading", assistant),
  );
}

/** Draw a report. After a correction the keyboard stays in the section where that was made. */
export function showReport(container, shown, withActions, isNew) {
  turnTo(shown, withActions);
  if (isNew) unfolded.clear();
  unfolded.delete("assistant");
  const hadFocus = container.contains(document.activeElement);
  const from = document.activeElement.closest("section")?.dataset.part;
  const entries = (each) => list(each.map((one) => entry(one)));
  const whole = () => [entries(view.optional), element("p", {}, `REPROBE ${view.reprobe}`)];
  const refused = section(
    "objections",
    `Not borne out (${view.objections.length})`,
    view.objections.length,
    objections,
  );
  const sections = [
    view.reader !== "rules" && refused,
    section("caveats", `Caveats (${view.caveats.length})`, view.caveats.length, () => [
      firstOf("caveats", view.caveats, 3, caveat),
    ]),
    section("checklist", "Checklist", view.checklist.length, () => [entries(view.checklist)]),
    section("stated", "What is stated", view.stated.length + view.untied.length, stated),
    section("gaps", "What to add", view.gaps.length, () => [firstOf("gaps", view.gaps, 2, gap)]),
    view.reader === "rules" && refused,
    view.optional.length > 0 &&
      fold("optional", "Optional items and REPROBE, for the whole document", whole),
    section("downloads", "Download", true, downloads),
  ].filter(Boolean);
  container.replaceChildren(overview(sections), ...sections);
  const heading = container.querySelector(`[data-part=${from}] > [tabindex]`) ?? container;
  if (hadFocus) heading.focus({ preventScroll: true });
}
