// boot.js mends the other files, and this mends boot.js if a cache has cut it short. The build writes
// it into the page, straight after that script.
if (!window.numberTableBooted) {
  const { src } = document.currentScript.previousElementSibling;
  const giveUp = () => {
    history.replaceState(null, "");
    document.querySelector("body [data-trouble=download]").hidden = false;
    document.getElementById("loading").hidden = true;
  };
  addEventListener("DOMContentLoaded", () => {
    if (history.state === "mended") return giveUp();
    fetch(src, { cache: "reload" })
      .then((response) => response.blob())
      .then(() => (history.replaceState("mended", ""), location.reload()), giveUp);
  });
}
