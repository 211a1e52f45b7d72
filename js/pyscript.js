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

/** Resolves, with PyScript's settings, once py/main.py has run to its end or to an error. */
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
  const { config } = await replacing(window, "indexedDB", emptyDatabases(), async () => {
    const module = await downloadModule(url);
    await Promise.race([loaded, banner.promise]);
    return module;
  });
  observer.disconnect();
  await done;
  return config.py;
}
