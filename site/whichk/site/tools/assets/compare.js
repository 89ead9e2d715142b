// The compare page: the two results that the address names, side by side.

import { loadTable } from "./claims.js";
import { byId, claimAddress, element, fetched, pill, remember, shardOf } from "./dom.js";
import { gapBetween, itemLikeness, scalesApart, termsApart } from "./gaps.js";
import { sentences } from "./noise.js";
import { shortFigure } from "./numbers.js";
import { verdict } from "./rows.js";
import { search } from "./matching.js";
import { suggest, suggestion } from "./suggest.js";

const SIDES = ["a", "b"];

const asked = new URLSearchParams(location.search);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const isRetracted = ({ claim }) => claim.badge[0] === "retracted";

/** A result with all that comparing it takes. */
async function detailed(claim) {
  const result = (await fetched(`results/${shardOf(claim.id)}.json`))[claim.id];
  if (result.system === "apart") result.system = await fetched(`rows/${claim.id}.json`);
  return { ...result, claim };
}

/** The claim that the address gives for one side. It may be an id, or the address of its page. */
function named(table, text) {
  const id = (text ?? "").trim().replace(/^.*\/claims\/([^/?#]+).*$/, "$1");
  return table.claims.find((claim) => claim.id === id);
}

function card(table, side, result) {
  if (result) {
    const { claim } = result;
    return [
      element(
        "p",
        { class: "wk-figure" },
        element("b", {}, shortFigure(claim.value)),
        " ",
        element("span", {}, claim.label),
      ),
      element(
        "p",
        {},
        element("a", { href: claimAddress(claim.id) }, claim.system),
        element("small", {}, claim.place),
      ),
      element("p", {}, result.meaning),
      element("div", {}, verdict(table, claim)),
    ];
  }
  const id = asked.get(side);
  if (!id)
    return [
      element("small", {}, "Search by model, system or benchmark, or paste a claim's address."),
    ];
  const why = named(table, id) ? "is a finding, with no figure" : "is not a claim on this site";
  return [element("p", { class: "tool-fault" }, `“${id}” ${why}. Choose another.`)];
}

function line(title, likeness, first, second) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, title),
    element("td", {}, pill(likeness.replace(" ", "-"), capitalised(likeness))),
    element("td", { "data-side": "A" }, first),
    element("td", { "data-side": "B" }, second),
  );
}

/** What lies outside the checklist and may also explain a gap, where either claim states it. */
function* circumstances(a, b) {
  for (const [name, [first, key]] of Object.entries(a.circumstances)) {
    const [second, theirs] = b.circumstances[name];
    if (key === null && theirs === null && name !== "models") continue;
    const known = key !== null && theirs !== null;
    const likeness = !known ? "cannot tell" : key === theirs ? "same" : "different";
    yield line(capitalised(name.replace("_", " ")), likeness, first, second);
  }
}

function compare(table, a, b) {
  const said = sentences(a.claim.value, b.claim.value, gapBetween(a, b));
  [byId("answer").textContent, byId("evidence").textContent] = said;
  byId("retracted").hidden = ![a, b].some(isRetracted);
  const apart = [...scalesApart(a, b), ...termsApart(a, b)];
  byId("apart").hidden = !apart.length;
  byId("parts").textContent = new Intl.ListFormat("en-GB").format(apart);
  byId("circumstances").replaceChildren(...circumstances(a, b));
  const items = [...table.labels.missing.values()].map((title, at) =>
    line(title, itemLikeness(a.items[at], b.items[at]), a.items[at][0], b.items[at][0]),
  );
  byId("items").replaceChildren(...items);
}

async function update() {
  const [table, wanted] = [await loadTable(), String(asked)];
  const claims = SIDES.map((side) => named(table, asked.get(side)));
  const results = await Promise.all(claims.map((claim) => claim?.value && detailed(claim)));
  if (wanted !== String(asked)) return; // the reader has chosen again meanwhile
  SIDES.forEach((side, at) => {
    byId(`card-${side}`).replaceChildren(...card(table, side, results[at]));
    byId(`pick-${side}`).placeholder = results[at] ? "Choose another" : "Choose a claim";
  });
  byId("comparison").hidden = !results.every(Boolean);
  if (results.every(Boolean)) compare(table, ...results);
}

/** The results that match, with those on the other side's scale first. */
async function candidates(text, otherSide) {
  const table = await loadTable();
  const [exact, other] = [named(table, text), named(table, asked.get(otherSide))];
  const found = [...new Set([exact, ...search(table, text).claims])];
  const near = (claim) => (claim.scale === other?.scale) + (claim.place === other?.place);
  return found
    .filter((claim) => claim?.value && (claim !== other || claim === exact))
    .sort((a, b) => (b === exact) - (a === exact) || near(b) - near(a))
    .slice(0, 8)
    .map((claim, _, offered) => choice(claim, offered));
}

/** A suggestion that can be told from the others, by its id if by nothing else. */
function choice(claim, offered) {
  const { title, detail } = suggestion(claim);
  const alike = offered.filter((other) => other !== claim && other.system === claim.system);
  const apart = ["scaffold", "dates"].filter((key) => alike.some((it) => it[key] !== claim[key]));
  const looks = (it) => [suggestion(it).detail, ...apart.map((key) => it[key])].join();
  const more = [
    ...apart.map((key) => claim[key]),
    alike.some((other) => looks(other) === looks(claim)) && claim.id,
    isRetracted({ claim }) && "retracted",
  ];
  return { title, detail: [detail, ...more].filter(Boolean).join(" · "), id: claim.id };
}

const refresh = () =>
  update().then(
    () => (byId("failed").hidden = true),
    () => (byId("failed").hidden = false),
  );

SIDES.forEach((side, at) => {
  const field = byId(`pick-${side}`);
  suggest(
    field,
    side,
    (text) => candidates(text, SIDES[1 - at]),
    ({ id }) => {
      field.value = "";
      asked.set(side, id);
      remember(asked);
      refresh();
    },
  );
});
refresh();
