"""What the page calls the players."""

from collections.abc import Sequence

from numbertable.words import Catalogue, languages, seat_name


def is_usual(game: str, seat: int, name: str) -> bool:
    """Whether a name is only the seat's own, in whichever language the game was set up."""
    return any(name == Catalogue(tag).say(seat_name(game, seat)) for tag in languages())


def called(say: Catalogue, game: str, names: Sequence[str]) -> list[str]:
    """Seats' own names are translated, and names that are alike get their seats' numbers."""
    usual = say.seats(game, len(names))
    said = [usual[seat] if is_usual(game, seat, name) else name for seat, name in enumerate(names)]
    while True:
        plain = [" ".join(name.casefold().split()) for name in said]
        if len(set(plain)) == len(plain):
            return said
        alike = [plain.count(name) > 1 for name in plain]
        said = [f"{name} {seat + 1}" if alike[seat] else name for seat, name in enumerate(said)]


def isolated(name: str) -> str:
    """A right-to-left name must not reorder the sentence around it."""
    turns = any(
        "\u0590" <= c <= "\u08ff" or "\u200e" <= c <= "\u2069" or c >= "\ufb1d" for c in name
    )
    return f"\u2068{name}\u2069" if turns else name
