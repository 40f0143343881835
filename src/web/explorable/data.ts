/** The views of an explorable at each of its settings. */

import type { Bundle, Explorable } from "../schema/shown";

const resolved = new WeakMap<Explorable, Map<number, unknown>>();

/** A part with its references followed; the same part is always the same object. */
function part(data: Explorable, index: number): unknown {
  const known = resolved.get(data) ?? new Map<number, unknown>();
  resolved.set(data, known);
  const follow = (value: unknown): unknown => {
    if (Array.isArray(value)) return typeof value[0] === "object" ? value.map(follow) : value;
    if (value === null || typeof value !== "object") return value;
    if ("ref" in value) return part(data, value.ref as number);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, follow(item)]));
  };
  if (!known.has(index)) known.set(index, follow(data.parts[index]));
  return known.get(index);
}

export function rowsAt(data: Explorable, positions: number[]): Bundle[][] {
  const frame = data.controls.reduce(
    (before, control, at) => before * control.texts.length + positions[at],
    0,
  );
  return data.frames[frame].map((row) => row.map((index) => part(data, index) as Bundle));
}
