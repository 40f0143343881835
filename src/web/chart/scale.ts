/** From data to percentages of the plot, so that a chart fits any width without being repainted. */

import type { Axis, Chart, Mark } from "../schema/shown";

export interface Scales {
  x: (value: number) => number;
  y: (value: number) => number;
}

/** One of a mark's points that has both coordinates. */
export interface Placed {
  index: number;
  x: number;
  y: number;
  left: number;
  top: number;
}

export const round = (value: number): number => Math.round(value * 100) / 100;

function scale(axis: Axis, flipped: boolean): (value: number) => number {
  const warp = axis.log ? (value: number) => Math.log(Math.max(value, 1e-300)) : Number;
  const [low, high] = [warp(axis.min), warp(axis.max)];
  return (value) => {
    const share = (warp(value) - low) / (high - low);
    return round(100 * (flipped ? 1 - share : share));
  };
}

export function scales(chart: Chart): Scales {
  // Categories read from the top down.
  return { x: scale(chart.x, false), y: scale(chart.y, !chart.y.categorical) };
}

export function place(mark: Mark, to: Scales): Placed[] {
  return mark.x.flatMap((x, index) => {
    const y = mark.y[index] ?? null;
    return x === null || y === null ? [] : [{ index, x, y, left: to.x(x), top: to.y(y) }];
  });
}
