// Edits a folder's pyodide.asm.wasm with Binaryen: marks its bytecode loop, and keeps only the
// exports in kept.json. See interpreter.py.

import { readFileSync, writeFileSync } from "node:fs";

import binaryen from "binaryen";

const WASM = "pyodide.asm.wasm";
const LOOP = "_PyEval_EvalFrameDefault";

process.chdir(process.argv[2]);
const kept = new Set(JSON.parse(readFileSync("kept.json", "utf8")));
const module = binaryen.readBinary(readFileSync(WASM));
// Only what Pyodide uses already, so that Binaryen writes nothing that an older browser lacks.
const FEATURES = `BulkMemory BulkMemoryOpt CallIndirectOverlong ExceptionHandling Multivalue
  MutableGlobals NontrappingFPToInt ReferenceTypes SignExt`;
module.setFeatures(FEATURES.split(/\s+/).reduce((all, name) => all | binaryen.Features[name], 0));

const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
  binaryen.getExportInfo(module.getExportByIndex(index)),
);

function needed(what, test) {
  const found = exported.find(test);
  if (found) return found.value;
  console.error(`Pyodide's generated code has changed: it no longer exports ${what}, which
sitekit/edit_wasm.mjs relies on. Until that is mended, build with --plain.`);
  process.exit(1);
}

// Chromium optimises Python's bytecode loop on guesses about its indirect calls. Each guess that
// fails throws the work away, up to ten times, and can hold a tap up for a third of a second. After
// a `catch` of this older kind, which Pyodide uses elsewhere, it keeps a path for wrong guesses.
const loop = module.getFunction(needed(LOOP, ({ name }) => name === LOOP));
// try { if (0) throw 0 } catch_all {}. A `try` that plainly cannot throw would be passed over.
const tag = needed("an exception's tag", ({ kind }) => kind === binaryen.ExternalTag);
const never = module.if(module.i32.const(0), module.throw(tag, [module.i32.const(0)]));
const idle = module.try("", never, [], [module.nop()], "");
const { body, results } = binaryen.getFunctionInfo(loop);
binaryen.Function.setBody(loop, module.block(null, [idle, body], results));

for (const { name } of exported) if (!kept.has(name)) module.removeExport(name);
module.runPasses(["remove-unused-module-elements", "memory-packing"]);

const wasm = module.emitBinary();
writeFileSync(WASM, wasm);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
writeFileSync("imports.json", JSON.stringify(imports.map(({ name }) => name)));
