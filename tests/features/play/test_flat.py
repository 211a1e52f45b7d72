"""A flat table: pads, face-down hands, and looks that wait."""

import json
from random import Random

import pytest

from numbertable.draw.scene import surface_of
from numbertable.storage.save import read_save
from support.games import GAMES, SEATS
from support.sittings import HANDS, cyclic, match, players
from support.twins import twins

FACES = ".seen, .look, .peeked, .rows .face, .slot .face"


@pytest.fixture
def tablet(new_user):
    def lay(table, seed=5):
        user = new_user()
        user.shell.is_tablet = True
        user.open(table)
        user.go("#")
        stored = json.loads(user.storage()[user.key(1)])
        user.store({user.key(1): json.dumps(stored | {"seed": seed})})
        user.go("#game/1")
        if user.count('[data-action="flat"]'):
            user.press("flat")
        return user

    return lay


def peek(user, seat):
    """For too short a time to spend a look."""
    user.hold(seat)
    while user.seat is None:
        assert user.wait_a_step()


def hand(user):
    return [card["data-arg"][5:] for card in user.find('.held[data-arg^="card"]')]


def looks(user):
    return ["".join(b.text for b in look.select(".card b")) for look in user.find(".look")]


def test_it_is_offered_only_on_a_large_screen_and_one_tap_goes_back_to_passing(user, tablet):
    user.open(cyclic("pppp"))
    assert (user.screen, user.count('[data-action="flat"]')) == ("handover", 0)
    user = tablet(cyclic("ppcp"))
    assert (user.screen, user.seat, user.count("[data-peek]")) == ("turn", None, 3)
    user.reload()
    assert user.count(".flat") == 1
    user.press("lift")
    assert (user.screen, user.count(".flat")) == ("handover", 0)


def test_two_people_sit_opposite_each_other(tablet):
    edges = tablet(cyclic("ppcc")).find(".edge")
    assert [edge["data-turn"] for edge in edges] == list("0213")


def test_a_pad_shows_one_hand_and_only_while_it_is_held(tablet):
    user = tablet(match("pp", *HANDS))
    user.hold(1)
    assert (user.seat, user.count(FACES)) == (None, 0)
    user.hold()
    user.wait_until_still()
    assert (user.seat, user.count(FACES)) == (None, 0)
    peek(user, 1)
    user.hold(1, 0)
    user.wait_until_still()
    assert (user.seat, sorted(hand(user))) == (1, sorted(HANDS[1].split()[1:]))
    user.hold(0)
    assert user.seat is None
    user.wait_until_still()
    assert user.seat == 0


@pytest.mark.parametrize("end", ["hidden", "reload", "dialog"])
def test_whatever_takes_the_table_away_ends_a_peek(tablet, end):
    user = tablet(cyclic("pppp"))
    peek(user, 2)
    ends = {"hidden": lambda: user.set_hidden(True), "dialog": lambda: user.press("give-up")}
    ends.get(end, user.reload)()
    user.wait_until_still()
    assert (user.seat, user.count(FACES)) == (None, 0)


def test_the_order_of_a_hand_is_by_chance_and_outlasts_a_move_and_a_reload(tablet):
    firsts = set()
    for seed in range(24):
        user = tablet(match("pp", *HANDS), seed)
        peek(user, 0)
        firsts.add((order := hand(user))[0])
    assert len(firsts) >= 6
    user.hold()
    user.tap("back 0 2", "cell b2")
    assert str(user.table().moves[-1]) == f"{order.pop(2)}@b2"
    user.reload()
    peek(user, 0)
    assert hand(user) == order


def test_a_move_is_made_during_a_peek_and_the_board_tells_nothing_of_the_card(tablet):
    user = tablet(match("pp", *HANDS, "6@b2"))
    before = user.find(".grid")
    peek(user, 1)
    user.tap("card 7")
    assert user.find(".grid") == before
    user.tap("cell b3")
    assert (user.text(".alert"), user.find(".grid")) == ("That card cannot go there.", before)
    user.tap("cell d4")
    assert (str(user.table().moves[-1]), user.seat) == ("7@d4", 1)


def test_a_hidden_discard_stays_in_the_hand_and_is_refused_like_any_card(tablet):
    user = tablet(match("pp", *HANDS, "2@b2", discards="hidden"))
    assert [len(each.select(".held")) for each in user.find(".fan")] == [7, 8]
    peek(user, 1)
    assert user.texts(".gone .card") == ["2"]
    user.tap("card 2", "cell d4")
    assert user.text(".alert") == "That card cannot go there."


def test_hands_are_picked_behind_the_privacy_screen_and_then_it_lies_flat_again(tablet):
    user = tablet(match("pp", *HANDS, "6@b2"))
    user.move("pass")
    user.move("pass")
    assert (user.screen, user.count(".flat"), user.count(".fan")) == ("summary", 1, 0)
    user.proceed()
    for picked in HANDS:
        assert (user.screen, user.count('.flat, [data-action="flat"]')) == ("handover", 0)
        user.proceed()
        user.type(picked)
    assert (user.screen, user.seat, user.count(".flat")) == ("turn", None, 1)


def test_open_hands_lie_flat_and_face_up_until_the_table_is_set_upright(tablet):
    user = tablet(match("pp", *HANDS, hands="open"))
    assert (user.count(".flat .held .number"), user.count("[data-peek]")) == (16, 0)
    user.move("6@b2")
    user.press("lift")
    user.reload()
    assert (user.screen, user.count(".flat")) == ("turn", 0)


def test_looks_wait_with_the_cards_as_they_lay_and_are_spent_by_a_long_enough_hold(tablet):
    user = tablet(cyclic("pppp", laid=2))
    for move in ("swap S2 C1", "swap S2 H2", "swap S2 D1", "swap S1 S2"):
        user.tap(*(f"slot {slot}" for slot in move.split()[1:]))
        assert (user.screen, user.count(FACES)) == ("turn", 0)
    assert "4 looks" in user.text('[data-peek="0"]')
    peek(user, 0)
    user.hold()
    user.reload()
    peek(user, 0)
    assert looks(user) == ["14", "21", "12"]
    user.wait_a_step()
    user.hold()
    peek(user, 0)
    assert looks(user) == ["21", "12", "11"]
    user.wait_until_still()
    assert len(looks(user)) == 3
    user.hold()
    peek(user, 0)
    assert (looks(user), user.count(".pad.owed")) == ([], 3)


def test_a_look_that_comes_as_the_pad_is_let_go_is_not_spent(tablet):
    user = tablet(cyclic("pppp", laid=2))
    peek(user, 1)
    user.wait_until_still()
    user.tap("slot S1", "slot H2")
    assert looks(user) == ["21"]
    user.hold()
    assert "1 look" in user.text('[data-peek="1"]')


def test_looks_that_wait_come_on_a_catch_up_when_the_device_is_passed_again(tablet):
    user = tablet(cyclic("pppp", "swap C1 C2", "end", laid=6))
    for move in ("swap H1 C1", "end", "swap C1 D1"):
        user.type(move)
    user.press("lift")
    user.proceed()
    assert (user.screen, user.seat, user.count(".catch-up li")) == ("look", 2, 3)
    user.proceed()
    assert (user.screen, user.count('[data-arg="end"]')) == ("turn", 1)


def test_a_wrong_row_is_seen_by_all_on_the_table_and_is_no_look(tablet):
    user = tablet(cyclic("pppp", laid=6))
    user.tap("declare")
    assert (user.screen, user.count(".slot .face"), user.count(".owed")) == ("summary", 6, 0)
    user.proceed()
    assert read_save(user.storage()[user.key(1)]).looked == (29,) * 4


@pytest.mark.parametrize("game", GAMES)
def test_twin_games_are_alike_whatever_is_tapped_and_at_the_pad_of_one_who_cannot_tell(
    tablet, game
):
    flat = 0
    for seed in range(24):
        viewer, aid = (None, 1)[seed % 2], ("on", "off", "off")[seed % 3]
        pair = twins(game, seed, viewer, players=players("p" * SEATS[game]), memory_aid=aid)[:2]
        one, other = users = [tablet(each) for each in pair]
        if not one.count("[data-peek]"):
            continue
        flat, chance = flat + 1, Random(seed)
        for _ in range(6):
            if one.screen != "turn":
                break
            assert one.everything() == other.everything()
            taps = one.find('[data-action="tap"]:not([aria-disabled])')
            # A card that is offered to the table is no longer a secret.
            lifted = one.count('.fan [aria-pressed="true"]')
            taps = [t for t in taps if not (lifted and t.has_attr("data-drop"))]
            taps = [t for t in taps if t["data-arg"] != "declare"]
            if taps:
                tap, pressed = (
                    chance.choice(taps)["data-arg"],
                    one.count('.slot[aria-pressed="true"]'),
                )
                if not (pressed and viewer):  # Nor is a card that is looked at.
                    one.tap(tap), other.tap(tap)
        if viewer and one.count("[data-peek]"):
            for user in users:
                peek(user, viewer)
            assert one.everything() == other.everything()
    assert flat >= 10 or not surface_of(game).lies_flat


def test_twin_games_show_up_a_peek_that_is_left_on(tablet):
    users = [tablet(match("pp", HANDS[0], other)) for other in HANDS]
    assert users[0].everything() == users[1].everything()
    for user in users:
        peek(user, 1)
    assert users[0].everything() != users[1].everything()
