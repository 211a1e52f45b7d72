"""The start-up script reads the first release's settings too."""

import json

from support.games import RELEASE

STORAGE = json.loads((RELEASE / "storage.json").read_bytes())


def test_stored_settings_hold_the_theme_and_the_last_set_up(open_tab):
    keep = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(STORAGE)})"
    page = open_tab("#setup/factor-friends", init_scripts=[keep]).page
    assert page.get_attribute("html", "data-theme") == "dark"
    page.click("[data-action=options]")
    assert page.locator(".seats bdi").all_inner_texts() == ["Ann", "Bo"]
    assert page.input_value('[name="option/rounds"]') == "2"
