/** The gate records descriptions. These tests hold the painter, which turns them into what is seen. */

import { expect, test } from "vitest";

import { paintChart, paintLayer } from "../../src/web/chart/paint";
import { scales } from "../../src/web/chart/scale";
import { rowsAt } from "../../src/web/explorable/data";
import { renderExplorable } from "../../src/web/explorable/markup";
import { renderBundle, renderOutput } from "../../src/web/output/render";
import {
  type Axis,
  type Chart,
  type Explorable,
  FORMULA,
  type Layer,
  type Mark,
  PROBLEM,
  type Shape,
} from "../../src/web/schema/shown";

const axis: Axis = {
  label: "x",
  min: 0,
  max: 10,
  ticks: [
    [0, "0"],
    [5, "5"],
  ],
  percent: false,
  log: false,
  categorical: false,
};
const chart: Chart = {
  caption: "Titre",
  alt: "Texte",
  ratio: 2,
  x: axis,
  y: { ...axis, label: "y" },
  marks: [],
};
const layer: Layer = {
  colour: ["#111", "#eee"],
  label: "",
  x: [2, 4, null, 8],
  y: [1, 5, 6, 9],
  tips: [],
};
const SHAPES: Shape[] = ["circle", "triangle", "square", "diamond", "cross", "ring", "none"];
const rule = { ...layer, type: "rule", dashed: false, text: "ici", drag: "" } as const;

const MARKS: Record<string, Mark> = {
  line: { ...layer, type: "line", dashed: true, width: 2, silent: false, label: "Courbe" },
  area: { ...layer, type: "area", x: [2, 4, 8], y: [1, 5, 1], opacity: 0.2, label: "Aire" },
  bars: { ...layer, type: "bars", width: 1, horizontal: false, opacity: 0.8 },
  "horizontal bars": { ...layer, type: "bars", width: 1, horizontal: true, opacity: 0.8 },
  "vertical rule": { ...rule, x: [3], y: [], drag: "seuil" },
  "horizontal rule": { ...rule, x: [], y: [3] },
  grid: {
    ...layer,
    type: "grid",
    x: [0, 10],
    y: [0, 10],
    rows: ["01", "11"],
    shades: [
      [["#100", "#f00"], 0.1],
      [["#001", "#00f"], 0.3],
    ],
  },
  ...Object.fromEntries(
    SHAPES.map((shape): [string, Mark] => [
      shape,
      { ...layer, type: "points", x: [2], y: [1], shape, size: 4, opacity: 0.5, texts: ["A"] },
    ]),
  ),
};

test.each(Object.entries(MARKS))("%s", (_, mark) => {
  expect(paintLayer(mark, chart)).toMatchSnapshot();
});

test("a chart has its caption, legend, axes and text alternative", () => {
  expect(paintChart({ ...chart, marks: [MARKS.line, MARKS.area] })).toMatchSnapshot();
});

test("values rise from the bottom, categories read from the top, and decades are evenly spaced", () => {
  expect([scales(chart).x(2), scales(chart).y(2)]).toEqual([20, 80]);
  expect(scales({ ...chart, y: { ...axis, categorical: true } }).y(2)).toBe(20);
  expect(scales({ ...chart, x: { ...axis, min: 1, max: 100, log: true } }).x(10)).toBe(50);
});

test("words stay words wherever they are shown", () => {
  const words = `<i onclick="a">'`;
  const mark: Mark = {
    ...layer,
    type: "points",
    x: [2],
    y: [1],
    shape: "circle",
    size: 4,
    opacity: 1,
    label: words,
    texts: [words],
    tips: [words],
  };
  const shown = [
    paintChart({
      ...chart,
      caption: words,
      alt: words,
      x: { ...axis, label: words, ticks: [[1, words]] },
      marks: [mark],
    }),
    renderOutput({ output_type: "stream", name: "stdout", text: words }, ""),
    renderBundle({ [FORMULA]: { tex: "SLOT0END", slots: [words] } }, ""),
    renderBundle(
      { [PROBLEM]: { kind: "error", name: words, message: words, explanation: words } },
      "",
    ),
  ];
  for (const html of shown) {
    expect(html).toContain("&lt;i onclick");
    expect(html).not.toContain("<i onclick");
  }
});

const explorable: Explorable = {
  controls: [
    { name: "a", kind: "slider", label: "A", texts: ["0", "0,5"], start: 1, values: [0, 0.5] },
    { name: "b", kind: "choice", label: "B", texts: ["x", "y", "z"], start: 0, values: [] },
  ],
  parts: [..."012345"].map((digit) => ({ "text/plain": digit })),
  frames: [0, 1, 2, 3, 4, 5].map((index) => [[index]]),
};

test("an explorable's last control varies fastest", () => {
  expect(rowsAt(explorable, [1, 2])).toEqual([[{ "text/plain": "5" }]]);
  expect(rowsAt(explorable, [0, 1])).toEqual([[{ "text/plain": "1" }]]);
});

test("an explorable is painted at its starting setting", () => {
  expect(renderExplorable(explorable, "figure", "data.json")).toMatchSnapshot();
});
