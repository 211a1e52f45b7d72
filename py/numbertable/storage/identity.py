"""What tells one game from another, in any tab and in any browser."""

import os
import re
from random import Random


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
