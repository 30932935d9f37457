// Calls one Python function under Pyodide. node.py writes the request and reads the answer.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [requestFile, answerFile] = process.argv.slice(2);
const request = JSON.parse(readFileSync(requestFile, "utf8"));

const { loadPyodide } = await import(pathToFileURL(request.pyodide));
// Bytecode that is compiled here has no column numbers, which makes it a fifth smaller.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: request.library, env });
for (const [inside, root] of Object.entries(request.mounts)) {
  pyodide.FS.mkdirTree(inside);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, inside);
}

// Pyodide's own process_time is a wall clock.
pyodide.globals.set("cpu_seconds", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
pyodide.globals.set("call", request.call);
try {
  const answer = pyodide.runPython(`
    import importlib, json, sys, time
    time.process_time = cpu_seconds
    sys.path[:1], module, function, args = json.loads(call)
    json.dumps(getattr(importlib.import_module(module), function)(*args))
  `);
  writeFileSync(answerFile, answer);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
