// Installs the service worker, and lets a new version in when no tab has a game open.

/** With a version's folder after it, this names that version's cache, and its lock. */
export const CACHE_FAMILY = `number-table:${new URL(".", location.href).pathname}:`;

const root = document.documentElement;

const isIdle = () =>
  root.hasAttribute("data-ready") &&
  root.dataset.screen === "home" &&
  !document.querySelector("dialog[open]");

/** `app` is this version's folder. `ready` resolves when Python has started. */
export async function keepOffline(app, ready) {
  try {
    await watchVersions(app, ready);
  } catch {
    // No HTTPS, no storage or no network. The page works all the same, though only online.
  }
}

async function watchVersions(app, ready) {
  const { serviceWorker, locks } = navigator;
  const script = new URL("service-worker.js", location.href).href;
  // Another site's worker, higher up on the same origin, does not count.
  let served = serviceWorker.controller?.scriptURL === script;
  let registration;
  let release = null;
  let outdated = false;

  // A busy tab holds a lock. That keeps a new version out, and the tab's own in the cache.
  let held;
  function hold() {
    const { promise, resolve } = Promise.withResolvers();
    release = resolve;
    held = locks.request(CACHE_FAMILY + app, { mode: "shared" }, () => promise).catch(() => {});
  }

  async function review() {
    if (!isIdle()) return release ?? hold();
    if (outdated) return location.reload();
    release?.();
    release = null;
    if (!registration?.waiting) return;
    await held;
    const busy = (await locks.query()).held.some(({ name }) => name.startsWith(CACHE_FAMILY));
    if (!busy) registration.waiting?.postMessage("enter");
  }

  review();
  new MutationObserver(review).observe(root, {
    attributeFilter: ["data-screen", "open"],
    subtree: true,
  });
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = served; // The first change is the first worker's arrival.
    served = true;
    review();
  });

  await ready;
  await review();
  registration = await (served ? serviceWorker.getRegistration() : serviceWorker.register(script));
  const watchInstall = () => registration.installing?.addEventListener("statechange", review);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  // Browsers look for a new version at each visit, but an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    review();
    if (navigator.onLine) registration.update().catch(() => {});
  });
  await review();
}
