// What the page does until Python takes over: language, theme, early taps, and plain words when
// it cannot start. A classic script, since modules do not load from a file: address.
(() => {
  "use strict";

  window.numberTableBooted = true; // See boot-check.js.
  const STALLED_AFTER_MS = 20_000;
  const root = document.documentElement;
  const here = document.currentScript.src;
  const all = (selector) => document.querySelectorAll(selector);
  const isReady = () => root.hasAttribute("data-ready");
  const parsed = new Promise((resolve) => {
    if (document.readyState !== "loading") resolve();
    else document.addEventListener("DOMContentLoaded", resolve);
  });
  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
  });

  // The build describes its files in the page. Without that, this is the checkout.
  const build = JSON.parse(document.getElementById("build")?.textContent ?? "null");

  function stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`number-table/${name}`)) ?? {};
    } catch {
      return {};
    }
  }

  // The files of each language: one, or in the checkout one for each feature and game.
  async function catalogues() {
    if (build) return build.words;
    const config = await (await fetch("pyscript.toml")).text();
    const listed = [...config.matchAll(/^"(py\/[\w/]+\/words\/([\w-]+)\.json)"/gm)];
    const urls = (language) => listed.filter((file) => file[2] === language).map((file) => file[1]);
    return Object.fromEntries(listed.map(([, , language]) => [language, urls(language)]));
  }

  async function translate(chosen) {
    const urls = await catalogues();
    const liked = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
    const language = [chosen, ...liked, "en"].find((tag) => Object.keys(urls).includes(tag));
    if (!urls[language].length) return; // The built page is written in English.

    // A moment of nothing is better than a flash of the wrong language.
    const reveal = () => root.style.removeProperty("opacity");
    root.style.opacity = 0;
    setTimeout(reveal, 1000);
    const files = urls[language].map(async (url) => (await fetch(url)).json());
    const words = Object.assign({}, ...(await Promise.all(files)));
    await parsed;
    for (const element of all("[data-say]")) {
      element.textContent = words[element.dataset.say] ?? element.textContent;
    }
    for (const element of all("[data-say-label]")) {
      const label = words[element.dataset.sayLabel];
      if (label) element.setAttribute("aria-label", label);
    }
    root.lang = language;
    reveal();
  }

  // The first cause stays: the later ones follow from it. A stalled download may yet recover.
  async function showTrouble(kind, detail = "") {
    await parsed;
    if (kind ? isReady() || root.dataset.trouble : !root.dataset.trouble) return;
    if (kind) root.dataset.trouble = kind;
    else delete root.dataset.trouble;
    for (const message of all("body [data-trouble]")) {
      message.hidden = message.dataset.trouble !== kind;
      message.dataset.detail = detail;
    }
    for (const bar of all("#loading")) bar.hidden = Boolean(kind) || isReady();
  }

  // A host may send its own page for a file that it lacks, or a script as something else.
  function isRefused({ ok, url, headers }) {
    const type = headers.get("Content-Type");
    return !ok || /html/.test(type) || (url.endsWith(".js") && !/script/.test(type));
  }

  // A file may be cut short in one of the browser's caches, where a reload would find it again.
  async function fetchAfresh() {
    const urls = Object.entries(build.files).flatMap(([at, names]) => names.map((name) => at + name));
    const whole = async (url) => {
      const response = await fetch(url, { cache: "reload" });
      return isRefused(response) ? Promise.reject({ refused: url }) : response.blob();
    };
    await Promise.all(urls.map(whole));
  }

  // When the start fails, try once more with good copies before saying so.
  let mending = false;
  const isSandboxed = window.origin === "null";
  async function mend(kind) {
    if (mending || isReady()) return;
    mending = true;
    setTimeout(showTrouble, STALLED_AFTER_MS, kind);
    try {
      if (!build) {
        const { status } = await fetch("vendor/pyodide/pyodide.js");
        if (status === 404) kind = "set-up";
      } else if (history.state !== "mended") {
        await fetchAfresh();
        // A sandboxed frame forgets its history's state, and would reload for ever.
        if (isSandboxed) return showTrouble(kind);
        history.replaceState("mended", "");
        return location.reload();
      }
      history.replaceState(null, "");
    } catch ({ refused }) {
      if (refused) return showTrouble("refused", refused);
      // Such a frame may not read our files, unless the host lets everyone. It may still ask.
      const ask = () => fetch(here, { mode: "no-cors", cache: "no-store" }).catch(() => null);
      if (isSandboxed && (await ask())) return showTrouble("embedded", location.href.split("#")[0]);
    }
    showTrouble(kind);
  }

  function isTooOld() {
    const [, name, version] = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent) ?? [];
    // Safari has had DecompressionStream since 16.4. Firefox 112 is given a stand-in.
    return version < 112 || (!window.DecompressionStream && name !== "Firefox");
  }

  function keepEarlyTaps() {
    const listening = new AbortController();
    const { signal } = listening;
    let waiting = null;
    const showPending = () => {
      // A game's own picture shows how it is played, while that game is waited for.
      const isAsked = (button) => location.hash.split("/")[1] === button.dataset.play;
      const asked = !isReady() && !waiting && [...all("[data-play]")].find(isAsked);
      for (const tile of all(".tile")) tile.classList.toggle("awaited", tile.contains(asked || null));
      if (asked) root.dataset.pending = "game";
      else if (!isReady() && (waiting || location.hash.length > 1)) root.dataset.pending = "page";
      else delete root.dataset.pending;
    };
    const onClick = (event) => {
      if (isReady()) return;
      const near = (selector) => event.target.closest(selector);
      near("[data-closes], dialog a[href^='#']")?.closest("dialog").close();
      if (near("[data-opens]")) {
        event.preventDefault();
        document.getElementById(near("[data-opens]").dataset.opens).showModal();
      } else if (near("[data-action], a[href^='#']")) {
        waiting = near("[data-action]");
        showPending();
      }
    };
    // Browsers send no click while another finger is down. Later, app/fingers.py does this.
    let newest;
    const where = ({ changedTouches: { 0: touch } }) => [touch.screenX, touch.screenY];
    const onTouchEnd = (event) => {
      const slide = newest && Math.hypot(...where(event).map((at, axis) => at - newest[axis]));
      if (!(event.touches.length && slide < 20)) return;
      if (event.cancelable) event.preventDefault();
      event.target.closest("a, button, summary")?.click();
    };
    addEventListener("touchstart", (event) => (newest = where(event)), { signal });
    addEventListener("touchend", onTouchEnd, { signal });
    addEventListener("click", onClick, { signal, capture: true });
    addEventListener("hashchange", showPending, { signal });
    showPending();
    parsed.then(showPending);
    ready.then(() => {
      listening.abort();
      showPending();
      waiting?.click();
    });
  }

  // A browser does without a typeface that misses the first paint: see css/tokens.css. This second
  // copy is put to use on leaving or reaching home, when the whole page changes anyway.
  async function adoptLateTypeface() {
    const { href } = document.querySelector("link[as=font]");
    const face = await new FontFace("Nunito", `url("${href}")`, { weight: "200 1000" }).load();
    const isHome = () => root.dataset.screen === "home";
    const wasHome = isHome();
    new MutationObserver((_, watching) => {
      if (isHome() === wasHome) return;
      document.fonts.add(face);
      watching.disconnect();
    }).observe(root, { attributeFilter: ["data-screen"] });
  }

  const settings = stored("settings");
  // Home keeps room for the faces, so that no button moves when Python adds them.
  const people = Object.values({ first: {}, ...stored("people").people });
  root.toggleAttribute("data-faces", people.filter((each) => !each?.removed).length > 1);
  if (["light", "dark"].includes(settings.theme)) root.dataset.theme = settings.theme;
  keepEarlyTaps();
  if (location.protocol === "file:") {
    showTrouble("file");
    return;
  }
  adoptLateTypeface().catch(() => {});
  // Python has every catalogue, and fills in the words again if these do not arrive.
  const translated = translate(settings.language).catch(() => {});
  if (isTooOld() || !window.WebAssembly) {
    showTrouble(isTooOld() ? "old" : "wasm");
    return;
  }
  const stalled = setTimeout(showTrouble, STALLED_AFTER_MS, "download");
  ready.then(() => showTrouble(null));
  // In a sandboxed frame, a script's imports are not relative to it.
  import(new URL(build ? "start.js" : "plain.js", here).href)
    .then(({ start }) => start({ build, parsed, translated, ready, showTrouble, mend }))
    .catch(() => mend("download"))
    .finally(() => clearTimeout(stalled));
})();
