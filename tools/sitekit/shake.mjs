// Drops what a folder's body.js declares and never uses. See interpreter.py.

import { readFileSync, writeFileSync } from "node:fs";

import { transformSync } from "esbuild";

process.chdir(process.argv[2]);
const options = { format: "esm", treeShaking: true, minifyWhitespace: true, charset: "utf8" };
writeFileSync("body.js", transformSync(readFileSync("body.js", "utf8"), options).code);
