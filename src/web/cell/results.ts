/** A cell's latest outputs, kept in this browser beside its draft. */

import { config } from "../page/config";
import { shelve, shelved } from "../page/shelf";
import type { Grade, Output } from "../schema/shown";

export interface Result {
  format: 1;
  /** A mark for the code of each cell that the run went through, this one last. */
  marks: string[];
  outputs: Output[];
  complete: boolean;
  grade?: Grade;
}

interface Holder {
  key: string;
  restore(result: Result, clean: (html: string) => string): void;
}

export function keepResult(draftKey: string, result: Result | undefined): void {
  void shelve(draftKey, result ?? null);
}

/** Give each cell its result, by its draft's key. The results of cells that are gone are dropped. */
export async function restoreResults(cells: Holder[]): Promise<void> {
  const stored = await shelved(`draft:${config.page}#`);
  if (!stored.size) return;
  const { sanitize } = await import("../workbench/sanitize");
  for (const [key, result] of stored as Map<string, Result | null>) {
    const cell = cells.find((each) => each.key === key);
    if (result?.format !== 1) continue;
    if (cell) cell.restore(result, sanitize);
    else keepResult(key, undefined);
  }
}
