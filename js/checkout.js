// What js/ adds to the checkout, where PyScript starts by itself: a worker, and a word if it fails.

import { bytesOf } from "./gzip.js";

const HOME = "/home/pyodide";

export async function start({ mend }) {
  document.getElementById("progress").removeAttribute("value"); // PyScript tells of no progress.
  addEventListener("py:done", () => mend("start"));
  addEventListener("unhandledrejection", () => mend("download"));
  const { config } = await import("../vendor/pyscript/core.js");
  const read = async ([url, path]) => [`${HOME}/${path}`, await bytesOf(await fetch(url))];
  window.numberTable = {
    async loadExtras() {}, // PyScript has fetched every file.
    startWorker() {
      const worker = new Worker("js/worker.js", { type: "module" });
      const runtime = new URL("vendor/pyodide/", document.baseURI).href;
      Promise.all(Object.entries(config.py.files).map(read))
        .then((files) => worker.postMessage({ runtime, files, tricks: { heartbeat: 1 } }))
        .catch(() => worker.dispatchEvent(new Event("error")));
      return worker;
    },
  };
}
