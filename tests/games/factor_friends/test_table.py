"""What Factor Friends' table shows and says."""

import re
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.games.factor_friends import draw
from numbertable.storage.save import Save
from support import tour
from support.games import played
from support.sittings import HANDS, match


def test_working_it_out_shows_nothing_that_fits_and_explains_a_wrong_try(user):
    user.open(match("pc", work_it_out="on"))
    user.tap("pick 6", "pick 3")
    assert (user.count(".friend"), user.text(".picker").count("next to")) == (0, 0)
    assert "next to" not in user.text(".prompt")

    table = tour.factor_friends(*tour.ROUND[:5], work_it_out="on")
    user.open(table)
    user.proceed()
    user.tap("card 8")
    assert user.count('.fits, .stuck, [aria-label*=" fit"]') == 0
    user.tap("cell c3")
    assert (user.text(".remainder"), user.table()) == ("8 ÷ 3 leaves 2", table)
    user.tap("cell a4")
    assert user.count(".remainder") == 0 and user.table() == table.play("8@a4")


def test_working_it_out_the_player_decides_when_to_pass(user):
    table = tour.factor_friends(*tour.ROUND[:-2], seats="cp", work_it_out="on", rounds=1)
    user.open(table)
    assert user.screen == "turn" and table.legal_moves()[1:] == ()
    assert user.count('.stuck, [data-arg="pass always"]') == 0 and "fits" not in user.text(
        ".prompt"
    )
    user.tap("pass")
    assert "can still" not in user.text(".prompt")


@pytest.mark.parametrize("neighbours", ["orthogonal", "diagonal"])
@pytest.mark.parametrize("cell", ["a2", "c2", "b1", "b3", "a1", "c1", "a3", "c3"])
def test_a_chip_and_its_two_cards_read_as_a_true_sum(user, cell, neighbours):
    hands = "hand 1 2 3 4 5 6 7 8", "hand 9 10 11 12 13 14 15 16"
    user.open(match("pp", *hands, "5@b2", f"15@{cell}", neighbours=neighbours))
    sums = {"a2": "15÷3=5", "b1": "15÷3=5", "c2": "5×3=15", "b3": "5×3=15"}
    first, second = user.texts(".cell > .card")  # In the order in which a page is read.
    read = [f"{first}{chip}{second}" for chip in user.texts(".link") if chip]
    assert read == ([sums[cell]] if cell in sums else [])


def test_the_rivals_hand_lies_face_down_and_a_knocked_out_card_flies_from_it(user):
    user.open(match("pc", *HANDS))
    assert user.count(".far .back") == 8
    user.move("2@b2")
    assert (user.count(".far .back"), user.count(".twin")) == (7, 1)
    assert ".plate.owner-1 .back:last-child" in user.shell.flights[-1].origins


@pytest.mark.parametrize(("discards", "seen"), [("open", [1, 1]), ("hidden", [0, 1])])
def test_passed_round_both_see_a_card_knocked_out_unless_that_is_hidden(user, discards, seen):
    user.open(match("pp", *HANDS, discards=discards))
    user.proceed()
    user.type("2@b2")
    placer = user.count(".twin")
    user.proceed()
    assert [placer, user.count(".twin")] == seen


@pytest.mark.parametrize("moves", [("2@b2", "pass"), ("2@b2", "14@b1"), ("2@b2", "pass", "pass")])
def test_with_hidden_discards_the_backs_and_the_favourites_give_none_away(new_user, moves):
    for discards, alike in ("hidden", True), ("open", False):
        seen = []
        for rival in HANDS[1], "hand 5 7 9 10 11 13 14 15":
            user = new_user()
            user.open(match("pp", HANDS[0], rival, *moves, discards=discards))
            user.reach_turn()
            seen.append((user.shell.mounts, user.count(".backs, .favourites")))
        assert (seen[0] == seen[1]) == alike
        assert user.count(".backs") or "pass" in moves[2:]


def held_numbers(user):
    return {cell["data-arg"][-2:]: cell["data-hold"] for cell in user.find("[data-hold]")}


@pytest.mark.parametrize("neighbours", ["orthogonal", "diagonal"])
def test_an_empty_cell_knows_the_unplayed_friends_of_all_its_neighbours(user, neighbours):
    moves = "6@b2", "2@d1", "1@d4", "7@b4"
    user.open(match("pc", *HANDS, *moves, neighbours=neighbours))
    held, corners = held_numbers(user), neighbours == "diagonal"
    assert (len(held), held["a2"], held["b3"]) == (12, "3, 12", "nothing")
    assert held["c1"] == ("12" if corners else "4, 8, 10, 12, 14, 16")
    assert user.attribute('[data-arg="cell a2"]', "title") == "Could still go here: 3, 12"
    assert "Hold a cell" in user.text(".prompt")
    user.open(match("pc", *HANDS, *moves, work_it_out="on"))
    assert user.count(".cell[title], [data-hold]") == 0 and "Hold" not in user.text(".prompt")


def test_a_rounds_cards_are_counted_as_they_were_played_and_a_tie_is_pictured(user):
    def counted(seat):
        marks = [each["style"] for each in user.find(f".running.owner-{seat}")]
        cards = user.texts(f".cell > .card.owner-{seat}")
        return [card for _, card in sorted(zip(marks, cards, strict=True))]

    user.open(tour.factor_friends(*tour.ROUND, rounds=1))
    assert (counted(0), counted(1)) == (["3", "7", "14", "1"], ["6", "15", "2", "12"])
    assert user.count('[data-arg="cell b2"] [data-first]') == user.count("[data-first]") == 1
    assert (user.count(".tie .token"), user.count(".tie .owner-0 .icon")) == (8, 1)
    user.open(match("pp", *HANDS, "6@b2", "pass", "3@b3", "pass"))
    user.reach_turn()
    user.move("pass")
    assert (counted(0), counted(1), user.count(".tie, [data-first]")) == (["6", "3"], [], 0)
    assert (user.text(".winner .name"), user.texts(".side-of > b")) == ("Ann", ["2", "0"])


def test_the_reason_for_a_tie_shows_beside_whatever_the_ladder_says(user):
    table = nt.new("factor-friends", ["Ann", nt.ladder("factor-friends")[0][0]], rounds=1, first=2)
    table = played(table, *HANDS, "7@d4", "6@b2", "pass")
    user.go(f"#game/{user.shell.shelf.start(Save.of(table))}")
    user.move("pass")
    user.sees(".prompt", "cup")
    assert user.text(".reason").endswith("a tie goes to you, as you went second.")


def test_working_it_out_the_page_passes_for_one_who_has_no_card_left(user):
    cards = "1@a1", "2@b1", "3@d4", "4@c1", "6@d3", "8@d1", "12@c3", "16@a3"
    user.open(match("pc", HANDS[0], HANDS[0], *cards, work_it_out="on", rounds=1))
    assert user.wait_for("turn", "over") == "over"


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("hands", ["secret", "open"])
def test_no_card_on_show_fits_a_striped_cell_and_its_label_says_whose(new_user, hands, language):
    user, picks = new_user(language=language), ("hand 1 4 6 8 11 12 13 16", "hand 1 2 3 4 5 7 9 10")
    user.open(match("pc", *picks, "1@d4", "7@a1", "13@d1", "9@a4", hands=hands))
    labels = {cell["data-arg"][-2:]: cell["aria-label"] for cell in user.find(".shut")}
    whose = {"secret": ("your", "tus"), "open": ("neither", "nadie")}[hands][language == "es"]
    reds_3 = {"a3", "b4"} if hands == "secret" else set()
    assert set(labels) == {"b1", "a2", "c1", "d2"} | reds_3
    assert all(whose in label for label in labels.values())


@pytest.mark.parametrize(("language", "words"), [("en", "Rounds won"), ("es", "Rondas ganadas")])
def test_a_score_in_rounds_says_so(new_user, language, words):
    for rounds, captions in (1, []), (2, [words]):
        user = new_user(language=language)
        user.open(match("pp", *(*HANDS, "1@b2", "pass", "pass") * rounds, rounds=rounds))
        assert user.texts(".result .counted") == captions


def test_each_chip_of_homes_picture_reads_as_a_true_sum_with_its_two_cards():
    picture = (Path(draw.__file__).parent / "tile.html").read_text(encoding="utf-8")
    found = re.findall(r"translate\((\d+) (\d+)\).*>([^<]+)</text>", picture)
    placed = [(int(x), int(y), text) for x, y, text in found]
    row = "".join(text for _, y, text in sorted(placed) if y < 50)
    downwards = sorted(placed, key=lambda each: each[1])
    columns = ["".join(text for x, _, text in downwards if x == at) for at in (36, 172)]
    assert [row, *columns] == ["3×2=6×2=12", "3×3=9", "12÷3=4"]
