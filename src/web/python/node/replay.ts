/** Run cells as a page would, and save each answer. Each step is announced on standard output. */

import { writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";

import type { Manifest } from "../../schema/manifest";
import { packagesFor } from "../needs";
import type { Service } from "../protocol";
import { type Plan, deliver, main, readPlan, scratch, start } from "./host";

interface Step {
  action: keyof Service;
  given: { source?: string };
}

interface ReplayPlan extends Plan {
  manifest: Manifest;
  jobs: Step[][];
  /** Whether this process takes the jobs that need only the base packages, or the others. */
  light: boolean;
  /** The source of `lessonkit.runtime.isolation`. */
  isolation: string;
}

main(async () => {
  const plan = readPlan<ReplayPlan>();
  const { manifest } = plan;
  const needs = (steps: Step[]): string[] =>
    packagesFor(
      manifest,
      steps.map(({ given }) => given.source ?? ""),
    );
  const isLight = (steps: Step[]): boolean => needs(steps).length === manifest.base.length;
  const jobs = [...plan.jobs.entries()].filter(([, steps]) => isLight(steps) === plan.light);
  if (!jobs.length) return;

  let late: string[] = [];
  const installed = new Set([manifest.base[0]]);
  const python = await start(plan, manifest.packages[manifest.base[0]], {
    onRest: (file, path) => late.push(`${file} for ${path}`),
  });
  const isolation = python.pyodide.runPython(`${plan.isolation}\nIsolation()`);

  for (const [job, steps] of jobs) {
    isolation.reset();
    for (const [index, { action, given }] of steps.entries()) {
      writeSync(1, `\nlessonkit-step ${job} ${index}\n`);
      const needed = needs(steps.slice(0, index + 1));
      const missing = needed.filter((name) => manifest.packages[name].hot.integrity);
      let answer;
      if (!missing.length) {
        for (const name of needed.filter((name) => !installed.has(name))) {
          await python.install(await deliver(plan, manifest.packages[name]));
          installed.add(name);
        }
        const hidden = Object.entries(manifest.imports)
          .filter(([, names]) => names.some((name) => !needed.includes(name)))
          .map(([module]) => module);
        isolation.hide(hidden.join(" "));
        answer = python.ask(action, given);
      }
      const result = JSON.stringify({ answer, missing, late });
      writeFileSync(join(scratch, `${job}-${index}.result`), result);
      late = [];
    }
    if (installed.size > 1) python.ask("reset", { session: "replay" });
  }
});
