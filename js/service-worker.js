// Keeps one whole version of the site, and answers from it. js/offline.js says when a new one
// may take over. The build puts VERSION above this: { app: its folder, files: { path: hash } }.

const FAMILY = `number-table:${new URL(registration.scope).pathname}:`;
const CACHE = FAMILY + VERSION.app;
const LONGEST_LOAD_MS = 20_000;

async function fetchFile(path, integrity) {
  if (integrity) {
    // Its address names its content, so any copy will do: an older version's, or the browser's.
    const copy = await caches.match(path);
    if (copy) return copy;
    return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
      fetch(path, { integrity, cache: "reload" }),
    );
  }
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a redirect.
  const response = await fetch(path, { cache: "reload" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (path === "index.html" && !(await response.clone().text()).includes(VERSION.app)) {
    throw new Error("index.html is from another version");
  }
  return response.redirected ? new Response(response.body, response) : response;
}

// The page goes in last, so a cache that has it has everything.
async function fill() {
  const cache = await caches.open(CACHE);
  const store = async (path) => cache.put(path, await fetchFile(path, VERSION.files[path]));
  await Promise.all(Object.keys(VERSION.files).filter((path) => path !== "index.html").map(store));
  await store("index.html");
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
  const [own] = await Promise.all([
    caches.match(isPage ? "index.html" : path, { cacheName: CACHE }),
    isPage && event.resultingClientId && standIn(event),
  ]);
  // If something has emptied the cache, fill it again, so that the next visit works offline.
  if (isPage) event.waitUntil((own ? dropOldVersions() : fill()).catch(() => {}));
  if (own) return own;
  return (path.startsWith("app/") || path.startsWith("runtime/")) && caches.match(path);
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
  const stored = answer(event, path).catch(() => null);
  event.respondWith(stored.then((response) => response || fetch(event.request)));
});
