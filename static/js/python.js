// Starts Pyodide with the engine on its path, for the page or for a worker.
import contents from "../build/contents.js";
import { loadPyodide } from "../build/pyodide/pyodide.mjs";

export const generated = (path) => new URL(`../build/${path}`, import.meta.url).href;

export async function download(url) {
  try {
    const response = await fetch(url);
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || isPage) throw new Error(`not found (status ${response.status})`);
    return response;
  } catch (error) {
    throw Object.assign(new Error(`${url}: ${error.message}`), { url });
  }
}

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
const gunzip = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

const packages = new Map();

// The archive of a package under games/. It is fetched once, or again after a failure.
function fetchPackage(name) {
  if (!packages.has(name)) {
    const bytes = download(generated(`code/games/${name}.zip`)).then(bytesOf);
    bytes.catch(() => packages.delete(name));
    packages.set(name, bytes);
  }
  return packages.get(name);
}

export function prefetchGame(name) {
  if (Object.hasOwn(contents.games, name)) contents.games[name].forEach(fetchPackage);
}

// `watch` sees each large download as it begins. `onDeath` hears that the interpreter has crashed.
export async function startPython({ watch = (response) => response, onDeath }) {
  const fetchPack = (path) => download(generated(path)).then(watch).then(gunzip).then(bytesOf);
  const archives = Promise.all([fetchPack("library/start.pack"), fetchPack("code/core.pack")]);

  const pyodide = await new Promise((resolve, reject) => {
    archives.catch(reject);
    // Pyodide fetches its own WebAssembly, tells no progress, and on failure waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      try {
        return await instantiateStreaming(watch(await response), imports);
      } catch (error) {
        reject(Object.assign(error, { url: generated("pyodide/pyodide.asm.wasm") }));
        throw error;
      }
    };
    loadPyodide({
      indexURL: generated("pyodide/"),
      // Pyodide insists on fetching a library. It gets an empty one, and ours goes first on the path.
      stdLibURL: "data:,",
      env: { PYTHONPATH: "/site/start.zip:/site/core.zip" },
      async fsInit(files) {
        const [library, core] = await archives;
        files.mkdir("/site");
        files.writeFile("/site/start.zip", library, { canOwn: true });
        files.writeFile("/site/core.zip", core, { canOwn: true });
      },
    }).then(resolve, reject);
  });

  pyodide._api.on_fatal = onDeath;
  pyodide.registerJsModule("_site", {
    static_url: new URL("..", import.meta.url).href,
    contents: JSON.stringify(contents),
    fetch_package: fetchPackage,
  });
  pyodide.pyimport("core.web.library").install();
  return pyodide;
}
