"""Every address of the page: building one, reading one, and finding them in a message.

They are promised for ever, and docs/saving.md lists them.
"""

import re
from enum import StrEnum


class Route(StrEnum):
    """The start of an address. Beside each are the parts that follow, with optional ones in []."""

    HOME = ""
    SETUP = "setup"  # game
    PLAY = "play"  # game [level]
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
    PRINT = "print"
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


def read_address(address: str) -> tuple[Route, list[str]]:
    """From a whole address or its fragment. One that is not known is home's.

    >>> read_address("https://example.org/#daily/2026-12-25/?utm_source=chat")
    (<Route.DAILY: 'daily'>, ['2026-12-25'])
    """
    site, _, fragment = address.strip().partition("#")
    if re.search(r"\s", site):  # It is some other text that has a `#` in it.
        return Route.HOME, []
    if start := re.match(r"record=|z=|turn(?:=|%3[Dd])?", fragment):
        route = Route.LETTER if start[0].startswith("turn") else Route(start[0])
        return route, [fragment[start.end() :]]
    words = fragment.partition("?")[0].rstrip("/").split("/")
    for count in 2, 1:
        if (name := "/".join(words[:count])) in list(Route):
            return Route(name), words[count:]
    return Route.HOME, []


_GAP = r"[\s>\u00ad\u200b]|%20|%0[AD]|%3E"  # What mail and chat programs put into a long word.
_FOLD = r"[^\S\n]*+\n[> \t\u00a0\ufeff]*+(?!.*#(?:record|z)=)"  # Into a line with no new link.
_WORD = r'[^\s>"`]'
_IN_A_MESSAGE = "|".join(
    [
        # These two know their own ends, so they may take in too much.
        "(?P<letter>" + f"(?:{_GAP})*+".join("#turn") + rf"(?:{_GAP}|[-.=%A-Za-z0-9_])*+)",
        rf"(?i:(?:#|%23)z(?:=|%3D))(?P<compressed>{_WORD}*+(?:{_FOLD}{_WORD}++)*+)",
        # This one may be whole after any line of its record.
        rf"#record={_WORD}*+(?:(?:(?<!%0[Aa]){_FOLD}|{_FOLD}(?=\S*%)){_WORD}++)*+",
        r"#(?:puzzle|daily|table)/[-\w/=]+",
    ]
)


def addresses_in(message: str, *routes: Route) -> list[str]:
    """Those of some routes. The message may be quoted, and have its lines wrapped.

    >>> addresses_in("Look: <https://example.org/#z=eNo\\n> rLk>. Bye!", Route.COMPRESSED)
    ['#z=eNorLk']
    """
    addresses = []
    for found in re.finditer(_IN_A_MESSAGE, message):
        text = found[0] if found["compressed"] is None else Route.COMPRESSED.at(found["compressed"])
        whole = re.sub(_GAP if found["letter"] else r"[\s>\ufeff]", "", text)
        addresses.append(whole.rstrip(".,!").removesuffix(")").rstrip(".,!"))
    return [address for address in addresses if read_address(address)[0] in routes]
