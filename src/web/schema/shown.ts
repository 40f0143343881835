// Written by `make types`. The fields are described in src/lessonschema.

export const CHART = "application/vnd.lesson.chart+json";

export const EXERCISE = "application/vnd.lesson.exercise+json";

export const EXPLORABLE = "application/vnd.lesson.explorable+json";

export const FIGURE = "application/vnd.lesson.figure+json";

export const FILE = "application/vnd.lesson.file+json";

export const FORMULA = "application/vnd.lesson.formula+json";

export const PROBLEM = "application/vnd.lesson.problem+json";

export type Ink = [string, string];

export type Shape = "circle" | "triangle" | "square" | "diamond" | "cross" | "ring" | "none";

export type Values = Array<number | null>;

export interface Axis {
  label: string;
  min: number;
  max: number;
  ticks: Array<[number, string]>;
  percent: boolean;
  log: boolean;
  categorical: boolean;
}

export interface Layer {
  colour: Ink;
  label: string;
  x: Values;
  y: Values;
  tips: Array<string>;
}

export interface Line extends Layer {
  type: "line";
  dashed: boolean;
  width: number;
  silent: boolean;
}

export interface Points extends Layer {
  type: "points";
  shape: Shape;
  size: number;
  opacity: number;
  texts: Array<string>;
}

export interface Bars extends Layer {
  type: "bars";
  width: number;
  horizontal: boolean;
  opacity: number;
}

export interface Area extends Layer {
  type: "area";
  opacity: number;
}

export interface Rule extends Layer {
  type: "rule";
  dashed: boolean;
  text: string;
  drag: string;
}

export interface Grid extends Layer {
  type: "grid";
  rows: Array<string>;
  shades: Array<[Ink, number]>;
}

export type Mark = Line | Points | Bars | Area | Rule | Grid;

export interface Chart {
  caption: string;
  alt: string;
  ratio: number;
  x: Axis;
  y: Axis;
  marks: Array<Mark>;
}

export interface Question {
  name: string;
  markdown: string;
}

export interface Option {
  text: string;
  reason: string;
  correct: boolean;
}

export interface ChoiceExercise extends Question {
  kind: "choice";
  options: Array<Option>;
}

export interface Quantity {
  value: number | null;
  written: string;
}

export interface WrongQuantity extends Quantity {
  message: string;
}

export interface NumericStep extends Quantity {
  label: string;
  digits: number;
  percent: boolean;
  wrong: Array<WrongQuantity>;
}

export interface NumericExercise extends Question {
  kind: "numeric";
  steps: Array<NumericStep>;
}

export interface WrongCode {
  source: string;
  message: string;
}

export interface Case {
  call: string;
  expected: unknown;
}

export interface WrongResults {
  message: string;
  results: Array<unknown>;
}

export interface Check {
  name: string;
  cases: Array<Case>;
  hidden: Array<Case>;
  mistakes: Array<WrongResults>;
}

export interface CodeExercise extends Question {
  kind: "code";
  function: string;
  calls: Array<string>;
  draws: Array<string>;
  equivalent: Array<string>;
  solution: string;
  starter: string;
  wrong: Array<WrongCode>;
  check?: Check;
}

export interface WrongValue {
  value: unknown;
  message: string;
}

export interface Variable {
  name: string;
  read: string;
  expected: unknown;
  tolerance: number;
  wrong: Array<WrongValue>;
}

export interface Task extends Question {
  kind: "task";
  variables: Array<Variable>;
  words: string;
}

export type Exercise = ChoiceExercise | NumericExercise | CodeExercise | Task;

export interface Control {
  name: string;
  kind: "slider" | "choice" | "steps";
  label: string;
  texts: Array<string>;
  start: number;
  values: Array<number>;
}

export interface Formula {
  tex: string;
  slots: Array<string>;
}

export interface Explorable {
  controls: Array<Control>;
  parts: Array<unknown>;
  frames: Array<Array<Array<number>>>;
}

export interface Place {
  cell: string;
  line: number;
  code: string;
}

export interface Problem {
  kind: "error" | "warning" | "limit";
  name: string;
  message: string;
  trace?: Array<Place>;
  explanation?: string;
  lesson?: string;
}

export interface Figure {
  alt: string;
  image: string;
  width: number;
  height: number;
  artists: Record<string, unknown>;
}

export interface WrittenFile {
  name: string;
}

export interface Bundle {
  "application/vnd.lesson.chart+json"?: Chart;
  "application/vnd.lesson.exercise+json"?: Exercise;
  "application/vnd.lesson.explorable+json"?: Explorable;
  "application/vnd.lesson.figure+json"?: Figure;
  "application/vnd.lesson.file+json"?: WrittenFile;
  "application/vnd.lesson.formula+json"?: Formula;
  "application/vnd.lesson.problem+json"?: Problem;
  "text/html"?: string;
  "text/markdown"?: string;
  "text/plain"?: string;
}

export interface Printed {
  output_type: "stream";
  name: string;
  text: string;
}

export interface Displayed {
  output_type: "display_data";
  data: Bundle;
}

export type Output = Printed | Displayed;

export interface Grade {
  correct: boolean;
  message: string;
  outputs: Array<Output>;
}
