// The start of the checkout and of the plain build, where PyScript starts Pyodide by itself. This
// adds a worker, a word if the start fails and, in the build, offline play.

import { absolute, download, loadLateStyles } from "./downloads.js";
import { bytesOf } from "./gzip.js";
import { startWorker } from "./helpers.js";
import { keepOffline } from "./offline.js";

const HOME = "/home/pyodide";

export async function start({ build, parsed, ready, mend }) {
  const runtimes = absolute(build?.runtime ?? "vendor/");
  if (build) keepOffline(build.app, ready);
  await parsed;
  document.getElementById("progress").removeAttribute("value"); // PyScript tells of no progress.
  addEventListener("py:done", () => mend("start"));
  addEventListener("unhandledrejection", () => mend("download"));
  const [{ config }] = await Promise.all([import(`${runtimes}pyscript/core.js`), loadLateStyles()]);
  const read = async ([url, path]) => [`${HOME}/${path}`, await bytesOf(await download(url))];
  const workerParts = async () => ({
    runtime: `${runtimes}pyodide/`,
    files: await Promise.all(Object.entries(config.py.files).map(read)),
  });
  window.numberTable = {
    async loadExtras() {}, // PyScript has fetched every file.
    startWorker: () => startWorker(workerParts()),
  };
}
