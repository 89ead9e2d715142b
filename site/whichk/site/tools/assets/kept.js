// Work that survives a reload. It stays in this browser, apart from other sites on the same host.

import { address } from "./dom.js";

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

async function asking(question) {
  if (!database) {
    const opening = indexedDB.open(address(""));
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    database = settled(opening);
  }
  return settled(question((await database).transaction("work", "readwrite").objectStore("work")));
}

/** Keep plain data or files under a name. Says whether the browser allowed it. */
export const keep = (name, work) =>
  asking((store) => store.put(work, name)).then(() => true, () => false);

/** What was kept under a name, if anything was. */
export const kept = (name) => asking((store) => store.get(name)).catch(() => undefined);

export const forget = (name) => asking((store) => store.delete(name)).catch(() => undefined);
