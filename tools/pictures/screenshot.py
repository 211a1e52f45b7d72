"""Takes the README's picture: home and both games, as a phone and a laptop show them."""

import base64
import sys
from pathlib import Path
from urllib.parse import quote

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from sitekit import ROOT, chromium, site
from sitekit.host import Host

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


def main() -> None:
    images = []
    with Host(site.make_site(site.read_inputs())) as host, chromium.launch() as browser:
        for record, taps, width, theme in SCENES:
            page = browser.new_page(viewport={"width": width, "height": 790}, locale="en")
            page.emulate_media(color_scheme="dark" if theme == "dark" else "light")
            page.goto(f"{host.url}#record={quote(record)}" if record else host.url)
            chromium.wait_until_ready(page)
            for target in taps:
                page.click(f'[data-arg="{target}"]', timeout=90_000)
            page.mouse.move(0, 0)
            page.wait_for_timeout(2000)
            images.append(base64.b64encode(page.screenshot()).decode())
        page = browser.new_page()
        page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{i}">' for i in images))
        picture = ROOT / "docs" / "screenshot.png"
        page.locator("body").screenshot(path=picture, omit_background=True)
    print(f"Wrote {picture}", file=sys.stderr)


if __name__ == "__main__":
    main()
