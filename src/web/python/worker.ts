/** The worker in which Python runs, so that the page stays responsive and can end it. */

import "./touch";

import { EMPTY_ZIP, Interpreter } from "./interpreter";
import type { Asset } from "../schema/manifest";
import type { Delivery, Reply, Request } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(data: Blob): ArrayBuffer };

const reply = (message: Reply): void => postMessage(message);

let python: Interpreter;
let starting: Promise<Interpreter>;
let deliverStdlib: (delivery: Delivery) => void;

// Python's sockets would be made of these: without them, reading a URL sends nothing anywhere.
Reflect.deleteProperty(self, "WebSocket");

// WebKit runs finalisers during a synchronous download, and Pyodide's then fail for want of the GIL.
// None is needed: the few Python objects that this worker holds last as long as it does.
Reflect.set(
  self,
  "FinalizationRegistry",
  class {
    register(): void {}
    unregister(): void {}
  },
);

// When a browser is too old for its WebAssembly, Pyodide only logs it, and waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) =>
  instantiate(...given).catch((error: unknown) => {
    const unsupported = error instanceof WebAssembly.CompileError;
    reply(unsupported ? { kind: "unsupported" } : { kind: "failed", detail: String(error) });
    throw error;
  });

function download({ file, bytes }: Asset, folder: string): ArrayBuffer {
  reply({ kind: "fetching", bytes });
  const request = new XMLHttpRequest();
  request.open("GET", folder + file, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200 || request.response.byteLength !== bytes) throw new Error(file);
  } catch (error) {
    // Half an import cannot be undone: the page ends this worker.
    reply({ kind: "failed", status: request.status, detail: String(error) });
    throw error;
  }
  reply({ kind: "fetched", file, data: new Blob([request.response]) });
  return request.response;
}

async function handle(request: Request): Promise<unknown> {
  switch (request.kind) {
    case "start": {
      const readRest = ({ rest, package: wanted }: Delivery, rank: number): Uint8Array =>
        new Uint8Array(
          rest?.[rank]
            ? new FileReaderSync().readAsArrayBuffer(rest[rank])
            : download(wanted.rest![rank], request.folder),
        );
      starting = Interpreter.start(
        {
          // Pyodide appends the file's name, which falls in the fragment and is ignored.
          indexURL: `${URL.createObjectURL(request.wasm)}#/`,
          stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
          readRest,
          onNotice: (notice) => reply({ kind: "notice", notice }),
        },
        new Promise((resolve) => (deliverStdlib = resolve)),
      );
      return;
    }
    case "install":
      if (python) return python.install(request.delivery, request.preload);
      deliverStdlib(request.delivery);
      python = await starting;
      return;
    case "write": {
      const content = new Uint8Array(await request.data.arrayBuffer());
      python.pyodide.FS.writeFile(request.path, content, { canOwn: true });
      // Any other time would pass for a file that a cell has written.
      return python.pyodide.FS.utime(request.path, 0, 0);
    }
    case "read": {
      const { FS } = python.pyodide;
      if (!FS.analyzePath(request.path, false).exists) return;
      return new Blob([FS.readFile(request.path) as Uint8Array<ArrayBuffer>]);
    }
    case "ask":
      return python.ask(request.action, request.given);
  }
}

onmessage = ({ data }: MessageEvent<Request>) =>
  handle(data).then(
    (answer) => reply({ kind: "done", answer }),
    (error: unknown) => reply({ kind: "failed", detail: String(error) }),
  );
