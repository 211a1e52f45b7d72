"""The table's controller, with a game by link."""

import numbertable as nt
from numbertable.storage.numbers import GAME
from support import far_apart
from support.far_apart import HANDS, ROUND


def seat(user, friend):
    """Give the page the game that a friend has stored."""
    user.store({GAME + friend.key: friend.store.texts[GAME + friend.key]})


def hand_of(user):
    return [int(card["data-card"]) for card in user.find(".hand [data-card]")]


def link_of(user):
    return "#" + user.attribute("[data-link]", "data-link").partition("#")[2]


def test_a_refused_link_says_why_shows_no_hand_and_changes_nothing(user):
    ann, bo = friends = far_apart.after(*ROUND[:6])
    far_apart.pass_links(friends)
    user.go(bo.sent[-1])
    assert user.text("#title") == "This browser is not in that game"
    assert user.value("#link").endswith(bo.sent[-1]) and not user.records()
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
    user.fill("#pasted", backup)
    user.press("paste")
    user.click(".entry a")
    user.press("paste-reply")
    user.press("paste")
    user.sees("dialog .alert", "no game’s link")
    user.fill("#pasted", f"Round 1: your move\nhttps://example.org/{bo.send()}\nBye")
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


def test_the_tab_that_sent_a_move_follows_the_tab_that_the_reply_opens_in(new_user):
    old = new_user("#invite/factor-friends")
    old.wait_for("turn")
    old.type(HANDS[0])
    bo = far_apart.Friend("Bo")
    bo.open(link_of(old))
    bo.play(HANDS[1])
    bo.play("6@b2")
    new = new_user(bo.send(), store=old.memory)
    new.wait_for("turn")
    new.move("3@c2")
    old.hear_storage()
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
