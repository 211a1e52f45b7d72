"""Draw the PNG icons from icons/icon.svg, the picture for links in chats, and the README's."""

import base64
from urllib.parse import quote

from playwright.sync_api import Browser, Page

from sitekit import ROOT, chromium, site
from sitekit.host import Host

FELT = "#08603e"
# The home screen's two pictures under the name, in the page's own styles.
PREVIEW = """() => {
    const part = (tag, style, ...children) => {
        const element = document.createElement(tag);
        element.style.cssText = style;
        element.append(...children);
        return element;
    };
    const pictures = [...document.querySelectorAll(".picture")];
    for (const { style } of pictures)
        style.cssText = "position: static; width: auto; height: 290px";
    const words = document.querySelector("#home-title").textContent;
    document.body.className = "cyclic"; // For its felt.
    document.body.append(part(
        "div",
        "position: fixed; inset: 0; z-index: 9; display: grid; place-content: center;"
            + "gap: 12px; background: var(--felt); color: var(--chalk); text-align: center",
        part("h1", "font-size: 100px", document.title),
        part("p", "font-size: 38px; color: var(--chalk-quiet)", words),
        part("div", "display: flex; gap: 40px; margin-top: 16px", ...pictures),
    ));
}"""
FACTOR_FRIENDS = """number-table 1
game: factor-friends
player: Blue
player: Olga [computer hard owl]

hand 1 2 3 4 6 8 12 16
hand 1 2 4 5 7 10 12 14
6@b2
12@c2
4@c3
14@a4
16@d3
2@b4
"""
CYCLIC = """number-table 1
game: cyclic
player: Spades
player: Lila [computer easy cat]
player: Kiko [computer medium parrot]
player: Rufus [computer hard fox]
deal: AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C

""" + "\n".join(
    f"play {card} {place}"
    for cards, places in (("AS AH 5C 8H", "1354"), ("4S 2S AC 4D", "2512"), ("7H 5H 2C 7C", "5136"))
    for card, place in zip(cards.split(), places, strict=True)
)
SCENES = (
    ("", (), 370, "light"),
    (FACTOR_FRIENDS, ("card 3",), 1060, "light"),
    (CYCLIC, ("slot S5", "slot H1"), 370, "dark"),
)
FRAME = """<body style="margin:0; display:flex; gap:24px; width:max-content">
<style>img { border: 1px solid #8886; border-radius: 16px }</style>"""


def opened(browser: Browser, address: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, locale="en")
    page.goto(address)
    chromium.wait_until_ready(page)
    return page


def icons(page: Page) -> None:
    svg = (ROOT / "icons" / "icon.svg").read_text(encoding="utf-8")
    # Felt fills the corners, since each system cuts icons to its own shape.
    page.set_content(f'<body style="margin: 0; background: {FELT}">{svg}')
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=ROOT / "icons" / f"icon-{size}.png")


def screenshot(browser: Browser, address: str) -> None:
    """Home and both games, as a phone and a laptop show them."""
    images = []
    for record, taps, width, theme in SCENES:
        page = opened(
            browser, f"{address}#record={quote(record)}" if record else address, width, 790
        )
        page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
        for target in taps:
            page.click(f'[data-arg="{target}"]', timeout=90_000)
        page.mouse.move(0, 0)
        page.wait_for_timeout(2000)
        images.append(base64.b64encode(page.screenshot()).decode())
    page = browser.new_page()
    page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{i}">' for i in images))
    page.locator("body").screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


def main() -> None:
    with Host(site.make_site(site.read_inputs())) as host, chromium.launch() as browser:
        icons(browser.new_page())
        home = opened(browser, host.url, 1200, 630)
        home.evaluate(PREVIEW)
        home.screenshot(path=ROOT / site.PREVIEW)
        screenshot(browser, host.url)


if __name__ == "__main__":
    main()
