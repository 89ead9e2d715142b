// Taking a changed record to the registry's editors: by their editor, a message or a download.

import { part, say } from "./controls.js";
import { download } from "./dom.js";

// What mail programs and code hosts are safe to take.
const LONGEST = { "mailto:": 1800, other: 6000 };

const [edit, send] = [part("edit"), part("send")];
const bases = new Map([edit, send].map((link) => [link, link?.href]));

let change;

async function copy(name, what) {
  try {
    await navigator.clipboard.writeText(change[name]);
    say("carried", `${what} is on your clipboard.`);
  } catch {
    part(name).closest("details").open = true; // a page on plain HTTP has no clipboard
    getSelection().selectAllChildren(part(name));
    say("carried", `${what} could not be copied. It is selected below, for you to copy.`);
  }
}

/** Offer a changed file, or withdraw the offer. */
export function offer(id, path, { file, patch, changes }, author) {
  change = { id, file, patch };
  part("ready").hidden = !file;
  say("carried", "");
  if (!file) return;
  for (const [name, text] of Object.entries({ file, patch, path })) part(name).textContent = text;
  if (edit) edit.href = bases.get(edit) + path;
  if (!send) return;
  const link = (...body) =>
    `${bases.get(send)}${id}&body=${encodeURIComponent(body.flat().join("\r\n").toWellFormed())}`;
  const summary = [...changes.map((each) => `- ${each}`), ...(author ? ["", `By ${author}`] : [])];
  const whole = link(summary, "", "````diff", patch.trimEnd().split(/\r?\n/), "````");
  const fits = (address) => address.length <= (LONGEST[send.protocol] ?? LONGEST.other);
  const asking = "Paste the change from your clipboard here:";
  send.href = [whole, link(summary, "", asking, "")].find(fits) ?? link(asking, "");
  part("too-long").hidden = fits(whole);
}

edit?.addEventListener("click", () => copy("file", "The file"));
send?.addEventListener("click", () => part("too-long").hidden || copy("patch", "The change"));
part("download")?.addEventListener("click", () =>
  download(`${change.id}.yaml`, "application/yaml", change.file),
);
