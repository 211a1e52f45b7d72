"""Every address of the page: building one, and reading one that is as the page would write it.

They are promised for ever, and docs/saving.md lists them. Any other text goes through
`records/messages.py` first, which is kept apart so that the page can start without it.
"""

import re
from enum import StrEnum


class Route(StrEnum):
    """The start of an address. Beside each are the parts that follow, with optional ones in []."""

    HOME = ""
    SETUP = "setup"  # game [link or solo]
    PLAY = "play"  # game [level] [style or next]
    LADDER = "ladder"  # game
    TABLE = "table"  # game, then key=value for each option
    INVITE = "invite"  # game
    LEARN = "learn"  # game [step]
    GAME = "game"  # number
    REPLAY = "replay"  # number
    REVIEW = "review"  # number
    GAMES = "games"
    IMPORT = "games/import"
    DAILY = "daily"  # [date [task]]
    PUZZLE = "puzzle"  # [grade]
    SHARED_PUZZLE = "puzzle/at"  # a compressed record
    PRINT = "print"  # [game]
    PEOPLE = "people"
    RECORD = "record="  # a percent-encoded record
    COMPRESSED = "z="  # a compressed record
    LETTER = "turn="  # a letter of a game by link

    def at(self, *parts: object) -> str:
        """
        >>> Route.HOME.at(), Route.GAME.at(3), Route.LETTER.at("1.Ab.01")
        ('#', '#game/3', '#turn=1.Ab.01')
        """
        rest = "/".join(str(part) for part in parts if part)
        return f"#{self}{rest}" if self.endswith("=") or not rest else f"#{self}/{rest}"


_HOLDING = re.compile(r"record=|z=|turn=")
_TIDY = re.compile(
    r"#?|#(?:z=|puzzle/at/)[-\w+/]*|#turn=[-\w.]*|#record=.*(?<![.,!?;:)\]])"
    r"|#[-a-z0-9/=_]*[a-z0-9]",
    re.ASCII | re.DOTALL,
)


def is_tidy(fragment: str) -> bool:
    """Whether no other program seems to have had a hand in it.

    >>> [is_tidy(each) for each in ("#play/cyclic", "#Daily", "#daily.", "#turn%3D1")]
    [True, False, False, False]
    """
    return bool(_TIDY.fullmatch(fragment))


def read_address(address: str) -> tuple[Route | None, list[str]]:
    """From a whole address or its fragment. The route is None if it is not known.

    >>> read_address("https://example.org/#daily/2026-12-25")
    (<Route.DAILY: 'daily'>, ['2026-12-25'])
    """
    site, _, fragment = address.strip().partition("#")
    if len(site.split(maxsplit=1)) > 1 or site[-1:].isspace():  # Some other text with a `#` in it.
        return None, []
    if start := _HOLDING.match(fragment):
        return Route(start[0]), [fragment[start.end() :]]
    words = fragment.split("/")
    for count in 2, 1:
        if (name := "/".join(words[:count])) in list(Route) and (name or not fragment):
            return Route(name), words[count:]
    return None, []
