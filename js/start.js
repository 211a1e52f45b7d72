// The tuned build's start: loads PyScript, gives it a Python that starts quickly, and shows how far
// that has got.

import { absolute, count, download, DownloadError, loadLateStyles } from "./downloads.js";
import { startWorker } from "./helpers.js";
import { CACHE_FAMILY, isInstalled, keepOffline } from "./offline.js";
import { watchProgress } from "./progress.js";
import { runPyScript } from "./pyscript.js";
import { compile, readPack, startPython, writeFiles } from "./python.js";
import { capture, findSnapshot, forgetSnapshot, keepSnapshot } from "./snapshot.js";

const DOWNLOAD_SHARE = 0.9; // Of the progress bar. The rest is Python starting.

/** PyScript calls this, since its settings name this module as Pyodide's. `start` sets it. */
export let loadPyodide;

/** What ui/extras.py asks of JavaScript. */
function services({ app, cacheName, parts, pyodide, ready }) {
  let extras;
  const readExtras = (cache) => readPack(download(`${app}extras.bin`, { cache }));
  const fetchExtras = () =>
    (extras ??= readExtras("default")
      .catch(() => readExtras("reload"))
      .catch((error) => {
        extras = null; // So that the next call tries again.
        throw error;
      }));
  // Fetch them while the host still has this version.
  ready.then(fetchExtras).catch(() => {});
  const workerParts = async () => {
    const files = [...(await parts.files), ...(await fetchExtras())];
    return { ...parts, wasm: await parts.wasm, files, cacheName };
  };
  return {
    loadExtras: async () => writeFiles(pyodide.FS, await fetchExtras()),
    startWorker: () => startWorker(workerParts()),
  };
}

export function start({ build, parsed, translated, ready, showTrouble, mend }) {
  const { app, imports, options } = build;
  const runtime = absolute(`${build.runtime}pyodide/`);
  const cacheName = CACHE_FAMILY + app;
  const progress = watchProgress(showTrouble);
  const fail = async (error) => {
    progress.stop();
    // Browsers have no type for a failed request, and each has its own words for it.
    const lost = /fetch|network|load failed|dynamically imported|module script/i.test(error);
    if (lost || error instanceof DownloadError) return mend("download");
    await forgetSnapshot(cacheName); // In case it is to blame.
    mend("start");
  };
  // A failure anywhere below ends here, and so in the console too.
  const onRejection = ({ reason }) => fail(reason);
  addEventListener("unhandledrejection", onRejection);

  let received = 0;
  const counted = async (url) => {
    const response = await download(url);
    // Counting takes time, and what the service worker has stored is there at once.
    if (isInstalled()) return response;
    count(response, (bytes) => {
      received += bytes;
      progress.advance(DOWNLOAD_SHARE * Math.min(1, received / build.bytes));
    });
    return response;
  };
  const onFreshStart = (pyodide) => {
    try {
      const captured = capture(pyodide);
      ready.then(() => keepSnapshot(cacheName, captured));
    } catch {
      // Every visit is then as slow as a first one, and nothing worse.
    }
  };
  const styled = parsed.then(loadLateStyles);
  loadPyodide = async ({ stdout, stderr }) => {
    const wasmAddress = `${runtime}pyodide.asm.wasm`;
    const wasm = compile(wasmAddress, counted(wasmAddress));
    const parts = { runtime, options, wasm, files: readPack(counted(`${app}core.bin`)) };
    const snapshot = findSnapshot(cacheName);
    const python = startPython({ ...parts, snapshot, imports, onFreshStart });
    const [pyodide] = await Promise.all([python, translated, styled]);
    progress.advance((1 + DOWNLOAD_SHARE) / 2);
    pyodide.setStdout({ batched: stdout });
    pyodide.setStderr({ batched: stderr });
    window.numberTable = services({ app, cacheName, parts, pyodide, ready });
    return pyodide;
  };

  parsed
    .then(() => runPyScript(absolute(`${build.runtime}pyscript/core.js`)))
    .then(() => document.documentElement.hasAttribute("data-ready") || fail(null));
  ready.then(() => {
    progress.advance(1);
    progress.stop();
    removeEventListener("unhandledrejection", onRejection);
  });
  keepOffline(app, ready);
}
