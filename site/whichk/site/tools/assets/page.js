// What any page gains from a script. Each part reads well enough without it.

import { address, byId, copier } from "./dom.js";

// A site that was built without its own address learns it here.
for (const node of document.querySelectorAll("[data-address]")) {
  node.textContent = address(node.dataset.address);
}

// The draft of a message takes its subject as an issue form would.
const subject = new URLSearchParams(location.search).get("title");
if (subject && byId("subject")) byId("subject").textContent = subject;

for (const block of document.querySelectorAll("[data-copy]")) {
  block.after(copier(block, block.dataset.copy));
}

/** A link to a group of scores is a request to see them. */
function unfold(hash) {
  const scores = byId(hash.slice(1))?.nextElementSibling?.querySelector(".wk-views details");
  if (scores) scores.open = true;
}

unfold(location.hash);
addEventListener("click", ({ target }) => unfold(target.closest("a[href^='#']")?.hash ?? ""));
