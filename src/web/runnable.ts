/** Bring a page's cells and code exercises to life, each with its draft. */

import { attachCode } from "./exercise/code";
import { Cell } from "./cell/cell";
import { openDrafts } from "./workbench/drafts";
import { markOf } from "./workbench/match";
import { offerOrphans } from "./workbench/orphans";
import { addPageTools } from "./cell/page-tools";
import { refreshSizes, warmUpOnSight } from "./workbench/tasks";

export function enableCells(): void {
  const cells: Cell[] = [];
  const roots = document.querySelectorAll<HTMLElement>(".lk-cell, .lk-exercise[data-kind=code]");
  const pieces = [...roots].map((root) => {
    if (root.matches(".lk-exercise"))
      return { bench: attachCode(root), exercise: root.dataset.name };
    const cell = new Cell(root, cells);
    cells.push(cell);
    return { bench: cell.bench };
  });
  const { drafts, orphans } = openDrafts(
    pieces.map(({ bench, exercise }) => markOf(bench.source.original, exercise)),
    pieces.map(({ bench }) => bench.source.original),
  );
  pieces.forEach(({ bench }, at) => bench.keep(drafts[at]));
  if (orphans.length) offerOrphans(orphans);
  if (cells.length) addPageTools(cells);
  warmUpOnSight(roots);
  // Another tab may have downloaded Python meanwhile.
  document.addEventListener("visibilitychange", refreshSizes);
}
