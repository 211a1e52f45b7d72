"""The ladder's rungs: which have been beaten, and which comes next."""

from collections.abc import Iterable, Sequence
from itertools import islice

from numbertable.engine.players import LEVELS, Player, Rung, level_faced
from numbertable.engine.table import Table
from numbertable.engine.thinking import ladder
from numbertable.storage.entry import Entry
from numbertable.storage.fields import Fields
from numbertable.storage.listing import Listing, Unreadable
from numbertable.storage.notebook import Notebook

from .results import outcome_of

RUN = 3  # Losses in a row, after which something easier is offered.


def name_of(rung: Rung) -> str:
    """In addresses and among the cups: the style of its first player, or else that one's level."""
    return rung[0].style or str(rung[0].level)


def rung_at(game: str, players: Sequence[Player]) -> int | None:
    """The rung, from 0, that one person faces at a table."""
    faced = [(each.level, each.style) for each in players if each.level]
    rungs = ([(each.level, each.style) for each in rung] for rung in ladder(game))
    return next((step for step, rung in enumerate(rungs) if rung == faced), None)


def has_cup(progress: Notebook, game: str, name: str) -> bool:
    return f"{game}/{name}" in progress.part("beaten")


def add_cups(progress: Notebook, won: Fields) -> None:
    """Each is a game, and a level or a rung's name."""
    progress.add(beaten=won)


def cups(progress: Notebook, game: str) -> set[int]:
    """The rungs that have one. A level's cup goes to the first rung that is all of that level."""
    rungs = ladder(game)
    won = {step for step, rung in enumerate(rungs) if has_cup(progress, game, name_of(rung))}
    weakest = [min(LEVELS.index(each.level) for each in rung if each.level) for rung in rungs]
    for level in (level for level in LEVELS if has_cup(progress, game, level)):
        reached = max(each for each in weakest if each <= LEVELS.index(level))
        won.add(weakest.index(reached))
    return won


def next_rung(progress: Notebook, game: str) -> Rung:
    """The one above the highest cup."""
    rungs = ladder(game)
    return rungs[min(max(cups(progress, game), default=-1) + 1, len(rungs) - 1)]


def cup_for(entry: Entry) -> str | None:
    """A cup is for a win without help: against a rung, or against a level with no style."""
    listed = entry.listing
    if entry.note or isinstance(listed, Unreadable) or outcome_of(listed) != "won":
        return None
    if not any(each.style for each in listed.players):
        return f"{listed.game}/{level_faced(listed.players)}"
    step = rung_at(listed.game, listed.players)
    return None if step is None else f"{listed.game}/{name_of(ladder(listed.game)[step])}"


def note_wins(progress: Notebook, entries: Iterable[Entry]) -> None:
    won = filter(None, (cup_for(entry) for entry in entries if entry.over))
    add_cups(progress, dict.fromkeys(won, True))


def keeps_losing(table: Table, latest_first: Iterable[Entry]) -> bool:
    listings = (entry.listing for entry in latest_first if entry.over and not entry.guest)
    alike = (e for e in listings if isinstance(e, Listing) and e.game == table.game)
    run = list(islice((each for each in alike if level_faced(each.players)), RUN))
    lost = (e for e in run if e.winner is not None and e.players[e.winner].level)
    return sum(each.players[1:] == table.players[1:] for each in lost) == RUN
