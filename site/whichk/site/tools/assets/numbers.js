// Numbers as people type them, as sources print them, and as whichk shows them.

/** A share in percentage points, to one decimal. Halves round up, as in print. */
export const points = (share) => (share * 100 + 1e-9).toFixed(1);

export const percent = (share) => `${points(share)}%`;

export const grouped = (count) => count.toLocaleString("en");

export const plural = (count, one, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** A whole number, with or without separators between its thousands; else NaN. */
export function wholeNumber(text) {
  return /^-?(\d{1,15}|[1-9]\d{0,2}([, ]\d{3}){1,4})$/.test(text)
    ? Number(text.replace(/[, ]/g, ""))
    : NaN;
}

/** A number with a decimal point or a decimal comma; else NaN. */
export function decimal(text) {
  return /^(\d{1,15}([.,]\d*)?|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** The part and the whole in a printed figure, such as "~70%" or "344/489", as exact integers. */
function terms(figure) {
  const numbers = figure.match(/\d[\d.,]*/g);
  const printed = figure.includes("%") ? [numbers[0].replace(",", "."), "100"] : numbers;
  return printed.map((number) => {
    const [whole, decimals = ""] = number.replaceAll(",", "").split(".");
    return BigInt(whole + decimals.padEnd(20, "0"));
  });
}

/** A printed figure from 0 to 1. */
export function shareOf(figure) {
  const [part, whole] = terms(figure);
  return Number(part) / Number(whole);
}

/** A figure as printed, unless it is a count or has more digits than anyone would read. */
export function shortFigure(figure) {
  if (!/\/|[.,]\d{3}/.test(figure)) return figure;
  return figure.match(/^[^\d\s]*/)[0] + percent(shareOf(figure));
}
