// Starts Pyodide, for the page and for the worker alike, with all its downloads side by side.

import { downloadModule } from "./downloads.js";
import { replacing, withResolvers } from "./helpers.js";
import { resuming } from "./snapshot.js";

const LIBRARY = "/lib/python3.14";
// What Python makes while it starts lives for ever, so the garbage collector need never look at it.
const PAUSE_COLLECTOR = [`${LIBRARY}/site-packages/sitecustomize.py`, "import gc; gc.disable()"];
// The page installs no packages, so it needs no list of them.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const EMPTY_ZIP = new Uint8Array(22);
EMPTY_ZIP.set([0x50, 0x4b, 5, 6]);

/** Reads a pack, as tools/sitekit/packs.py writes it, into a list of [path, bytes]. */
export async function readPack(response) {
  const inflated = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

export function writeFiles(FS, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** Compiles while it downloads, even from a host that does not know WebAssembly's media type. */
export async function compile(download) {
  const response = await download;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    labelled ? response : new Response(response.body, { headers }),
  );
}

/**
 * Each argument but the first two may be a promise.
 * @param runtime the address of Pyodide's folder
 * @param imports the modules to import, which a snapshot already has
 * @param wasm the compiled interpreter
 * @param files the files to write before Python starts
 * @param stdlib the response with the stock library, unless `files` holds a library
 * @param snapshot the memory to resume from, if any
 */
export async function startPython({ runtime, imports = [], ...parts }) {
  const [{ loadPyodide }, { default: createPyodideModule }, wasm, files, stdlib, snapshot] =
    await Promise.all([
      downloadModule(`${runtime}pyodide.js`),
      downloadModule(`${runtime}pyodide.asm.js`),
      ...[parts.wasm, parts.files, parts.stdlib, parts.snapshot],
    ]);
  const options = {
    indexURL: runtime,
    lockFileContents: NO_PACKAGES,
    env: stdlib ? {} : { PYTHONPATH: LIBRARY },
    fsInit: writing([...(files ?? []), PAUSE_COLLECTOR]),
    ...(snapshot ? resuming(snapshot, createPyodideModule) : { createPyodideModule }),
  };
  const pyodide = await supplying(runtime, wasm, stdlib, () => loadPyodide(options));
  if (snapshot) {
    pyodide.pyimport("random").seed(); // Otherwise every visit would deal the same cards.
  } else {
    for (const name of imports) pyodide.pyimport(name).destroy();
    pyodide.runPython("import gc; gc.freeze(); gc.enable(); del gc");
  }
  return pyodide;
}

const writing = (files) => (FS) => writeFiles(FS, files);

// Pyodide has no option for being handed its interpreter and library, and waits for ever if
// either fails. So answer its two requests from here, and listen for the failure.
function supplying(runtime, module, stdlib, load) {
  const { promise: failure, reject } = withResolvers();
  const fetch = globalThis.fetch.bind(globalThis);
  const answer = async (url, options) => {
    if (!String(url).startsWith(runtime)) return fetch(url, options);
    return String(url).endsWith(".zip") ? (stdlib ?? new Response(EMPTY_ZIP)) : new Response();
  };
  const instantiate = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports).catch(reject),
  });
  const race = () => Promise.race([load(), failure]);
  return replacing(globalThis, "fetch", answer, () =>
    replacing(WebAssembly, "instantiateStreaming", instantiate, race),
  );
}
