"""A newcomer's first games: one round with dealt cards, one with their own, and then a match."""

from itertools import islice

from numbertable.draw.learning import learning_of
from numbertable.engine.options import Count
from numbertable.engine.table import Table, game_of
from numbertable.engine.thinking import choose
from numbertable.flow.seating import begin, can_deal, lay_today
from numbertable.flow.sitting import Sitting
from numbertable.storage.save import Save, new_seed
from numbertable.ui.page import Shell

DEALT, SHORT, FULL = range(3)  # The stages, by the number of games finished.


def games_finished(shell: Shell, game: str, most: int) -> int:
    """Of one's own, up to `most`. A cup stands for one, since games can be deleted."""
    if (cups := sum(cup.startswith(f"{game}/") for cup in shell.progress.part("beaten"))) >= most:
        return most
    finished = (entry.set_up for entry in shell.shelf.entries() if entry.over and not entry.guest)
    found = islice((table for table in finished if table and table.game == game), most)
    return max(len(list(found)), cups)


def tips_for(shell: Shell, game: str) -> tuple[str, ...]:
    """The values of the setting under which one's own game has tips."""
    if not learning_of(game):
        return ()
    return ("on",) if games_finished(shell, game, 1) else ("on", "first")


def stage(shell: Shell, game: str) -> int:
    return FULL if shell.settings["tips"] == "off" else games_finished(shell, game, FULL)


def _counts(table: Table) -> list[str]:
    """The options that say how long a game is."""
    return [option.key for option in game_of(table).options if type(option) is Count]


def is_short(table: Table) -> bool:
    return any(table.options[key] == "1" for key in _counts(table))


def at_stage(table: Table, reached: int) -> Save:
    """A new game, made shorter and dealt if its player has not come far yet."""
    short = dict.fromkeys(_counts(table) if reached < FULL else (), "1")
    dealt = reached == DEALT and can_deal(table.game)
    return begin(lay_today(table.game, table.players, table.options | short), dealt=dealt)


async def with_hands(shell: Shell, save: Save) -> Save:
    """A dealt game with every hand picked, so that its first move need not wait for the worker."""
    await shell.import_later("numbertable.ui.jobs")  # The computer players come with it.
    sitting, unasked = Sitting(save), game_of(save.table).unasked
    while dealt := unasked(sitting.public, new_seed()):
        if sitting.table.to_move in sitting.people:
            sitting.play(dealt.move, unasked=True)
        else:
            view, level, style = sitting.computer_turn()
            sitting.play(choose(view, level, save.seed, style))
    return sitting.save
