/** Bring a page's cells and code exercises to life, each with its draft and its latest outputs. */

import { Cell } from "./cell/cell";
import { addPageTools } from "./cell/page-tools";
import { restoreResults } from "./cell/results";
import { attachCode } from "./exercise/code";
import { offerHandIn } from "./work/hand-in";
import { adoptRenamed } from "./work/renamed";
import { openDrafts } from "./workbench/drafts";
import { markOf } from "./workbench/match";
import { offerOrphans } from "./workbench/orphans";
import { refreshSizes, warmUpOnSight } from "./workbench/tasks";
import type { Workbench } from "./workbench/workbench";

export function enableCells(): void {
  const [cells, exercises] = [[] as Cell[], new Map<string, Workbench>()];
  const roots = document.querySelectorAll<HTMLElement>(".lk-cell, .lk-exercise[data-kind=code]");
  const pieces = [...roots].map((root) => {
    const cell = root.matches(".lk-cell") ? new Cell(root, cells) : undefined;
    const bench = cell?.bench ?? attachCode(root);
    if (cell) cells.push(cell);
    else exercises.set(root.dataset.name ?? "", bench);
    const original = cell?.task?.answer ?? bench.source.original;
    return { cell, bench, original, mark: markOf(original, cell ? undefined : root.dataset.name) };
  });
  const marks = pieces.map(({ mark }) => mark);
  const adopted = adoptRenamed(marks);
  const { drafts, orphans } = openDrafts(
    marks,
    pieces.map(({ original }) => original),
    pieces.map(({ bench }) => bench.source.original),
  );
  pieces.forEach(({ cell, bench }, at) => {
    if (cell) cell.key = drafts[at].key;
    bench.keep(drafts[at]);
  });
  // Without them the page is whole all the same: outputs can be computed again.
  const restored = adopted
    .then(() => (cells.length ? restoreResults(cells) : undefined))
    .catch(() => {});
  if (cells.length) addPageTools(cells);
  offerOrphans(orphans, roots);
  offerHandIn({ cells, exercises, orphans }, restored);
  warmUpOnSight(roots);
  // Another tab may have downloaded Python meanwhile.
  document.addEventListener("visibilitychange", refreshSizes);
}
