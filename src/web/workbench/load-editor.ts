/** Fetch the editor's chunk, once, in a way that can be tried again. */

import { Redeployed } from "../python/errors";

type Module = typeof import("./editor");

const importChunk = () => import("./editor");
let loading: Promise<Module> | undefined;
let failures = 0;

/** The bundler gives the chunk's hashed name nowhere but in the text of the import. */
function address(): string {
  return new URL(/import\("(.+?)"\)/.exec(String(importChunk))![1], import.meta.url).href;
}

async function attempt(): Promise<Module> {
  // Browsers remember a failed import, so each new attempt needs an address of its own.
  const fresh = `${address()}?attempt=${failures}`;
  try {
    return await (failures ? (import(fresh) as Promise<Module>) : importChunk());
  } catch (cause) {
    failures += 1;
    const answer = await fetch(fresh, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    loading = undefined;
    if (answer?.status === 404) throw new Redeployed();
    throw new Error(
      "Le téléchargement de l'éditeur a échoué. Vous pouvez tout de même modifier le code.",
      { cause },
    );
  }
}

export function loadEditor(): Promise<Module> {
  return (loading ??= attempt());
}
