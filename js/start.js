// The built site's start: downloads the runtimes, shows how far that has got, and lets PyScript
// run py/main.py.

import { count, download, DownloadError, failed } from "./downloads.js";
import { asked, interpreter } from "./interpreter.js";
import { CACHE_FAMILY, isInstalled, keepOffline } from "./offline.js";
import { watchProgress } from "./progress.js";
import { runPyScript } from "./pyscript.js";
import { compile, readPack, startPython, writeFiles } from "./python.js";
import { capture, findSnapshot, forgetSnapshot, keepSnapshot } from "./snapshot.js";

export { loadPyodide } from "./interpreter.js"; // The built site has only this one module.

const DOWNLOAD_SHARE = 0.9; // Of the progress bar. The rest is Python starting.

const absolute = (path) => new URL(path, document.baseURI).href;

function loadLateStyles() {
  const load = (link) =>
    new Promise((onload, onerror) => {
      Object.assign(link, { onload, onerror, href: link.dataset.late });
    }).catch(failed(link.dataset.late));
  return Promise.all([...document.querySelectorAll("link[data-late]:not([href])")].map(load));
}

/** What ui/extras.py asks of JavaScript. */
function services({ app, cacheName, parts, pyodide, settings }) {
  const { packs } = parts.tricks;
  let extras;
  const readExtras = (cache) => readPack(download(`${app}extras.bin`, { cache }));
  const fetchExtras = () =>
    (extras ??= readExtras("default")
      .catch(() => readExtras("reload"))
      .catch((error) => {
        extras = null; // So that the next call tries again.
        throw error;
      }));
  const workerFiles = async () => {
    if (packs) return [...(await parts.files), ...(await fetchExtras())];
    const { files } = await settings;
    return Object.values(files).map((path) => [
      `${pyodide.FS.cwd()}/${path}`,
      pyodide.FS.readFile(path),
    ]);
  };
  return {
    fetchExtras,
    async loadExtras() {
      if (packs) writeFiles(pyodide.FS, await fetchExtras());
    },
    startWorker() {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const { maxTouchPoints, platform } = navigator;
      const device = { maxTouchPoints, platform };
      Promise.all([parts.wasm, workerFiles()])
        .then(([wasm, files]) => worker.postMessage({ ...parts, wasm, files, cacheName, device }))
        .catch(() => worker.dispatchEvent(new Event("error")));
      return worker;
    },
  };
}

/** Resumes from the snapshot. Without one, starts afresh and keeps one for the next visit. */
function resumeOrStart(parts, cacheName, ready) {
  const onFreshStart = (pyodide) => {
    try {
      const captured = capture(pyodide);
      ready.then(() => keepSnapshot(cacheName, captured));
    } catch {
      // Every visit is then as slow as a first one, and nothing worse.
    }
  };
  return startPython({ ...parts, snapshot: findSnapshot(cacheName), onFreshStart });
}

export function start({ build, parsed, translated, ready, showTrouble, mend }) {
  const { app, tricks, options } = build;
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
  const begin = async () => {
    const wasmAddress = `${runtime}pyodide.asm.wasm`;
    const wasm = tricks.own_compile && compile(wasmAddress, counted(wasmAddress));
    const files = tricks.packs && readPack(counted(`${app}core.bin`));
    const parts = { runtime, tricks, options, wasm, files };
    const all = { ...parts, imports: tricks.packs && build.imports };
    const python = tricks.snapshot ? resumeOrStart(all, cacheName, ready) : startPython(all);
    const [pyodide] = await Promise.all([python, translated, parsed.then(loadLateStyles)]);
    progress.advance((1 + DOWNLOAD_SHARE) / 2);
    window.numberTable = services({ app, cacheName, parts, pyodide, settings });
    interpreter.resolve(pyodide);
  };

  // A failure anywhere in these chains ends in onRejection, and so in the console too.
  const pyscript = absolute(`${build.runtime}pyscript/core.js`);
  const settings = parsed.then(() => runPyScript(pyscript, tricks));
  if (tricks.head_start) begin();
  else asked.promise.then(begin);
  settings.then(() => document.documentElement.hasAttribute("data-ready") || fail(null));
  ready.then(() => {
    progress.advance(1);
    progress.stop();
    removeEventListener("unhandledrejection", onRejection);
    if (!tricks.packs) return;
    // Fetch the extras while the host still has this version. If that fails, they are asked
    // for again when they are needed.
    window.numberTable.fetchExtras().catch(() => {});
  });
  keepOffline(app, ready);
}
