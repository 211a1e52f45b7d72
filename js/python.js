// Starts Pyodide, for the page and for the worker alike.

import { download, downloadModule, failed } from "./downloads.js";
import { bytesOf, gunzip, isGzip } from "./gzip.js";
import { replacing, withResolvers } from "./helpers.js";
import { importApp, resuming } from "./snapshot.js";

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
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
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
 * `wasm`, `files` and `snapshot` may be promises, each awaited only when it is needed.
 * @param runtime the address of Pyodide's folder
 * @param options further ones for loadPyodide
 * @param wasm the compiled interpreter, unless Pyodide is to fetch it
 * @param files the files to write before Python starts
 * @param snapshot the memory to resume from, if any
 * @param imports the app's modules, which a snapshot already has
 * @param onFreshStart is given a Python that has started afresh and imported them
 */
export async function startPython(parts) {
  const { runtime, options, wasm, files, snapshot, imports, onFreshStart } = parts;
  const [found, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    snapshot,
    downloadModule(`${runtime}pyodide.js`),
    downloadModule(`${runtime}pyodide.asm.js`),
  ]);
  const fsInit = async (FS) => writeFiles(FS, await files);
  const load = (module) => {
    const start = () => loadPyodide({ ...options, ...module, indexURL: runtime, fsInit });
    if (!wasm) return start();
    // A failure of the files must also reach `supplying`, which watches only this promise.
    return supplying(Promise.all([wasm, files]).then(([compiled]) => compiled), start);
  };
  const resumed = found && (await load(resuming(found, createPyodideModule)).catch(() => null));
  if (resumed) {
    resumed.pyimport("random").seed(); // Otherwise every visit would deal the same cards.
    return resumed;
  }
  const pyodide = await load({ createPyodideModule });
  if (imports) importApp(pyodide, imports);
  onFreshStart?.(pyodide);
  return pyodide;
}

// Pyodide waits for ever if its interpreter is cut short, zipped or of the wrong media type, and
// has no option for being handed one. So answer its request from here, and listen for the failure.
function supplying(compiled, start) {
  const { promise: failure, reject } = withResolvers();
  const fetch = globalThis.fetch.bind(globalThis);
  const answer = async (url, options) =>
    String(url).endsWith("/pyodide.asm.wasm") ? new Response() : fetch(url, options);
  const instantiate = (_, imports) =>
    compiled
      .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
      .catch((error) => new Promise(() => reject(error))); // Pyodide would only log it.
  const race = () => Promise.race([start(), failure]);
  return replacing(globalThis, "fetch", answer, () =>
    replacing(WebAssembly, "instantiateStreaming", instantiate, race),
  );
}
