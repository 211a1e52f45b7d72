// Bundles, minifies and lowers the scripts and style sheets of a folder. See lowering.py.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { transform } from "lightningcss";

process.chdir(process.argv[2]);
const { oldest, scripts, sheets } = JSON.parse(readFileSync("request.json", "utf8"));
const nodePaths = [fileURLToPath(new URL("../../node_modules", import.meta.url))];
mkdirSync("out");

for (const [name, options] of Object.entries(scripts)) {
  const target = Object.entries(oldest).map(([browser, version]) => browser + version);
  const files = { entryPoints: [`in/${name}`], outfile: `out/${name}`, nodePaths };
  buildSync({ ...files, absWorkingDir: process.cwd(), bundle: true, minify: true, target, ...options });
}

const coded = (major, minor = 0) => (major << 16) | (minor << 8);
const targets = Object.fromEntries(
  Object.entries(oldest).map(([browser, version]) => [browser, coded(...version.split("."))]),
);
for (const filename of sheets) {
  const source = readFileSync(`in/${filename}`);
  const { code, warnings } = transform({ filename, code: source, minify: true, targets });
  if (warnings.length) throw new Error(`${filename}: ${warnings[0].message}`);
  writeFileSync(`out/${filename}`, code);
}
