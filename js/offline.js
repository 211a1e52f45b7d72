// Installs the service worker, and lets a new version in when no tab has a game open.

import { withResolvers } from "./helpers.js";

/** With a version's folder after it, this names that version's cache, and its lock. */
export const CACHE_FAMILY = `number-table:${new URL(".", location.href).pathname}:`;

const SCRIPT = new URL("service-worker.js", location.href).href;
const RETRY_MS = 1000;
const root = document.documentElement;

/** Whether our service worker answers this page, and not another site's on the same origin. */
export function isInstalled() {
  try {
    return navigator.serviceWorker.controller.scriptURL === SCRIPT;
  } catch {
    return false;
  }
}

// A notice may say that games cannot be saved, and a reload would then lose them.
const isIdle = () =>
  root.hasAttribute("data-ready") &&
  root.dataset.screen === "home" &&
  !document.querySelector("dialog[open], #notices > *");

// Chromium stops the old worker to let the new one in. A request at that moment, even its own for
// the tab's icon, starts the old one again, and it stays until it has had 30 seconds of rest.
// A second skipWaiting() changes nothing, but any navigation makes Chromium try again.
function hurryOldWorker() {
  const frame = document.createElement("iframe");
  Object.assign(frame, { hidden: true, src: "icons/icon.svg", onload: () => frame.remove() });
  document.body.append(frame);
}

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
  if (!serviceWorker || !locks) return;
  let served = isInstalled();
  let registration;
  let release = null;
  let outdated = false;
  let invited;
  let retry;

  // A busy tab holds a lock. That keeps a new version out, and the tab's own in the cache.
  let held;
  function hold() {
    const { promise, resolve } = withResolvers();
    release = resolve;
    const onGranted = () => {
      if (isInstalled()) serviceWorker.controller.postMessage("locked");
      return promise;
    };
    held = locks.request(CACHE_FAMILY + app, { mode: "shared" }, onGranted).catch(() => {});
  }

  async function review() {
    clearTimeout(retry);
    if (!isIdle()) return release ?? hold();
    if (outdated) return location.reload();
    release?.();
    release = null;
    if (!registration?.waiting) return;
    // No event says that another tab has closed, or that the new version is held up.
    retry = setTimeout(review, RETRY_MS);
    await held;
    const busy = (await locks.query()).held.some(({ name }) => name.startsWith(CACHE_FAMILY));
    const { waiting } = registration;
    if (busy || !isIdle() || !waiting) return; // A game may have opened here meanwhile.
    if (waiting === invited) hurryOldWorker();
    invited = waiting;
    waiting.postMessage("enter");
  }

  review();
  const observer = new MutationObserver(review);
  observer.observe(root, { attributeFilter: ["data-screen", "open"], subtree: true });
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = served; // The first change is the first worker's arrival.
    served = true;
    review();
  });

  await ready;
  observer.observe(document.getElementById("notices"), { childList: true });
  await review();
  registration = await (served ? serviceWorker.getRegistration() : serviceWorker.register(SCRIPT));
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
