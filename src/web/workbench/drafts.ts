/** The reader's edits, kept in this browser. Each has its own key, so two tabs lose nothing. */

import { config } from "../page/config";
import { keys, read, write } from "../page/storage";
import { type Anchor, locate } from "./match";

const FORMAT = 1;
const PREFIX = `draft:${config.page}#`;

interface Stored extends Anchor {
  format: typeof FORMAT;
  source: string;
  /** Set by « Réinitialiser »: the page shows the lesson's code, and offers this one back. */
  aside?: boolean;
}

function load(key: string): Stored | undefined {
  const record = read(key) as Partial<Stored> | null;
  const sound =
    record?.format === FORMAT &&
    typeof record.source === "string" &&
    typeof record.original === "string" &&
    Array.isArray(record.marks) &&
    typeof record.marks[record.at ?? -1] === "string";
  return sound ? (record as Stored) : undefined;
}

export class Draft {
  private stored?: Stored;

  constructor(
    readonly key: string,
    private readonly here: Anchor,
    /** What the reader starts from. A lab's step is anchored to its answer, but starts empty. */
    private readonly starter: string,
  ) {
    this.stored = load(key);
  }

  get source(): string {
    return this.stored && !this.stored.aside ? this.stored.source : this.starter;
  }

  get setAside(): string | undefined {
    return this.stored?.aside ? this.stored.source : undefined;
  }

  putAside(): void {
    if (this.stored) this.keep({ ...this.stored, aside: true });
  }

  /** Whether the author has changed the code since the reader started from it. */
  get outdated(): boolean {
    const { original } = this.here;
    return (
      this.starter === original && this.source !== original && this.stored?.original !== original
    );
  }

  /** Returns whether the browser kept it. An outdated draft stays so until it is `settled`. */
  save(source: string, { settled = false } = {}): boolean {
    const anchor = this.outdated && !settled ? this.stored! : this.here;
    const { original, marks, at } = anchor;
    return this.keep(
      source === this.starter ? undefined : { original, marks, at, format: FORMAT, source },
    );
  }

  private keep(record: Stored | undefined): boolean {
    // What a later version of the site wrote is not ours to replace.
    const foreign = read(this.key) !== null && !load(this.key);
    if (foreign || !write(this.key, record ?? null)) return !record;
    this.stored = record;
    return true;
  }

  /** Read it again, and say whether another tab has changed it. */
  refresh(): boolean {
    const state = () => JSON.stringify([this.source, this.setAside]);
    const [known, now] = [state(), load(this.key)];
    if (now || read(this.key) === null) this.stored = now;
    return state() !== known;
  }
}

export interface Orphan {
  source: string;
  /** Its cell, if that is still there but has another draft. */
  at?: number;
  discard(): void;
}

/** One draft for each of the page's cells, edited or not, and the drafts whose cell is gone. */
export function openDrafts(
  marks: string[],
  originals: string[],
  starters: string[],
): { drafts: Draft[]; orphans: Orphan[] } {
  const used = new Set(keys(PREFIX));
  const found = new Map<number, string>();
  const orphans: Orphan[] = [];
  const records = [...used].sort().flatMap((key) => {
    const record = load(key);
    return record ? [{ key, record, corrected: +!originals.includes(record.original) }] : [];
  });
  // When two drafts claim one cell, the one written on today's code has it.
  for (const { key, record } of records.sort((a, b) => a.corrected - b.corrected)) {
    const at = locate(record, marks, originals);
    if (at !== undefined && !found.has(at)) found.set(at, key);
    else orphans.push({ source: record.source, at, discard: () => void write(key, null) });
  }
  const unusedKey = (mark: string): string => {
    let key = PREFIX + mark;
    while (used.has(key)) key += "+";
    used.add(key);
    return key;
  };
  const drafts = marks.map(
    (mark, at) =>
      new Draft(
        found.get(at) ?? unusedKey(mark),
        { original: originals[at], marks, at },
        starters[at],
      ),
  );
  return { drafts, orphans };
}
