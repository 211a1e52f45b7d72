// Loads PyScript, which finds the page's <script type="py"> and runs it.

import { DownloadError, downloadModule } from "./downloads.js";
import { replacing, withResolvers } from "./helpers.js";

// PyScript looks in IndexedDB for installed packages, and does not start if storage is denied.
// The page installs none, so PyScript is shown an empty database.
function emptyDatabases() {
  const request = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => request([]) };
  return { open: () => request({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

// Before a script, PyScript writes out its Python package and imports it. The app is imported
// already, so py/main.py can do without that wait. Later modules find the package in the extras.
function skipPreamble({ main: { onReady } }) {
  onReady.add(function once(runner) {
    onReady.delete(once);
    runner.runAsync = async (code) => {
      try {
        runner.interpreter.runPython(code);
      } catch (error) {
        runner.io.stderr(error);
      }
    };
  });
}

/** Resolves once py/main.py has run to its end or to an error. */
export async function runPyScript(url) {
  const next = (type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
  const [loaded, done] = [next("py:ready"), next("py:done")];
  // PyScript shows a banner of its own when it cannot read its settings, whatever they say.
  const banner = withResolvers();
  const observer = new MutationObserver(() => {
    const element = document.querySelector(".py-error");
    element?.remove();
    if (element) banner.reject(new DownloadError(element.textContent));
  });
  observer.observe(document.body, { childList: true });
  await replacing(window, "indexedDB", emptyDatabases(), async () => {
    skipPreamble((await downloadModule(url)).hooks);
    await Promise.race([loaded, banner.promise]);
  });
  observer.disconnect();
  await done;
}
