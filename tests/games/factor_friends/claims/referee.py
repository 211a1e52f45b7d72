"""Factor Friends written again from its rules, to judge the coach by. It imports nothing of ours.

A move is `(number, cell)`, such as `(6, "b2")`, or `PASS`.
"""

from functools import cache, lru_cache
from typing import NamedTuple

PASS = "pass"
NUMBERS = frozenset(range(1, 17))
CELLS = [column + row for row in "1234" for column in "abcd"]
PLACES = [(number, cell) for number in sorted(NUMBERS) for cell in CELLS]
# The options that it has been taught. Any other keeps its default in the games that it judges.
OPTIONS = {
    "rounds": "123",
    "first": "12",
    "neighbours": ("orthogonal", "diagonal"),
    "discards": ("open", "hidden"),
    "hands": ("secret", "open"),
    "work-it-out": ("off", "on"),
}


def divides(a, b):
    return a % b == 0 or b % a == 0


@cache
def touch(one, other, corners):
    steps = sorted(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))
    return steps == [0, 1] or (corners and steps == [1, 1])


@cache
def _spared(corners):
    """For each of `PLACES`, those that it leaves open, as a bit for each."""
    return [
        sum(
            1 << bit
            for bit, (n, c) in enumerate(PLACES)
            if n != number and c != cell and (not touch(c, cell, corners) or divides(n, number))
        )
        for number, cell in PLACES
    ]


def _bits(room):
    found = []
    while room:
        found.append(bit := room.bit_length() - 1)
        room ^= 1 << bit
    return found


@lru_cache(maxsize=200_000)
def _wins(mine, theirs, lead, passed, corners):
    """For the mover, who is `lead` cards up. The tie is worth half a card."""
    if lead > 0 and (passed or not theirs):
        return True
    spared, afters = _spared(corners), []
    for bit in _bits(mine):
        replies, kept = theirs & spared[bit], mine & spared[bit]
        if not replies and lead > -1:
            return True  # The other is behind, and can only pass.
        if kept or lead > 0:  # Or else one card in reply wins, or the mover is still behind.
            afters.append((7 * replies.bit_count() - 2 * kept.bit_count(), replies, kept))
    for _, replies, kept in sorted(afters):
        if not _wins(replies, kept, -lead - 1, False, corners):
            return True
    return lead > 0 and not _wins(theirs, mine, -lead, True, corners)


@lru_cache(maxsize=1000)
def _open(turns, corners):
    """The places that these turns leave open."""
    if not turns:
        return -1
    before, last = _open(turns[:-1], corners), turns[-1]
    return before if last == PASS else before & _spared(corners)[PLACES.index(last)]


class Round(NamedTuple):
    starter: int
    corners: bool
    picked: tuple = ()
    turns: tuple = ()

    @property
    def mover(self):
        return (self.starter + len(self.turns)) % 2 if self.picked[1:] else len(self.picked)

    @property
    def over(self):
        return self.turns[-2:] == (PASS, PASS)

    @property
    def cards(self):
        """Each taken cell's number and owner."""
        turns = enumerate(self.turns, self.starter)
        return {turn[1]: (turn[0], seat % 2) for seat, turn in turns if turn != PASS}

    def placed(self, seat):
        return {number for number, owner in self.cards.values() if owner == seat}

    def hand(self, seat):
        return self.picked[seat] - self.placed(0) - self.placed(1)

    def holding(self, seat, hand):
        """The same round, had a seat picked other cards."""
        return self._replace(picked=tuple(hand if s == seat else self.picked[s] for s in (0, 1)))

    def _room(self, seat):
        held = sum(0xFFFF << 16 * (number - 1) for number in self.picked[seat])
        return held & _open(self.turns, self.corners)

    def places(self, seat):
        return [PLACES[bit] for bit in _bits(self._room(seat))]

    @property
    def moves(self):
        return [] if self.over else self.places(self.mover) + [PASS] * bool(self.turns)

    def after(self, move):
        fits = self.turns if move == PASS else self._room(self.mover) >> PLACES.index(move) & 1
        assert fits and not self.over, f"{move} is not legal here"
        return self._replace(turns=(*self.turns, move))

    def lead(self, seat):
        tie = -0.5 if seat == self.starter else 0.5
        return len(self.placed(seat)) - len(self.placed(1 - seat)) + tie

    @property
    def winner(self):
        """With best play from here."""
        seat, passed = self.mover, self.turns[-1:] == (PASS,)
        if self.over:
            return seat if self.lead(seat) > 0 else 1 - seat
        if (
            not self.turns
        ):  # Any other first card is one of these, with the grid turned or mirrored.
            firsts = (move for move in self.moves if move[1] in ("b2", "b1", "a1"))
            return seat if any(map(self.wins, firsts)) else 1 - seat
        rooms = self._room(seat), self._room(1 - seat)
        return seat if _wins(*rooms, self.lead(seat), passed, self.corners) else 1 - seat

    def wins(self, move):
        return self.after(move).winner == self.mover


class Match(NamedTuple):
    options: dict
    rounds: tuple  # The last is that of the next move, or the one that has just ended.

    def after(self, text):
        *earlier, now = self.rounds
        if text.startswith("hand"):
            now = now._replace(picked=(*now.picked, frozenset(map(int, text.split()[1:]))))
        else:
            now = now.after(read_move(text))
        return Match(self.options, (*earlier, now))

    @property
    def is_over(self):
        return self.rounds[-1].over and len(self.rounds) == int(self.options["rounds"])

    @property
    def onward(self):
        last = self.rounds[-1]
        if self.is_over or not last.over:
            return self
        return Match(self.options, (*self.rounds, Round(1 - last.starter, last.corners)))

    def seen_with(self, round_, seat):
        """The numbers that a seat's opponent knows it to have picked."""
        if self.options["hands"] == "open":
            return round_.picked[seat]
        lost = round_.placed(1 - seat) & round_.picked[seat]
        return round_.placed(seat) | (lost if self.options["discards"] == "open" else set())

    @property
    def worst_case(self):
        """The round, with the mover's opponent holding all that the mover cannot rule out."""
        now = self.rounds[-1]
        known = len(self.seen_with(now, 1 - now.mover)) == 8
        return now if known else now.holding(1 - now.mover, NUMBERS)


def read_move(text):
    number, _, cell = text.partition("@")
    return (int(number), cell) if cell else PASS


def matches(table):
    """The match before its first move, and after each."""
    options = dict(table.options)
    first = Round(int(options["first"]) - 1, options["neighbours"] == "diagonal")
    found = [Match(options, (first,))]
    for move in table.moves:
        found.append(found[-1].onward.after(str(move)))
    return found
