import { byId } from "../dom.js";

async function unpack() {
  const text = atob(byId("wasm").textContent);
  const packed = new Blob([Uint8Array.from(text, (char) => char.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const script = new Blob([byId("worker").textContent], { type: "text/javascript" });
  return { wasm: await new Response(stream).arrayBuffer(), url: URL.createObjectURL(script) };
}

/** @type {ReturnType<typeof unpack> | undefined} */
let unpacked;

/** Whether this browser has all that the styles and the compiled library use. */
export async function isSupported() {
  const modern = CSS.supports("color", "light-dark(red, red)") && "DecompressionStream" in window;
  if (!modern || typeof WebAssembly !== "object") {
    return false;
  }
  unpacked ??= unpack();
  return WebAssembly.validate((await unpacked).wasm);
}

/** A new worker with its own instance of the library. */
export async function startWorker() {
  unpacked ??= unpack();
  const { wasm, url } = await unpacked;
  const worker = new Worker(url);
  worker.postMessage(wasm);
  return worker;
}
