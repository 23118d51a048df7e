// Runs in a worker, after TeaVM's runtime. The first message is the module; the rest are requests.

/** @type {ReturnType<typeof TeaVM.wasmGC.load> | undefined} */
let library;

addEventListener("message", async ({ data }) => {
  if (!library) {
    library = TeaVM.wasmGC.load(data);
    return;
  }
  try {
    const { exports } = await library;
    postMessage({ reply: exports.call(data, (progress) => postMessage({ progress })) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
});
