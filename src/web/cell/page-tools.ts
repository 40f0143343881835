/** « Tout exécuter », the reader's files and the restart, above a page's first cell. */

import type { Cell } from "./cell";
import { addFiles } from "./files";
import { button, element, handFocus, liveRegion } from "../page/dom";
import { showSize, stopAll } from "../workbench/tasks";

export function addPageTools(cells: Cell[]): void {
  const [size, status] = [element("span", "lk-size"), liveRegion("lk-page-status")];
  const all = button("Tout exécuter", () => void runAll());
  const stop = button("Tout arrêter", stopAll);
  const restart = button("Redémarrer Python", () => {
    stopAll();
    status.textContent =
      "Python repartira de zéro à la prochaine exécution. Votre code est conservé.";
  });

  const add = button("Ajouter un fichier", () => addFiles((told) => (status.textContent = told)));

  function arrange(busy: boolean): void {
    all.setAttribute("aria-disabled", String(busy));
    handFocus(stop, all);
    stop.hidden = !busy;
    restart.hidden = busy;
  }

  async function runAll(): Promise<void> {
    arrange(true);
    let failed: Cell | undefined;
    for (const cell of cells.filter((cell) => !cell.task?.skipped)) {
      status.textContent = `Exécution de la ${cell.name}…`;
      if (await cell.run()) continue;
      failed = cell;
      break;
    }
    if (failed)
      status.replaceChildren(`L'exécution s'est arrêtée à la ${failed.name}.`, failed.link());
    else status.textContent = "Toutes les cellules ont été exécutées.";
    arrange(false);
  }

  arrange(false);
  showSize(size, () => cells.map((cell) => cell.bench.source.text));
  (cells[0].bench.root.closest(".lk-task") ?? cells[0].bench.root).before(
    element("div", "lk-page-tools", all, size, add, stop, restart, status),
  );
}
