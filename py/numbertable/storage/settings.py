"""The settings. The start-up script reads `language` and `theme` too."""

from collections.abc import Sequence

from numbertable.storage.fields import Fields, Notebook
from numbertable.storage.people import FIRST, People, own
from numbertable.storage.store import Storage
from numbertable.words import languages

KEY = "number-table/settings"
# That this browser may clear its storage, and that it was asked not to. A backup has neither.
WARNED, ASKED = "warned", "asked"
OWN_NAME = "link/name"  # What a person is called in games by link.
# Each person has their own. A table has the most tips that any there has.
PERSONAL = "tips", OWN_NAME
PACES = {"normal": 1.0, "slow": 2.0, "fast": 0.25}  # How long the computer pauses.


def choices() -> dict[str, tuple[str, ...]]:
    """Each setting's values, the default first."""
    return {
        "language": ("auto", *languages()),
        "theme": ("auto", "light", "dark"),
        "sound": ("on", "off"),
        "pace": tuple(PACES),
        "remarks": ("on", "off"),
        "tips": ("first", "on", "off"),
        "names": ("needed", "on"),
        "shortcuts": ("on", "off"),
    }


class Settings:
    """Text by name."""

    def __init__(self, storage: Storage, people: People) -> None:
        self._book, self._people = Notebook(storage, KEY), people
        self._choices = choices()

    def _whose(self, name: str) -> Sequence[str]:
        return self._people.seated or [self._people.playing] if name in PERSONAL else [FIRST]

    def __getitem__(self, name: str) -> str:
        values = (self.of(key, name) for key in self._whose(name))
        return max(values, key=lambda value: (value == "on", value != "off"))

    def of(self, key: str, name: str) -> str:
        value = self._book.read().get(own(name, key))
        if allowed := self._choices.get(name):
            return str(value) if value in allowed else allowed[0]
        return value if isinstance(value, str) else ""

    def __setitem__(self, name: str, value: str) -> None:
        self._book.write({own(name, key): value for key in self._whose(name)})

    def chosen(self) -> Fields:
        """All that a backup keeps."""
        local = "format", WARNED, ASKED
        return {name: value for name, value in self._book.read().items() if name not in local}

    def fill_in(self, chosen: Fields) -> None:
        """Take a backup's settings, except where something has been chosen here."""
        here = {"format", *self._book.read()}
        self._book.write({name: value for name, value in chosen.items() if name not in here})
