/** What `logitlab.yourdata.page.calls` is given, and what it answers. */

import type { Bundle, Explorable } from "../schema/shown";

export interface Source {
  path: string;
  name: string;
  version: number;
  decimal: string | null;
}

export interface Settings {
  target: string;
  positive: string;
  predictors: string[];
  categorical: string[];
}

export interface Column {
  name: string;
  reading: string;
  objection: string;
  usable: boolean;
  chosen: boolean;
  mayBeCodes: boolean;
  /** Empty if the column cannot be the target. */
  classes: { value: string; text: string }[];
  positive: string | null;
}

export interface Description {
  summary: string;
  notes: string[];
  columns: Column[];
  target: string | null;
}

export type Block =
  | { kind: "paragraph" | "warning"; text: string; link: { lesson: string; text: string } | null }
  | { kind: "list"; items: string[] }
  | { kind: "views"; bundles: Bundle[] }
  | { kind: "explorable"; data: Explorable };

export interface Report {
  sections: { title: string; blocks: Block[] }[];
  code: string;
}

export interface Refusal {
  refusal: string;
  /** Whether choosing a decimal sign would settle it. */
  ambiguous: boolean;
}

export interface Calls {
  example: { given: object; answer: { name: string; text: string } };
  describe: { given: { source: Source }; answer: Description };
  report: { given: { source: Source; settings: Settings }; answer: Report };
  predictions: {
    given: { source: Source; settings: Settings; threshold?: number };
    answer: { text: string };
  };
}
