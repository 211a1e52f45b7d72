"""Factor Friends written again from its rules, to judge the coach by. It imports nothing of ours.

A move is `(number, cell)`, such as `(6, "b2")`, or `PASS`.
"""

from functools import cache, lru_cache
from typing import NamedTuple

PASS = "pass"
NUMBERS = frozenset(range(1, 17))
CELLS = [column + row for row in "1234" for column in "abcd"]
PLACES = [(number, cell) for number in sorted(NUMBERS) for cell in CELLS]


def divides(a, b):
    return a % b == 0 or b % a == 0


def touch(one, other, corners):
    steps = sorted(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))
    return steps == [0, 1] or (corners and steps == [1, 1])


@cache
def _spared(bit, corners):
    """The places that one leaves open, as a bit for each of `PLACES`."""
    number, cell = PLACES[bit]
    return sum(
        1 << index
        for index, (n, c) in enumerate(PLACES)
        if n != number and c != cell and (divides(n, number) or not touch(c, cell, corners))
    )


def _bits(room):
    while room:
        yield (bit := room.bit_length() - 1)
        room ^= 1 << bit


@lru_cache(maxsize=200_000)
def _wins(mine, theirs, lead, passed, corners):
    """For the mover, who is `lead` cards up. The tie is worth half a card."""
    if lead > 0 and (passed or not theirs):
        return True
    for keep in sorted(
        (_spared(bit, corners) for bit in _bits(mine)), key=lambda k: (theirs & k).bit_count()
    ):
        if not _wins(theirs & keep, mine & keep, -lead - 1, False, corners):
            return True
    return not passed and not _wins(theirs, mine, -lead, True, corners)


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
        room = sum(0xFFFF << 16 * (number - 1) for number in self.picked[seat])
        for turn in self.turns:
            room &= -1 if turn == PASS else _spared(PLACES.index(turn), self.corners)
        return room

    def places(self, seat):
        return [PLACES[bit] for bit in _bits(self._room(seat))]

    @property
    def moves(self):
        return [] if self.over else self.places(self.mover) + [PASS] * bool(self.turns)

    def after(self, move):
        assert move in self.moves, f"{move} is not legal here"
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
