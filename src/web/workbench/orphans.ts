/** Offer the drafts whose cell has left the lesson, or already has a draft. */

import { find } from "../page/config";
import { button, element, listing } from "../page/dom";
import type { Orphan } from "./drafts";

const GONE = [
  "Un de vos brouillons n'a plus de cellule",
  "La leçon a changé depuis que vous avez écrit ce code.",
];
const RIVAL = [
  "Vous avez une autre version du code ci-dessous",
  "Ce code vient d'un autre appareil, ou d'une version antérieure de la leçon.",
];

/** `places` are the page's cells and code exercises. */
export function offerOrphans(orphans: Orphan[], places: ArrayLike<Element>): void {
  for (const { source, at, discard } of orphans) {
    const [title, cause] = at === undefined ? GONE : RIVAL;
    const offer = element(
      "details",
      "note lk-orphan",
      element("summary", "", title),
      element("p", "", `${cause} Copiez-le s'il vous sert.`),
      listing(source),
    );
    const remove = button("Supprimer ce brouillon", () => {
      if (!confirm("Supprimer définitivement ce brouillon\u00a0?")) return;
      discard();
      offer.remove();
    });
    offer.append(element("p", "", remove));
    if (at === undefined) find(document, "article h1").after(offer);
    else places[at].before(offer);
  }
}
