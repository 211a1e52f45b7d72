// Most of Python's start is importing the same modules every time. So the first visit keeps a
// copy of the interpreter's memory, with the app imported but not yet started, and later visits
// and the worker resume from it. It is made on the device, so it is never downloaded, and it
// holds nothing of any game.
//
// This leans on Pyodide's experimental snapshot interface: check it when changing that version.

const ENTRY = "/snapshot";

// PyScript's package holds objects of one visit, so it cannot be in a snapshot. The app takes
// only `window` and `document` from it, and on the page those are JavaScript's own.
const IMPORT_APP = `
import importlib, js, sys, types
sys.modules["pyscript"] = types.SimpleNamespace(window=js, document=js.document)
for name in names:
    importlib.import_module(name)
del sys.modules["pyscript"]
`;

// The memory holds what the browser could do, and the time zone, when it was copied.
const circumstances = () => encodeURI(`${navigator.userAgent} ${new Date().getTimezoneOffset()}`);

// Damaged memory would not fail cleanly, so it must never be run.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return String(sum);
}

export function importApp(pyodide, names) {
  const globals = pyodide.toPy({ names });
  pyodide.runPython(IMPORT_APP, { globals });
  globals.destroy();
}

function nameOf(object) {
  if (object === document) return "document";
  throw new TypeError(`A module holds ${object} from its import, and a snapshot cannot`);
}

/** Copies the memory, less its empty stack and its unused end. */
export function capture(pyodide) {
  const { _api: api, _module: module } = pyodide;
  const ranges = [
    [0, module._emscripten_stack_get_end()],
    [module._emscripten_stack_get_base(), module._sbrk(0)],
  ];
  return {
    layout: { ranges, size: module.HEAPU8.length, objects: api.serializeHiwireState(nameOf) },
    bytes: new Blob(ranges.map((range) => module.HEAPU8.subarray(...range))),
  };
}

/** The options with which loadPyodide resumes from a snapshot. */
export function resuming({ layout, read }, createPyodideModule) {
  const restore = (module, bytes) => {
    if (layout.size > module.HEAPU8.length) module._emscripten_resize_heap(layout.size);
    let next = 0;
    for (const [start, end] of layout.ranges) {
      module.HEAPU8.set(bytes.subarray(next, (next += end - start)), start);
    }
  };
  return {
    _loadSnapshot: new Uint8Array(),
    _snapshotDeserializer: (name) => globalThis[name] ?? null, // A worker has no document.
    async createPyodideModule(settings) {
      // Both must have ended before a fresh start can follow a failure of either.
      const [made, bytes] = await Promise.allSettled([createPyodideModule(settings), read()]);
      if (!made.value || !bytes.value) throw made.reason ?? bytes.reason;
      restore(made.value, bytes.value);
      made.value.API.restoreSnapshot = () => layout.objects;
      return made.value;
    },
  };
}

// Each of these does nothing where storage is denied or full.

export async function findSnapshot(cacheName) {
  try {
    const response = await caches.match(ENTRY, { cacheName });
    const header = (name) => response.headers.get(name);
    if (header("Circumstances") !== circumstances()) return null;
    const read = async () => {
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (header("Checksum") !== checksum(bytes)) throw new Error("The snapshot is damaged");
      return bytes;
    };
    return { layout: JSON.parse(decodeURI(header("Layout"))), read };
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
