"""Once the seals are open: does what a player did add up with the hand that they show?"""

from collections.abc import Iterator

from numbertable.engine.protocols import Seat

from ..rules import HAND_SIZE, Hand, Options
from .sealed import SealedRound

Fault = tuple[str, dict[str, int]]  # The key of its words, and the facts for them.


def faults(round_: SealedRound, seat: Seat, hand: Hand, options: Options) -> Iterator[Fault]:
    """The hand is known to match its seal."""
    if len(hand) != HAND_SIZE:
        yield "factor-friends.link.hand-size", {"size": len(hand)}
    for number in round_.board.placed(seat):
        if number not in hand:
            yield "factor-friends.link.not-held", {"number": number}
    if not options.hidden_discards:
        for number in sorted({*round_.discards[seat]} ^ {*round_.board.discards(seat, hand)}):
            if number in hand:
                yield "factor-friends.link.kept", {"number": number}
            else:
                yield "factor-friends.link.not-discarded", {"number": number}
