"""Finding the page's addresses in any text, whatever chat and mail programs have done to them."""

import re
from urllib.parse import parse_qsl, quote, unquote

from numbertable.engine.addresses import Route, is_tidy, read_address

_LAYERS = 4  # Of escapes. Each mail filter that a link goes through adds one.
_ESCAPED = re.compile(r"(?<!\S)(?=\S*%)(?=\S*(?:#|%(?:25)*23))\S+")
# A record's own escapes must stay, unless they have been escaped again.
_RECORD = re.compile("(?i)(?:#|%23)record(?:=|%3D(?![^%]*%25))")
_HOLDS_A_LINK = re.compile("#|%(?:25)*23")
_SAFE = "#%&?/=:+,.;!()[]*'"

# What mail and chat programs put into a long word.
_UNSEEN = r"[\u00ad\u200b\ufeff]|%C2%AD|%E2%80%8B"
_GAP = rf"[\s>\u00a0]|%20|%0[AD]|%3E|{_UNSEEN}"
_FOLD = r"[^\S\n]*+\n[> \t\u00a0\ufeff]*+(?!\S*#|.*#(?:record|z)=)"  # Into a line with no new link.
_WORD = r'[^\s\u00a0>"`]'
_BASE64 = rf"(?:[-\w+/]|{_UNSEEN}|{_FOLD})*+"
_NAMES = "|".join(route for route in Route if route)
# Each group is named for its route, and the last stands for all the others.
_IN_A_MESSAGE = re.compile(
    "|".join(
        [
            # These three know their own ends, so they may take in too much.
            f"(?:{_GAP})*+".join(Route.LETTER.at()) + rf"(?P<LETTER>(?:{_GAP}|[-.\w])*+)",
            rf"{Route.COMPRESSED.at()}(?P<COMPRESSED>{_BASE64})",
            rf"{Route.SHARED_PUZZLE.at()}/(?P<SHARED_PUZZLE>{_BASE64})",
            # This one may be whole after any line of its record.
            rf"{Route.RECORD.at()}(?P<RECORD>{_WORD}*+"
            rf"(?:(?:(?<!%0A){_FOLD}|{_FOLD}(?=\S*%)){_WORD}++)*+)",
            rf"#(?={_NAMES})(?P<HOME>(?:[-\w/=]|{_UNSEEN}|(?<=[-=]){_FOLD})++)",
        ]
    ),
    re.IGNORECASE | re.ASCII,
)


def _unescaped(found: re.Match[str]) -> str:
    """A link out of any other that holds it, with its escapes undone except those of a record."""
    word = found[0]
    for _ in range(_LAYERS):
        query = parse_qsl(word.partition("?")[2]) if "#" not in word else []
        if inner := [value for _, value in query if _HOLDS_A_LINK.search(value)]:
            word = inner[0]
        elif _RECORD.search(word):
            return _RECORD.sub(Route.RECORD.at(), word, count=1).replace(" ", "%20")
        else:
            word = quote(unquote(word), safe=_SAFE, errors="replace")
    return word


def _tidied(found: re.Match[str]) -> str:
    route = Route[str(found.lastgroup)]
    if route is Route.RECORD:  # Its own escapes are part of it.
        return route.at(re.sub(r"[\s>\u00a0\ufeff]", "", found[route.name]).rstrip(".,!?;:)]"))
    rest = re.sub(f"(?i){_GAP}", "", found[route.name]).rstrip("./")
    return "#" + rest.lower().rstrip("-_/=") if route is Route.HOME else route.at(rest)


def addresses_in(message: str, *routes: Route) -> list[str]:
    """Those of some routes, or of any. The message may be quoted, and have its lines wrapped.

    >>> addresses_in("Look: <https://example.org/#z=eNo\\n> rLk>. Or (example.org/%23Daily).")
    ['#z=eNorLk', '#daily']
    """
    found = map(_tidied, _IN_A_MESSAGE.finditer(_ESCAPED.sub(_unescaped, message)))
    wanted = routes or [route for route in Route if route]
    return [each for each in found if is_tidy(each) and read_address(each)[0] in wanted]


def address_in(message: str) -> str:
    """The one to open, or nothing: the newest letter, or else the one that says most."""
    found = addresses_in(message)
    letters = [each for each in found if each.startswith(Route.LETTER.at())]
    return letters[-1] if letters else max(found, key=len, default="")
