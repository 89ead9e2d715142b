// The ways to give the page files: drop them, choose them, or paste a text.

import { byId } from "./dom.js";

/** Files up to this size are copied, since a browser refuses to read one that has since changed. */
const COPIED = 100e6;

const isLeftOut = (name) => name.startsWith(".") || name === "node_modules";

const asked = (method) => new Promise(method);

async function* filesIn(entry) {
  if (entry.isFile) return yield [entry.fullPath.slice(1), await asked(entry.file.bind(entry))];
  const reader = entry.createReader();
  for (let batch; (batch = await asked(reader.readEntries.bind(reader))).length;) {
    for (const each of batch) if (!isLeftOut(each.name)) yield* filesIn(each);
  }
}

async function dropped({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return chosen(files);
  const found = [];
  for (const entry of entries) for await (const pair of filesIn(entry)) found.push(pair);
  return found;
}

const chosen = (files) =>
  [...files]
    .map((file) => [file.webkitRelativePath || file.name, file])
    .filter(([path]) => !path.split("/").slice(1).some(isLeftOut));

async function held(finding) {
  const pairs = await finding;
  if (!pairs.length) throw new Error("This folder holds no files.");
  if (pairs.reduce((sum, [, file]) => sum + file.size, 0) > COPIED)
    return Object.fromEntries(pairs);
  const copy = async ([path, file]) => [path, new File([await file.arrayBuffer()], file.name)];
  return Object.fromEntries(await Promise.all(pairs.map(copy)));
}

/** Call `take` with a promise of the files, by their relative paths, whenever some are given. */
export function onFiles(take) {
  for (const input of [byId("doc-files"), byId("doc-folder")]) {
    const changed = () => {
      if (input.files.length) take(held(chosen(input.files)));
      input.value = "";
    };
    input.addEventListener("change", changed);
    changed(); // a choice may be made before this script has come
  }

  // The whole page takes a drop, or a near miss would open the file in its place.
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("doc-drop").classList.toggle("tool-over", type === "dragover");
      if (type === "drop") take(held(dropped(event.dataTransfer)));
    });
  }

  const [form, opener] = [byId("doc-paste"), byId("doc-pasting")];
  const { text, suffix } = form.elements;
  const unfold = (open) => {
    form.hidden = !open;
    opener.setAttribute("aria-expanded", open);
    (open ? text : opener).focus();
  };
  opener.addEventListener("click", () => unfold(form.hidden));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = `pasted.${suffix.value}`;
    unfold(false);
    take({ [name]: new File([text.value], name) });
  });
}
