"""Open hands, and the moves that the page makes for a person: forced passes, and deals."""

from dataclasses import replace
from random import Random

import pytest

import numbertable as nt
from numbertable.flow.screen import Kind
from numbertable.flow.seating import begin
from numbertable.flow.sitting import Sitting
from support.games import random_game
from support.sittings import HANDS, make, match, players, reloaded, showing, sit
from support.twins import twins

PRIMES = "hand 5 7 9 10 11 13 14 15"
# Red's cards fit nowhere, but a 3 would, and for all that Blue knows Red holds one.
STUCK = (
    *(HANDS[0], PRIMES, "16@b2", "pass", "12@c4", "pass", "8@d2", "pass"),
    *("6@a4", "pass", "4@c1", "pass", "2@a1"),
)


def stuck(seats, **options):
    return sit(match(seats, *STUCK, neighbours="diagonal", **options))


def test_a_pass_that_would_give_a_hand_away_is_left_to_its_player():
    sitting = stuck("pp")
    assert [str(move) for move in sitting.table.legal_moves()] == ["pass"]
    assert (sitting.unasked_move(), showing(sitting)) == (None, (Kind.HANDOVER, 1, None))


@pytest.mark.parametrize(("seats", "hands"), [("cp", "secret"), ("pp", "open")])
def test_the_page_passes_for_a_lone_player_and_with_open_hands(seats, hands):
    sitting = stuck(seats, hands=hands)
    unasked = sitting.unasked_move()
    assert (str(unasked.move), sitting.screen.kind) == ("pass", Kind.WAITING)
    assert unasked.reason == "Nothing fits, so Red passes"


@pytest.mark.parametrize("discards", ["open", "hidden"])
def test_between_people_a_pass_is_forced_exactly_when_no_hand_could_have_a_move(discards):
    forced = 0
    for seed in range(40):
        options = {"discards": discards, "hands": "secret", "neighbours": "diagonal", "rounds": 1}
        options["work-it-out"] = "off"
        for table in random_game("factor-friends", Random(seed), players("pp"), **options)[2:-1]:
            board = table.view(None).current.board
            left = [
                n for n in range(1, 17) if n not in [card.number for card in board.cells if card]
            ]
            seen_to_go = (
                len(board.placed(table.to_move))
                if discards == "hidden"
                else 8 - len(table.view(table.to_move).hand)
            )
            proved = seen_to_go == 8 or not board.placements(left)
            assert bool(sit(table).unasked_move()) == proved
            assert not proved or len(table.legal_moves()) == 1
            forced += proved
    assert forced > 3


def test_whether_a_turn_is_skipped_is_the_same_in_games_that_the_table_cannot_tell_apart():
    for seed in range(40):
        one, other, _ = twins("factor-friends", seed, None, players=players("pp"))
        assert sit(one).unasked_move() == sit(other).unasked_move()


def test_undo_passes_over_a_forced_pass_even_after_a_reload():
    sitting = stuck("pp", hands="open")
    sitting.play("pass", unasked=True)
    sitting = reloaded(sitting)
    assert sitting.undo(agreed=True)
    assert (len(sitting.made), sitting.save.unasked) == (len(STUCK) - 1, ())


def test_open_hands_are_picked_behind_privacy_screens_and_then_need_none():
    sitting = sit(match("pp", hands="open"))
    for seat, hand in enumerate(HANDS):
        assert showing(sitting) == (Kind.HANDOVER, seat, None)
        assert sitting.public.current.picked == (None, None)
        make(sitting, hand)
    for seat, move in enumerate(("6@b2", "3@b3")):
        assert showing(sitting) == showing(reloaded(sitting)) == (Kind.TURN, seat, seat)
        assert sitting.near == 0
        sitting.play(move)
    make(sitting, "pass", "pass").proceed()
    assert showing(sitting) == (Kind.HANDOVER, 0, None)


def play_dealt(table):
    sitting, kinds = Sitting(begin(table, dealt=True)), []
    while (kind := sitting.screen.kind) is not Kind.OVER:
        kinds.append(kind)
        if unasked := kind is Kind.WAITING and sitting.unasked_move(len(kinds)):
            sitting.play(unasked.move, unasked=True)
        elif kind is Kind.TURN:
            assert not sitting.screen.view.current.picking
            sitting.play(nt.choose(sitting.screen.view, "easy", 1))
        else:
            sitting.proceed()
        sitting = reloaded(sitting) if kind is Kind.SUMMARY else sitting
    return kinds


def test_a_dealt_match_has_privacy_screens_only_if_its_hands_are_secret():
    assert Kind.HANDOVER not in play_dealt(match("pp", hands="open"))
    assert Kind.HANDOVER in play_dealt(match("pp"))


def test_a_dealt_hand_is_not_a_move_to_undo_and_does_not_begin_the_game():
    sitting = Sitting(begin(match("pp"), dealt=True))
    for luck in (1, 2):
        assert sitting.screen.view.seat is None
        sitting.play(sitting.unasked_move(luck).move, unasked=True)
    assert (sitting.takeback, sitting.save.untouched) == (None, True)
    assert not make(sitting, "1@a1").save.untouched


def test_a_game_that_cannot_be_dealt_is_played_as_usual_whatever_its_save_says():
    save = replace(begin(nt.new("cyclic", players("pccc"))), dealt=True)
    assert Sitting(save).screen.kind is Kind.TURN
