/** Run a warm-up script, and save the files that it opened, modules as bytecode. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { zipSync } from "fflate";

import type { Package } from "../../schema/manifest";
import { type Plan, deliver, main, readPlan, scratch, start } from "./host";

interface TracePlan extends Plan {
  /** The standard library first. */
  packages: Package[];
  script: string;
}

// Unchecked bytecode is loaded without opening its source, which can then stay on the server.
const COMPILE = `
import py_compile
def compile_module(path):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    return py_compile.compile(path, doraise=True, invalidation_mode=mode)
compile_module
`;

main(async () => {
  const plan = readPlan<TracePlan>();
  const [stdlib, ...others] = plan.packages;
  const opened = new Set<string>();
  const python = await start(plan, stdlib, {
    // The same bytes at each build; and tracebacks show lines, so columns are dead weight.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    onOpen: (path) => opened.add(path),
  });
  for (const wanted of others) await python.install(await deliver(plan, wanted));
  const { pyodide, files } = python;
  pyodide.runPython(plan.script, { filename: "warm-up" });

  const paths = [...opened].filter(
    (path) => path.startsWith(`${files.root}/`) && pyodide.FS.isFile(pyodide.FS.stat(path).mode),
  );
  const compile: (path: string) => string = pyodide.runPython(COMPILE);
  const entries = paths
    .sort()
    .map((path) => (path.endsWith(".py") ? compile(path) : path))
    .map((path) => [path.slice(files.root.length + 1), pyodide.FS.readFile(path)]);
  writeFileSync(join(scratch, "opened.zip"), zipSync(Object.fromEntries(entries), { level: 0 }));
});
