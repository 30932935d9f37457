// Starts Pyodide with the engine on its path, for the page or for a worker.
import contents from "../build/contents.js";
import { loadPyodide } from "../build/pyodide/pyodide.mjs";

// Where it can, Pyodide runs each task on a stack of its own. We never suspend one, and Chromium's
// garbage collector can run off the end of such a stack and crash the tab.
delete WebAssembly.Suspending;

// Pyodide knows an error by its stack, which Safari leaves off some, such as those of the network.
// Python would wait for ever on a promise that failed with one.
Error.prototype.stack ??= "";

export const generated = (path) => new URL(`../build/${path}`, import.meta.url).href;

// A browser reports a file that did not arrive as a TypeError. page.js names such an error's `url`.
const arriving = (url, step) =>
  step.catch((error) => {
    throw error instanceof TypeError ? Object.assign(new Error(`${url}: ${error}`), { url }) : error;
  });

export function download(url, watch = (response) => response) {
  const read = (response) => {
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || isPage) throw new TypeError(`not found (status ${response.status})`);
    return watch(response).blob();
  };
  return arriving(url, fetch(url).then(read));
}

export const importGenerated = (path) => arriving(generated(path), import(generated(path)));

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
const gunzip = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));
const fetchPack = (path, watch) => download(generated(path), watch).then(gunzip).then(bytesOf);

const packages = new Map();

// The bundle of a package under games/. It is fetched once, or again after a failure.
function fetchPackage(name) {
  if (!packages.has(name)) {
    const bytes = fetchPack(`code/games/${name}.pack`);
    bytes.catch(() => packages.delete(name));
    packages.set(name, bytes);
  }
  return packages.get(name);
}

export function prefetchGame(name) {
  if (Object.hasOwn(contents.games, name)) contents.games[name].forEach(fetchPackage);
}

// Pyodide would compile its WebAssembly only once its script had run, would tell no progress, and
// on failure would wait for ever. So we compile it, and slip the result in when Pyodide asks.
function supplyWebAssembly(watch) {
  const url = generated("pyodide/pyodide.asm.wasm");
  const compiled = WebAssembly.compileStreaming(fetch(url).then(watch));
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    arriving(url, compiled).catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const module = await compiled;
      const instance = WebAssembly.instantiate(module, imports);
      resolve(instance);
      return { module, instance: await instance };
    };
  });
}

// Begins the download, and returns what installs it. A worker's name holds its page's language.
function fetchLanguage() {
  const language = globalThis.i18n ?? Object.fromEntries(new URLSearchParams(self.name));
  const isEnglish = () => language.tag === "en-GB";
  const pack = !isEnglish() && fetchPack(`languages/${language.tag}.pack`).catch(() => {});
  return async (pyodide) => {
    await language.pending; // The page falls back on English if its own sentences fail to load.
    const catalogue = !isEnglish() && (await pack);
    if (!catalogue) language.useEnglish?.();
    pyodide.pyimport("core.web.runtime.language").install(language.locale, catalogue);
  };
}

// `watch` sees each large download as it begins. `onDeath` hears that the interpreter has crashed.
export async function startPython({ watch = (response) => response, onDeath }) {
  const webAssembly = supplyWebAssembly(watch);
  const script = importGenerated("pyodide/pyodide.asm.mjs");
  const library = fetchPack("library/start.pack", watch);
  const core = fetchPack("code/core.pack", watch);
  const installLanguage = fetchLanguage();
  // Offline, the page cannot fetch a module at the moment that it is imported.
  const used = globalThis.parlour?.isCached && download(generated("library/used.zip"));

  const loading = loadPyodide({
    // Pyodide insists on fetching its WebAssembly and a library. It gets empty ones.
    indexURL: "data:,",
    stdLibURL: "data:,",
    lockFileContents: contents.lock,
    createPyodideModule: async (settings) => (await script).default(settings),
    env: { PYTHONPATH: "/site/start.zip" },
    async fsInit(files) {
      files.mkdir("/site");
      files.writeFile("/site/start.zip", await library, { canOwn: true });
      if (used) files.writeFile("/site/library-used.zip", await bytesOf(await used));
    },
  });
  const [pyodide] = await Promise.all([loading, webAssembly, library, core, used]);

  pyodide._api.on_fatal = onDeath;
  pyodide.registerJsModule("_site", {
    static_url: new URL("..", import.meta.url).href,
    contents: JSON.stringify(contents),
    fetch_package: fetchPackage,
  });
  pyodide.pyimport("sitecustomize").add_download(await core);
  await installLanguage(pyodide);
  pyodide.pyimport("core.web.runtime.stdlib").install();
  return pyodide;
}
