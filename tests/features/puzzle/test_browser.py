"""A puzzle's link, as the address bar holds it."""

from support.driving import QUICK


def test_links_carry_no_tracker_and_a_puzzles_link_never_opens_another(open_tab):
    user = open_tab("?fbclid=Iw1#puzzle/easy", init_scripts=[QUICK])
    user.wait_for("turn")
    user.press("share")
    link, board = user.page.input_value("#link"), user.text(".grid")
    assert "fbclid" not in link + user.page.url
    fragment = "#" + link.partition("#")[2]
    for address in (fragment + "/", fragment + "?utm_source=chat"):
        user.go("#")
        user.go(address)
        assert user.wait_for("turn") and user.text(".grid") == board
    for address in ("#puzzle/at", fragment[:-9], fragment.replace("/at/", "/a/")):
        user.go(address)
        assert user.wait_for("home") and "damaged" in user.text("#notices")
