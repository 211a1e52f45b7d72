// Small tools of the modules beside this one.

/** A promise, with the functions that settle it. Safari before 17.4 lacks its own. */
export function withResolvers() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}

/** A worker, which is sent its `parts` when that promise is kept. See worker.js. */
export function startWorker(parts) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const { maxTouchPoints, platform } = navigator;
  parts
    .then((found) => worker.postMessage({ ...found, device: { maxTouchPoints, platform } }))
    .catch(() => worker.dispatchEvent(new Event("error")));
  return worker;
}

/** Runs `work` with `object[key]` replaced by `value`. */
export async function replacing(object, key, value, work) {
  const original = Object.getOwnPropertyDescriptor(object, key);
  Object.defineProperty(object, key, { value, configurable: true });
  try {
    return await work();
  } finally {
    if (original) Object.defineProperty(object, key, original);
    else delete object[key];
  }
}
