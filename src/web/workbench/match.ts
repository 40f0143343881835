/** Which of today's cells a draft belongs to, after the author has changed the lesson. */

/** Where a draft was written: the lesson's code, and the place of that code among the page's. */
export interface Anchor {
  original: string;
  /** One mark for each cell and code exercise, from top to bottom. */
  marks: string[];
  at: number;
}

const EXERCISE = "exercice-";
const SIMILAR_ENOUGH = 0.5;

/** An exercise is known by its name, a cell by its code (FNV-1a). */
export function markOf(code: string, exercise?: string): string {
  if (exercise !== undefined) return EXERCISE + exercise;
  let hash = 0x811c9dc5;
  for (const character of code) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The marks that stayed in place, as old and new positions, by the shortest edit. */
function unchanged(before: string[], after: string[]): Map<number, number> {
  const cost = Array.from({ length: before.length + 1 }, (_, i) =>
    Array.from({ length: after.length + 1 }, (_, j) => i + j),
  );
  // A correction is likelier than a removal and an insertion, but never worth a lost match.
  const paired = (i: number, j: number) =>
    cost[i - 1][j - 1] + (before[i - 1] === after[j - 1] ? 0 : 1.99);
  for (let i = 1; i <= before.length; i++)
    for (let j = 1; j <= after.length; j++)
      cost[i][j] = Math.min(paired(i, j), cost[i - 1][j] + 1, cost[i][j - 1] + 1);
  const pairs = new Map<number, number>();
  for (let [i, j] = [before.length, after.length]; i && j;) {
    if (cost[i][j] === paired(i, j)) {
      if (before[--i] === after[--j]) pairs.set(i, j);
    } else if (cost[i][j] === cost[i - 1][j] + 1) i--;
    else j--;
  }
  return pairs;
}

/** The share of words and signs that two pieces of code have in common, from 0 to 1. */
function similarity(one: string, other: string): number {
  const [a, b] = [one, other].map((code) => new Set(code.match(/[\p{L}\d_]+|[^\s(),.]/gu)));
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

/** The position of the draft's cell in the page as it is now, unless that cell is gone. */
export function locate(anchor: Anchor, marks: string[], originals: string[]): number | undefined {
  const pairs = unchanged(anchor.marks, marks);
  if (pairs.has(anchor.at)) return pairs.get(anchor.at);
  // A cell that was already there is another cell, however much it looks like the draft's.
  const taken = new Set(pairs.values());
  const free = [...marks.keys()].filter((at) => !taken.has(at));
  const mark = anchor.marks[anchor.at];
  const moved = free.find((at) => marks[at] === mark);
  if (moved !== undefined || mark.startsWith(EXERCISE)) return moved;
  return free
    .filter((at) => !anchor.marks.includes(marks[at]) && !marks[at].startsWith(EXERCISE))
    .map((at) => ({ at, score: similarity(anchor.original, originals[at]) }))
    .filter(({ score }) => score >= SIMILAR_ENOUGH)
    .sort((a, b) => b.score - a.score)[0]?.at;
}
