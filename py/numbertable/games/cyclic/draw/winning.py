"""The win: one number, made of everyone's cards. `style.css` curls the row and turns it."""

from numbertable.draw.controls import icon
from numbertable.draw.nodes import Child, Node, h

from ..rules import PLACES, SUITS, Card, Declared, digits, sevenths
from .pieces import face, suit_name
from .story import reading
from .taps import CyclicScene


def ring(scene: CyclicScene, won: Declared) -> Node:
    """Beside each card is the player whose suit it has."""

    def spoke(place: int, card: Card) -> Node:
        giver = h(
            "span.giver", scene.faces.get(card.suit) or h("span.suit", icon(SUITS[card.suit]))
        )
        return h(f"div.spoke.suit-{card.suit}", face(card), giver, style=f"--place:{place}")

    numbers = (h("b", reading(won.cards[n:] + won.cards[:n]), style=f"--place:{n}") for n in PLACES)
    hub = h("div.hub", scene.faces.get(won.seat), h("p", numbers))
    spokes = map(spoke, PLACES, won.cards)
    return h("div.ring", spokes, hub, key="ring", aria_hidden="true")


def reasons(scene: CyclicScene, won: Declared) -> Child:
    say, ranks = scene.say, tuple(card.rank for card in won.cards)
    equation = say("cyclic.win.fraction", numerator=sevenths(ranks), digits=digits(ranks))
    suits = tuple(suit_name(suit) for suit in sorted({card.suit for card in won.cards}))
    made = h("p.suits", say("cyclic.win.suits", suits=suits, count=len(suits)))
    return h("p.fraction", equation), made, h("small", say("cyclic.win.sevenths"))
