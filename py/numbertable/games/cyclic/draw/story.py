"""A game in words: the move list, the catch-up screen and the win."""

from collections.abc import Iterable, Sequence

from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.words import Catalogue, Phrase

from ..rules import Card, Declared, Ended, Event, Played, Swapped, digits, faces_in, sevenths
from .pieces import card_name, face, label, player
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


def tell_look(swap: Swapped) -> Phrase:
    assert swap.cards
    (first, second), (one, other) = (slot.named for slot in swap.slots), map(card_name, swap.cards)
    return Phrase("cyclic.look.cards", first=first, one=one, second=second, other=other)


def catch_up(say: Catalogue, events: Sequence[Event], *, aid: bool) -> Node:
    """Every line is in sight at once, since what is not seen here is never shown again."""

    def cards(event: Event, words: Phrase) -> Node:
        seen = (
            h("span.seen.named", face(card), label(slot)) for slot, card in faces_in(event).items()
        )
        return h("span.shown-cards", seen, role="img", label=say.say(words))

    def line(event: Played | Swapped | Declared) -> Node:
        seen = None
        if isinstance(event, Swapped) and event.cards:
            seen = cards(event, tell_look(event))
        elif isinstance(event, Declared):
            seen = cards(event, Phrase("cyclic.look.row", cards=tuple(map(card_name, event.cards))))
        style = marks(look=seen) + ".whole-row" * isinstance(event, Declared)
        return h(f"li{style}", h("p", say.say(tell(event, aid=aid))), seen)

    lines = [line(event) for event in events if not isinstance(event, Ended)]
    name = say("cyclic.catch-up.list")
    return h("ol.catch-up", lines, key="catch-up", label=name, style=f"--lines:{len(lines)}")


def fraction(scene: CyclicScene, row: tuple[Card, ...]) -> Child:
    """The winning row as a seventh."""
    say = scene.say
    ranks = tuple(card.rank for card in row)
    equation = say("cyclic.win.fraction", numerator=sevenths(ranks), digits=digits(ranks))
    return h("p.fraction", equation), h("small", say("cyclic.win.sevenths"))
