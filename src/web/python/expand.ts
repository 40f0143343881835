/** The site's files are compressed by the build: a server may not do it, and never this well. */

import { XzReadableStream } from "xz-decompress";

import type { Asset } from "../schema/manifest";

export function expand(asset: Asset, stream: ReadableStream<Uint8Array>): Promise<Blob> {
  return new Response(asset.xz ? new XzReadableStream(stream) : stream).blob();
}
