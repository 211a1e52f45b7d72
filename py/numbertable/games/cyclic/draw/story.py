"""A game in words: its moves, and what they showed."""

from collections.abc import Iterable

from numbertable.words import Phrase, sentences

from ..rules import Card, Declared, Ended, Played, Swapped, digits
from .pieces import card_name, player
from .taps import CyclicScene


def reading(row: Iterable[Card]) -> str:
    return digits(card.rank for card in row)


def tell(event: Played | Swapped | Declared, *, aid: bool = False) -> Phrase:
    """What everyone saw. A wrong row is told again only as a memory aid."""
    who = player(event.seat)
    match event:
        case Played(_, slot):
            return Phrase("cyclic.story.played", player=who, slot=slot.named)
        case Swapped(_, (first, second)):
            return Phrase(
                "cyclic.story.swapped", player=who, first=first.named, second=second.named
            )
        case Declared(_, cards, right) if right or aid:
            key = "cyclic.story.won" if right else "cyclic.story.wrong-row"
            return Phrase(key, player=who, digits=reading(cards))
        case Declared():
            return Phrase("cyclic.story.wrong", player=who)


def tell_look(event: Swapped | Declared) -> Phrase:
    assert event.cards
    if isinstance(event, Declared):
        return Phrase("cyclic.look.row", cards=tuple(map(card_name, event.cards)))
    (first, second), (one, other) = (s.named for s in event.slots), map(card_name, event.cards)
    return Phrase("cyclic.look.cards", first=first, one=one, second=second, other=other)


def tell_seen(scene: CyclicScene, move: int) -> str:
    """With the cards, if it gave the viewer a look."""
    event = scene.view.events[move]
    assert not isinstance(event, Ended)
    seen = not isinstance(event, Played) and scene.view.was_shown(event) and tell_look(event)
    return scene.say.say(sentences(tell(event), seen) if seen else tell(event))
