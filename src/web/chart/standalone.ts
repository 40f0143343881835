/** A chart as an SVG file, for where the page's styles do not follow it. */

import { escape } from "../page/html";
import type { Chart } from "../schema/shown";
import { ink, paintKey } from "./marks";
import { paintPlot } from "./paint";

const [PLOT, LINE, LETTER] = [280, 20, 7.5]; // pixels
const STYLE = `text{font:13px sans-serif;fill:#1d2330} svg svg:not([viewBox]){overflow:visible}
.lk-axes line{stroke:#dde1e6} .lk-ink{color:var(--light);fill:currentColor}
.lk-stroke{fill:none;stroke:currentColor;stroke-width:1.6;vector-effect:non-scaling-stroke}`;

export function standalone(chart: Chart): string {
  const text = (words: string, x: number, line: number, style = "") =>
    `<text x="${x}" y="${line * LINE}" style="${style}">${escape(words)}</text>`;
  const named = chart.marks.filter((mark) => mark.label);
  const legend = named.map(
    (mark, at) =>
      `<svg x="10" y="${(at + 2) * LINE - 11}" width="20" height="12" ${ink(mark.colour)}>${paintKey(mark)}</svg>` +
      text(mark.label, 36, at + 2),
  );
  const left = 20 + LETTER * Math.max(1, ...chart.y.ticks.map(([, label]) => label.length));
  const [top, across] = [(named.length + 2.5) * LINE, PLOT * Math.min(chart.ratio, 2)];
  const width = Math.ceil(Math.max(left + across + 30, 20 + LETTER * chart.caption.length));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${top + PLOT + 2.5 * LINE}">` +
    `<style>${STYLE}</style><rect width="100%" height="100%" fill="#fff"/>` +
    text(chart.caption, 10, 1, "font-weight:600") +
    legend.join("") +
    text(chart.y.label, 10, named.length + 2) +
    `<svg x="${left}" y="${top}" width="${across}" height="${PLOT}">${paintPlot(chart)}</svg>` +
    text(chart.x.label, left + across / 2, (top + PLOT) / LINE + 2, "text-anchor:middle") +
    "</svg>"
  );
}
