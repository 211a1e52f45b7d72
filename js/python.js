// Starts Pyodide, for the page and for the worker alike, with all its downloads side by side.

import { downloadModule } from "./downloads.js";

// The page installs no packages, so it needs no list of them.
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const EMPTY_ZIP = new Uint8Array(22);
EMPTY_ZIP.set([0x50, 0x4b, 5, 6]);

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
 * @param runtime the address of Pyodide's folder
 * @param wasm a promise of the compiled interpreter
 * @param files a promise of files to write before Python starts
 * @param stdlib a promise of the response with the stock library, unless `files` holds a library
 */
export async function startPython({ runtime, wasm, files, stdlib }) {
  const [{ loadPyodide }, { default: createPyodideModule }, compiled, written, library] =
    await Promise.all([
      downloadModule(`${runtime}pyodide.js`),
      downloadModule(`${runtime}pyodide.asm.js`),
      wasm,
      files ?? [],
      stdlib ?? new Response(EMPTY_ZIP),
    ]);

  // Pyodide has no option for being handed its interpreter and library, and waits for ever if
  // either fails. So answer its two requests from here, and listen for the failure.
  const { promise: failed, reject } = Promise.withResolvers();
  const fetch = globalThis.fetch.bind(globalThis);
  const answer = async (url, options) => {
    if (!String(url).startsWith(runtime)) return fetch(url, options);
    return String(url).endsWith(".zip") ? library : new Response();
  };
  const instantiate = async (_, imports) => ({
    module: compiled,
    instance: await WebAssembly.instantiate(compiled, imports).catch(reject),
  });
  const load = () =>
    loadPyodide({
      indexURL: runtime,
      lockFileContents: NO_PACKAGES,
      createPyodideModule,
      env: stdlib ? {} : { PYTHONPATH: "/lib/python3.14" },
      fsInit: (FS) => writeFiles(FS, written),
    });
  return replacing(globalThis, "fetch", answer, () =>
    replacing(WebAssembly, "instantiateStreaming", instantiate, () =>
      Promise.race([load(), failed]),
    ),
  );
}
