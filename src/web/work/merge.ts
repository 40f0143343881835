/** Add a record from elsewhere to those of this browser, losing nothing of either. */

import type { Answer } from "../exercise/answers";
import { read, write } from "../page/storage";

/** "beside": a draft whose cell already has another one. */
export type Outcome = "added" | "beside" | "known" | "refused";

export const sourceOf = (draft: unknown) => (draft as { source?: string } | null)?.source;

export function merge(key: string, incoming: unknown): Outcome {
  const store = (where: string, value: unknown) => (write(where, value) ? "added" : "refused");
  const local = read(key);
  if (local === null) return store(key, incoming);
  if (key.startsWith("draft:")) {
    if (sourceOf(local) === sourceOf(incoming)) return "known";
    // Under the next key, it is offered beside the draft that has the cell.
    const outcome = merge(`${key}+`, incoming);
    return outcome === "added" ? "beside" : outcome;
  }
  if (!key.startsWith("answer:") || (local as Answer).format !== (incoming as Answer).format)
    return "known";
  const joined = joinAnswers(local as Answer, incoming as Answer);
  return JSON.stringify(joined) === JSON.stringify(local) ? "known" : store(key, joined);
}

/** Two texts are both kept. Of two numbers or two choices, the one on this device stays. */
export function joinAnswers(local: Answer, incoming: Answer): Answer {
  const [ours, theirs] = [local, incoming].map(({ words }) => String(words ?? ""));
  const words = ours.includes(theirs)
    ? ours
    : theirs.includes(ours)
      ? theirs
      : `${ours}\n\n${theirs}`;
  const filled = Object.entries(local.fields ?? {}).filter(([, value]) => value);
  const isChoice = filled.some(([, value]) => value === "x");
  const others = Object.entries(incoming.fields ?? {}).filter(
    ([label, value]) => value && !isChoice && !local.fields?.[label],
  );
  return {
    ...local,
    ...(words && { words }),
    ...(others.length && { fields: { ...local.fields, ...Object.fromEntries(others) } }),
  };
}
