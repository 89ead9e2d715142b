// What the tools share. They build pages from nodes and never from markup, so text stays text.

/** The address of a page of this site, wherever the site is served from. */
export const address = (path) => new URL(`../../${path}`, import.meta.url).href;

export const claimAddress = (id) => address(`claims/${encodeURIComponent(id)}/`);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

/** An HTML element. Children that are strings become text, and empty ones are left out. */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** An SVG element. */
export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const byId = (id) => document.getElementById(id);

/** A status as a word, with its shape and colour. */
export const pill = (status, words) => element("span", { class: `wk-pill ${status}` }, words);

/** The shape for the status of one of the six items. */
export const mark = (status) => element("i", { class: `wk-mark ${status}` });

/** One of the JSON files beside this module. */
export async function fetched(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file} could not be loaded (${response.status})`);
  return response.json();
}

/** Which of several files holds a claim, as in results.py. */
export const shardOf = (id) => [...id].reduce((sum, letter) => sum + letter.charCodeAt(), 0) % 64;

/** This page's address with other parameters. */
export function addressWith(parameters) {
  const query = String(parameters).replaceAll("%2F", "/").replaceAll("%40", "@");
  return location.pathname + (query && `?${query}`) + location.hash;
}

let pause;

/** Keep the state in the address. It waits for a pause, as browsers limit how often it changes. */
export function remember(parameters) {
  const here = addressWith(parameters);
  clearTimeout(pause);
  pause = setTimeout(() => history.replaceState(null, "", here), 150);
}

/** Show a field's fault beside it, or clear it. */
export function showFault(field, fault = "") {
  field.setAttribute("aria-invalid", Boolean(fault));
  byId(`${field.id}-fault`).textContent = fault;
}

async function copy(block, button) {
  const items = [...block.querySelectorAll("li")].map((item) => `- ${item.textContent}`);
  try {
    await navigator.clipboard.writeText(items.join("\n") || block.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(block); // a page on plain HTTP has no clipboard
    button.textContent = "Selected, for you to copy";
  }
}

/** A button that copies the text of a block. */
export function copier(block, what) {
  const label = `Copy ${what}`;
  const attributes = { type: "button", class: "wk-copier", "aria-live": "polite" };
  const button = element("button", attributes, label);
  button.addEventListener("click", () => copy(block, button));
  button.addEventListener("blur", () => (button.textContent = label));
  return button;
}

/** Offer text as a file. It is made in the browser, and nothing is sent. */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
