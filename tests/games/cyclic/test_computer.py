"""Cyclic's computer players: legal, repeatable, never stuck, and each with its own ways."""

from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.players import LEVELS
from numbertable.games.cyclic.computer import casual
from numbertable.games.cyclic.computer.belief import Belief
from numbertable.games.cyclic.computer.casual import Easy, Medium
from numbertable.games.cyclic.computer.tracking import Trail
from numbertable.games.cyclic.computer.turn import Style
from numbertable.games.cyclic.notation import parse_slot
from numbertable.games.cyclic.rules import (
    DECLARE,
    ROWS,
    SLOTS,
    WHEEL,
    Declared,
    Play,
    Played,
    Swap,
    Swapped,
)
from support.cyclic_games import computer_game, laid_out, turns
from support.games import one_of, played, random_game

# Spades lacks only a 7. Hearts has 285714 but for its last card.
DEAL = ("AS 4S 2H 8C 5D 5C", "2S 8D 5S 7H AH 5H", "AC 4H 2C 8S 7S 4C", "AD 4D 2D 8H 7C 7D")
IDLE = ("swap D1 D2",) * 3


def move(table, level="hard", seed=0):
    return str(nt.choose(table.view(table.to_move), level, seed))


def moves(table, level="hard"):
    return {move(table, level, seed) for seed in range(8)}


def belief(table):
    view = table.view(table.to_move)
    return Belief(Trail(view), view.hand)


def recall(view, level, seed):
    return level(view, seed, Random(0), Style()).known


def chance_of(table, slot, rank):
    return belief(table).odds(parse_slot(slot))[WHEEL.index(rank)]


@pytest.mark.parametrize(("seed", "swap_back"), list(product(range(3), ("allowed", "banned"))))
def test_every_level_moves_legally_after_any_play(seed, swap_back):
    for table in random_game("cyclic", Random(seed), most=130, swap_back=swap_back)[:-1]:
        view = table.view(table.to_move)
        for level in LEVELS:
            assert nt.choose(view, level, seed) in view.legal_moves()


@pytest.mark.parametrize("level", LEVELS)
def test_there_is_a_move_among_rivals_who_hoard_their_cards(level):
    table = nt.new("cyclic", deal=" / ".join(DEAL), swap_back="banned")
    for _ in range(60):
        legal = list(map(str, table.legal_moves()))
        chosen = move(table, level) if table.to_move == 0 else legal[-1]
        assert chosen in legal
        if (table := table.play(chosen)).to_move is None:
            break
    assert table.view(0).hand == ()


@pytest.mark.cpython_only
def test_every_mix_of_levels_finishes():
    for seed, mix in enumerate(combinations_with_replacement(LEVELS, 4)):
        levels = mix[seed // 4 % 4 :] + mix[: seed // 4 % 4]
        swap_back = "banned" if seed % 2 else "allowed"
        table = computer_game(levels, seed, reseed=seed % 4 > 1, swap_back=swap_back)[-1]
        assert table.winner is not None


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_that_has_dragged_on_is_finished(level):
    chance, pairs = Random(0), list(combinations(SLOTS, 2))
    swaps = [str(Swap(*one_of(chance, pairs))) for _ in range(600)]
    table = turns(laid_out(*DEAL), *swaps)
    for _ in range(150):
        if table.to_move is not None:
            table = table.play(move(table, level))
    assert table.winner is not None


def test_the_seats_do_not_share_their_luck():
    hands = ["AS 2S 4S 5S 7S 8S".replace("S", suit) for suit in "SHCD"]
    tables = [nt.new("cyclic", deal=" / ".join(hands), first=first) for first in (1, 2, 3, 4)]
    plays = [nt.choose(table.view(table.to_move), "hard", 1) for table in tables]
    assert len({(play.card.rank, play.place) for play in plays}) > 1


class TestHard:
    def test_it_tracks_exactly_the_cards_that_its_seat_has_seen(self):
        for table in random_game("cyclic", Random(5), most=100)[:-1]:
            view = table.view(table.to_move)
            tracked = {slot: card.rank for slot, card in Trail(view).at.items() if card.rank}
            assert tracked == {slot: card.rank for slot, card in view.known().items()}

    def test_its_odds_add_up_to_four_cards_of_each_rank(self):
        table = turns(laid_out(*DEAL), "swap S6 H1", *IDLE)
        odds = [belief(table).odds(slot) for row in ROWS for slot in row]
        assert [sum(each) for each in odds] == pytest.approx([1] * 24)
        assert [sum(each) for each in zip(*odds, strict=True)] == pytest.approx([4] * 6, abs=0.1)

    def test_it_rules_out_a_rank_once_it_has_seen_all_four(self):
        table = turns(laid_out(*DEAL), "swap H3 H6", *IDLE)
        assert chance_of(table, "C1", 5) == 0 < chance_of(laid_out(*DEAL), "C1", 5)

    def test_one_card_of_a_rivals_row_tells_it_where_to_look_for_another(self):
        table = turns(laid_out(*DEAL), "swap H1 H2", "swap H1 H2", *IDLE[1:])
        assert chance_of(laid_out(*DEAL), "H4", 7) < 0.3 < 0.6 < chance_of(table, "H4", 7)
        assert moves(table) == {"swap S6 H4"}

    def test_a_card_that_a_rival_swaps_away_is_taken_not_to_have_fitted(self):
        start = turns(laid_out(*DEAL), "swap H1 H2", "swap H1 H2", *IDLE[1:], "swap S1 S2")
        kept, dropped = (turns(start, swap, *IDLE[1:]) for swap in ("swap C4 C5", "swap H4 C5"))
        assert chance_of(dropped, "C5", 7) < chance_of(kept, "H4", 7) / 2

    def test_it_follows_a_card_through_swaps_that_it_does_not_see(self):
        table = turns(laid_out(*DEAL), "swap H4 H5", "swap H5 C1", "swap C1 D3", "swap D3 C6")
        assert moves(table) == {"swap S6 C6"}
        assert move(table.play("swap S6 C6")) == "declare"

    def test_it_declares_a_win_that_a_rival_handed_it(self):
        assert move(turns(laid_out(*DEAL), "swap D1 D2", "swap S6 H4", *IDLE[1:])) == "declare"

    def test_it_blocks_a_rival_who_is_about_to_win(self):
        rows = ("2S 2C 2D 8S 8D 8H", "4S AH 2H 8C 5D 7H", "AS AC 4H 5S 7S 5C", "AD 4D 4C 5H 7C 7D")
        table = turns(laid_out(*rows), "swap D1 D2", "declare, swap C1 C2", *IDLE[1:])
        for each in moves(table):
            after = played(table, each, "end", "swap H1 H2", "declare")
            assert after.winner is None

    def test_it_does_not_hand_a_rival_their_last_card(self):
        # Hearts holds two 7s. Spades needs one, and its spare 5 would complete Hearts in H5.
        rows = ("AS 4S 2H 8C 5D 5C", "AH 4H 2S 8D 7S 7H", "AC 5H 2C 8S 5S 4C", "AD 4D 2D 8H 7C 7D")
        table = turns(laid_out(*rows), "swap S1 S2", "declare, swap D1 D2", *IDLE[1:])
        assert "swap S6 H5" not in moves(table)


class TestBeginner:
    # These show Spades the 7 in H4.
    SEEN = ("swap H4 H5", "swap H4 H5", *IDLE[1:])

    @pytest.fixture
    def alert(self, monkeypatch):
        """Only a beginner that remembers is tempted to take a swap back."""
        monkeypatch.setattr(casual, "CONCENTRATES", 0)

    @pytest.mark.usefixtures("alert")
    def test_once_it_concentrates_it_fetches_a_card_that_it_has_seen(self):
        table = turns(laid_out(*DEAL), *self.SEEN, "swap D3 D4", *IDLE)
        assert moves(table, "beginner") == {"swap S6 H4"}

    def test_until_then_it_does_not_know_where_that_card_is(self):
        table = turns(laid_out(*DEAL), *self.SEEN, "swap D3 D4", *IDLE)
        assert len(moves(table, "beginner")) > 2

    @pytest.mark.usefixtures("alert")
    @pytest.mark.parametrize("swapper", range(4))
    @pytest.mark.parametrize("swap", ["swap S2 H1", "swap S2 S3"])
    def test_it_takes_back_no_swap_of_the_last_round(self, swapper, swap):
        swaps = [swap if seat == swapper else IDLE[0] for seat in range(4)]
        table = turns(laid_out(*DEAL), *swaps)
        assert swap not in moves(table, "beginner")
        assert swap in moves(turns(table, IDLE[0], *IDLE), "beginner")

    @pytest.mark.usefixtures("alert")
    def test_it_does_not_chase_a_card_just_taken_from_it_with_another_slot(self):
        table = turns(laid_out(*DEAL), "swap S2 S6", "swap S6 H1", *IDLE[1:])
        assert not any("H1" in each for each in moves(table, "beginner"))
        assert "swap S2 H1" in moves(turns(table, IDLE[0], *IDLE), "beginner")

    def test_it_declares_a_right_row_before_or_after_its_move(self):
        handed = turns(laid_out(*DEAL), "swap D1 D2", "swap S6 H4", *IDLE[1:])
        made = laid_out(*DEAL).play("swap S6 H4")
        assert moves(handed, "beginner") == moves(made, "beginner") == {"declare"}

    def test_it_declares_wrongly_only_when_one_card_is_out_and_seldom_then(self):
        def declarations(swap):
            table = laid_out(*DEAL).play(swap)
            return [move(table, "beginner", seed) for seed in range(150)].count("declare")

        assert declarations("swap S1 S2") == 0 < declarations("swap D1 D2") < 15

    def test_it_both_mends_its_row_and_miscounts(self):
        table = laid_out(*DEAL)
        mends = ["S6" in move(table, "beginner", seed) for seed in range(30)]
        assert any(mends) and not all(mends)

    def test_it_leaves_alone_the_cards_that_it_has_seen_in_their_places(self):
        table = turns(laid_out(*DEAL), "swap D1 D2", "declare, swap C1 C2", *IDLE[1:])
        taken = {move(table, "beginner", seed).split()[-1] for seed in range(30)}
        assert {slot for slot in taken if slot.startswith("H")} == {"H6"}


@pytest.mark.parametrize("level", [Easy, Medium])
def test_what_is_forgotten_stays_forgotten_until_it_is_seen_again(level):
    forgettings = 0
    for seed in range(4):
        lost, before, looked = set(), set(), 0
        for table in random_game("cyclic", Random(seed), most=120)[:-1]:
            if table.to_move != 0:
                continue
            view = table.view(0)
            for event in view.events[looked:]:
                match event:
                    case Played(card=card):
                        lost.discard(card)
                    case Swapped(cards=cards) | Declared(cards=cards):
                        lost -= set(cards or ())
                        before -= set(cards or ())
            looked, known = len(view.events), view.known()
            recalled = recall(view, level, seed)
            assert all(known[slot].rank == rank for slot, rank in recalled.items())
            now = {known[slot] for slot in recalled}
            assert not now & lost
            lost |= set(known.values()) - now
            forgettings += len(before - now)
            before = now
    assert forgettings > 10


def test_medium_remembers_all_that_easy_does_and_more():
    view = turns(laid_out(*DEAL), "swap H1 H2", *IDLE).view(0)
    pairs = [(recall(view, Easy, seed), recall(view, Medium, seed)) for seed in range(10)]
    assert all(easy.items() <= medium.items() for easy, medium in pairs)
    assert any(easy != medium for easy, medium in pairs)


def test_easy_lays_its_cards_from_left_to_right_and_medium_does_not():
    def places(level):
        table = computer_game([level] * 4, 3)[-1]
        return [move.place for move in table.moves if isinstance(move, Play)][::4]

    assert places("easy") == [0, 1, 2, 3, 4, 5] != places("medium")


def test_medium_spoils_a_row_that_it_knows_to_be_close():
    rows = ("AS 4S 2H 8C 5D 5C", "2S 8D 5S 2C AH 4H", "AC 5H 7H 8S 7S 4C", "AD 4D 2D 8H 7C 7D")
    table = turns(laid_out(*rows), "swap D1 D2", "declare, swap C1 C2", *IDLE[1:])
    spoilers = [move(table, "medium", seed) for seed in range(20)]
    assert sum(" H" in each for each in spoilers) > sum(" C" in e or " D" in e for e in spoilers)


def test_the_forgetful_levels_risk_wrong_declarations_and_hard_never_needs_to():
    def wrong(level):
        games = (computer_game([level] * 4, seed)[-1] for seed in range(10, 20))
        return sum(table.moves.count(DECLARE) - 1 for table in games)

    assert wrong("easy") > wrong("medium") > wrong("hard") == 0
