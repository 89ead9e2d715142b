// An audit's report, with the buttons that correct it. Every word and span in it is Python's.

import { askResult } from "./correcting.js";
import { copier, element, mark, pill } from "./dom.js";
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
    const [block, copy] = sentence(words);
    const shown = gist
      ? [element("p", {}, gist), fold(words, "With their names, as it is copied", () => block)]
      : block;
    const pointing = giving("It is stated: point to it", results, { item });
    return element(
      "div",
      { class: "tool-ask" },
      element("b", {}, title),
      element("div", {}, shown, small(note)),
      buttons(copy, pointing),
    );
  };
  return element(
    "li",
    {},
    element("h4", {}, `For ${scope}`),
    small(near && `Near ${near}`),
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
  const tying = untied && giving("Give to results", [], { item, facts, passage: quoted });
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
  const apart = view.stated.filter((each) => !each.in_label);
  const printed = view.stated.filter((each) => each.in_label);
  const drawn = (each) => support(each);
  return [
    firstOf("stated", apart, 6, drawn),
    printed.length > 0 &&
      fold("printed", `In the labels of figures (${printed.length})`, () =>
        list(printed.map(drawn)),
      ),
    view.untied.length > 0 && [
      element("h4", {}, "Not tied to any result"),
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
  const prompt = element("pre", { class: "wk-copy tool-prompt", tabindex: 0 });
  const [copy, fault] = [copier(prompt, "the prompt"), refusal()];
  copy.hidden = true;
  actions.prompt().then((text) => ([prompt.textContent, copy.hidden] = [text, !text]));
  const answer = element("textarea", { class: "tool-input", rows: 6, spellcheck: false });
  const verify = () => actions.paste(answer.value, (words) => (fault.textContent = words));
  return [
    element(
      "p",
      {},
      "The prompt holds the whole document, so give it only to an assistant that may see it. Its reading takes the place of the one above, and is verified here.",
    ),
    prompt,
    copy,
    element("label", { class: "tool-field" }, "Paste the reading", answer),
    fault,
    button("Verify this reading", verify, { class: "wk-button" }),
  ];
}

function downloads() {
  const tables = { latex: "Disclosure table (LaTeX)", markdown: "Disclosure table (Markdown)" };
  const forms = {
    ...(view.correctable && { reading: "Reading (YAML)" }),
    ...(view.results.length && tables),
    ...(view.results.length && view.correctable && { claims: "Claims (zip)" }),
    json: "Report (JSON)",
  };
  const saving = ([form, words]) =>
    button(words, () => actions.download(form), { class: "wk-copier" });
  return buttons(element("b", {}, "Download"), Object.entries(forms).map(saving));
}

function overview() {
  const vouch = () =>
    actions.correct(
      "Recorded as read in full by a person, so the claims say “undisclosed” where it is silent.",
      "vouch",
      [],
    );
  const mayVouch = view.results.length > 0 && !view.vouched;
  return element(
    "section",
    { "data-part": "results" },
    element("h2", { tabindex: -1 }, view.verdict),
    view.warnings.map((words) => element("p", { class: "wk-callout tool-refusal" }, words)),
    view.results.length > 0 && grid(),
    small(
      [...view.remarks, view.files && `Text was read from ${view.files.join(", ")}.`].join(" "),
    ),
    buttons(
      correction("Add a result that was missed", () => askResult(), {
        class: "wk-copier",
      }),
      mayVouch && correction("I have checked this against the whole document", vouch),
    ),
    downloads(),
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
    overview(),
    view.reader !== "rules" && refused,
    section("caveats", "Caveats", view.caveats.length, () => [list(view.caveats.map(caveat))]),
    section("checklist", "Checklist", view.checklist.length, () => [entries(view.checklist)]),
    section("stated", "What is stated", view.stated.length + view.untied.length, stated),
    section("gaps", "What to add", view.gaps.length, () => [firstOf("gaps", view.gaps, 2, gap)]),
    view.reader === "rules" && refused,
    view.optional.length > 0 &&
      fold("optional", "Optional items and REPROBE, for the whole document", whole),
  ];
  container.replaceChildren(...sections.filter(Boolean));
  const heading = container.querySelector(`[data-part=${from}] > [tabindex]`) ?? container;
  if (hadFocus) heading.focus({ preventScroll: true });
}
