/**
 * A chart as HTML, at build time and in the page. Places are percentages and text keeps its
 * size in pixels, so one painting is legible at every width, with or without JavaScript.
 */

import { escape } from "../page/html";
import { ink, paintKey, paintMark } from "./marks";
import { scales, type Scales } from "./scale";
import { tipsOf } from "./tips";
import type { Chart, Mark } from "../schema/shown";

const ROW_HEIGHT = 1.5; // rem, for each category

export function paintLayer(mark: Mark, chart: Chart): string {
  const to = scales(chart);
  const tips = tipsOf(mark, chart, to);
  const attributes = [
    ink(mark.colour),
    tips.length
      ? `data-tips='${escape(JSON.stringify(tips).replaceAll("'", "’")).replaceAll("&quot;", '"')}'`
      : "",
    mark.type === "rule" && mark.drag
      ? `data-drag="${escape(mark.drag)}" data-min="${chart.x.min}" data-max="${chart.x.max}"`
      : "",
  ];
  return `<g ${attributes.join(" ").trim()}>${paintMark(mark, to)}</g>`;
}

export function paintHead(chart: Chart): string {
  const keys = chart.marks
    .filter((mark) => mark.label)
    .map(
      (mark) =>
        `<span><svg ${ink(mark.colour)} aria-hidden="true">${paintKey(mark)}</svg>` +
        `${escape(mark.label)}</span>`,
    );
  const legend = keys.length ? `<span class="lk-legend">${keys.join("")}</span>` : "";
  return `<b>${escape(chart.caption)}</b>${legend}`;
}

function paintAxes({ x, y }: Chart, to: Scales): string {
  const across = y.ticks.map(([value, text]) => {
    const top = `${to.y(value)}%`;
    const zero = value === 0 && !y.categorical ? ' class="lk-zero"' : "";
    return (
      `<line${zero} x2="100%" y1="${top}" y2="${top}"/>` +
      `<text x="-8" y="${top}" dy="4" text-anchor="end">${escape(text)}</text>`
    );
  });
  const down = x.ticks.map(([value, text]) => {
    const left = `${to.x(value)}%`;
    const line = x.categorical ? "" : `<line x1="${left}" x2="${left}" y2="100%"/>`;
    return `${line}<text x="${left}" y="100%" dy="19" text-anchor="middle">${escape(text)}</text>`;
  });
  return `<svg class="lk-axes" aria-hidden="true">${across.join("")}${down.join("")}</svg>`;
}

export function paintPlot(chart: Chart): string {
  const layers = chart.marks.map((mark) => paintLayer(mark, chart)).join("");
  return `${paintAxes(chart, scales(chart))}<svg class="lk-marks" aria-hidden="true">${layers}</svg>`;
}

export function paintChart(chart: Chart): string {
  const gutter = Math.max(1, ...chart.y.ticks.map(([, text]) => text.length));
  const size = chart.y.categorical
    ? `height:${ROW_HEIGHT * chart.y.ticks.length}rem`
    : `aspect-ratio:${chart.ratio}`;
  return (
    `<figure class="lk-chart${chart.ratio <= 1.2 ? " lk-square" : ""}" style="--gutter:${gutter}">` +
    `<figcaption>${paintHead(chart)}</figcaption>` +
    `<div class="lk-y-label" aria-hidden="true">${escape(chart.y.label)}</div>` +
    `<div class="lk-plot" role="img" tabindex="0" aria-label="${escape(chart.alt)}" style="${size}">` +
    `${paintPlot(chart)}</div>` +
    `<div class="lk-x-label" aria-hidden="true">${escape(chart.x.label)}</div></figure>`
  );
}
