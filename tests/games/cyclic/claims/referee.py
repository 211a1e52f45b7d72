"""Cyclic's rules written afresh, on text, to judge the coach by. It uses none of the game's code.

A card is "7H", a slot "H5", a move a tuple of its words, and a row text such as "14?8?7".
"""

from functools import cache, lru_cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from games.cyclic.witness import DECK, SLOTS
from support.games import one_of, shuffled

SUITS = "SHCD"
NUMBERS = [str(142857 * n) for n in range(1, 7)]
DECLARE, END = ("declare",), ("end",)
SWAPS = [("swap", *pair) for pair in combinations(SLOTS, 2)]


def rank(card):
    return card[0].replace("A", "1")


def ranks(cards):
    return {slot: rank(card) for slot, card in cards.items()}


def wrong_slots(suit, row, number):
    return {f"{suit}{n + 1}" for n in range(6) if row[n] != number[n]}


@cache
def away(row):
    return min(len(wrong_slots("", row, number)) for number in NUMBERS)


class Moment(NamedTuple):
    hands: dict  # By suit, as is `seen`.
    seen: dict
    cards: dict  # By slot.
    mover: str
    banned: bool  # Whether swapping back is.
    stage: str = "start"  # Or "declared", "moved" or "won".
    last_swap: tuple = ()

    def known(self, viewer):
        """Every swap is public, so a card that was once seen can be followed."""
        return {slot: card for slot, card in self.cards.items() if card in self.seen[viewer]}

    def row(self, suit, viewer=None):
        cards = self.known(viewer) if viewer else self.cards
        return "".join([cards.get(suit + label, "?")[0] for label in "123456"]).replace("A", "1")

    @property
    def may_declare(self):
        return self.stage in ("start", "moved") and not self.hands[self.mover]

    @property
    def can_win(self):
        return self.may_declare and self.row(self.mover) in NUMBERS

    def plays(self):
        empty = [label for label in "123456" if self.mover + label not in self.cards]
        return [("play", *each) for each in product(sorted(self.hands[self.mover]), empty)]

    def swaps(self):
        swaps = [swap for swap in SWAPS if swap[1] in self.cards and swap[2] in self.cards]
        if self.banned and self.last_swap:
            swaps.remove(("swap", *self.last_swap))
        return swaps

    def legal(self):
        if self.stage == "moved":
            return [DECLARE, END]
        return self.plays() + self.swaps() + [DECLARE] * self.may_declare

    def moved(self, move):
        """The slots whose cards a move changes."""
        return {self.mover + move[2]} if move[0] == "play" else set(move[1:])

    def move_marked(self, marks):
        """The legal move that some marked slots, cards and buttons stand for."""
        moves = [m for m in self.legal() if marks == (self.moved(m) | {*m[1:2]} or {*m})]
        assert moves, f"{marks} is no legal move"
        return moves[0]

    def after(self, move):
        mover, cards, hands, last_swap = self.mover, dict(self.cards), self.hands, self.last_swap
        lookers, shown = (), ()
        match move:
            case "play", card, label:
                cards[mover + label], hands = card, hands | {mover: hands[mover] - {card}}
            case "swap", one, other:
                cards[one], cards[other], last_swap = cards[other], cards[one], (one, other)
                lookers, shown = (mover, one[0], other[0]), (one, other)
            case ("declare",):
                lookers, shown = SUITS, [mover + label for label in "123456"]
        seen = self.seen | {s: self.seen[s] | {cards[slot] for slot in shown} for s in lookers}
        if move == DECLARE and self.can_win:
            stage = "won"
        elif self.stage == "start" and not hands[mover]:
            stage = "declared" if move == DECLARE else "moved"
        else:
            stage, mover = "start", SUITS[(SUITS.index(mover) + 1) % 4]
        return Moment(hands, seen, cards, mover, self.banned, stage, last_swap)


class Game(NamedTuple):
    options: dict
    moves: list
    moments: list  # Before each move, and after the last.


@lru_cache(1)
def careless_game(seed):
    """Its players see every card, and often blunder, so that all manner of things happen."""
    chance = Random(f"careless {seed}")
    deck, first, banned = shuffled(chance, DECK), seed % 4, seed % 3 == 0
    hands = {suit: frozenset(deck[n::4]) for n, suit in enumerate(SUITS)}
    options = {
        "deal": " / ".join(" ".join(sorted(hands[suit])) for suit in SUITS),
        "first": first + 1,
        "swap_back": "banned" if banned else "allowed",
    }
    goals = {suit: one_of(chance, NUMBERS) for suit in SUITS}
    moves, moments = [], [Moment(hands, hands, {}, SUITS[first], banned)]
    while (now := moments[-1]).stage != "won":
        moves.append(_careless_move(now, goals[now.mover], chance))
        moments.append(now.after(moves[-1]))
    return Game(options, moves, moments)


def _careless_move(now, goal, chance):
    if now.may_declare and chance.random() < (0.5 if now.can_win else 0.12):
        return DECLARE
    if now.stage == "moved":
        return END
    plays, swaps = now.plays(), now.swaps()
    if swaps and chance.random() < (0.12 if plays else 0.3):
        return one_of(chance, swaps)
    if plays:
        return one_of(chance, [p for p in plays if rank(p[1]) == goal[int(p[2]) - 1]] or plays)
    wrong = wrong_slots(now.mover, now.row(now.mover), goal)
    wanted = {slot: goal[int(slot[1]) - 1] for slot in wrong}
    has = ranks(now.cards)
    helping = [s for s in swaps if wanted.get(s[1]) == has[s[2]] or wanted.get(s[2]) == has[s[1]]]
    return one_of(chance, helping or swaps)
