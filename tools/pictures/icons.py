"""Draw the PNG icons from icons/icon.svg. Needs Playwright and Chromium."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from sitekit import ROOT, chromium

FELT = "#14463c"


def main() -> None:
    svg = (ROOT / "icons" / "icon.svg").read_text(encoding="utf-8")
    with chromium.launch() as browser:
        page = browser.new_page()
        # Felt fills the corners, since each system cuts icons to its own shape.
        page.set_content(f'<body style="margin: 0; background: {FELT}">{svg}')
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ROOT / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
