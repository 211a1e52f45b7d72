// boot.js mends the other files, and this mends boot.js if a cache has cut it short. The build writes
// it into the page, straight after that script.
if (!window.numberTableBooted) {
  const { src } = document.currentScript.previousElementSibling;
  const giveUp = (kind) => {
    history.replaceState(null, "");
    const message = document.querySelector(`body [data-trouble=${kind}]`);
    message.hidden = false;
    if (kind === "refused") message.dataset.detail = src;
    document.getElementById("loading").hidden = true;
  };
  addEventListener("DOMContentLoaded", () => {
    if (history.state === "mended" || origin === "null") return giveUp("download");
    fetch(src, { cache: "reload" })
      .then(async (response) => {
        if (!response.ok) return giveUp("refused");
        await response.blob();
        history.replaceState("mended", "");
        location.reload();
      })
      .catch(() => giveUp("download"));
  });
}
