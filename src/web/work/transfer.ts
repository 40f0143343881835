/** All of a reader's work: to a file, from a file, or away from a shared computer. */

import { button, liveRegion } from "../page/dom";
import { pick, save } from "../page/files";
import { shelve, shelved } from "../page/shelf";
import { keys, read, write } from "../page/storage";
import { merge, sourceOf } from "./merge";

const APPLICATION = "lessonkit";
const FORMAT = 1;
const MAX_MEGABYTES = 100;
const KEY = /^(?:answer|draft|solved):[^#]*#./s;

interface Backup {
  application: typeof APPLICATION;
  format: number;
  records: Record<string, unknown>;
  outputs: Record<string, unknown>;
}

async function exportAll(): Promise<string> {
  const records = Object.fromEntries(
    keys("")
      .map((key) => [key, read(key)])
      .filter(([, record]) => record),
  );
  const outputs = Object.fromEntries(await shelved());
  if (!Object.keys({ ...records, ...outputs }).length)
    return "Aucun travail n'est enregistré dans ce navigateur.";
  const backup: Backup = { application: APPLICATION, format: FORMAT, records, outputs };
  save(new File([JSON.stringify(backup)], "mon-travail.json", { type: "application/json" }));
  return "Tout votre travail est dans le fichier mon-travail.json. Importez-le sur l'autre appareil, depuis cette page.";
}

const isObject = (value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

async function importAll(file: File): Promise<string> {
  const refused = (cause: string) => `«\u00a0${file.name}\u00a0» ${cause} Rien n'a été modifié.`;
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    return refused(`dépasse la limite de ${MAX_MEGABYTES}\u00a0Mo.`);
  const text = await file.text().catch(() => "");
  let backup: (Partial<Backup> & { nbformat?: number }) | undefined;
  try {
    backup = JSON.parse(text);
  } catch {
    if (text.includes(`"${APPLICATION}"`))
      return refused("est incomplet ou abîmé\u00a0: exportez-le de nouveau.");
  }
  if (backup?.nbformat)
    return refused(
      "est un carnet, qui s'ouvre dans Jupyter. Il faut ici le fichier que donne «\u00a0Exporter mon travail\u00a0».",
    );
  if (backup?.application !== APPLICATION)
    return refused("n'est pas un fichier donné par «\u00a0Exporter mon travail\u00a0».");
  if (Number(backup.format) > FORMAT)
    return refused("vient d'une version plus récente du site\u00a0: rechargez la page.");
  const sound = [backup.records, backup.outputs].every(
    (part) =>
      isObject(part) &&
      Object.entries(part!).every(([key, value]) => KEY.test(key) && isObject(value)),
  );
  if (!sound || backup.format !== FORMAT)
    return refused("est abîmé\u00a0: exportez-le de nouveau.");

  const outcomes = Object.entries(backup.records!).map(([key, record]) => merge(key, record));
  const kept = await shelved();
  // A result goes only under the code that gave it.
  for (const [key, result] of Object.entries(backup.outputs!))
    if (!kept.has(key) && sourceOf(read(key)) === sourceOf(backup.records![key]))
      await shelve(key, result);
  announceChange();
  if (outcomes.includes("refused"))
    return "Ce navigateur n'a pas pu tout enregistrer\u00a0: son stockage est plein ou désactivé. Gardez votre fichier.";
  if (outcomes.includes("beside"))
    return "Votre travail est importé. Quand une cellule avait déjà un autre code ici, elle le garde, et la version importée se trouve juste au-dessus.";
  return outcomes.includes("added")
    ? "Votre travail est importé, et ce qui était déjà ici est conservé."
    : "Tout ce que contient ce fichier est déjà ici.";
}

async function eraseAll(): Promise<string> {
  const question =
    "Effacer de ce navigateur votre code, vos réponses, vos résultats et votre progression\u00a0? Exportez-les d'abord si vous y tenez.";
  if (!confirm(question)) return "";
  for (const key of keys("")) write(key, null);
  for (const key of (await shelved()).keys()) await shelve(key, null);
  announceChange();
  return "Tout votre travail est effacé de ce navigateur. Fermez aussi les autres onglets du cours.";
}

/** Browsers tell only the other tabs. */
const announceChange = () => dispatchEvent(new StorageEvent("storage"));

export function enableTransfer(panel: HTMLElement): void {
  const status = liveRegion("lk-work-status");
  const tell = async (message: Promise<string>) => (status.textContent = await message);
  panel.append(
    button("Exporter mon travail", () => void tell(exportAll())),
    button("Importer", () => pick(([file]) => void tell(importAll(file)))),
    button("Tout effacer", () => void tell(eraseAll())),
    status,
  );
}
