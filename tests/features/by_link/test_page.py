"""The table's controller, with a game by link."""

import pytest

import numbertable as nt
from numbertable.features.by_link.letters import read_letter
from numbertable.storage.numbers import GAME
from support import far_apart
from support.far_apart import HANDS, ROUND, link_of, seat


def hand_of(user):
    return [int(card["data-card"]) for card in user.find(".hand [data-card]")]


def test_a_refused_link_says_why_shows_no_hand_and_changes_nothing(user):
    ann, bo = friends = far_apart.after(*ROUND[:6])
    far_apart.pass_links(friends)
    user.go(bo.sent[-1])
    assert user.text("#title") == "This browser is not in that game"
    assert user.value("#link").endswith(bo.sent[-1]) and not user.records()
    seat(user, ann)
    user.go("#")
    user.sees("#first", "Their turn")
    stored = user.storage()
    for link, words in (
        (bo.sent[0], "old link"),
        (ann.sent[-1], "your own link"),
        (bo.sent[-1][:-20], "cut short"),
        (bo.forged(b"@\x50", upto=3), "Move 3 is different"),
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
    user.proceed()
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


def import_backup(user, friend):
    user.go("#games/import")
    user.fill("#pasted", friend.backup())
    user.press("paste")
    user.sees("#notices", "game")


def test_after_an_old_backup_and_another_move_both_are_told_and_one_tap_leads_on(new_user):
    ann, bo = friends = far_apart.after(*ROUND[:3])
    ann.open(bo.send())
    hers, his = new_user(), new_user()
    import_backup(hers, ann)
    for move in ROUND[3:5]:
        far_apart.to_move(friends).play(move)
    newest = bo.send()
    seat(his, bo)
    hers.click(".entry a")
    hers.proceed()
    hers.move("1@a1")
    hers.press("send")

    his.go(link_of(hers))
    assert "Move 4 is different" in his.text("#page") and his.seat is None
    assert his.texts(".way li:first-child") == ["Ann placed 3 on c2.", "Ann placed 1 on a1."]
    assert "You had already sent Ann your reply" in his.text("#page")
    his.click("#page .primary")
    assert his.screen == "send" and his.shell.sharing.sent[-1].endswith(newest)

    hers.go(newest)
    assert "Move 4 is different" in hers.text("#page")
    hers.click("#page .primary")
    assert hers.wait_for("turn") and hand_of(hers) == [1, 4, 7, 8, 14, 16]


def test_agreeing_is_only_to_what_the_page_has_shown(new_user):
    ann, bo = far_apart.after(*ROUND[:5])
    user = new_user()
    seat(user, ann)
    user.go(bo.forged(b"@\x50", upto=3))
    new_user(bo.send(), store=user.memory)
    stored = user.storage()
    user.press("catch-up")
    assert user.storage() == stored and "Bo placed 15 on d2." in user.text("#page")


def test_a_device_with_both_seats_asks_who_is_looking_each_time(user):
    ann, bo = far_apart.after(*ROUND[:4])
    seat(user, ann)
    import_backup(user, bo)
    own = ann.send()
    for address in (own, "#game/1", "#game/2"):
        user.go(address)
        assert (user.screen, user.seat, user.count("#page .card")) == ("handover", None, 0)
        user.click("button:-soup-contains('I am Ann')")
        assert user.seat == (None if address == own else 0)
    user.go(own)
    user.click("button:-soup-contains('I am Bo')")
    assert (user.wait_for("turn"), user.seat) == ("turn", 1)
    user.set_hidden(True)
    user.set_hidden(False)
    assert (user.screen, hand_of(user)) == ("handover", [])
    user.proceed()
    assert user.seat == 1


def test_the_guest_can_join_on_a_device_that_has_only_the_hosts_backup(user):
    ann, _ = far_apart.after(HANDS[0])
    invitation = ann.send()
    import_backup(user, ann)
    user.go("#game/1")
    user.click("button:-soup-contains('I am not Ann')")
    user.sees("#notices", "Your cards for that game are not here")
    user.go(invitation)
    user.click("button:-soup-contains('I am not Ann')")
    assert (user.screen, user.seat) == ("turn", 1)


def test_a_phone_shares_the_link_in_its_text_and_can_copy_it(user):
    user.shell.sharing.has_sheet = True
    user.go("#invite/factor-friends")
    user.type(HANDS[0])
    user.press("copy-link")
    user.sees(".detail", "Copied")
    user.press("send")
    copied, shared = user.shell.sharing.sent
    assert copied == shared and shared.endswith(link_of(user))


def test_a_link_is_not_sent_until_the_share_sheet_has_answered(user, monkeypatch):
    user.go("#invite/factor-friends")
    user.type(HANDS[0])
    monkeypatch.setattr(user.shell.sharing, "send", lambda _: user.shell.clock.midnight())
    user.press("send")
    user.reload()
    assert user.text("#title") == "Send the invitation"


def test_the_name_field_shows_its_limit_as_it_comes_near(user):
    user.go("#invite/factor-friends")
    user.type(HANDS[0])
    for name, shown in (("Ann", ""), ("A" * 20, "20 of 20"), ("🙂" * 9, "18 of 20")):
        user.fill("[name='name/own']", name)
        assert user.text(".own-name small") == shown


@pytest.mark.parametrize("first", (0, 1))
@pytest.mark.parametrize("picking", [(0, 1), (0,), (1,)])
def test_when_both_ask_for_a_rematch_there_is_one(new_user, picking, first):
    friends, users, links = far_apart.after(*ROUND), (new_user(), new_user()), {}
    far_apart.pass_links(friends)
    for index, (user, friend) in enumerate(zip(users, friends, strict=True)):
        seat(user, friend)
        user.go("#game/1")
        user.press("rematch")
        if index in picking:
            user.type(HANDS[index])
            user.press("send")
            links[1 - index] = link_of(user)
    for index in sorted(links, key=lambda index: index != first):
        users[index].go(links[index])
        users[index].sees("#notices", "You both asked for a rematch")
    for user in users:
        user.go("#game/1")
        user.press("rematch")  # Again, which leads to the same one.
    going = [[e.post for e in user.shell.shelf.entries() if not e.over] for user in users]
    (one,), (other,) = going
    assert one["id"] == other["id"] and one["seat"] != other["seat"]
    assert read_letter(one["letter"]).heading.names == (
        ("Ann", "Bo") if picking == (0,) else ("Bo", "Ann")
    )


def test_one_who_has_lost_their_own_rematch_picks_again_and_is_not_made_its_guest(new_user):
    friends, (hers, his) = far_apart.after(*ROUND), (new_user(), new_user())
    far_apart.pass_links(friends)
    for user, friend in zip((hers, his), friends, strict=True):
        seat(user, friend)
    hers.go("#game/1")
    hers.press("rematch")
    hers.type(HANDS[0])
    his.go(invitation := link_of(hers))
    hers.start_afresh()
    seat(hers, friends[0])
    hers.go(invitation)
    hers.sees("#page", "a hand that is not in this browser")
    assert hers.text("#page .primary") == "Copy"
    hers.click("#page a:-soup-contains('Keep my game')")
    hers.type(HANDS[1])
    his.go(link_of(hers))
    assert (his.wait_for("turn"), his.seat, hers.seat) == ("turn", 1, 0)


def test_a_last_card_that_is_discarded_needs_no_tap_on_pass(user):
    ann, bo = far_apart.after(*far_apart.RUNNING_OUT, "13@d4")
    seat(user, bo)
    user.go(ann.send())
    user.sees(".detail", "Your last card was discarded")
    assert user.screen == "send" and not user.count('[data-action="undo"]')


def test_a_game_that_cannot_be_read_is_exported_with_a_warning(user):
    ann, _ = far_apart.after(*ROUND[:3])
    text = ann.store.texts[GAME + ann.key]
    user.store({GAME + ann.key: text[:-5]})
    user.go("#games")
    user.sees("#page .warning", "sealed hands")
    user.press("export", 1)
    assert "hidden cards" in user.text("#dialog .warning") and not user.shell.sharing.files
    assert user.download("download")[1] == text[:-5]


def test_the_tally_of_sums_outlasts_the_links_and_travels_in_none(user):
    ann, bo = far_apart.after(*ROUND[:3], **{"work-it-out": "on"})
    seat(user, ann)
    user.go(bo.send())
    user.reach_turn()
    user.tap("card 3", "cell c2", "answer 3", "answer 2", "go on")
    ann.open(bo.sent[-1])
    ann.play("3@c2")
    assert link_of(user) == ann.send()
    bo.open(link_of(user))
    bo.play("pass")
    user.go(bo.send())
    user.reach_turn()
    user.move("pass")
    user.reload()
    assert (user.text(".report > b"), user.text(".practise")) == ("0 of 1", "Practise 6")
