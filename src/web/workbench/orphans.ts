/** Offer the drafts whose cell has left the lesson. */

import { find } from "../page/config";
import { button, element, listing } from "../page/dom";
import type { Orphan } from "./drafts";

export function offerOrphans(orphans: Orphan[]): void {
  const place = find(document, "article h1");
  for (const { source, discard } of orphans) {
    const offer = element(
      "details",
      "note lk-orphan",
      element("summary", "", "Un de vos brouillons n'a plus de cellule"),
      element(
        "p",
        "",
        "La leçon a changé depuis que vous avez écrit ce code, ou sa cellule a déjà un autre brouillon. Copiez-le s'il vous sert.",
      ),
      listing(source),
    );
    const remove = button("Supprimer ce brouillon", () => {
      if (!confirm("Supprimer définitivement ce brouillon\u00a0?")) return;
      discard();
      offer.remove();
    });
    offer.append(element("p", "", remove));
    place.after(offer);
  }
}
