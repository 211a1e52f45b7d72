"""Playing by link, on the page."""

import pytest

import numbertable as nt
from numbertable.engine.letters import read_letter
from numbertable.flow.numbers import GAME
from support import far_apart, tour
from support.driving import QUICK, User
from support.far_apart import HANDS, ROUND

pytest_plugins = ["support.shared_tab"]

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async (message) => {
    if (window.answer) throw new DOMException("No", answer);
    window.shared = message;
};"""
LOADED = """
import sys
from pyscript import document
names = ("hashlib", "numbertable.engine.letters", "numbertable.games.factor_friends.by_link")
document.body.dataset.loaded = str(sum(name in sys.modules for name in names))
"""


def link_of(user):
    return "#" + user.page.get_attribute("[data-link]", "data-link").partition("#")[2]


def hand_of(user):
    return user.page.eval_on_selector_all(
        ".hand [data-card]", "all => all.map(c => +c.dataset.card)"
    )


def seat(user, friend):
    """Give the page the game that a friend has stored."""
    user.store({GAME + friend.key: friend.store.texts[GAME + friend.key]})


def test_two_profiles_play_a_match_to_the_end_by_taps(open_page):
    phone = {"viewport": tour.PHONE, "has_touch": True, "is_mobile": True}
    ann = User(open_page("#setup/factor-friends", init_scripts=[QUICK, SHARE_SHEET], **phone))
    ann.run_python(LOADED)
    assert ann.page.get_attribute("body", "data-loaded") == "0"
    ann.click("label:has([name=linked][value=yes])")
    ann.page.fill("[name='name/own']", "Ann")
    ann.press("options")
    ann.page.fill("[name='option/rounds']", "2")
    ann.press("start")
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
            return message["text"], "#" + message["url"].partition("#")[2]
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
            mover.sees("#prompt .alert", "Your move was taken back.")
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


def test_a_refused_link_says_why_shows_no_hand_and_changes_nothing(user):
    ann, bo = friends = far_apart.after(*ROUND[:6])
    far_apart.pass_links(friends)
    user.go(bo.sent[-1])
    assert user.text("#title") == "This browser is not in that game"
    assert user.page.input_value("#link").endswith(bo.sent[-1]) and not user.records()
    seat(user, ann)
    user.go("#")
    user.sees("#resume-factor-friends", "Their turn")
    stored = user.storage()
    for link, words in (
        (bo.sent[0], "old link"),
        (ann.sent[-1], "your own link"),
        (bo.sent[-1][:-20], "cut short"),
        (bo.forged(b"@\x50", upto=3), "changes earlier moves"),
        (bo.sent[-1].replace("=1.", "=2."), "newer version"),
    ):
        user.go(link)
        assert words in user.text("#page") and not user.count("#page .card")
        assert (user.screen, user.seat, user.storage()) == ("refused", None, stored)


def test_a_pasted_reply_arrives_and_a_backup_warns_of_its_seals(user):
    ann, bo = far_apart.after(*ROUND[:3])
    seat(user, ann)
    user.go("#games")
    user.sees(".entry", "Their turn")
    assert not user.count('[data-action="export"]')
    user.sees(".warning", "sealed hands")
    _, backup = user.download("export-all")
    user.start_afresh()
    user.go("#games/import")
    user.page.fill("#pasted", backup)
    user.press("paste")
    user.click(".entry a")
    user.press("paste-reply")
    user.press("paste")
    user.sees("dialog .alert", "no game’s link")
    user.page.fill("#pasted", f"Round 1: your move\nhttps://example.org/{bo.send()}\nBye")
    user.press("paste")
    user.wait_for("turn")
    user.sees("#news", "Bo placed 6 on b2. Your 6 was discarded.")
    assert len(user.records()) == 1 and hand_of(user) == [1, 3, 4, 7, 8, 14, 16]


def test_a_game_from_an_old_backup_lists_the_moves_that_it_missed_and_catches_up(user):
    ann, bo = friends = far_apart.after(*ROUND[:3])
    seat(user, ann)
    for move in ROUND[3:5]:
        far_apart.to_move(friends).play(move)
    user.go(bo.send())
    user.sees("#page li", "You placed 3 on c2.")
    user.press("catch-up")
    user.wait_for("turn")
    user.sees(".detail", "Bo placed 15 on d2.")


def test_a_standing_pass_is_told_and_a_rematch_recalls_the_link_that_is_not_sent(user):
    ann, bo = friends = far_apart.after(*ROUND[:4])
    far_apart.to_move(friends).play("pass", standing=True)
    seat(user, ann)
    user.go(bo.send())
    user.sees("#title", "Bo is out: play on")
    user.move("7@a4")
    user.move("pass")
    user.sees(".detail", "You win!")
    bo.open(link_of(user))
    user.start_afresh()
    seat(user, bo)
    user.go("#games")
    user.click(".entry a.primary")
    user.press("rematch")
    user.sees(".picker")
    user.press("unsent")
    user.sees(".detail", "Send one last link")


def test_a_hand_that_does_not_match_its_seal_is_told_of_with_the_evidence(user):
    ann, bo = far_apart.after(*ROUND)
    bo.open(ann.send())
    seat(user, ann)
    forged = bo.forged(b"r" + bytes(18), upto=-1)
    user.go(forged)
    user.wait_for("disputed")
    user.sees(".detail", "The hand that Bo shows for round 1 is not the one that they sealed.")
    assert forged in user.download("evidence")[1] and not user.count(".result")
    user.go("#games")
    user.sees(".entry", "Does not add up")
    assert not nt.load(user.records()[1]).moves


def test_the_tab_that_sent_a_move_follows_the_tab_that_the_reply_opens_in(open_page):
    old = User(open_page("#invite/factor-friends", init_scripts=[QUICK]))
    old.wait_for("turn")
    old.type(HANDS[0])
    bo = far_apart.Friend("Bo")
    bo.open(link_of(old))
    bo.play(HANDS[1])
    bo.play("6@b2")
    new = User(open_page(bo.send(), context=old.page.context))
    new.wait_for("turn")
    new.move("3@c2")
    old.sees('[data-arg="cell c2"] .card')
    assert link_of(old) == link_of(new) and len(old.records()) == 1


def test_a_draw_that_is_yet_to_be_sent_is_told_in_whole_sentences(user):
    one_each = (*HANDS, "6@b2", "pass", "pass")
    friends = far_apart.after(*one_each, *HANDS[::-1], "6@b2", "pass", rounds="2")
    seat(user, far_apart.to_move(friends))
    user.go("#games")
    user.click(".entry a.primary")
    user.reach_turn()
    user.move("pass")
    user.sees(".detail", "The match is drawn. ")


@pytest.mark.parametrize("phone", [True, False])
def test_a_refusal_to_send_is_no_fault_once_the_table_has_been_left(open_page, phone):
    refusing = """navigator.canShare = () => true;
    navigator.share = navigator.clipboard.writeText = async () => {
        queueMicrotask(() => {
            history.pushState(null, "", "#");
            dispatchEvent(new HashChangeEvent("hashchange"));
        });
        throw new DOMException("No", "NotAllowedError");
    };"""
    user = User(
        open_page(
            "#invite/factor-friends",
            init_scripts=[QUICK, refusing],
            is_mobile=phone,
            has_touch=phone,
        )
    )
    user.move(HANDS[0])
    user.press("send")
    user.wait_for("home")
    user.run_python("import gc; gc.collect()")  # An unheard refusal is logged as it is collected.
    assert not user.count("dialog[open]")
