/** One call to Python at a time, with its progress and its failure shown where it was asked for. */

import { renderBundle } from "../output/render";
import { PROBLEM } from "../schema/shown";
import { config } from "../page/config";
import { call, pendingDownload, stop, type Progress } from "../python/client";
import { PythonError, Stopped, Unsupported } from "../python/errors";
import { part } from "./parts";
import type { Calls, Refusal } from "./types";

const MODULE = "logitlab.yourdata.page.calls";

/** Something is wrong with the reader's data: trying again would change nothing. */
export class Refused extends Error {}

export class Ambiguous extends Refused {}

const box = part("activity");
const running = part("running");
const bar = part<HTMLProgressElement>("bar");
const failure = part("failure");
const retry = part("retry");
let current: { name?: string } | undefined;
let origin: Element | null = null;
let spokenPhase = "";

part("stop").onclick = stop;

export async function ask<Name extends keyof Calls>(
  name: Name,
  given: Calls[Name]["given"],
): Promise<Calls[Name]["answer"]> {
  const answer = await call<Calls[Name]["answer"] | Refusal>(`${MODULE}.${name}`, given, show);
  part("download").hidden = true;
  if ("refusal" in answer) throw new (answer.ambiguous ? Ambiguous : Refused)(answer.refusal);
  return answer;
}

/**
 * Do `task` instead of the one under way, and tell of it after `place`.
 * If that one has the same `name`, as after a double click, it goes on.
 */
export async function perform(
  place: HTMLElement,
  task: () => Promise<void>,
  name?: string,
): Promise<void> {
  if (name && current?.name === name) return;
  if (current) stop();
  if (!box.contains(document.activeElement)) origin = document.activeElement;
  const own = (current = { name });
  if (place.nextElementSibling !== box) place.after(box);
  failure.replaceChildren();
  running.hidden = false;
  if (document.activeElement === retry) part("stop").focus();
  retry.hidden = true;
  retry.onclick = () => void perform(place, task, name);
  box.scrollIntoView({ block: "nearest" });
  try {
    await task();
  } catch (error) {
    if (current === own) fail(error as Error);
  }
  if (current !== own) return;
  current = undefined;
  if (running.contains(document.activeElement))
    (retry.hidden ? (origin as HTMLElement) : retry).focus();
  running.hidden = true;
  part("spoken").textContent = part("step").textContent = spokenPhase = "";
}

export async function announceDownload(): Promise<void> {
  const { bytes } = await pendingDownload([`import ${MODULE}`]);
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  part("size").textContent = `${(bytes / 1e6).toLocaleString("fr", digits)}\u00a0Mo`;
  // What a lesson leaves to fetch is not worth a sentence.
  part("download").hidden = bytes < 1e6;
}

export function showUnsupported(): void {
  part("page").classList.add("lk-unsupported");
}

function show({ phase, message, fraction }: Progress): void {
  part("step").textContent = message;
  if (fraction) bar.value = fraction;
  else bar.removeAttribute("value");
  // A screen reader hears each phase once, not every tenth of a megabyte.
  if (phase !== spokenPhase) part("spoken").textContent = message;
  spokenPhase = phase;
}

function fail(error: Error): void {
  if (error instanceof Unsupported) return showUnsupported();
  retry.hidden = error instanceof Refused;
  if (error instanceof PythonError) {
    failure.innerHTML = renderBundle({ [PROBLEM]: error.problem }, config.base);
  } else {
    const className = `lk-problem ${error instanceof Stopped ? "lk-warning" : "lk-error"}`;
    failure.append(
      Object.assign(document.createElement("p"), { className, textContent: error.message }),
    );
  }
  box.scrollIntoView({ block: "nearest" });
}
