/** Python's files. Those of a rest archive stand as empty files until one of them is opened. */

import { gunzipSync, strFromU8, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

import type { Delivery } from "./protocol";

/** In a hot archive, a line for each other file: the rank of its rest archive, then its name. */
const INDEX = ".rest";
const O_TRUNC = 512;

export interface Source {
  /** A package's rest archive. Python is waiting in the middle of a call: no promise will do. */
  readRest(delivery: Delivery, rank: number, wanted: string): Uint8Array;
  onOpen?(path: string): void;
}

export type Entries = Record<string, Uint8Array>;

export async function unpack({ package: { hot }, hot: data }: Delivery): Promise<Entries> {
  const isWheel = hot.integrity !== undefined;
  const entries = unzipSync(new Uint8Array(await data.arrayBuffer()));
  if (!isWheel) return entries;
  const files = Object.entries(entries).filter(([name]) => !name.endsWith("/"));
  return Object.fromEntries(files.map(([name, content]) => [`site-packages/${name}`, content]));
}

export class Files {
  private readonly absent = new Map<string, [Delivery, number]>();
  private readonly folders = new Set<string>();
  private writing = false;

  /** Names in archives start from `root`, the standard library's folder. */
  constructor(
    private readonly fs: PyodideAPI["FS"],
    readonly root: string,
    private readonly source: Source,
  ) {
    const open = fs.open.bind(fs);
    fs.open = (...given: Parameters<typeof open>) => {
      const stream = open(...given);
      const { path } = stream as unknown as { path: string };
      const archive = this.absent.get(path);
      if (typeof given[1] === "number" && given[1] & O_TRUNC) this.absent.delete(path);
      else if (archive) this.complete(...archive, path);
      if (!this.writing) source.onOpen?.(path);
      return stream;
    };
  }

  add(delivery: Delivery, { [INDEX]: index, ...entries }: Entries): void {
    for (const [name, content] of Object.entries(entries)) this.write(name, content);
    for (const [, rank, name] of index ? strFromU8(index).matchAll(/^(\d+) (.+)/gm) : []) {
      const path = this.prepare(name);
      Object.assign(this.fs.mknod(path, 0o100644, 0), { mtime: 0 });
      this.absent.set(path, [delivery, Number(rank)]);
    }
  }

  private complete(delivery: Delivery, rank: number, wanted: string): void {
    const entries = unzipSync(gunzipSync(this.source.readRest(delivery, rank, wanted)));
    for (const [name, content] of Object.entries(entries)) {
      if (!this.absent.has(`${this.root}/${name}`)) continue;
      this.write(name, content);
      this.fs.utime(`${this.root}/${name}`, 0, 0);
    }
  }

  private write(name: string, content: Uint8Array): void {
    const path = this.prepare(name);
    this.absent.delete(path);
    this.writing = true;
    this.fs.writeFile(path, content, { canOwn: true });
    this.writing = false;
  }

  private prepare(name: string): string {
    const path = `${this.root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!this.folders.has(folder)) this.fs.mkdirTree(folder);
    this.folders.add(folder);
    return path;
  }
}
