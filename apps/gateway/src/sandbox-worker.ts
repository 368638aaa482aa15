import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Batch, FromWorker, ToWorker } from "./node/sandbox/messages.ts";
import { Sandbox } from "./programs/sandbox.ts";

// A thread that runs programs, one at a time.

// Node's type declarations leave this global out.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  compile(bytes: Uint8Array): Promise<object>;
};

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;
const port = parentPort as MessagePort;
const post = (message: FromWorker): void => port.postMessage(message);

// QuickJS's own memory limit does not bound the total. The WebAssembly memory's maximum does.
const maximum = Math.max(INITIAL_PAGES, Math.floor(workerData.memoryBytes / PAGE_BYTES));
const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum });
const wasm = await readFile(
  createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
);
const quickjs = await newQuickJSWASMModuleFromVariant(
  newVariant(variant as unknown as QuickJSSyncVariant, {
    wasmModule: await WebAssembly.compile(wasm),
    wasmMemory,
  }),
);

const pages = (): number => wasmMemory.buffer.byteLength / PAGE_BYTES;
const requests: Batch = [];
const host = {
  request: (id: number, json: string): void => void requests.push([id, json]),
  log: (log: string): void => post({ log }),
  cpuMs(): number {
    const { user, system } = process.threadCpuUsage();
    return (user + system) / 1000;
  },
  isFull: (): boolean => pages() > maximum * 0.8,
};

let sandbox: Sandbox | undefined;

function advance(message: ToWorker): void {
  if ("run" in message) sandbox = new Sandbox(quickjs, message.limits, host);
  const ended = "run" in message ? sandbox?.start(message.run) : sandbox?.answer(message.answers);
  const asked = requests.splice(0);
  if (ended === undefined) {
    if (asked.length > 0) post({ requests: asked });
    return;
  }
  const reusable = pages() === INITIAL_PAGES && ended.kind !== "limit";
  const finished = sandbox;
  sandbox = undefined;
  if (reusable) finished?.dispose();
  post({ ended, reusable });
}

port.on("message", (message: ToWorker) => {
  try {
    advance(message);
  } catch (error) {
    // The engine itself faulted: its stack or its memory ran out where QuickJS does not check.
    const deep = error instanceof RangeError && /stack/.test(error.message);
    sandbox = undefined;
    post({
      ended: deep
        ? { kind: "threw", message: "InternalError: stack overflow" }
        : { kind: "limit", limit: "memory" },
      reusable: false,
    });
  }
});
post({ ready: true });
