"""Text as people type and paste it."""

# Byte-order marks, zero-width and direction marks, and the selectors that colour a suit symbol.
_INVISIBLE = dict.fromkeys(
    [
        *map(ord, "\ufeff\u00ad\u061c\u2060\ufe0e\ufe0f"),
        *range(0x200B, 0x2010),
        *range(0x202A, 0x202F),
        *range(0x2066, 0x206A),
    ]
)
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_TIDY = {**_INVISIBLE, **_DASHES}
# What an East Asian keyboard types for letters, figures and signs.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3001: ord(",")}
# For `translate`: it undoes what a program that typesets text has done to quotes and spaces.
UNTYPESET = str.maketrans("“”„«»‘’\u00a0\u202f", '"""""\'\'  ')


def tidy(text: str) -> str:
    """Lower case with single spaces and nothing invisible. Not for names.

    >>> tidy("\ufeff Play\u00a0 7H ")
    'play 7h'
    """
    visible = text if text.isascii() else text.translate(_TIDY)
    return " ".join(visible.lower().split())


def words_of(text: str, signs: str = "") -> list[str]:
    """The words of a move or a hand, which commas may separate too. Each sign is a word.

    >>> words_of("３＠Ｂ３", signs="@")
    ['3', '@', 'b3']
    """
    plain = tidy(text if text.isascii() else text.translate(_FULL_WIDTH))
    for sign in signs:
        plain = plain.replace(sign, f" {sign} ")
    return plain.replace(",", " ").replace(";", " ").split()


def keyword(text: str) -> str:
    """A key or a fixed value, however its parts were joined.

    >>> keyword("Swap back"), keyword("swap_back")
    ('swap-back', 'swap-back')
    """
    plain = tidy(text)
    sign = "-" if plain.startswith("-") else ""  # Or "−3" would pass for 3.
    return sign + "-".join(plain.replace("_", " ").replace("-", " ").split())


def whole_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 10 else None
