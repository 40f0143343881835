/** Which packages a cell needs. */

import type { Manifest } from "../schema/manifest";

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*|[^;\n]*)/gm;

/** Each module that the code may import, with its parents: "a.b" gives "a" and "a.b". */
function importedBy(source: string): string[] {
  const code = source.replace(/#.*/g, "").replace(/\\\r?\n/g, " ");
  return [...code.matchAll(IMPORT)].flatMap(([, from, names]) =>
    names.split(",").flatMap((name) => {
      const parts = `${from ? `${from}.` : ""}${/[\w.]+/.exec(name)?.[0] ?? ""}`.split(".");
      return parts.map((_, index) => parts.slice(0, index + 1).join("."));
    }),
  );
}

/** The packages that this code needs, each after those that it depends on. */
export function packagesFor(manifest: Manifest, sources: string[]): string[] {
  const needed = new Set<string>();
  const add = (name: string): void => {
    manifest.packages[name].depends?.forEach(add);
    needed.add(name);
  };
  manifest.base.forEach(add);
  for (const module of sources.flatMap(importedBy)) {
    if (Object.hasOwn(manifest.imports, module)) manifest.imports[module].forEach(add);
  }
  for (const [name, pattern] of Object.entries(manifest.implied))
    if (sources.some((source) => new RegExp(pattern).test(source.replace(/#.*/g, "")))) add(name);
  return [...needed];
}
