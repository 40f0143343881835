/** The runtime's files: downloaded once, in the order asked, and kept expanded for later visits. */

import { config, siteRoot } from "../page/config";
import { DownloadFailed, downloadError } from "./errors";
import { expand } from "./expand";
import type { Asset } from "../schema/manifest";

export const folder = new URL("assets/python/", siteRoot).href;

// Files come one after another, so that Python starts on the first while the others arrive.
// Asking for the next one this many bytes early hides the round trip.
const OVERLAP = 300_000;

interface Download {
  data: Promise<Blob>;
  /** The bytes received so far, unless the file was already stored. */
  loaded?: number;
  done?: boolean;
}

const downloads = new Map<string, Download>();
let lineIsFree: Promise<void> = Promise.resolve();
let storage: Promise<Cache | undefined> | undefined;

const address = (file: string): string => new URL(file, folder).href;

/** Absent on plain http, and refused in some private windows. */
function cache(): Promise<Cache | undefined> {
  storage ??= (async () => caches.open(`lessonkit:${siteRoot.pathname}:python`))().catch(
    () => undefined,
  );
  return storage;
}

async function match(file: string): Promise<Response | undefined> {
  return (await cache())?.match(address(file)).catch(() => undefined);
}

export async function has({ file }: Asset): Promise<boolean> {
  return downloads.get(file)?.done || (await match(file)) !== undefined;
}

/** The file, if having it takes no request. */
export async function stored({ file }: Asset): Promise<Blob | undefined> {
  const download = downloads.get(file);
  return download?.done ? download.data : (await match(file))?.blob().catch(() => undefined);
}

export async function store(file: string, data: Blob): Promise<void> {
  downloads.set(file, { ...downloads.get(file), data: Promise.resolve(data), done: true });
  // A full disk only means downloading again at the next visit.
  await (await cache())?.put(address(file), new Response(data)).catch(() => undefined);
}

/** Remove what earlier deployments left. */
export async function prune(): Promise<void> {
  const { worker, wasm, packages } = config.python;
  const assets = [
    worker,
    wasm,
    ...Object.values(packages).flatMap(({ hot, rest }) => [hot, ...(rest ?? [])]),
  ];
  const current = new Set(assets.map((asset) => address(asset.file)));
  const kept = await cache();
  for (const request of (await kept?.keys()) ?? []) {
    if (!current.has(request.url)) await kept?.delete(request);
  }
}

export function get(asset: Asset): Promise<Blob> {
  const known = downloads.get(asset.file);
  if (known) return known.data;
  const turn = lineIsFree;
  let freeLine = (): void => {};
  lineIsFree = new Promise((resolve) => (freeLine = resolve));

  const obtain = async (): Promise<Blob> => {
    const kept = await stored(asset);
    if (kept) return kept;
    download.loaded = 0;
    await turn;
    const data = await receive(asset, (loaded) => {
      download.loaded = loaded;
      if (asset.bytes - loaded < OVERLAP) freeLine();
    });
    void store(asset.file, data);
    return data;
  };
  const download: Download = { data: Promise.resolve().then(obtain) };
  downloads.set(asset.file, download);
  void download.data
    .catch(() => downloads.delete(asset.file))
    .then(() => turn)
    .then(freeLine);
  return download.data;
}

/** How far the downloads of these files have come. */
export function progressOf(assets: Asset[]): { loaded: number; total: number } {
  let [loaded, total] = [0, 0];
  for (const { file, bytes } of assets) {
    const download = downloads.get(file);
    if (download?.loaded === undefined) continue;
    loaded += download.done ? bytes : Math.min(download.loaded, bytes);
    total += bytes;
  }
  return { loaded, total };
}

async function receive(asset: Asset, onBytes: (loaded: number) => void): Promise<Blob> {
  const failed = (cause: unknown): never => {
    throw new DownloadFailed(undefined, { cause });
  };
  let loaded = 0;
  onBytes(loaded);
  // The browser checks `integrity` itself, even where pages have no crypto.subtle.
  const response = await fetch(address(asset.file), { integrity: asset.integrity }).catch(failed);
  if (!response.ok || !response.body) throw downloadError(response.status);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes((loaded += chunk.length));
      output.enqueue(chunk);
    },
    // A proxy's login page, or half a file, must never be stored.
    flush() {
      if (!asset.integrity && loaded !== asset.bytes) throw new DownloadFailed();
    },
  });
  return expand(asset, response.body.pipeThrough(counter)).catch(failed);
}
