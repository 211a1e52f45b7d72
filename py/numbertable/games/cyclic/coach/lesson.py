"""The lesson: the last two cards of a row, a card to follow, and the winning swap."""

from numbertable.engine.coaching import Lesson, Step

_DEAL = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
_LAID = ("AS AH AC AD", "4S 2S 4H 4D", "2H 5H 2C 2D", "8C 8D 8S 8H")

LESSON = Lesson(
    options={"deal": _DEAL},
    opening=[f"play {card} {slot}" for slot, laid in enumerate(_LAID, 1) for card in laid.split()],
    steps=(
        Step("sevenths", None),
        Step("play", "play 7D 6", ("play 4C 5", "play 5C 5", "play 5D 5")),
        Step("spare", "play 7H 5"),
        Step("wait", "end", ("swap S5 H3",)),
        Step("look", None, ("swap S5 C2",)),
        Step("remember", None, ("swap C2 D1",)),
        Step("swap", "swap S5 D1", pointed=False),
        Step("declare", "declare"),
    ),
)
