/**
 * An iPad calls itself a Mac. Pyodide tells them apart by `navigator.maxTouchPoints`, to avoid
 * WebAssembly features that crash there, but a worker has no such property: its name carries it.
 * This module must run before Pyodide's, which asks as soon as it loads.
 */

const touchPoints = Number(self.name.split(":")[1] ?? 0);
if (!("maxTouchPoints" in navigator))
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

export {};
