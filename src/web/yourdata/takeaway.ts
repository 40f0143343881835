/** The code that the reader takes away. */

import { part } from "./parts";

export async function copyCode(): Promise<void> {
  const [code, status] = [part("code"), part("copied")];
  try {
    await navigator.clipboard.writeText(code.textContent);
    status.textContent = "Code copié.";
  } catch {
    // A classroom's plain HTTP server gives no access to the clipboard.
    getSelection()?.selectAllChildren(code);
    status.textContent = "Le code est sélectionné\u00a0: copiez-le avec Ctrl+C ou ⌘C.";
  }
}
