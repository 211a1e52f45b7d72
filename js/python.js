// Starts Pyodide, for the page and for the worker alike, with all its downloads side by side.

import { download, downloadModule, failed } from "./downloads.js";
import { bytesOf, gunzip, isGzip } from "./gzip.js";
import { replacing, withResolvers } from "./helpers.js";
import { importApp, resuming } from "./snapshot.js";

const LIBRARY = "/lib/python3.14";
// What Python makes while it starts lives for ever, so the garbage collector need never look at it.
const PAUSE_COLLECTOR = [`${LIBRARY}/site-packages/sitecustomize.py`, "import gc; gc.disable()"];
// The page installs no packages, so it needs no list of them.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const EMPTY_ZIP = new Uint8Array(22);
EMPTY_ZIP.set([0x50, 0x4b, 5, 6]);

async function unzipped(response) {
  let bytes = await bytesOf(response);
  while (isGzip(bytes)) {
    const spare = () => downloadModule(new URL("gunzip.js", import.meta.url).href);
    bytes = globalThis.DecompressionStream ? await gunzip(bytes) : (await spare()).gunzipSync(bytes);
  }
  return bytes;
}

/** Reads a pack, as tools/sitekit/packs.py writes it, into a list of [path, bytes]. */
export async function readPack(downloading) {
  const response = await downloading;
  const bytes = await unzipped(response).catch(failed(response.url));
  let end = bytes.indexOf(10) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))));
  const files = sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
  return end === bytes.length ? files : failed(response.url)("it is cut short");
}

export function writeFiles(FS, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** Compiles while it downloads, even from a host that does not know WebAssembly's media type. */
export async function compile(url, downloading) {
  const response = await downloading;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  const typed = labelled ? response : new Response(response.body, { headers });
  return WebAssembly.compileStreaming(typed).catch(async (error) => {
    if (!(error instanceof WebAssembly.CompileError)) failed(url)(error);
    // The host may have left it zipped.
    return download(url).then(unzipped).then(WebAssembly.compile).catch(failed(url));
  });
}

/**
 * Resumes from the snapshot, or starts afresh if there is none or it fails.
 * `wasm`, `files`, `stdlib` and `snapshot` may be promises, each awaited only when it is needed.
 * @param runtime the address of Pyodide's folder
 * @param wasm the compiled interpreter
 * @param files the files to write before Python starts
 * @param stdlib the response with the stock library, unless `files` holds a library
 * @param snapshot the memory to resume from, if any
 * @param imports the app's modules, which a snapshot already has
 * @param onFreshStart is given a Python that has started afresh and imported them
 */
export async function startPython({ snapshot, imports, onFreshStart, ...parts }) {
  const found = await snapshot;
  const resumed = found && (await load(parts, found).catch(() => null));
  if (resumed) {
    resumed.pyimport("random").seed(); // Otherwise every visit would deal the same cards.
    return resumed;
  }
  const pyodide = await load(parts);
  if (imports) importApp(pyodide, imports);
  pyodide.runPython("import gc; gc.freeze(); gc.enable(); del gc");
  onFreshStart?.(pyodide);
  return pyodide;
}

async function load({ runtime, wasm, files = [], stdlib }, snapshot) {
  const [{ loadPyodide }, { default: createPyodideModule }, library] = await Promise.all([
    downloadModule(`${runtime}pyodide.js`),
    downloadModule(`${runtime}pyodide.asm.js`),
    stdlib,
  ]);
  const options = {
    indexURL: runtime,
    lockFileContents: NO_PACKAGES,
    env: library ? {} : { PYTHONPATH: LIBRARY },
    fsInit: async (FS) => writeFiles(FS, [...(await files), PAUSE_COLLECTOR]),
    ...(snapshot ? resuming(snapshot, createPyodideModule) : { createPyodideModule }),
  };
  // A failure of the files must also reach `supplying`, which watches only this promise.
  const module = Promise.all([wasm, files]).then(([compiled]) => compiled);
  return supplying(runtime, module, library, () => loadPyodide(options));
}

// Pyodide would compile a wrapper for each of 274 OpenGL functions that only packages could call.
function withoutOpenGL(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const get = (addresses, name) => (name.startsWith("emscripten_gl") ? nowhere : addresses[name]);
  return { ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) };
}

// Pyodide has no option for being handed its interpreter and library, and waits for ever if
// either fails. So answer its two requests from here, and listen for the failure.
function supplying(runtime, compiled, stdlib, start) {
  const { promise: failure, reject } = withResolvers();
  const fetch = globalThis.fetch.bind(globalThis);
  const answer = async (url, options) => {
    if (!String(url).startsWith(runtime)) return fetch(url, options);
    return String(url).endsWith(".zip") ? (stdlib ?? new Response(EMPTY_ZIP)) : new Response();
  };
  const instantiate = (_, imports) =>
    compiled
      .then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, withoutOpenGL(imports)),
      }))
      .catch((error) => new Promise(() => reject(error))); // Pyodide would only log it.
  const race = () => Promise.race([start(), failure]);
  return replacing(globalThis, "fetch", answer, () =>
    replacing(WebAssembly, "instantiateStreaming", instantiate, race),
  );
}
