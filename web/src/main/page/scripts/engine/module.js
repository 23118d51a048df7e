import { byId } from "../dom.js";

/** A module that declares one empty struct type, which only WebAssembly GC accepts. */
const GC_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

export function isSupported() {
  return (
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    WebAssembly.validate(GC_PROBE)
  );
}

async function unpack() {
  const text = atob(byId("wasm").textContent);
  const packed = new Blob([Uint8Array.from(text, (char) => char.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const script = new Blob([byId("worker").textContent], { type: "text/javascript" });
  return { wasm: await new Response(stream).arrayBuffer(), url: URL.createObjectURL(script) };
}

/** @type {ReturnType<typeof unpack> | undefined} */
let unpacked;

/** A new worker with its own instance of the library. */
export async function startWorker() {
  unpacked ??= unpack();
  const { wasm, url } = await unpacked;
  const worker = new Worker(url);
  worker.postMessage(wasm);
  return worker;
}
