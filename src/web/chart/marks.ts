/** The six marks, as SVG. */

import { escape } from "../page/html";
import { place, round, type Placed, type Scales } from "./scale";
import type { Ink, Mark } from "../schema/shown";

type Of<Type> = Extract<Mark, { type: Type }>;

export const ink = ([light, dark]: Ink): string =>
  `class="lk-ink" style="--light:${light};--dark:${dark}"`;

// Paths cannot take percentages: they are drawn in a 100 by 100 box, stretched over the plot.
const stretched = (paths: string): string =>
  `<svg viewBox="0 0 100 100" preserveAspectRatio="none">${paths}</svg>`;

const dashes = (dashed: boolean): string => (dashed ? ' stroke-dasharray="6 5"' : "");

function trace(points: Placed[]): string {
  const step = (point: Placed, at: number) =>
    `${points[at - 1]?.index === point.index - 1 ? "L" : "M"}${point.left} ${point.top}`;
  return points.map(step).join("");
}

function outline(shape: string, size: number): string {
  const [r, s] = [round(1.3 * size), round(0.9 * size)];
  if (shape === "triangle") return `<path d="M0 -${r}L${r} ${s}H-${r}Z"/>`;
  if (shape === "diamond") return `<path d="M0 -${r}L${r} 0L0 ${r}L-${r} 0Z"/>`;
  if (shape === "square") return `<path d="M-${s} -${s}H${s}V${s}H-${s}Z"/>`;
  return `<path class="lk-stroke" d="M-${s} -${s}L${s} ${s}M-${s} ${s}L${s} -${s}"/>`;
}

function symbol(shape: string, size: number, left: number, top: number): string {
  if (shape === "none") return "";
  if (shape !== "circle" && shape !== "ring")
    return `<svg x="${left}%" y="${top}%">${outline(shape, size)}</svg>`;
  const hollow = shape === "ring" ? ' class="lk-stroke"' : "";
  return `<circle cx="${left}%" cy="${top}%" r="${size}"${hollow}/>`;
}

/** Text beside a place, on the side where there is room. */
function note(text: string, left: number, top: number, gap: number, drop: number): string {
  if (!text) return "";
  const side = left > 70 ? `dx="-${gap}" text-anchor="end"` : `dx="${gap}"`;
  return `<text x="${left}%" y="${top}%" dy="${drop}" ${side}>${escape(text)}</text>`;
}

function points(mark: Of<"points">, to: Scales): string {
  const placed = place(mark, to);
  const symbols = placed.map(({ left, top }) => symbol(mark.shape, mark.size, left, top));
  const notes = placed.map(({ index, left, top }) =>
    note(mark.texts[index] ?? "", left, top, mark.size + 3, top < 8 ? 16 : -5),
  );
  return `<g fill-opacity="${mark.opacity}">${symbols.join("")}</g>${notes.join("")}`;
}

function bars(mark: Of<"bars">, to: Scales): string {
  const half = mark.width / 2;
  const boxes = place(mark, to).map(({ x, y, left, top }) =>
    mark.horizontal
      ? `M${to.x(0)} ${to.y(y - half)}H${left}V${to.y(y + half)}H${to.x(0)}Z`
      : `M${to.x(x - half)} ${to.y(0)}V${top}H${to.x(x + half)}V${to.y(0)}Z`,
  );
  return stretched(`<path fill-opacity="${mark.opacity}" d="${boxes.join("")}"/>`);
}

function rule(mark: Of<"rule">, to: Scales): string {
  const at = mark.x[0] ?? mark.y[0] ?? null;
  if (at === null) return "";
  const style = `class="lk-stroke"${dashes(mark.dashed)}`;
  if (!mark.x.length) {
    const top = to.y(at);
    const line = `<line ${style} x2="100%" y1="${top}%" y2="${top}%"/>`;
    return line + note(mark.text, 100, top, 2, top < 10 ? 15 : -5);
  }
  const left = to.x(at);
  const line = `<line ${style} x1="${left}%" x2="${left}%" y2="100%"/>`;
  const handle = mark.drag ? `<circle class="lk-handle" cx="${left}%" cy="7" r="7"/>` : "";
  return line + handle + note(mark.text, left, 0, mark.drag ? 12 : 5, 11);
}

function grid(mark: Of<"grid">, to: Scales): string {
  const [first, last] = place(mark, to);
  const left = (column: number) =>
    round(first.left + ((last.left - first.left) * column) / mark.rows[0].length);
  const top = (row: number) => round(first.top + ((last.top - first.top) * row) / mark.rows.length);
  const paths = mark.shades.map(([colour, opacity], level) => {
    const runs = mark.rows.flatMap((cells, row) =>
      [...cells.matchAll(new RegExp(`${level}+`, "g"))].map(({ 0: run, index }) => {
        const [from, until] = [left(index), left(index + run.length)];
        return `M${from} ${top(row)}H${until}V${top(row + 1)}H${from}Z`;
      }),
    );
    return `<path ${ink(colour)} fill-opacity="${opacity}" d="${runs.join("")}"/>`;
  });
  return stretched(paths.join(""));
}

export function paintMark(mark: Mark, to: Scales): string {
  switch (mark.type) {
    case "line": {
      const style = `style="stroke-width:${mark.width}"${dashes(mark.dashed)}`;
      return stretched(`<path class="lk-stroke" ${style} d="${trace(place(mark, to))}"/>`);
    }
    case "area":
      return stretched(`<path fill-opacity="${mark.opacity}" d="${trace(place(mark, to))}"/>`);
    case "points":
      return points(mark, to);
    case "bars":
      return bars(mark, to);
    case "rule":
      return rule(mark, to);
    case "grid":
      return grid(mark, to);
  }
}

/** The mark in small, for the legend. */
export function paintKey(mark: Mark): string {
  if (mark.type === "points") return symbol(mark.shape, Math.min(mark.size + 1, 5), 50, 50);
  if (mark.type === "grid") return "";
  if (mark.type === "bars" || mark.type === "area")
    return `<rect x="3" width="14" height="12" rx="2" fill-opacity="${mark.opacity}"/>`;
  return `<path class="lk-stroke" style="stroke-width:2.5" d="M1 6H19"${dashes(mark.dashed)}/>`;
}
