/** The session that a page's cells share. It only ever holds what a top-to-bottom run gives. */

import { type Output, PROBLEM, type Problem } from "../schema/shown";
import * as python from "../python/client";

export const SESSION = "page";

/** The code that the session has run, in order; nothing while its state is unknown. */
let ran: { sources: string[]; generation: number } | undefined;

export function errorIn(outputs: Output[]): Problem | undefined {
  return outputs
    .map((output) => ("data" in output ? output.data[PROBLEM] : undefined))
    .find((problem) => problem?.kind === "error");
}

/**
 * Bring the session to the end of `sources`, calling `step` for each cell that has to run, until
 * one returns false. A cell may change any variable, so the session goes on from where it is only
 * if it has run nothing but the cells above the last one, as they are now.
 */
export async function advance(
  sources: string[],
  step: (at: number) => Promise<boolean>,
): Promise<boolean> {
  const generation = python.generation();
  const done = ran?.generation === generation ? ran.sources : [];
  const usable = done.length < sources.length && done.every((code, at) => code === sources[at]);
  const first = usable ? done.length : 0;
  if (first === 0) python.reset(SESSION);
  ran = undefined;
  for (let at = first; at < sources.length; at++) if (!(await step(at))) return false;
  ran = { sources, generation };
  return true;
}
