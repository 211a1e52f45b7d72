"""What a person sees when our code is at fault, and what the page refuses to run."""

import numbertable as nt
from sitekit.chromium import wait_until_ready
from support.driving import QUICK
from support.sittings import HANDS, match
from support.using import link_to

START = match("pp", *HANDS)
BREAK = """
from {module} import {owner}

def broken(*args, **keys):
    raise ZeroDivisionError("planted")

{owner}.{method} = broken
"""


def is_calm(user):
    user.wait_for("fault")
    text = user.page.inner_text("body")
    assert user.page.is_visible("#fault") and "Something went wrong" in text
    assert "planted" not in text and "Traceback" not in text
    return (user.seat, user.count("#page *"), user.count("dialog[open]")) == (None, 0, 0)


def test_a_fault_shows_a_calm_screen_that_exports_the_game_and_reloads_it(open_tab):
    user = open_tab(link_to(START), init_scripts=[QUICK], allow="ZeroDivisionError: planted")
    user.proceed()
    surface = "numbertable.games.factor_friends.draw", "MatchSurface"
    user.run_python(BREAK.format(module=surface[0], owner=surface[1], method="motion"))
    user.move("6@b2")
    assert is_calm(user)
    assert nt.load(user.download("rescue")[1]) == START.play("6@b2")
    with user.page.expect_navigation():
        user.press("reload")
    wait_until_ready(user.page)
    assert (user.screen, user.text('[data-arg="cell b2"] .card')) == ("handover", "6")

    # The same in the computer's turn, which no tap started. The home link is a way out too.
    sitting = "numbertable.flow.sitting", "Sitting"
    user.run_python(BREAK.format(module=sitting[0], owner=sitting[1], method="computer_turn"))
    user.open(match("cp"))
    assert is_calm(user)
    user.click("a.brand")
    user.sees('html[data-ready][data-screen="home"]')
    assert len(user.records()) == 2 and user.count("#first a, .resume a") == 1


def test_the_content_security_policy_stops_scripts_that_are_not_the_sites(open_page):
    page = open_page(ready=False, allow="Content Security Policy")
    outcome = page.evaluate("""() => new Promise((done) => {
      const stopped = [];
      document.addEventListener("securitypolicyviolation", (event) => {
        if (stopped.push(event.effectiveDirective) === 4) done([window.ran, stopped.sort()]);
      });
      const add = (tag, fields) =>
        document.body.appendChild(Object.assign(document.createElement(tag), fields));
      add("script", { textContent: "window.ran = true" });
      add("script", { src: "data:text/javascript,window.ran = true" });
      add("p", { innerHTML: '<b onclick="window.ran = true"></b>' }).firstChild.click();
      fetch("data:,").catch(() => {});
      setTimeout(done, 20000, [window.ran, stopped]);
    })""")
    assert outcome == [None, ["connect-src", "script-src-attr", *["script-src-elem"] * 2]]
