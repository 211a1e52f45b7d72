// Edits a folder's pyodide.asm.wasm with Binaryen, as its request.json asks. See interpreter.py.

import { readFileSync, writeFileSync } from "node:fs";

import binaryen from "binaryen";

const WASM = "pyodide.asm.wasm";

process.chdir(process.argv[2]);
const { kept, marked } = JSON.parse(readFileSync("request.json", "utf8"));
const module = binaryen.readBinary(readFileSync(WASM));
// Only what Pyodide uses already, so that Binaryen writes nothing that an older browser lacks.
const FEATURES = `BulkMemory BulkMemoryOpt CallIndirectOverlong ExceptionHandling Multivalue
  MutableGlobals NontrappingFPToInt ReferenceTypes SignExt`;
module.setFeatures(FEATURES.split(/\s+/).reduce((all, name) => all | binaryen.Features[name], 0));

const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
  binaryen.getExportInfo(module.getExportByIndex(index)),
);

// Chromium optimises Python's bytecode loop on guesses about its indirect calls. Each guess that
// fails throws the work away, up to ten times, and can hold a tap up for a third of a second. After
// a `catch` of this older kind, which Pyodide uses elsewhere, it keeps a path for wrong guesses.
if (marked) {
  const loop = module.getFunction(exported.find(({ name }) => name === marked).value);
  // try { if (0) throw 0 } catch_all {}. A `try` that plainly cannot throw would be passed over.
  const tag = exported.find(({ kind }) => kind === binaryen.ExternalTag).value;
  const never = module.if(module.i32.const(0), module.throw(tag, [module.i32.const(0)]));
  const idle = module.try("", never, [], [module.nop()], "");
  const { body, results } = binaryen.getFunctionInfo(loop);
  binaryen.Function.setBody(loop, module.block(null, [idle, body], results));
}

if (kept) {
  const wanted = new Set(kept);
  for (const { name } of exported) if (!wanted.has(name)) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements", "memory-packing"]);
}

const wasm = module.emitBinary();
writeFileSync(WASM, wasm);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
writeFileSync("imports.json", JSON.stringify(imports.map(({ name }) => name)));
