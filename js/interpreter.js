// What the built site gives PyScript as its interpreter. PyScript would start Pyodide only after
// loading itself and its settings; start.js can begin at once, and hands it over through here.

import { withResolvers } from "./helpers.js";

export const asked = withResolvers();
export const interpreter = withResolvers();

export async function loadPyodide({ stdout, stderr }) {
  asked.resolve();
  const pyodide = await interpreter.promise;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}
