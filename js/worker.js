// A second Python, which thinks while the page's own keeps answering. See ui/worker.py.

import { download } from "./downloads.js";
import { startPython } from "./python.js";
import { findSnapshot } from "./snapshot.js";

const ANSWER = `
from numbertable.flow import jobs
from pyodide.ffi import to_js

lambda request, progress: to_js(jobs.answer(request.to_bytes(), progress))
`;

const say = (kind, value) => postMessage({ kind, value });

async function prepare({ runtime, wasm, files, cacheName }) {
  const library = cacheName
    ? { snapshot: findSnapshot(cacheName) }
    : { stdlib: download(`${runtime}python_stdlib.zip`) };
  return (await startPython({ runtime, wasm, files, ...library })).runPython(ANSWER);
}

onmessage = async ({ data }) => {
  let answer;
  try {
    answer = await prepare(data);
  } catch (error) {
    say("died", String(error));
    return;
  }
  onmessage = ({ data }) => {
    try {
      say("answer", answer(data, (fraction) => say("progress", fraction)));
    } catch (error) {
      say(error.name === "PythonError" ? "raised" : "died", String(error));
    }
  };
  say("ready");
};
