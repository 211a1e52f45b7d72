"""A chat program's own browser has a storage of its own, and anyone in the chat may tap a link."""

from dataclasses import replace

import pytest

from numbertable.features.by_link.letters import write_letter
from support import far_apart
from support.far_apart import HANDS, ROUND, Friend, link_of, seat


def copied(user):
    user.press("copy")
    return user.shell.sharing.sent.pop()


def paste(user, text):
    user.press("paste-reply")
    user.fill("#pasted", text)
    user.press("paste")


def answer(user, invitation, name, hand=HANDS[1], first="6@b2"):
    user.go(invitation)
    user.fill("[name='name/own']", name)
    user.type(hand)
    user.type(first)
    user.press("send")
    return link_of(user)


def test_looking_at_an_invitation_takes_no_seat_and_later_links_can_be_carried(new_user):
    ann, _ = far_apart.after(HANDS[0])
    chat, real = new_user(invitation := ann.send(), newcomer=True), new_user()
    ann.open(answer(real, invitation, "Bo"))
    ann.play("3@c2")
    chat.go("#games")
    assert not chat.count(".entry")
    for link in (link_of(real), ann.send()):
        chat.go(link)
        assert chat.text("#title") == "This browser is not in that game"
        assert chat.text("#page .primary") == "Copy"
    paste(real, copied(chat))
    real.wait_for("turn")
    real.sees(".detail", "Ann placed 3 on c2.")


def test_an_invitation_keeps_its_address_and_what_was_picked_until_it_is_answered(user):
    ann, _ = far_apart.after(HANDS[0])
    user.go(invitation := ann.send())
    user.tap("suggest")
    picked = user.texts('#page [aria-pressed="true"]')
    user.reload()
    assert user.address == invitation and user.texts('#page [aria-pressed="true"]') == picked != []
    user.type(HANDS[1])
    user.type("6@b2")
    user.reload()
    assert (user.address, user.screen) == (invitation, "send")
    user.press("send")
    assert user.address.startswith("#game/1/") and len(user.records()) == 1


def test_an_invitation_that_was_changed_takes_the_place_of_one_that_was_only_looked_at(user):
    ann, _ = far_apart.after(HANDS[0])
    user.go(write_letter(ann.side.letter))
    ann.change(lambda side: side.undo().play(HANDS[1]))
    ann.open(answer(user, ann.send(), "Bo"))
    assert len(user.records()) == 1


def test_a_look_at_ones_own_invitation_does_not_unlock_the_friends_backup(user):
    ann, bo = far_apart.after(*ROUND[:3])
    user.go(ann.sent[0])
    user.go("#games/import")
    user.fill("#pasted", bo.backup())
    user.press("paste")
    user.click(".entry a")
    assert user.wait_for("handover", "send") == "handover"


@pytest.mark.parametrize("name", ["Bo", ""])
def test_no_main_button_drops_the_real_game_for_a_hand_picked_in_the_chat(new_user, name):
    ann, _ = far_apart.after(HANDS[0])
    chat, real, hers = new_user(), new_user(), new_user()
    ann.open(answer(real, invitation := ann.send(), name))
    ann.play("3@c2")
    reply = ann.send()
    seat(hers, ann)
    stored = hers.storage()
    hers.go(answer(chat, invitation, name, HANDS[0], "1@a1"))
    hers.click("#page .primary")
    assert stored.items() <= hers.storage().items() and hers.shell.sharing.sent[-1].endswith(reply)
    chat.go(reply)
    paste(real, copied(chat))
    assert real.wait_for("turn")


@pytest.mark.parametrize("names", [("Bo", "Cy"), ("", "")])
@pytest.mark.parametrize("moves", [3, 4, 5, len(ROUND)])
def test_a_second_guest_is_told_and_offered_a_game_of_their_own(new_user, names, moves):
    ann, _ = friends = far_apart.after(*ROUND[:moves])
    far_apart.pass_links(friends)
    ann.change(lambda side: replace(side, heading=side.heading.named(1, names[0])))
    hers, cy = new_user(), new_user()
    seat(hers, ann)
    hers.go(answer(cy, ann.sent[0], names[1], HANDS[0], "1@a1"))
    assert hers.text("#title") == "Your invitation was answered twice"
    hers.click("#page .primary")
    words, link = hers.shell.sharing.sent[-1].split("\n")
    cy.go("#" + link.partition("#")[2])
    assert "seat is taken" in words and "seat is taken" in cy.text("#page")
    assert cy.text("#page .primary") == "Start my own game"
    cy.click("#page .primary")
    assert (cy.wait_for("turn"), cy.seat) == ("turn", 0)
    cy.go("#games")
    assert cy.count(".entry:-soup-contains('Their turn') a[href='#game/1']") == (moves == 3)


def test_telling_a_second_guest_gives_away_no_move_that_is_not_sent(user):
    ann, bo = far_apart.after(*ROUND[:4])
    cy = Friend("Cy")
    cy.open(ann.sent[0])
    cy.play(HANDS[0])
    cy.play("1@a1")
    seat(user, ann)
    user.go(cy.send())
    user.press("tell")
    assert user.shell.sharing.sent[-1].endswith(bo.sent[-1])


def test_a_hand_that_is_not_in_this_browser_is_looked_for_before_it_is_picked_again(user):
    ann, bo = friends = far_apart.after(*ROUND[:3], rounds="2")
    seat(user, ann)
    for move in (*ROUND[3:], *HANDS):
        far_apart.to_move(friends).play(move)
    user.go(bo.send())
    assert user.text("#page .primary") == "Copy" and copied(user).endswith(bo.sent[-1])


def test_no_main_button_drops_a_later_round_for_a_hand_picked_in_a_copy_left_behind(user):
    ann, bo = friends = far_apart.after(*ROUND, rounds="2")
    ann.play(HANDS[0])
    bo.open(ann.send())
    left = Friend("Bo")
    left.take(bo.backup())
    left.open(ann.sent[-1])
    for move in (HANDS[1], "6@b2"):
        far_apart.to_move(friends).play(move)
    ann.send()
    left.play(HANDS[0])
    seat(user, ann)
    user.go(left.send())
    assert user.text("#page .primary") == "Keep mine, and send it"
    assert "Switch only if Bo has lost their cards" in user.text("#page")


def test_every_screen_of_an_unfinished_game_can_take_a_pasted_reply(new_user):
    users, seen = (new_user("#invite/factor-friends"), new_user()), set()

    def look(user):
        while True:
            unfinished = not user.shell.shelf.entries()[0].over
            assert user.count('[data-action="paste-reply"]') == unfinished
            seen.add(user.screen)
            if not user.wait_a_step():
                return

    for move in (*ROUND, None):
        mover, other = users
        if mover.screen == "send":
            mover.press("send")
            look(mover)
            other.go(link_of(mover))
            users = mover, other = other, mover
        look(mover)
        if move:
            mover.type(move)
            look(mover)
    assert seen == {"turn", "send", "waiting", "over"}


def test_a_matchs_address_opens_no_other_game_in_another_browser(new_user):
    chat, real = new_user("#invite/factor-friends"), new_user("#play/cyclic")
    chat.type(HANDS[0])
    chat.press("send")
    real.go(address := chat.address)
    assert real.screen == "home" and "not in this browser" in real.text("#notices")
    real.store({name: text for name, text in chat.storage().items() if "/game/" in name})
    for user in (chat, real):
        user.go(address)
        assert user.screen == "send"
