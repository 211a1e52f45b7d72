// Keeps one whole version of the site, and answers from it. js/offline.js says when a new one
// may take over. The build puts VERSION above this: { app: its folder, files: { path: hashes } }.

import { bytesOf, gunzip, isGzip } from "./gzip.js";

const FAMILY = `number-table:${new URL(registration.scope).pathname}:`;
const CACHE = FAMILY + VERSION.app;
const LONGEST_LOAD_MS = 20_000;

// The page notices damage to these by itself, and checking them would slow every visit.
const SELF_CHECKING = /^runtime\/|(\.bin|\/start\.js)$/;
// The game plays without these, so a host that refuses one must not cost it offline play.
const DISPENSABLE = /^(manifest|licences|icons\/icon)|\.woff2$/;
const OF_ANY_VERSION = /^(app|runtime)\/[0-9a-f]{12}\//;

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The response, if it holds this version's file under however many layers of gzip. */
async function sound(path, response) {
  if (!response?.ok) throw new Error(`${path}: ${response?.status}`);
  const hashes = VERSION.files[path];
  if (!hashes.length) {
    // Hosts add to a page, so it has no hash.
    const page = path === "index.html" && (await response.clone().text());
    if (page !== false && !(page.includes(VERSION.app) && page.includes("</body>"))) {
      throw new Error("index.html is cut short, or from another version");
    }
    // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirect.
    return response.redirected ? new Response(response.body, response) : response;
  }
  const bytes = await bytesOf(response.clone());
  if (hashes.includes(await sha256(bytes))) return response;
  if (!isGzip(bytes)) throw new Error(`${path} fails its integrity check`);
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  return sound(path, new Response(await gunzip(bytes), { headers }));
}

function fetchFile(path) {
  const from = (source) => source.then((response) => sound(path, response));
  const afresh = () => from(fetch(path, { cache: "reload" }));
  if (!VERSION.files[path].length) return afresh();
  // Its address names its content, so any sound copy will do: an older version's, or the browser's.
  return from(caches.match(path))
    .catch(() => from(fetch(path, { cache: "force-cache" })))
    .catch(afresh);
}

async function store(path) {
  const response = await fetchFile(path);
  await (await caches.open(CACHE)).put(path, response);
}

// The page goes in last, so a cache that has it has everything.
async function fill() {
  const paths = Object.keys(VERSION.files).filter((path) => path !== "index.html");
  const attempt = (path) => (DISPENSABLE.test(path) ? store(path).catch(() => {}) : store(path));
  await Promise.all(paths.map(attempt));
  await store("index.html");
}

let refilling = null;
const refill = () => (refilling ??= fill().catch(() => {}).finally(() => (refilling = null)));

/** This version's file, fetched again if it is missing or damaged. */
async function stored(path, event) {
  const own = () => caches.match(path, { cacheName: CACHE });
  const found = await own();
  if (found && SELF_CHECKING.test(path) && event.request.cache !== "reload") return found;
  if (!found && path === "index.html") return null;
  return sound(path, found).catch(async () => {
    await store(path);
    event.waitUntil(refill()); // Whatever damaged this one may have damaged others.
    return own();
  });
}

// A tab that is still using an older version holds a lock with the name of its cache.
async function dropOldVersions() {
  const names = await caches.keys();
  const inUse = [CACHE, ...(await navigator.locks.query()).held.map(({ name }) => name)];
  if (registration.installing || registration.waiting) return;
  const old = names.filter((name) => name.startsWith(FAMILY) && !inUse.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

// A tab that reloads in mid-game has no lock until its scripts run, and a new version could slip
// in. So hold one for it until it says "locked", or has plainly failed. Resolves once that is held.
const standIns = new Map();
function standIn(event) {
  const tab = event.resultingClientId;
  return new Promise((proceed) => {
    const onGranted = () =>
      new Promise((release) => {
        standIns.set(tab, release);
        setTimeout(release, LONGEST_LOAD_MS);
        proceed();
      });
    const held = navigator.locks.request(CACHE, { mode: "shared" }, onGranted);
    event.waitUntil(held.then(() => standIns.delete(tab), proceed));
  });
}

async function answer(event, path) {
  const isPage = path === "" || path === "index.html";
  const name = isPage ? "index.html" : path;
  const [own] = await Promise.all([
    Object.hasOwn(VERSION.files, name) && stored(name, event),
    isPage && event.resultingClientId && standIn(event),
  ]);
  // If something has emptied the cache, fill it again, so that the next visit works offline.
  if (isPage) event.waitUntil(own ? dropOldVersions().catch(() => {}) : refill());
  if (own) return own;
  return OF_ANY_VERSION.test(path) && caches.match(path);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", ({ data, source }) => {
  if (data === "enter") skipWaiting();
  if (data === "locked") standIns.get(source.id)?.();
});
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const [path] = url.slice(registration.scope.length).split(/[?#]/);
  // Some mail programs turn a link's # into %23, which makes the rest of it a path.
  const escaped = event.request.mode === "navigate" && /^(index\.html)?%(25)*23/.exec(path);
  if (escaped) {
    const rest = url.slice(registration.scope.length + escaped[0].length);
    return event.respondWith(Response.redirect(`${registration.scope}#${rest}`));
  }
  // Other pages may lie beside this one.
  if (path && !Object.hasOwn(VERSION.files, path) && !OF_ANY_VERSION.test(path)) return;
  const answered = answer(event, path).catch(() => null);
  event.respondWith(answered.then((response) => response || fetch(event.request)));
});
