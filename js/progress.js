// The progress bar, and the trouble message when it stops moving.

const STALLED_AFTER_MS = 20_000;

export function watchProgress(showTrouble) {
  let timer;
  let stalled = false;
  let stopped = false;
  const advance = (fraction) => {
    if (stopped) return;
    const bar = document.getElementById("progress");
    if (bar) bar.value = Math.max(bar.value, fraction);
    if (stalled) showTrouble(null);
    stalled = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      stalled = true;
      showTrouble("download");
    }, STALLED_AFTER_MS);
  };
  const stop = () => {
    clearTimeout(timer);
    stopped = true;
  };
  advance(0);
  return { advance, stop };
}
