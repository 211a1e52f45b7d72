"""Every option in `GAME.options` reaches the rules, and the solver plays by them."""

from collections import Counter
from random import Random

import numbertable as nt
from numbertable.engine.table import open_view, state_of
from numbertable.engine.thinking import charted_review
from numbertable.games.factor_friends import GAME
from numbertable.games.factor_friends.computer.search import OpenSearch
from numbertable.games.factor_friends.computer.solver import Solver, places_in
from numbertable.games.factor_friends.draw.story import reasons
from numbertable.games.factor_friends.draw.tips import tip_for
from numbertable.games.factor_friends.rules import PASS
from support import plain_search as plain
from support.games import played

# Each option by itself, at each value but its default. Of a count, one such value will do.
CHANGES = [
    {option.key: value}
    for option in GAME.options
    for value in (option.values if len(option.values) < 9 else option.values[1:2])
    if value != option.default
]
GOOD = "hand 1 2 3 4 6 8 12 16"


def test_every_option_reaches_the_rules():
    usual = state_of(nt.new(GAME.name))
    unread = [change for change in CHANGES if state_of(nt.new(GAME.name, **change)) == usual]
    assert not unread, "give it a field in rules.Options, and set that in `start`"


def test_a_record_spells_out_only_the_defaults_that_the_first_release_did():
    keys = [line.split(":")[0] for line in nt.new(GAME.name).record().split("\n") if ":" in line]
    assert keys == ["game", "player", "player", "rounds", "first", "neighbours", "discards"], (
        "a new option must not be `always_written`: every stored game's record would change"
    )


def test_the_solver_plays_by_the_rules_under_every_option():
    chance, seen = Random(2), Counter()
    for change in CHANGES:
        fault = f"computer/solver.py and computer/search.py do not follow {change}"
        fixed = {"discards": "open"} | change  # Hidden ones cannot go with open hands.
        for _ in range(12):
            for table in plain.wander(chance, **fixed)[:-1]:
                if (round_ := plain.round_of(table)).picking:
                    continue
                board = round_.board
                search = OpenSearch(Solver(board.options), board, round_.picked)
                assert places_in(search.mine) == board.placements(round_.hand(board.to_move)), fault
                assert set(search.candidates()) <= set(table.legal_moves()), fault
                if plain.is_small(round_):
                    winning = plain.winning(round_)
                    assert search.winning_turns() == winning, fault
                    assert search.winning_turn() in (winning or [None]), fault
                    assert search.winner() == plain.winner(round_), fault
                    seen[board.pass_ends, PASS in winning, bool(winning)] += 1
    assert len(seen) == 6  # After a pass or not: lost, won by placing alone, won by a pass too.


def test_the_review_plays_by_the_rules_under_every_option():
    chance, thrown = Random(3), set()
    for change in CHANGES:
        fixed = {"neighbours": "diagonal", "discards": "open"} | change  # The smaller game.
        tables = plain.wander(chance, **fixed)
        for table, note in zip(tables, charted_review(tables[-1], whole=False).notes, strict=False):
            if note.leader is not None and plain.is_small(before := plain.round_of(table)):
                assert note.leader == plain.winner(before.play(note.move)), change
                thrown.add(note.threw_win)
    assert thrown == {False, True}


def level_rounds(change):
    """One that the player who went second may end with a pass, and one that the starter may."""
    start = nt.new(GAME.name, **change | {"rounds": 1})
    level = played(start, GOOD, GOOD, "6@b2", "8@d4", "3@d1", "16@a4", "pass")
    return level, played(level, "1@c3", "2@a1", "pass")


def test_the_computer_and_the_hint_end_a_level_round_only_to_win_it_under_every_option():
    for change in CHANGES:
        for table in level_rounds(change):
            view, wins = table.view(table.to_move), table.play(PASS).winner == table.to_move
            moves = nt.hint(view).move, nt.choose(view, "beginner"), nt.choose(view, "medium")
            assert [move == PASS for move in moves] == [wins] * 3, change


def test_only_the_player_who_went_second_is_said_to_win_a_tie_for_that():
    for change in CHANGES:
        (table,) = (each for each in level_rounds(change) if each.play(PASS).winner == each.to_move)
        end = open_view(table.play(PASS))
        board = end.current.board
        result = " ".join(map(str, reasons(end, board)))
        view = table.view(table.to_move)
        tip, hint = str(tip_for(view).words), nt.hint(view).reason
        texts = {"draw/story.py": result, "draw/tips.py": tip, "coach/hints.py": hint}
        second = board.leader != board.starter
        wrong = [file for file, text in texts.items() if ("went second" in text) != second]
        assert not wrong, f"under {change}, these need other words for a tie"
