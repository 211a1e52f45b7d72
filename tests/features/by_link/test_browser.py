"""A match by link between two browsers, by the share sheet and the clipboard."""

import pytest

from numbertable.features.by_link.letters import read_letter
from support import tour
from support.driving import QUICK, User
from support.far_apart import HANDS, ROUND

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async (message) => {
    if (window.answer) throw new DOMException("No", answer);
    window.shared = message;
};"""
LOADED = """
import sys
from pyscript import document
ours = ("features.by_link.letters", "games.factor_friends.by_link")
names = ("hashlib", *(f"numbertable.{name}" for name in ours))
document.body.dataset.loaded = str(sum(name in sys.modules for name in names))
"""


def link_of(user):
    return "#" + user.page.get_attribute("[data-link]", "data-link").partition("#")[2]


def hand_of(user):
    return user.page.eval_on_selector_all(
        ".hand [data-card]", "all => all.map(c => +c.dataset.card)"
    )


def test_two_profiles_play_a_match_to_the_end_by_taps(open_tab, open_page):
    ann = open_tab(
        "#setup/factor-friends/link", init_scripts=[QUICK, SHARE_SHEET], phone=tour.PHONE
    )
    ann.run_python(LOADED)
    assert ann.page.get_attribute("body", "data-loaded") == "0"
    ann.page.fill("[name='name/own']", "Ann")
    ann.press("options")
    ann.page.fill("[name='option/rounds']", "2")
    ann.proceed()
    ann.move(HANDS[0])
    ann.page.evaluate("window.answer = 'AbortError'")
    ann.press("send")
    ann.press("undo")  # The sheet was closed, so nothing has gone.
    assert (ann.wait_for("turn"), ann.text("#prompt .alert")) == ("turn", "")
    ann.tap("done")
    ann.page.evaluate("window.answer = null")

    def send(user):
        user.press("send")
        user.sees('[data-action="send"]:not(.primary)')
        assert not user.count('[data-action="undo"]')
        if user is ann:
            message = user.page.evaluate("shared")
            assert list(message) == ["text"]  # iOS's Copy takes nothing else.
            text, address = message["text"].split("\n")
            return text, "#" + address.partition("#")[2]
        user.sees(".detail", "Copied")
        text, address = user.page.evaluate("navigator.clipboard.readText()").split("\n")
        assert address == user.page.get_attribute("[data-link]", "data-link")
        return text, link_of(user)

    text, invitation = send(ann)
    assert text == "Play Factor Friends with me!"
    may_copy = {"permissions": ["clipboard-read", "clipboard-write"]}
    bo = User(open_page(invitation, init_scripts=[QUICK], **may_copy))
    assert (bo.wait_for("turn"), bo.seat, bo.text("#title")) == (
        "turn",
        1,
        "Ann invites you to play Factor Friends",
    )
    bo.page.fill("[name='name/own']", "Bo")
    bo.click(".welcome [data-opens]")
    bo.sees("#rules[open] #rules-factor-friends[open]")
    bo.page.keyboard.press("Escape")

    moves, texts = [*ROUND[1:], *tour.ROUND_TWO], set()
    mover, other, last = bo, ann, HANDS[0]
    for move in moves:
        while (screen := mover.wait_for("turn", "send", "summary")) != "turn":
            if screen == "summary":
                mover.proceed()
                continue
            mover.sees('[data-action="undo"]', "my hand" if last.startswith("hand") else "my move")
            text, link = send(mover)
            texts.add(text)
            mover, other = other, mover
            mover.go(link)
        if move == "14@c4":
            mover.reload()
            mover.wait_for("turn")
            assert hand_of(mover) == [1, 4, 8, 14, 16]
            mover.move(move)
            mover.press("undo")
            mover.sees("#prompt .alert", "Taken back: You placed 14 on c4.")
            mover.page.keyboard.press("Escape")
        mover.move(last := move)
    assert texts == {"Round 1: your move", "Round 2: your move"}
    assert (mover.screen, mover.count(".far .holds")) == ("send", 0)
    for sender, reader in ((mover, other), (other, mover)):
        reader.go(send(sender)[1])
        reader.wait_for("over")
        reader.sees(".detail", "Checked")

    assert ann.records() == bo.records() and len(ann.records()) == 1
    assert [str(move) for move in ann.table().moves] == [HANDS[0], *moves]
    bo.click('a[href^="#review"]')
    bo.sees(".lanes")
    ann.press("rematch")
    ann.wait_for("turn")
    ann.tap("suggest", "done")
    assert read_letter(link_of(ann)).heading.table.options["rounds"] == "2"
    ann.sees(".plate.far", "Bo")


@pytest.mark.parametrize("phone", [tour.PHONE, None], ids=["phone", "desktop"])
def test_a_refusal_to_send_is_no_fault_once_the_table_has_been_left(open_tab, phone):
    refusing = """navigator.canShare = () => true;
    navigator.share = navigator.clipboard.writeText = async () => {
        queueMicrotask(() => {
            history.pushState(null, "", "#");
            dispatchEvent(new HashChangeEvent("hashchange"));
        });
        throw new DOMException("No", "NotAllowedError");
    };"""
    user = open_tab("#invite/factor-friends", init_scripts=[QUICK, refusing], phone=phone)
    user.move(HANDS[0])
    user.press("send")
    user.wait_for("home")
    user.run_python("import gc; gc.collect()")  # An unheard refusal is logged as it is collected.
    assert not user.count("dialog[open]")
