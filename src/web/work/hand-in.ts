/** « Télécharger mon travail »: the lesson's blank notebook, filled in with what the reader has done. */

import { liveRegion } from "../page/dom";
import { save } from "../page/files";
import { type Notebook, type Work, fillIn } from "./notebook";
import { fetchNotebook } from "./notebook-links";

const UNREACHABLE =
  "L'énoncé n'a pas pu être téléchargé\u00a0: ce carnet ne contient que votre travail.";

export function offerHandIn(work: Work, restored: Promise<void>): void {
  const bar = document.querySelector<HTMLElement>(".lk-downloads");
  const address = bar?.dataset.blank;
  if (!bar || !address) return;
  const name = decodeURIComponent(address).replace(/^.*\/|-vierge\.ipynb$/g, "");
  for (const offer of document.querySelectorAll(".lk-hand-in")) {
    const status = liveRegion("lk-work-status");
    offer.parentElement?.append(status);
    offer.addEventListener("click", async () => {
      await restored;
      // Work must be able to leave the page even when the network has gone.
      const blank = parsed(await fetchNotebook(bar, address));
      const notebook = await fillIn(
        blank ?? { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 },
        work,
      );
      status.textContent = blank ? "" : UNREACHABLE;
      const content = JSON.stringify(notebook, null, 1);
      save(new File([content], `${name}-mon-travail.ipynb`, { type: "application/x-ipynb+json" }));
    });
  }
}

function parsed(text = ""): Notebook | undefined {
  try {
    return JSON.parse(text) as Notebook;
  } catch {
    return undefined;
  }
}
