// Calling whichk's own Python, in a worker that starts at the first call.

export { hasPython } from "./runtime.js";

/** Python's answer to bad input, in the command's own words. */
export class Refusal extends Error {}

/** Python gave no answer: it was stopped, or it failed. The same call may be tried again. */
export class Stopped extends Error {}

let worker;

/** The calls that have no answer yet. The worker serves them in order. */
const waiting = [];

/**
 * Call `module.function` of `whichk.browser`. `files` maps relative paths to files or texts, and
 * is the working folder, which cannot be written to.
 */
export function python(name, keywords = {}, { files = {}, progress, warn } = {}) {
  return new Promise((resolve, reject) => {
    const blobs = Object.entries(files).map(([name, file]) => ({ name, data: new Blob([file]) }));
    (worker ??= started()).postMessage({ name, keywords: JSON.stringify(keywords), blobs });
    waiting.push({ resolve, reject, progress, warn });
  });
}

/** End the worker, and with it every call that is waiting. The next call starts another. */
export function stop(why = "Stopped.") {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(new Stopped(why));
}

function started() {
  const made = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  made.onerror = () => failed("its script could not be loaded");
  made.onmessage = ({ data: { doing, failure, answer, refusal, warnings } }) => {
    if (failure) return failed(failure);
    if (doing) return waiting.forEach(({ progress }) => progress?.(doing));
    const { resolve, reject, warn } = waiting.shift();
    for (const warning of warnings) warn?.(warning);
    return refusal ? reject(new Refusal(refusal)) : resolve(answer);
  };
  return made;
}

function failed(why) {
  const fix = "check the connection and try again, or use the whichk command";
  stop(`Python stopped in this browser (${why})\n  fix: ${fix}`);
}
