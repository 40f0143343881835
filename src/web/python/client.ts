/**
 * Python for the page: one worker, started at the first call, that does one thing at a time.
 * Promises are rejected with the errors of `./errors`, whose messages are for the reader.
 */

import type { Check, Grade, Output, Variable } from "../schema/shown";
import { config } from "../page/config";
import { Connection, assetsOf, checkSupport } from "./connection";
import * as downloads from "./downloads";
import { PythonError, Stopped } from "./errors";
import { packagesFor } from "./needs";
import type { Reply, Service } from "./protocol";

export interface Progress {
  phase: "download" | "start" | "run";
  /** In French, ready to show. */
  message: string;
  /** From 0 to 1, when it is known. */
  fraction?: number;
}
export type OnProgress = (progress: Progress) => void;

export interface PendingDownload {
  bytes: number;
  /** The packages not yet on this device, by name: "python", "numpy", "pandas"… */
  packages: string[];
  /** Whether some of them would come from Pyodide's CDN instead of the site. */
  foreign: boolean;
}

export interface Run {
  source: string;
  /** How errors refer to this cell, such as "cellule 3". */
  name: string;
  /** Cells that name the same session share their variables. */
  session: string;
  /** Hears outputs as they come. Printed text comes in pieces, to be joined. */
  onOutput?: (output: Output) => void;
  onProgress?: OnProgress;
}

const REFRESH = 50; // milliseconds between two reports of progress or of printed text
const STARTING: Progress = { phase: "start", message: "Démarrage de Python…" };
const RUNNING: Progress = { phase: "run", message: "Exécution…" };

const files = new Map<string, Blob>();
const waiting = new Set<(error: Error) => void>();
let connection: Connection | undefined;
let queue: Promise<unknown> = Promise.resolve();
let lost = 0;
let consulting = 0;

/** Goes up each time that the sessions are lost: after `stop`, or when Python crashes. */
export function generation(): number {
  return lost;
}

/** What running this code would download. Makes no request. */
export async function pendingDownload(sources: string[]): Promise<PendingDownload> {
  const packages = packagesFor(config.python, sources);
  const assets = assetsOf(packages);
  const present = await Promise.all(assets.map(downloads.has));
  const absent = assets.filter((_, index) => !present[index]);
  return {
    bytes: absent.reduce((total, asset) => total + asset.bytes, 0),
    packages: packages.filter((name) => absent.includes(config.python.packages[name].hot)),
    foreign: absent.some((asset) => asset.integrity),
  };
}

/** Download and start all that this code needs, without running it. */
export async function warm(sources: string[], onProgress?: OnProgress): Promise<void> {
  await enqueue(sources, onProgress, async () => {});
}

/** Run a cell, and give all its outputs. An exception in the cell is one of them. */
export async function run({ onOutput, onProgress, ...cell }: Run): Promise<Output[]> {
  let text = "";
  const flush = (): void => {
    if (text) onOutput?.({ output_type: "stream", name: "stdout", text });
    text = "";
  };
  const hear = (output: Output): void => {
    if (output.output_type === "stream") {
      if (!text) setTimeout(flush, REFRESH);
      text += output.text;
    } else {
      flush();
      onOutput?.(output);
    }
  };
  return ask("run", cell, [cell.source], onProgress, hear).finally(flush);
}

/** Forget a session's variables, after the runs already asked for. */
export function reset(session: string): void {
  if (!connection) return;
  const request = { kind: "ask", action: "reset", given: { session } } as const;
  // If this fails the worker is gone, and the session with it.
  inTurn(async (python) => python.lacks(config.python.base) || python.send(request)).catch(
    () => {},
  );
}

/** Check the answer to a code exercise. */
export function grade(source: string, check: Check, onProgress?: OnProgress): Promise<Grade> {
  const givenPandas = check.cases.some(({ call }) => call.includes("pd."));
  return ask("grade", { source, check }, [source, givenPandas ? "import pandas" : ""], onProgress);
}

/** Check the variables that a lab's step has left in a session. */
export function verify(session: string, variables: Variable[]): Promise<Grade> {
  return ask("verify", { session, variables }, []);
}

/** Ask only a Python that is running and idle: typing must never wait for it, nor start a download. */
export async function consult<Action extends "complete" | "hint">(
  action: Action,
  given: Service[Action]["given"],
): Promise<Service[Action]["answer"] | undefined> {
  if (!connection || connection.lacks(config.python.base) || waiting.size > consulting) return;
  consulting += 1;
  return ask(action, given, [])
    .catch(() => undefined)
    .finally(() => (consulting -= 1));
}

/** Let Python read this data, from now on, even after `stop`. A bare name is in the cells' folder. */
export function putFile(path: string, data: Blob): void {
  files.set(inFolder(path), data);
}

/** A file that a cell has written, unless Python has stopped since. */
export async function takeFile(name: string): Promise<Blob | undefined> {
  if (!connection || connection.lacks(config.python.base)) return;
  return (await inTurn((python) => python.send({ kind: "read", path: inFolder(name) }))) as Blob;
}

const inFolder = (path: string) => (path.startsWith("/") ? path : `/home/pyodide/${path}`);

/**
 * Call a function, such as "package.module.function", with keyword arguments; JSON both ways.
 * If it has a `progress` parameter, that is a function `(message, fraction=None)` to report with.
 * What it raises comes back as a `PythonError`.
 */
export async function call<T>(target: string, given: object, onProgress?: OnProgress): Promise<T> {
  const answer = await ask("call", { target, arguments: given }, [`import ${target}`], onProgress);
  if ("problem" in answer) throw new PythonError(answer.problem);
  return answer.value as T;
}

/** End the worker, and reject all that is pending with `Stopped`. Downloads are kept. */
export function stop(): void {
  end(new Stopped());
}

function end(error: Error): void {
  if (!connection) return;
  connection.end();
  connection = undefined;
  queue = Promise.resolve();
  lost += 1;
  waiting.forEach((reject) => reject(error));
}

function ask<Action extends keyof Service>(
  action: Action,
  given: Service[Action]["given"],
  sources: string[],
  onProgress?: OnProgress,
  onOutput?: (output: Output) => void,
): Promise<Service[Action]["answer"]> {
  const hear = (reply: Reply): void => {
    if (reply.kind === "fetched") onProgress?.(RUNNING);
    if (reply.kind === "fetching") {
      const message = `Téléchargement de fichiers supplémentaires (${megabytes(Math.max(reply.bytes, 1e5))}\u00a0Mo)…`;
      onProgress?.({ phase: "download", message });
    }
    if (reply.kind !== "notice") return;
    const { notice } = reply;
    if ("output" in notice) onOutput?.(notice.output);
    else onProgress?.({ ...RUNNING, ...notice, fraction: notice.fraction ?? undefined });
  };
  return enqueue(sources, onProgress, async (python) => {
    onProgress?.(RUNNING);
    for (const [path, data] of files) {
      if (python.written.get(path) !== data) await python.send({ kind: "write", path, data });
      python.written.set(path, data);
    }
    return (await python.send({ kind: "ask", action, given }, hear)) as Service[Action]["answer"];
  });
}

/** Start the downloads now, and do `work` in its turn, once the code's packages are installed. */
async function enqueue<T>(
  sources: string[],
  onProgress: OnProgress | undefined,
  work: (python: Connection) => Promise<T>,
): Promise<T> {
  checkSupport();
  const packages = packagesFor(config.python, sources);
  const assets = assetsOf(packages);
  const report = (): void => {
    const { loaded, total } = downloads.progressOf(assets);
    const message = `Téléchargement de Python\u00a0: ${megabytes(loaded)} sur ${megabytes(total)}\u00a0Mo`;
    onProgress?.(
      loaded < total ? { phase: "download", message, fraction: loaded / total } : STARTING,
    );
  };
  const loading = connection?.lacks(packages) ?? true;
  const timer = loading ? setInterval(report, REFRESH) : undefined;
  if (loading) report();
  assets.forEach((asset) => void downloads.get(asset));
  return inTurn(async (python) => {
    await python.install(packages);
    clearInterval(timer);
    return work(python);
  }).finally(() => clearInterval(timer));
}

function inTurn<T>(work: (python: Connection) => Promise<T>): Promise<T> {
  const python = (connection ??= new Connection(end));
  const result = queue.then(() => work(python));
  queue = result.catch(() => {});
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      waiting.delete(fail);
      reject(error);
    };
    waiting.add(fail);
    void result.then(resolve, fail).then(() => waiting.delete(fail));
  });
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1).replace(".", ",");
}
