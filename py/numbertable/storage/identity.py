"""What tells one game from another, in any tab and in any browser."""

import os
import re
from random import Random
from typing import AnyStr


def new_identity() -> str:
    """For a game that begins here."""
    return "g" + os.urandom(8).hex()[1:]


def identity_from(text: str) -> str:
    """For a game that arrives without one. Every tab makes the same of the same text."""
    return f"r{Random(text).getrandbits(60):015x}"


def is_identity(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[gr][0-9a-f]{15}", value))


def is_original(identity: str) -> bool:
    """Two different originals are different games, however alike their moves."""
    return identity.startswith("g")


def released_identity(number: str, seed: object) -> str:
    """The first release stored a game under a number alone, with a random seed."""
    return "g" + identity_from(f"{number} {seed}")[1:]


def line_of_play(record: str) -> str:
    """A record less the marks that play can add, so that a later one starts with an earlier."""
    return record.replace("\nassisted: yes\n", "\n", 1).replace("\nmemory-aid: on\n", "\n", 1)


def leads_to(earlier: AnyStr, later: AnyStr) -> bool:
    """Whether one game is another, perhaps played on. Each is a record, or a letter's lines."""
    if isinstance(earlier, str):
        return line_of_play(later).startswith(line_of_play(earlier))
    return later.startswith(earlier)
