// What PyScript imports in place of pyodide.mjs. The loader has begun to start the interpreter
// by then, so Pyodide and PyScript load side by side.
export { version } from "../build/pyodide/pyodide.mjs";

export let provide;
const interpreter = new Promise((resolve) => (provide = resolve));

export const loadPyodide = () => interpreter;
