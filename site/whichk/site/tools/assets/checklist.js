// The form's score until Python has started, and on a site without it. `spec` comes from form.py.

/** Whether an answer pins one thing down. */
function earns({ words, vague, type, minimum, maximum, exclusiveMinimum }, text = "") {
  if (words.includes(text)) return true;
  if (vague) return !new RegExp(vague, "iu").test(text.replace(/[İı]/g, "i").replace(/\s+/g, " "));
  const form = { integer: /^[+-]?\d+(\.0+)?$/, number: /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i };
  const number = form[type]?.test(text) ? Number(text) : NaN;
  return isFinite(number) && !(number < minimum || number > maximum || number <= exclusiveMinimum);
}

/** Whether the catalogue knows a benchmark's name as that of a subset, as "SWE-bench Lite" is. */
function namesSubset(spec, name = "") {
  const spelt = name.normalize("NFKD").toLowerCase().replaceAll("τ", "tau").replaceAll("+", "plus");
  const isKnown = (text) => spec.subsets.includes(text.replace(/[^\p{L}\p{N}]/gu, ""));
  const [, owner = "", last = ""] = spelt.match(/^(\S*)\/(\S+)$/) ?? []; // as logs print it
  return isKnown(spelt.replace(/ (subset|split|set)\)$/, "")) || (isKnown(last) && !isKnown(owner));
}

/** The completeness, with the halves and items that earn any of it. The rest have no status. */
export function score(spec, answers) {
  const meant = (name) => (name === "k" && answers.metric === "cover@tau" ? "tau" : name);
  const stated = (name) =>
    earns(spec.earns[meant(name)], answers[name]?.trim()) ||
    (name === "subset" && namesSubset(spec, answers.benchmark?.trim()));
  const [facts, items] = [{}, {}];
  for (const [item, halves] of Object.entries(spec.items)) {
    const [name, word] = spec.settles[item] ?? [];
    const settled = name && stated(name) && answers[name].trim().toLowerCase() === word;
    const earned = halves.filter((half) => settled || half.facts.some(stated));
    for (const half of earned) facts[half.name] = "disclosed";
    if (earned.length) items[item] = earned.length > 1 ? "disclosed" : "partial";
  }
  const share = Object.keys(facts).length / Object.values(spec.items).flat().length;
  return { facts, items, completeness: Math.round(100 * share) };
}

const quoted = (text) => (/^[\w@%/.:,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The `whichk new` that takes these answers, for a POSIX shell. */
export function command(spec, answers) {
  const options = Object.entries(answers).map(([name, text]) => [spec.options[name], text.trim()]);
  return ["whichk", "new", ...options.flat(2).map(quoted)].join(" ");
}
