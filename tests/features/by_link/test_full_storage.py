"""A reply opens in a new tab, so no link is offered until its game is stored."""

import pytest

from support import far_apart
from support.far_apart import HANDS, ROUND, link_of, seat
from support.tour import ROUND_TWO


def inviting(user):
    return "#invite/factor-friends", HANDS[:1]


def answering(user):
    return far_apart.after(HANDS[0])[0].send(), ROUND[1:3]


def a_later_round(user):
    seat(user, far_apart.to_move(far_apart.after(*ROUND[:-1], rounds="2")))
    return "#game/1", ("pass", ROUND_TWO[0])


def a_rematch(user):
    far_apart.pass_links(friends := far_apart.after(*ROUND))
    seat(user, friends[0])
    user.go("#game/1")
    user.press("rematch")
    return user.address, HANDS[:1]


def offers_no_link(user):
    buttons = '[data-link], [data-action="send"], [data-action="copy-link"], #link'
    return not (user.count(buttons) or user.shell.sharing.sent)


@pytest.mark.parametrize("case", [inviting, answering, a_later_round, a_rematch])
def test_a_link_waits_until_its_hand_is_stored(new_user, case):
    user = new_user()
    user.shell.sharing.has_sheet = True
    address, moves = case(user)
    user.memory.room = user.memory.used
    user.go(address)
    for move in moves:
        user.reach_turn()
        user.type(move)
    user.press("save-again")
    assert user.text("#title") == "This game is not saved" and offers_no_link(user)
    user.memory.room = 10**9
    user.hear_storage()
    assert link_of(new_user(user.address, store=user.memory)) == link_of(user)


def test_where_storage_is_denied_a_guest_can_take_the_invitation_to_another_browser(user):
    invitation, moves = answering(user)
    user.memory.denied = True
    user.go(invitation)
    for move in moves:
        user.type(move)
    assert offers_no_link(user) and user.address == invitation
    user.memory.denied = False
    user.press("save-again")
    assert link_of(user)


def test_the_last_link_waits_too_and_says_so(user):
    ann, bo = far_apart.after(*ROUND)
    seat(user, bo)
    user.memory.room = user.memory.used - 150
    user.go(ann.send())
    user.wait_for("over")
    assert "last link waits" in user.text(".detail") and offers_no_link(user)


def test_a_page_that_refuses_a_link_sends_none_of_a_game_that_is_not_stored(user):
    ann, bo = friends = far_apart.after(*ROUND[:4])
    far_apart.pass_links(friends)
    backup, user.memory.room = ann.backup(), 0
    user.go("#games/import")
    user.fill("#pasted", backup)
    user.press("paste")
    user.wait_until_still()
    user.go(bo.sent[-1])
    while user.count(onward := '[data-action="continue"], [data-action="resend"]'):
        user.click(onward)
    assert not (user.count("[data-link]") or user.shell.sharing.sent)
