"""A look back over a game of Cyclic: how near each row came, and the chances missed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from numbertable.cyclic.cards import ROWS, SEATS, Card, Slot
from numbertable.cyclic.layout import Stage
from numbertable.cyclic.moves import Declare, End, Move, Play, Swap
from numbertable.cyclic.rows import digits, distance, nearest, row_of
from numbertable.game import Seat
from numbertable.words import Phrase, seat_name

if TYPE_CHECKING:
    from numbertable.cyclic.rules import Position


@dataclass(frozen=True, slots=True)
class Note:
    move: Move
    seat: Seat
    # After the move, how many slots of each row differ from its nearest rotation, or are empty.
    distances: tuple[int, ...]
    undeclared: bool = False  # The mover could have declared a win instead.
    against_seen: bool = False  # A swap that left fewer of the mover's slots known to be right.
    phrase: Phrase | None = None
    threw_win: bool = False  # Factor Friends only.


def review(
    start: "Position", moves: Sequence[Move], progress: Callable[[float], None]
) -> Sequence[Note]:
    layout = start.layout
    cards = {slot: start.card_in(slot) for slot in layout.filled}
    seen = [set(start.hands[seat]) | set(start.view(seat).known().values()) for seat in SEATS]
    distances = [distance(row_of(seat, cards)) for seat in SEATS]
    notes = []
    for index, move in enumerate(moves):
        seat, before = layout.seat, tuple(distances)
        name, row = seat_name("cyclic", seat), row_of(seat, cards)
        could_win = layout.may_declare and before[seat] == 0
        against = phrase = None
        match move:
            case Play(card, place):
                cards[Slot(seat, place)] = card
                distances[seat] = distance(row_of(seat, cards))
            case Swap(first, second):
                cards[first], cards[second] = cards[second], cards[first]
                against = _against_seen(seat, move, cards, seen[seat], before[seat])
                for looker in seat, first.seat, second.seat:
                    seen[looker].update((cards[first], cards[second]))
                    distances[looker] = distance(row_of(looker, cards))
                phrase = against or _effect_on_others(seat, before, distances)
            case Declare() if could_win:
                phrase = Phrase("review.cyclic.won", player=name, number=digits(nearest(row)))
            case Declare():
                phrase = Phrase("review.cyclic.wrong", player=name, count=before[seat])
                for known in seen:
                    known.update(cards[slot] for slot in ROWS[seat])
            case End():
                pass
        layout = layout.after(move, won=could_win and isinstance(move, Declare))
        undeclared = could_win and layout.stage is not Stage.WON
        if undeclared:
            phrase = Phrase("review.cyclic.undeclared", player=name, number=digits(nearest(row)))
        notes.append(Note(move, seat, tuple(distances), undeclared, against is not None, phrase))
        if index % 256 == 0:
            progress(index / len(moves))
    progress(1.0)
    return notes


def _against_seen(
    seat: Seat, swap: Swap, cards: dict[Slot, Card], seen: set[Card], before: int
) -> Phrase | None:
    """Judge a swap by what its maker knew: a card that they had not seen counts as a miss."""
    known = {slot: cards[slot] for slot in ROWS[seat] if cards.get(slot) in seen}
    after = distance(row_of(seat, known))
    if after <= before:
        return None
    name = seat_name("cyclic", seat)
    for own, other in (swap.first, swap.second), (swap.second, swap.first):
        if own.seat == seat and own not in known:
            rank = cards[other].rank
            return Phrase("review.cyclic.gave-up", player=name, rank=rank, slot=str(own))
    return Phrase("review.cyclic.against-seen", player=name, before=before, after=after)


def _effect_on_others(seat: Seat, before: Sequence[int], after: Sequence[int]) -> Phrase | None:
    name = seat_name("cyclic", seat)
    rivals = [rival for rival in SEATS if rival != seat]
    for rival in rivals:
        if after[rival] == 0 < before[rival]:
            return Phrase("review.cyclic.gift", player=name, rival=seat_name("cyclic", rival))
    for rival in rivals:
        if before[rival] <= 1 and after[rival] > before[rival]:
            key = "review.cyclic.blocked" if before[rival] else "review.cyclic.broke"
            return Phrase(key, player=name, rival=seat_name("cyclic", rival))
    return None
