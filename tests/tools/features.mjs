// Prints each feature of some sources that a browser is too old for, by MDN's compatibility data.
// Names are looked up without knowing whose they are, so one counts only if all its owners lack it,
// and a plain word such as `size` only if it follows its owner.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { transformSync } from "esbuild";
import { transform } from "lightningcss";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { oldest, sheets, scripts, names, markup } = JSON.parse(readFileSync(0, "utf8"));
const browsers = { ...oldest, safari_ios: oldest.safari, chrome_android: oldest.chrome };
const found = new Set();

const rank = (version) => String(version).replace("≤", "").split(".").reduce(
  (sum, part, place) => sum + part / 100 ** place, 0);
const has = (feature, browser) => [feature.__compat.support[browser] ?? []].flat().some(
  ({ version_added: since, version_removed: until, flags, prefix, alternative_name: other }) =>
    !(flags || prefix || other) && rank(since) <= rank(browsers[browser])
      && !(rank(until) <= rank(browsers[browser])));

function check(name, ...owners) {
  const features = owners.filter((feature) => feature?.__compat);
  const lacks = (browser) => features.length && !features.some((each) => has(each, browser));
  if (Object.keys(browsers).some(lacks)) found.add(name);
}

function nested(group, name) {
  return Object.entries(group).flatMap(([key, inner]) =>
    key === "__compat" ? [] : key === name ? [inner] : nested(inner, name));
}

const { css } = data;
const functions = new Set();
for (const sheet of sheets) {
  const code = transform({ filename: "", code: Buffer.from(sheet) }).code.toString();
  for (const [, property, value] of code.matchAll(/^ +([-\w]+): (.*);$/gm)) {
    const feature = css.properties[property];
    check(property, feature);
    for (const [word] of value.matchAll(/[-a-z]+/g)) check(`${property}: ${word}`, feature?.[word]);
    for (const [, name] of value.matchAll(/([-a-z]+)\(/g)) functions.add(name);
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(unit, css.types.length[unit]);
  }
  for (const [, head] of code.matchAll(/^(.*) \{$/gm)) {
    const [, rule] = /^ *@([-\w]+)/.exec(head) ?? [];
    if (rule) check(`@${rule}`, css["at-rules"][rule]);
    for (const [, name] of head.matchAll(rule ? /\(([-a-z]+)/g : /:([-a-z]+)/g)) {
      check(rule ? `@${rule} ${name}` : `:${name}`, rule ? css["at-rules"][rule]?.[name] : css.selectors[name]);
    }
    if (!rule && head.includes("&")) check("nesting", css.selectors.nesting);
  }
}
for (const name of functions) check(`${name}()`, ...nested(css.types, name));

const { Document: document, Navigator: navigator, Window: window } = data.api;
const classes = { ...data.api, ...data.javascript.builtins, document, navigator, window };
for (const name of names) {
  const [owner, member] = name.split(".");
  const own = classes[owner]?.[`${member}_static`] ?? classes[owner]?.[member];
  if (own) check(name, own);
  else if (/[A-Z]/.test(member)) {
    const members = Object.values(classes).flatMap((each) => [each[member], each[`${member}_static`]]);
    check(member, Object.hasOwn(classes, member) && classes[member], ...members);
  }
}

const target = Object.entries(oldest).map(([browser, version]) => browser + version);
for (const [name, script] of Object.entries(scripts)) {
  const [lowered, asItIs] = [target, "esnext"].map((target) => transformSync(script, { target }).code);
  if (lowered !== asItIs) found.add(`the syntax of ${name}`);
}

for (const [, tag, attributes] of markup.matchAll(/<(\w+)([^>]*)>/g)) {
  const { elements, global_attributes: anywhere } = data.html;
  check(`<${tag}>`, elements[tag]);
  for (const [, name] of attributes.matchAll(/\s([-a-z]+)(?:="[^"]*")?/g)) {
    check(`<${tag} ${name}>`, elements[tag]?.[name] ?? anywhere[name]);
  }
}
console.log(JSON.stringify([...found].sort()));
