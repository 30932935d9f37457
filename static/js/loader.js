// Starts Python under PyScript, and shows how far it has got. page.js explains any failure.
import contents from "../build/contents.js";
import { provide } from "./interpreter.js";
import { download, generated, importGenerated, prefetchGame, startPython } from "./python.js";

const loading = document.getElementById("loading");
const total = Object.values(contents.sizes).reduce((sum, size) => sum + size);
// From the offline copy there is no download to wait for, and counting it would only take time.
const { isCached } = parlour;
let received = isCached ? total : 0;

function add(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}

const percentReceived = () => Math.floor((100 * received) / total);

function showProgress() {
  Object.assign(loading.querySelector("progress"), { max: total, value: received });
  const percent = percentReceived();
  loading.querySelector("span").textContent =
    received < total ? i18n.gettext("Loading… {percent}%", { percent }) : i18n.gettext("Starting…");
}

// Counts a copy of the body, so that the browser can still compile and cache the original.
function watch(response) {
  if (isCached) return response;
  const counter = new WritableStream({
    write(chunk) {
      const before = percentReceived();
      received += chunk.length;
      if (percentReceived() !== before) showProgress();
    },
  });
  // Whoever reads the original reports a broken download.
  response.clone().body.pipeTo(counter).catch(() => {});
  return response;
}

function markChosenGame(game) {
  for (const card of document.querySelectorAll("[data-game]")) {
    card.ariaBusy = card.dataset.game === game ? "true" : null;
  }
}

function followAddress() {
  const name = location.hash.toLowerCase().match(/^#\/?(?:daily\/)?(\w+)/)?.[1];
  const game = document.querySelector(`[data-alias="${name}"]`)?.dataset.game ?? name;
  markChosenGame(game);
  prefetchGame(game);
}

async function importPyScript() {
  for (const path of contents.pyscript) {
    add("link", { rel: "modulepreload", href: generated(path) });
  }
  // PyScript loads its plugins unless they are turned off for MicroPython as well.
  const config = document.querySelector("script[type=py]").getAttribute("config");
  const file = await download(new URL(config, location).href);
  add("mpy-config", { textContent: await file.text() });
  const pyscript = await importGenerated("pyscript/core.js");
  if (!pyscript.config.py?.interpreter) throw new Error("PyScript could not read pyscript.toml.");
  return pyscript;
}

// Before our script, PyScript puts a long one that writes out its package. We have that compiled.
function withoutPyScriptSources(pyodide) {
  const { runPythonAsync } = pyodide;
  const ours = (code) => code.split("\ndel _pyscript\n").pop();
  pyodide.runPythonAsync = (code, options) => runPythonAsync(ours(code), options);
  return pyodide;
}

async function start() {
  showProgress();
  i18n.pending?.then(showProgress);
  followAddress();
  addEventListener("hashchange", followAddress);
  const done = new Promise((resolve) => addEventListener("py:done", resolve));

  await parlour.drawn; // by last-screen.js
  const [pyodide, pyscript] = await Promise.all([
    startPython({ watch, onDeath: (error) => parlour.fail(error.stack || error, "died") }),
    importPyScript(),
  ]);
  // This is where PyScript sends an exception that escapes from our main script.
  pyscript.hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      parlour.fail(error, "start");
    };
  });
  provide(withoutPyScriptSources(pyodide));

  await done;
  parlour.started();
  loading.hidden = true;
}

if (!parlour.hasFailed()) {
  await start().catch((error) => parlour.fail(error));
  removeEventListener("hashchange", followAddress);
  markChosenGame(null);
  document.documentElement.classList.remove("no-menu");
}
