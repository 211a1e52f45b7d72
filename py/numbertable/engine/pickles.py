"""A table is pickled as its record. Such pickles name `from_record`, so it must never move.

The first release pickled a table's insides instead, under module names that are gone. They are
answered from here: the set-up and the moves are kept, and the game is played again.
"""

import copyreg
import sys
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from types import ModuleType

from numbertable.engine import history
from numbertable.engine.game import game_called
from numbertable.engine.players import Player
from numbertable.engine.records.reading import load
from numbertable.engine.table import Made, Table, lay, played
from numbertable.words.folders import game_folders, package_of


def from_record(record: str) -> Table:
    """Unlike `load`, this has no limit on the length."""
    set_up, _, moves = record.partition("\n\n")
    return played(load(set_up), moves.splitlines())


copyreg.pickle(Table, lambda table: (from_record, (table.record(),)))
# The releases pickled a player without a style. Set here, since 3.11.3 and earlier would
# overwrite a method in the class.
Player.__setstate__ = lambda player, fields: player.__init__(*fields)  # type: ignore[attr-defined]


def _from_insides(
    game: str,
    players: tuple[Player, ...],
    options: Iterable[tuple[str, str]],
    state: object,
    made: Iterable[Made],
) -> Table:
    return played(lay(game_called(game), players, dict(options)), (move for _, move in made))


class _Dropped:
    """Stands in for a part of the old state."""

    def __init__(self, *fields: object) -> None: ...
    def __setstate__(self, fields: object) -> None: ...


class _DroppedTuple(tuple[object, ...]):
    def __new__(cls, *fields: object) -> "_DroppedTuple":
        return super().__new__(cls)


def _old_class(game: str, module: str, name: str) -> object:
    if name.startswith("_"):
        raise AttributeError(name)
    if module in ("moves", "cards"):  # These have kept their names and fields.
        return getattr(import_module(f"{package_of(game)}.rules"), name)
    return _DroppedTuple if name in ("Card", "Options") else _Dropped


def _stand_in(name: str, **members: object) -> None:
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(members)


def _answer_to_old_names() -> None:
    _stand_in("numbertable.table", _unpickled=_from_insides, Player=Player, Made=Made)
    _stand_in("numbertable.history", History=history.History)
    for game in game_folders():
        for module in ("board", "cards", "events", "layout", "moves", "rules", "view"):
            name = f"numbertable.{game.replace('-', '_')}.{module}"
            _stand_in(name, __getattr__=partial(_old_class, game, module))


_answer_to_old_names()
