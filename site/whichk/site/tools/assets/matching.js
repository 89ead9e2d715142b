// The claims that a query asks for, best first, and what of it is not on record.

import { shareOf } from "./numbers.js";
import { understand } from "./query.js";
import { keyOf, pattern } from "./words.js";

// What each match adds. The model itself with a rounded figure beats a relative with the exact one.
const WORTH = { model: 8, figure: 12, rounded: 7, further: 5, benchmark: 3, word: 2, whole: 0.5 };
const LIKE_A_MODEL = /^\p{L}{2,}-?\d/u;

const listed = (names) => [...new Set(names.map((each) => each.title ?? each.text))].join(" or ");
const isAny = (keys, names) => names.some(({ ids }) => ids.some((id) => keys.includes(id)));
const mentions = (claim, names) => names.some(({ pattern }) => pattern.test(claim.names));

/** Whether it is one of these very models, by the catalogue or as its source printed it. */
function isOf(claim, models) {
  if (!models.length) return false;
  claim.printed ??= keyOf(claim.system?.split(" (")[0]);
  return isAny(claim.model, models) || models.some(({ text }) => text === claim.printed);
}

/** `gap` says what was asked for and is not on record, and `unused` has words that no match has. */
export function search(table, query) {
  const sought = understand(table, query);
  const named = byNames(table.claims, sought);
  const isFigure = (word) => word.figure && !named.some((claim) => word.whole.test(claim.names));
  const figures = [...sought.figures, ...sought.words.filter(isFigure).map((word) => word.figure)];
  const terms = [
    ...sought.claimant.map((lab) => labTerm(table, lab)),
    ...sought.words.filter((word) => !isFigure(word)).map(wordTerm),
  ];
  const all = rated(named, sought, figures, terms);
  const kept = narrowed(all, sought, figures, terms);
  const claims = kept.sort((a, b) => b.worth - a.worth).map(({ claim }) => claim);
  const id = query.trim();
  const exact = table.claims.find((claim) => claim.id === id);
  if (exact) return { claims: [...new Set([exact, ...claims])], gap: "", respelt: [], unused: [] };
  const unused = terms.filter((term) => !claims.some(term.worth)).map(({ text }) => text);
  const gap = claims.length ? gapIn(all, kept, { ...sought, figures, terms, unused, query }) : "";
  return { claims, gap, respelt: sought.respelt, unused };
}

/** Whether it is on one of the benchmarks, or may be, since its subset is not known. */
function isOn(claim, benchmarks) {
  const mayBe = (id) => claim.benchmark.length === 1 && id.startsWith(`${claim.benchmark[0]}/`);
  const isNamed = isAny(claim.benchmark, benchmarks) || mentions(claim, benchmarks);
  return isNamed || benchmarks.some(({ ids }) => ids.some(mayBe));
}

/** The claims on the models named and their relatives: on the benchmarks named, if any is. */
function byNames(claims, { model, benchmark }) {
  const isKin = (claim) => isAny(claim.model, model) || mentions(claim, model);
  const of = model.length ? claims.filter(isKin) : claims;
  const both = benchmark.length ? of.filter((claim) => isOn(claim, benchmark)) : of;
  return both.length ? both : of;
}

const wordTerm = ({ text, pattern, whole }) => ({
  text,
  weight: /\p{L}/u.test(text) ? 1 : 0.25, // "Grok 9" asks for Grok, not for a 9B model
  worth: ({ words, names }) => pattern.test(words) && WORTH.word + WORTH.whole * whole.test(names),
});

/** A lab is named as the claimant or as the model's maker. */
function labTerm({ makers }, { ids, title, pattern }) {
  const made = (claim) => claim.model.some((model) => ids.includes(makers[model]));
  const said = (claim) => ids.includes(claim.claimant[0]);
  const worth = (claim) => {
    const roles = said(claim) + made(claim);
    return roles || pattern.test(claim.words) ? WORTH.word + WORTH.whole * roles : 0;
  };
  return { text: title, weight: 1, worth };
}

function figureWorth(claim, { percent, slack, text }) {
  claim.percents ??= [claim.value, ...claim.further].filter(Boolean).map((f) => 100 * shareOf(f));
  const [gap, ...further] = claim.percents.map((each) => Math.abs(each - percent) - 1e-9);
  if (gap <= Math.min(slack, 0.05)) return WORTH.figure - gap;
  if (gap <= slack) return WORTH.rounded - gap;
  const isSaid = claim.statement && pattern(text).test(claim.names);
  return isSaid || further.some((each) => each <= slack) ? WORTH.further : 0;
}

function rated(claims, { model, benchmark }, figures, terms) {
  return claims.map((claim) => {
    const own = isOf(claim, model);
    const figure = Math.max(0, ...figures.map((each) => figureWorth(claim, each)));
    let worth = figure + WORTH.model * own;
    worth += WORTH.benchmark * isAny(claim.benchmark, benchmark);
    let met = 0;
    for (const term of terms) {
      const got = term.worth(claim);
      [worth, met] = [worth + got, met + (got ? term.weight : 0)];
    }
    return { claim, own, figure, met, worth };
  });
}

/** Those that hold the most of the other words. A stray word never hides the figure asked for. */
function narrowed(all, { model, benchmark }, figures, terms) {
  const most = all.reduce((most, { met }) => Math.max(most, met), 0);
  if (model.length && figures.length) return all;
  if (most) return all.filter(({ met, figure }) => met === most || (met && figure));
  if (model.length || benchmark.length || !(figures.length || terms.length)) return all;
  return all.filter(({ figure }) => figure);
}

/** What was asked for and is not among the matches, in words. Empty if all of it is there. */
function gapIn(all, kept, { model, benchmark, figures, terms, unused, query }) {
  const [models, benchmarks, figure] = [model, benchmark, figures].map(listed);
  const named = [models && `for ${models}`, benchmarks && `on ${benchmarks}`].filter(Boolean);
  const subject = (models || !terms.length ? named.join(" ") : "") || "for this search";
  const stranger = !models && unused.find((word) => LIKE_A_MODEL.test(word));
  if (stranger) {
    return `No score is on record for ${[stranger, ...named].join(" ")}. Here are others.`;
  }
  const none = `No score is on record ${subject}.`;
  if (benchmarks && !isOn(kept[0].claim, benchmark)) return `${none} Here are others.`;
  const own = all.filter((each) => each.own);
  if (!figure) return models && !own.length ? `${none} These have similar names.` : "";
  const best = (some) => some.reduce((a, b) => (b.figure > a.figure ? b : a));
  const [mine, { claim, figure: worth }] = [best(own.length ? own : kept), best(kept)];
  if (!worth) return `${figure} is not on record ${subject}. Here is what is.`;
  const isSpeltOut = worth > WORTH.further && keyOf(query).includes(claim.printed);
  if (mine.figure > WORTH.further || isSpeltOut || claim.statement) return "";
  return mine.figure
    ? `${figure} is not the main figure of a claim. It is on the page of ${mine.claim.system}.`
    : `${figure} is on record under a similar name: ${claim.system}.`;
}
