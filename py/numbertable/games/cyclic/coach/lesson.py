"""The lesson: a row with a gap, a card that is taken, and the swap that wins."""

from numbertable.engine.coaching import Lesson, Step

_DEAL = "AS 4S 2H 8C 8H 7D / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 7H 5D 7C"


def _lay(cards: str, slot: int) -> tuple[str, ...]:
    return tuple(f"play {card} {slot}" for card in cards.split())


LESSON = Lesson(
    options={"deal": _DEAL},
    opening=(
        *_lay("AS AH AC AD", 1),
        *_lay("4S 2S 4H 4D", 2),
        *_lay("2H 5H 2C 2D", 3),
    ),
    steps=(
        Step("goal"),
        Step("eight", ("play 8C 4", "play 8H 4"), _lay("8D 8S 7H", 4)),
        Step("seven", ("play 7D 6",), _lay("4C 5C 5D", 5)),
        Step("spare", ("play 8H 5", "play 8C 5")),
        Step("wait", ("end",), ("swap S5 H3",)),
        Step("look", (), ("swap S5 C2",)),
        Step("remember", (), ("play 7C 6", "end")),
        Step("swap", ("swap S5 C2",), pointed=False),
        Step("declare", ("declare",)),
    ),
)
