import { expect, test } from "vitest";

import { locate, markOf } from "../../src/web/workbench/match";

/** Where the draft of the cell `at` goes, once the page's cells are `after`. */
function follow(before: string[], at: number, after: string[]): number | undefined {
  const marks = (cells: string[]) => cells.map((code) => markOf(code));
  return locate({ original: before[at], marks: marks(before), at }, marks(after), after);
}

const [LOAD, FIT, PLOT] = ["X = load(name)", "model = fit(X, y, penalty=1)", "plot(model)"];

test("a mark is FNV-1a in base 36, as stored drafts have it", () => {
  expect(markOf("a")).toBe((0xe40c292c).toString(36));
  expect(markOf("a", "cote")).toBe("exercice-cote");
});

test("a draft stays with a cell that is pushed down, moved or corrected", () => {
  expect(follow([LOAD, FIT], 1, [PLOT, LOAD, FIT])).toBe(2);
  expect(follow([LOAD, FIT, PLOT], 0, [FIT, PLOT, LOAD])).toBe(2);
  expect(follow([LOAD, FIT], 1, [LOAD, "model = fit(X, y, penalty=2)"])).toBe(1);
});

test("of two equal cells, each keeps its own draft", () => {
  expect(follow([FIT, LOAD, FIT], 2, [PLOT, FIT, LOAD, FIT])).toBe(3);
});

test("a draft goes neither to a rewritten cell nor to a lookalike that was already there", () => {
  expect(follow([LOAD, FIT], 1, [LOAD, PLOT])).toBeUndefined();
  expect(follow([FIT, `${FIT} + 1`], 0, [`${FIT} + 1`])).toBeUndefined();
});
