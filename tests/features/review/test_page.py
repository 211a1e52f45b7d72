"""Replays, reviews and second tries."""

from dataclasses import replace

import pytest

import numbertable as nt
from games.cyclic.claims.reading import open_game
from games.cyclic.claims.referee import careless_game
from numbertable.engine.table import rewound, state_of
from numbertable.engine.thinking import charted_review
from numbertable.storage.save import Save
from support import tour
from support.games import sample
from support.puzzling import play_out, play_win, winning_turns
from support.sittings import cyclic, match

CARDS = ".hand, .held, .picker, .face, .catch-up, .advised, .fits"


def test_a_review_finds_the_turning_points_and_accepts_any_move_as_good(user):
    table = tour.factor_friends(*tour.ROUND[:8], "pass", "1@a1", "pass", "pass", rounds=1)
    notes = charted_review(table, whole=False).notes
    thrown = max(number for number, note in enumerate(notes) if note.threw_win)
    user.open(table)
    user.click('a[href^="#review"]')
    user.click(f'.points [data-arg="{thrown + 1}"]')
    assert user.count(".lanes .sign") == sum(note.turning_point for note in notes)
    assert "guesses" not in user.text(".prompt")
    user.press("figures")
    user.sees(".prompt .detail", "guesses")

    user.press("retry")
    user.type(notes[thrown].move)
    user.sees(".prompt .alert", "does not win")
    winning = winning_turns(state_of(rewound(table, thrown)).open_view())
    play_win(user, winning[-1])
    play_out(user)
    user.press("back")
    user.wait_for("review")


@pytest.mark.parametrize("page", ["review", "replay"])
@pytest.mark.parametrize("own", [True, False])
def test_review_and_replay_lead_to_each_other_and_show_only_an_owners_face(user, page, own):
    table = tour.factor_friends(*tour.ROUND, seats="pc", rounds=1)
    user.shell.shelf.start(replace(Save.of(table), guest=not own))
    user.go(f"#{page}/1")
    user.wait_for(page)
    assert user.count(".plate .likeness") == own
    user.press(other := {"review": "replay", "replay": "review"}[page])
    user.wait_for(other)


def test_a_review_lists_the_readers_points_first_and_each_players_in_the_order_played(user):
    game = careless_game(0)
    open_game(user, game, len(game.moves), "S", "review")
    points = charted_review(nt.load(user.records()[1])).points
    user.sees(".points")
    listed = [int(each["data-arg"]) for each in user.find(".points button")]
    own, others = ([p.move for p in points if (p.seat == 0) == mine] for mine in (True, False))
    assert own[1:] and listed == sorted(own) + sorted(others)


def test_a_second_try_can_be_done_by_a_pass_and_ends_on_its_own_rounds_result(user):
    hands = "hand 1 2 3 4 7 8 10 12", "hand 1 2 3 5 7 10 11 13"
    turns = [
        "2@c2",
        "10@a3",
        "4@d2",
        "1@a2",
        "pass",
        "3@a1",
        "7@c4",
        "5@b3",
        "12@b1",
        "pass",
        "8@d3",
        "pass",
        "pass",
    ]
    user.open(match("pp", *hands, "1@a1", "pass", "pass", *hands, *turns, first=2, rounds=2))
    user.go("#review/1")
    user.sees(".chart:not([aria-busy])")
    user.fill('[name="slide/to"]', str(5 + 8))
    user.press("retry")
    assert user.text(".prompt .detail") == "Ann passed. Find a move that wins the round."
    user.move("pass")
    user.wait_for("over")
    assert "tie goes to Bo" in user.text(".reason")


def test_a_cyclic_review_points_out_a_win_that_stood_undeclared(user):
    others = ("swap D1 D3", "end") * 3
    user.open(tour.full_rows("swap S5 H3", "end", *others, "declare"))
    user.click('a[href^="#review"]')
    user.click(".points button:-soup-contains('Ann: missed')")
    assert user.text(".prompt .detail") == "Ann had 142857 and did not declare it."
    assert user.count(".lane") == 4


def test_a_replay_goes_forward_and_back_with_all_cards_or_as_one_seat_saw_it(user):
    user.open(sample("cyclic-1"))
    user.review("replay")
    user.wait_for("replay")
    for step in (1, 2, 3):
        user.press("step", step)
    assert user.count(".rows .face") == 3
    user.press("step", 2)
    assert user.count(".rows .face") == 2
    user.fill('[name="seen/by"]', "1")
    assert (user.count(".rows .face"), user.count(".rows .back"), user.seat) == (1, 1, 1)
    assert (user.count(".hand .face"), user.count(".open-cards")) == (5, 0)
    user.click('[data-shortcut="End"]')
    assert user.text("#title") == "Inés wins!"
    assert user.records() == {1: sample("cyclic-1")}


@pytest.mark.parametrize("page", ["replay", "review"])
def test_an_unfinished_game_cannot_be_replayed_with_its_cards_open(user, page):
    user.open(cyclic("pppp", laid=2))
    user.go(f"#{page}/1")
    assert (user.screen, user.address, user.count(CARDS)) == ("handover", "#game/1", 0)


def test_with_one_person_the_review_and_the_replay_say_you(user):
    table = tour.factor_friends(*tour.ROUND, seats="cp", rounds=1)
    user.shell.shelf.start(Save.of(table))
    user.go("#review/1")
    user.sees(".points")
    said = []
    for point in user.find(".points button"):
        user.click(f'.points [data-arg="{point["data-arg"]}"]')
        said.append(user.text(".table"))
    user.go("#replay/1")
    said.append(user.text(".table"))
    assert "You: " in said[0] and "As you saw it" in said[-1] and "Bo" not in " ".join(said)


def test_a_question_stays_open_when_the_review_arrives(user):
    user.open(sample("cyclic-1"))
    user.review("undo")
    user.wait_until_still()
    assert user.count(".lanes") and user.count('#dialog [data-action="agree"]')
