// Runs a Python script on Pyodide under Node. See on_pyodide.py, which writes the argument.

import { loadPyodide } from "pyodide";

// Under Node 20, Python looks up each C function that it calls in this table, which is slow.
const { get, set } = WebAssembly.Table.prototype;
const functions = [];
Object.assign(WebAssembly.Table.prototype, {
  get(index) {
    return (functions[index] ??= get.call(this, index));
  },
  set(index, value) {
    functions[index] = value;
    set.call(this, index, value);
  },
});

const { argv, mounts, ...options } = JSON.parse(process.argv[2]);
// Tracebacks need lines, not columns, and bytecode is smaller without them.
const pyodide = await loadPyodide({ ...options, env: { PYTHONNODEBUGRANGES: "1" } });
for (const [inside, root] of Object.entries(mounts)) pyodide.mountNodeFS(inside, root);

pyodide.pyimport("sys").argv = pyodide.toPy(argv);
process.exit(
  pyodide.runPython(`
import sys, traceback
def run(path):
    with open(path, encoding="utf-8") as script:
        code = compile(script.read(), path, "exec")
    sys.path.insert(0, "/tools")
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return 1 if stop.code else 0
    except BaseException:
        traceback.print_exc()
        return 1
    return 0
run(sys.argv[0])
`),
);
