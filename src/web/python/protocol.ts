/** What the page and the worker say to each other. */

import type { Check, Grade, Output, Problem, Variable } from "../schema/shown";
import type { Package } from "../schema/manifest";

/** Where a reader is typing: the code down to there, and the function whose call is open. */
export interface Context {
  session: string;
  sources: string[];
  called: string;
}

/** What `lessonkit.kernel.service` does, and what it answers. */
export interface Service {
  run: { given: { source: string; name: string; session: string }; answer: Output[] };
  reset: { given: { session: string }; answer: null };
  grade: { given: { source: string; check: Check }; answer: Grade };
  verify: { given: { session: string; variables: Variable[] }; answer: Grade };
  complete: { given: Context & { owner: string; module: string }; answer: string[] };
  hint: { given: Context; answer: string };
  call: {
    given: { target: string; arguments: object };
    answer: { value: unknown } | { problem: Problem };
  };
}

/** What Python says while it works. */
export type Notice = { output: Output } | { message: string; fraction: number | null };

export interface Delivery {
  package: Package;
  hot: Blob;
  /** Those of the package's rest archives that an earlier visit stored. */
  rest?: (Blob | undefined)[];
}

export type Request =
  /** Python starts once the first package, its standard library, has been installed. */
  | { kind: "start"; wasm: Blob; folder: string }
  | { kind: "install"; delivery: Delivery; preload?: string[] }
  | { kind: "write"; path: string; data: Blob }
  | { kind: "read"; path: string }
  | { kind: "ask"; action: keyof Service; given: object };

export type Reply =
  | { kind: "done"; answer: unknown }
  | { kind: "notice"; notice: Notice }
  | { kind: "fetching"; bytes: number }
  | { kind: "fetched"; file: string; data: Blob }
  | { kind: "unsupported" }
  /** `status` is that of a failed download, 0 when no answer came. */
  | { kind: "failed"; status?: number; detail: string };
