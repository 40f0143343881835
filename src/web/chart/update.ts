import { morph } from "../page/morph";
import { find } from "../page/config";
import { paintChart, paintHead, paintLayer } from "./paint";
import type { Chart } from "../schema/shown";

/** Repaint only what differs. An explorable's unchanged axes and marks are the same objects. */
export function updateChart(holder: HTMLElement, before: Chart | undefined, chart: Chart): void {
  if (before?.x !== chart.x || before.y !== chart.y || before.ratio !== chart.ratio) {
    morph(holder, paintChart(chart));
    return;
  }
  const head = paintHead(chart);
  if (head !== paintHead(before)) find(holder, "figcaption").innerHTML = head;
  find(holder, ".lk-plot").setAttribute("aria-label", chart.alt);
  const marks = find<SVGElement>(holder, ".lk-marks");
  const layers = [...marks.children];
  chart.marks.forEach((mark, index) => {
    if (index >= layers.length) marks.insertAdjacentHTML("beforeend", paintLayer(mark, chart));
    else if (mark !== before.marks[index]) layers[index].outerHTML = paintLayer(mark, chart);
  });
  layers.slice(chart.marks.length).forEach((layer) => layer.remove());
}
