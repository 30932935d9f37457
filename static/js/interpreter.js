// What PyScript imports in place of pyodide.mjs. The loader has begun to start the interpreter
// by then, so Pyodide and PyScript load side by side.
export { version } from "../build/pyodide/pyodide.mjs";

export let provide;
const interpreter = new Promise((resolve) => (provide = resolve));

// PyScript first opens its cache of packages in IndexedDB, and gives up where storage is blocked.
// We install no packages that way, so until it asks for the interpreter it sees an empty database.
function answerWith(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => answerWith([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
const standIn = { configurable: true, value: { open: () => answerWith(database) } };
const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
if (real.configurable !== false) Object.defineProperty(window, "indexedDB", standIn);

export function loadPyodide() {
  Object.defineProperty(window, "indexedDB", real);
  return interpreter;
}
