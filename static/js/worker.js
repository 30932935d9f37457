// A second interpreter, for work that would freeze the page.
// If it cannot start, or dies, the page gets the Worker's "error" event.
import "./touch-points.js";
import { startPython } from "./python.js";

const report = (error) => reportError(error);

startPython({ onDeath: report })
  .then((pyodide) => pyodide.runPython("from core.web.runtime.worker_main import main; main()"))
  .catch(report);
