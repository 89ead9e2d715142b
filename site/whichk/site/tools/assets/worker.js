// Pyodide, off the page's thread. A library is fetched when Python first imports it.

const RUNTIME = new URL("../runtime/", import.meta.url);
const FOLDER = "/given";

const IMPORT_HOOK = `
import importlib, sys
from importlib.machinery import PathFinder
from worker import install

class Fetcher:
    def find_spec(name, *_):
        if install(name):
            importlib.invalidate_caches()
            return PathFinder.find_spec(name)

sys.meta_path.append(Fetcher)
from whichk.browser.calling import call
call
`;

const notLoaded = (file) => new Error(`${String(file).split("/").at(-1)} could not be loaded`);

/** Pyodide takes an error page for its file, and waits for ever on WebAssembly that is broken. */
function watchLoading() {
  const [fetching, instantiating] = [fetch, WebAssembly.instantiateStreaming];
  const lost = (file) => new Promise(() => fail(notLoaded(file)));
  self.fetch = async (file, options) => {
    const response = await fetching(file, options).catch(() => undefined);
    return response?.ok ? response : lost(file);
  };
  WebAssembly.instantiateStreaming = (...given) => instantiating(...given).catch(fail);
}

/** An import cannot wait for a promise, and a worker may block. */
function fetchedNow(file, responseType) {
  const request = Object.assign(new XMLHttpRequest(), { responseType });
  request.open("GET", new URL(file, RUNTIME), false);
  request.send();
  if (request.status !== 200) throw notLoaded(file);
  return request.response;
}

async function start() {
  postMessage({ doing: "Loading Python, about 11 MB on a first visit…" });
  watchLoading();
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME));
  const pyodide = await loadPyodide();
  const libraries = new Map(Object.entries(fetchedNow("libraries.json", "json")));
  libraries.set("whichk", "whichk.zip");
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");

  function install(module) {
    if (!libraries.has(module)) return false;
    postMessage({ doing: `Loading ${module}…` });
    try {
      pyodide.unpackArchive(fetchedNow(libraries.get(module), "arraybuffer"), "zip", { extractDir });
    } catch (error) {
      fail(error); // here, since Python might take the error for a fault in the user's file
    }
    postMessage({ doing: "Working…" });
    return libraries.delete(module);
  }

  pyodide.registerJsModule("worker", { install });
  pyodide.FS.mkdir(FOLDER);
  return { FS: pyodide.FS, call: pyodide.runPython(IMPORT_HOOK) };
}

/** The files are mounted and not copied, so that one that is too large is refused unread. */
function serve({ FS, call }, { name, keywords, blobs }) {
  postMessage({ doing: "Working…" });
  FS.mount(FS.filesystems.WORKERFS, { blobs }, FOLDER);
  FS.chdir(FOLDER);
  const reply = call(name, keywords);
  FS.chdir("/");
  FS.unmount(FOLDER);
  postMessage(JSON.parse(reply));
}

function fail(error) {
  console.error(error);
  postMessage({ failure: String(error.message).trim().split("\n").at(-1) });
}

const ready = start();
onmessage = ({ data }) => ready.then((python) => serve(python, data)).catch(fail);
