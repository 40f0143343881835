// Written by `make types`. The fields are described in src/lessonkit/runtime/manifest.py.

export interface Asset {
  file: string;
  bytes: number;
  xz?: boolean;
  integrity?: string;
}

export interface Package {
  hot: Asset;
  rest?: Array<Asset>;
  depends?: Array<string>;
  preload?: Array<string>;
}

export interface Manifest {
  worker: Asset;
  wasm: Asset;
  packages: Record<string, Package>;
  base: Array<string>;
  imports: Record<string, Array<string>>;
  implied: Record<string, string>;
}
