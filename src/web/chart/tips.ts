/** The values that a mark shows when it is hovered, touched or focused. */

import { place, type Scales } from "./scale";
import type { Axis, Chart, Mark } from "../schema/shown";

/** A place in the plot, in percent from its top left corner, and what it shows there. */
export type Tip = [number, number, string];

const MOST_ON_A_LINE = 25;
const plain = new Intl.NumberFormat("fr", { maximumSignificantDigits: 4 });
const percent = new Intl.NumberFormat("fr", { style: "percent", maximumSignificantDigits: 3 });
const whole = new Intl.NumberFormat("fr", { maximumFractionDigits: 0 });

function reading(axis: Axis, value: number): string {
  if (axis.categorical) return axis.ticks[Math.round(value)]?.[1] ?? "";
  const format = axis.percent ? percent : Math.abs(value) >= 1000 ? whole : plain;
  const shown = Math.abs(value) < 1e-12 ? 0 : value;
  return `${axis.label}\u00a0: ${format.format(shown).replace("-", "−")}`;
}

export function tipsOf(mark: Mark, chart: Chart, to: Scales): Tip[] {
  const speaks =
    mark.type === "bars" ||
    (mark.type === "points" && mark.shape !== "none") ||
    (mark.type === "line" && !mark.silent);
  if (!speaks) return [];
  const inside = (share: number) => share >= 0 && share <= 100;
  const placed = place(mark, to).filter(({ left, top }) => inside(left) && inside(top));
  const every = mark.type === "line" ? Math.ceil((placed.length - 1) / MOST_ON_A_LINE) || 1 : 1;
  return placed
    .filter((_, at) => at % every === 0)
    .map(({ index, x, y, left, top }) => {
      const readings = [mark.label, reading(chart.x, x), reading(chart.y, y)];
      return [left, top, mark.tips[index] ?? readings.filter(Boolean).join("\n")];
    });
}
