/** The interpreter under Node, on archives read from the disk. */

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";

import { expand } from "../expand";
import { EMPTY_ZIP, type Host, Interpreter } from "../interpreter";
import type { Asset, Package } from "../../schema/manifest";
import type { Delivery } from "../protocol";

/** What every plan holds. The build writes it in a scratch folder, and gives its path. */
export interface Plan {
  /** Where each file of the site is on the disk. */
  paths: Record<string, string>;
  wasm: Asset;
}

const planPath = process.argv[2];
export const scratch = dirname(planPath);

export function readPlan<T extends Plan>(): T {
  return JSON.parse(readFileSync(planPath, "utf-8"));
}

const expanded: Record<string, Promise<Blob>> = {};

function read(plan: Plan, asset: Asset): Promise<Blob> {
  const onDisk = () => new Blob([readFileSync(plan.paths[asset.file])]).stream();
  return (expanded[asset.file] ??= expand(asset, onDisk()));
}

export async function deliver(plan: Plan, wanted: Package): Promise<Delivery> {
  return { package: wanted, hot: await read(plan, wanted.hot) };
}

export async function start(
  plan: Plan,
  stdlib: Package,
  { onRest, ...host }: Partial<Host> & { onRest?: (file: string, path: string) => void },
): Promise<Interpreter> {
  const stdLibURL = join(scratch, "empty.zip");
  writeFileSync(stdLibURL, EMPTY_ZIP);
  const wasm = await (await read(plan, plan.wasm)).arrayBuffer();
  writeFileSync(join(scratch, "pyodide.asm.wasm"), new Uint8Array(wasm));
  const readRest = ({ package: { rest } }: Delivery, rank: number, path: string): Uint8Array => {
    onRest?.(rest![rank].file, path);
    return readFileSync(plan.paths[rest![rank].file]);
  };
  return Interpreter.start(
    { indexURL: scratch, stdLibURL, readRest, ...host },
    deliver(plan, stdlib),
  );
}

// In a thread, since a cell may never give the main one back.
const END_WITH_PARENT = `
const parent = process.ppid;
const end = () => process.kill(process.pid, "SIGKILL");
setInterval(() => {
  try {
    if (process.ppid !== parent) end();
    process.kill(parent, 0);
  } catch {
    end();
  }
}, 500);`;

/** Node would print the line that threw, and a minified bundle is one line. */
export function main(work: () => Promise<void>): void {
  new Worker(END_WITH_PARENT, { eval: true }).unref();
  work().catch((error: unknown) => {
    console.error(String(error));
    process.exit(1);
  });
}
