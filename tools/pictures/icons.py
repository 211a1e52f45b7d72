"""Draw the PNG icons from icons/icon.svg, and the picture for links in chats."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from sitekit import ROOT, chromium, site
from sitekit.host import Host

FELT = "#14463c"
# The home screen's two pictures under the name, in the page's own styles.
PREVIEW = """() => {
    const part = (tag, style, ...children) => {
        const element = document.createElement(tag);
        element.style.cssText = style;
        element.append(...children);
        return element;
    };
    const pictures = [...document.querySelectorAll(".picture")];
    for (const svg of pictures) svg.style.cssText = "width: auto; height: 290px; background: none";
    const words = document.querySelector("#home-title").textContent;
    document.body.append(part(
        "div",
        "position: fixed; inset: 0; z-index: 9; display: grid; place-content: center;"
            + "gap: 12px; background: var(--felt); color: var(--chalk); text-align: center",
        part("h1", "font-size: 100px", document.title),
        part("p", "font-size: 38px; color: var(--chalk-quiet)", words),
        part("div", "display: flex; gap: 40px; margin-top: 16px", ...pictures),
    ));
}"""


def main() -> None:
    svg = (ROOT / "icons" / "icon.svg").read_text(encoding="utf-8")
    with chromium.launch() as browser:
        page = browser.new_page()
        # Felt fills the corners, since each system cuts icons to its own shape.
        page.set_content(f'<body style="margin: 0; background: {FELT}">{svg}')
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ROOT / "icons" / f"icon-{size}.png")
        with Host(site.make_site(site.read_inputs())) as host:
            page = browser.new_page(viewport={"width": 1200, "height": 630}, locale="en")
            page.goto(host.url)
            chromium.wait_until_ready(page)
            page.evaluate(PREVIEW)
            page.screenshot(path=ROOT / site.PREVIEW)


if __name__ == "__main__":
    main()
