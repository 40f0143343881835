/** One worker, from its start to its end, seen from the page. */

import { config } from "../page/config";
import * as downloads from "./downloads";
import { Crashed, Unsupported, downloadError } from "./errors";
import type { Asset } from "../schema/manifest";
import type { Delivery, Reply, Request } from "./protocol";

const manifest = config.python;

// It outlives a worker, so that the next one starts sooner.
let script: string | undefined;

export function assetsOf(packages: string[]): Asset[] {
  return [manifest.worker, manifest.wasm, ...packages.map((name) => manifest.packages[name].hot)];
}

export function checkSupport(): void {
  const needs = ["WebAssembly", "Worker", "TransformStream"];
  if (needs.some((name) => !Reflect.get(globalThis, name))) throw new Unsupported();
}

async function typed(asset: Asset, type: string): Promise<Blob> {
  return new Blob([await downloads.get(asset)], { type });
}

async function deliver(name: string): Promise<Delivery> {
  const wanted = manifest.packages[name];
  const hot = await downloads.get(wanted.hot);
  return {
    package: wanted,
    hot,
    rest: await Promise.all((wanted.rest ?? []).map(downloads.stored)),
  };
}

/** Its methods are called one at a time. `onLost` hears that the worker cannot go on. */
export class Connection {
  /** The files that this worker was given, by path. */
  readonly written = new Map<string, Blob>();
  private readonly installed = new Set<string>();
  private worker?: Worker;
  private listener?: (reply: Reply) => void;
  private started = false;
  private ended = false;

  constructor(private readonly onLost: (error: Error) => void) {}

  lacks(packages: string[]): boolean {
    return packages.some((name) => !this.installed.has(name));
  }

  async install(packages: string[]): Promise<void> {
    for (const name of packages.filter((name) => !this.installed.has(name))) {
      // After the last package there is no download to overlap: the cell imports what it needs.
      const preload = name === packages.at(-1) ? [] : manifest.packages[name].preload;
      if (!this.started) await this.start();
      await this.send({ kind: "install", delivery: await deliver(name), preload });
      this.installed.add(name);
    }
  }

  /** Never settles if the worker ends first. */
  send(request: Request, onReply?: (reply: Reply) => void): Promise<unknown> {
    return new Promise((resolve) => {
      this.listener = (reply) => (reply.kind === "done" ? resolve(reply.answer) : onReply?.(reply));
      this.worker?.postMessage(request);
    });
  }

  end(): void {
    this.ended = true;
    this.worker?.terminate();
    this.worker = this.listener = undefined;
  }

  private async start(): Promise<void> {
    const [wasm] = await Promise.all([typed(manifest.wasm, "application/wasm"), this.spawn()]);
    await this.send({ kind: "start", wasm, folder: downloads.folder });
    this.started = true;
    downloads.prune().catch(console.warn);
  }

  private async spawn(): Promise<void> {
    script ??= URL.createObjectURL(await typed(manifest.worker, "text/javascript"));
    if (this.ended || this.worker) return;
    this.worker = new Worker(script, {
      type: "module",
      name: `python:${navigator.maxTouchPoints}`,
    });
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.lose(new Crashed(undefined, { cause: event.message }));
    };
    this.worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      if (reply.kind === "fetched") void downloads.store(reply.file, reply.data);
      if (reply.kind === "unsupported") this.lose(new Unsupported());
      else if (reply.kind !== "failed") this.listener?.(reply);
      else if (reply.status !== undefined) this.lose(downloadError(reply.status));
      else this.lose(new Crashed(undefined, { cause: reply.detail }));
    };
  }

  private lose(error: Error): void {
    if (!this.ended) this.onLost(error);
  }
}
