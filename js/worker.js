// A second Python, which thinks while the page's own keeps answering. See ui/worker.py.

import { startPython } from "./python.js";
import { findSnapshot } from "./snapshot.js";

const ANSWER = `
from numbertable.ui import jobs
from pyodide.ffi import to_js

lambda request, progress: to_js(jobs.answer(request.to_bytes(), progress))
`;

const say = (kind, value) => postMessage({ kind, value });

const BEAT_MS = 500;
const LONGEST_START_MS = 20_000;

// Python reads its interrupt buffer very often, whatever it is doing. This one never interrupts,
// and takes the chance to say that the worker is alive.
function heartbeat() {
  let reads = 0;
  let due = 0;
  return {
    get 0() {
      if (++reads % 256 === 0 && performance.now() > due) {
        due = performance.now() + BEAT_MS;
        say("alive");
      }
      return 0;
    },
    set 0(_) {},
  };
}

async function prepare({ cacheName, device, ...parts }) {
  // By these Pyodide knows an iPad, and avoids code that crashes there. A worker lacks them.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  const snapshot = cacheName && findSnapshot(cacheName);
  const pyodide = await startPython({ ...parts, snapshot });
  pyodide.setInterruptBuffer(heartbeat());
  return pyodide.runPython(ANSWER);
}

onmessage = async ({ data }) => {
  const starting = setInterval(say, BEAT_MS, "alive");
  setTimeout(clearInterval, LONGEST_START_MS, starting);
  let answer;
  try {
    answer = await prepare(data);
  } catch (error) {
    say("died", String(error));
    return;
  } finally {
    clearInterval(starting);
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
