/** Why Python gave no result. Each `message` is written for the reader. */

import type { Problem } from "../schema/shown";

export class Stopped extends Error {
  message = "L'exécution a été arrêtée.";
}

export class DownloadFailed extends Error {
  message = "Le téléchargement de Python a échoué. Vérifiez votre connexion, puis réessayez.";
}

export class Redeployed extends Error {
  message =
    "Le site a été mis à jour depuis l'ouverture de cette page. Rechargez-la pour continuer.";
}

export class Unsupported extends Error {
  message =
    "Ce navigateur ne peut pas exécuter Python : WebAssembly y est désactivé, ou sa version est " +
    "trop ancienne. Vous pouvez télécharger la leçon et l'ouvrir dans Jupyter.";
}

export class Crashed extends Error {
  message =
    "Python s'est interrompu, peut-être faute de mémoire. Il redémarrera à la prochaine exécution.";
}

/** An exception raised by a function that `call` ran. A cell's exceptions are outputs instead. */
export class PythonError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** A hashed name that is gone means that a newer build has replaced this page's. */
export function downloadError(status: number): Error {
  return status === 404 ? new Redeployed() : new DownloadFailed();
}
