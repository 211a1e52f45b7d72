"""The lesson: a row from its first card, a card that is taken, and the swap that wins."""

from numbertable.engine.coaching import Lesson, Step

_DEAL = "AS 4S 2H 8C 8H 7D / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 7H 5D 7C"


def _others_lay(cards: str, slot: int) -> tuple[str, ...]:
    return tuple(f"play {card} {slot}" for card in cards.split())


LESSON = Lesson(
    options={"deal": _DEAL},
    opening=(),
    steps=(
        Step("goal"),
        Step("one", ("play AS 1",), _others_lay("AH AC AD", 1)),
        Step("four", ("play 4S 2",), _others_lay("2S 4H 4D", 2)),
        Step("two", ("play 2H 3",), _others_lay("5H 2C 2D", 3)),
        Step("eight", ("play 8C 4", "play 8H 4"), _others_lay("8D 8S 7H", 4)),
        Step("seven", ("play 7D 6",), _others_lay("4C 5C 5D", 5)),
        Step("spare", ("play 8H 5", "play 8C 5")),
        Step("wait", ("end",), ("swap S5 H3",)),
        Step("look", (), ("swap S5 C2",)),
        Step("remember", (), ("play 7C 6", "end")),
        Step("swap", ("swap S5 C2",), pointed=False),
        Step("declare", ("declare",)),
    ),
)
