/** The reader's own files, for cells to read. They stay in this tab, until it is closed. */

import { pick } from "../page/files";
import { putFile } from "../python/client";

const MAX_MEGABYTES = 50;

/** `tell` hears, in French, what was added and what was refused. */
export function addFiles(tell: (message: string) => void): void {
  pick(async (files) => tell((await Promise.all(files.map(add))).join(" ")), { multiple: true });
}

async function add(file: File): Promise<string> {
  // A Mac may spell é in two characters, and a keyboard types it in one.
  const name = file.name.normalize("NFC");
  const quoted = `«\u00a0${name}\u00a0»`;
  if (name === "data") return `Renommez ${quoted}\u00a0: c'est le nom du dossier du cours.`;
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    return `${quoted} dépasse la limite de ${MAX_MEGABYTES}\u00a0Mo.`;
  // A copy: a browser cannot read a file again once the spreadsheet has saved over it.
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return `Impossible d'ouvrir ${quoted}.`;
  putFile(name, new Blob([content]));
  return `Vos cellules peuvent lire ${quoted} sous ce nom, jusqu'au rechargement de la page. Il ne quitte pas votre appareil.`;
}
