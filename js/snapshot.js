// Most of Python's start is importing the same modules every time. So the first visit keeps a
// copy of the interpreter's memory, from before the page's own code runs, and later visits and
// the worker resume from it. It is made on the device, so it is never downloaded, and it holds
// nothing of any game.
//
// This leans on Pyodide's experimental snapshot interface: check it when changing that version.

const ENTRY = "/snapshot";

// The memory holds what the browser could do, and the time zone, when it was copied.
const circumstances = () => encodeURI(`${navigator.userAgent} ${new Date().getTimezoneOffset()}`);

// Damaged memory would not fail cleanly, so it must never be run.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return String(sum);
}

/** Copies the memory, less its empty stack and its unused end. */
export function capture(pyodide) {
  const { _api: api, _module: module } = pyodide;
  const ranges = [
    [0, module._emscripten_stack_get_end()],
    [module._emscripten_stack_get_base(), module._sbrk(0)],
  ];
  return {
    layout: { ranges, size: module.HEAPU8.length, objects: api.serializeHiwireState() },
    bytes: new Blob(ranges.map((range) => module.HEAPU8.subarray(...range))),
  };
}

/** The options with which loadPyodide resumes from a snapshot. */
export function resuming({ layout, bytes }, createPyodideModule) {
  const restore = (module) => {
    if (layout.size > module.HEAPU8.length) module._emscripten_resize_heap(layout.size);
    let next = 0;
    for (const [start, end] of layout.ranges) {
      module.HEAPU8.set(bytes.subarray(next, (next += end - start)), start);
    }
    bytes = null; // Pyodide keeps its options for good.
    return layout.objects;
  };
  return {
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      module.API.restoreSnapshot = () => restore(module);
      return module;
    },
  };
}

// Each of these does nothing where storage is denied or full.

export async function readSnapshot(cacheName) {
  try {
    const response = await (await caches.open(cacheName)).match(ENTRY);
    if (response.headers.get("Circumstances") !== circumstances()) return null;
    const layout = JSON.parse(decodeURI(response.headers.get("Layout")));
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.headers.get("Checksum") === checksum(bytes) ? { layout, bytes } : null;
  } catch {
    return null;
  }
}

export async function keepSnapshot(cacheName, { layout, bytes }) {
  try {
    const headers = {
      Checksum: checksum(new Uint8Array(await bytes.arrayBuffer())),
      Circumstances: circumstances(),
      Layout: encodeURI(JSON.stringify(layout)),
    };
    await (await caches.open(cacheName)).put(ENTRY, new Response(bytes, { headers }));
  } catch {}
}

export async function forgetSnapshot(cacheName) {
  try {
    await (await caches.open(cacheName)).delete(ENTRY);
  } catch {}
}
