// An iPad calls itself a Mac. Pyodide tells them apart by their touch points, to keep clear of a
// WebAssembly feature that crashes iOS. A worker has no such count, so the page's comes in its name.
const touchPoints = Number(new URLSearchParams(self.name).get("touch"));
Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
