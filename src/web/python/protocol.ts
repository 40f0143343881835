/** What the page and the worker say to each other. */

import type { Check, Grade, Output, Problem } from "../schema/shown";
import type { Package } from "../schema/manifest";

/** What `lessonkit.kernel.service` does, and what it answers. */
export interface Service {
  run: { given: { source: string; name: string; session: string }; answer: Output[] };
  reset: { given: { session: string }; answer: null };
  grade: { given: { source: string; check: Check }; answer: Grade };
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
  /** The package's other files, if an earlier visit stored them. */
  rest?: Blob;
}

export type Request =
  /** Python starts once the first package, its standard library, has been installed. */
  | { kind: "start"; wasm: Blob; folder: string }
  | { kind: "install"; delivery: Delivery; preload?: string[] }
  | { kind: "write"; path: string; data: Blob }
  | { kind: "ask"; action: keyof Service; given: object };

export type Reply =
  | { kind: "done"; answer: unknown }
  | { kind: "notice"; notice: Notice }
  | { kind: "fetching"; bytes: number }
  | { kind: "fetched"; file: string; data: Blob }
  | { kind: "unsupported" }
  /** `status` is that of a failed download, 0 when no answer came. */
  | { kind: "failed"; status?: number; detail: string };
