"""The games that Play and Learn begin.

A newcomer plays one round with dealt cards, one with their own, and then a match. Learn is a real
game on a chosen deal, whose note gives it tips and no cup.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from numbertable.draw.learning import Learning, learning_of
from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import games, style_called
from numbertable.engine.options import Count
from numbertable.engine.players import LEVELS, Player, Rung
from numbertable.engine.table import Table, game_of, new, played
from numbertable.engine.thinking import choose, ladder
from numbertable.flow import seating
from numbertable.flow.sitting import Sitting
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing
from numbertable.storage.save import Save, new_seed
from numbertable.ui.page import Shell, seat_names
from numbertable.words import Phrase

from .rungs import next_rung, rung_at

NEXT = "next"  # In an address, in place of a rung's name.
DEALT, SHORT, FULL = range(3)  # The stages, by the number of games finished.


class LearnEntry(Entry):
    note = "learn"

    def _listed(self, table: Table) -> Listing:
        return super()._listed(table)._replace(fact=Phrase("ways.learn"))


def _own(shell: Shell, game: str) -> Iterator[tuple[Entry, Table]]:
    """This device's own games of one kind, latest first, each with its set-up."""
    for entry in shell.shelf.entries():
        if not entry.guest and entry.set_up and entry.set_up.game == game:
            yield entry, entry.set_up


def games_finished(shell: Shell, game: str, most: int) -> int:
    """Of one's own, up to `most`. A cup stands for one, since games can be deleted."""
    if (cups := sum(cup.startswith(f"{game}/") for cup in shell.progress.part("beaten"))) >= most:
        return most
    finished = (entry for entry, _ in _own(shell, game) if entry.over)
    return max(len(list(islice(finished, most))), cups)


def tips_for(shell: Shell, game: str) -> tuple[str, ...]:
    """The values of the setting under which one's own game has tips."""
    if not learning_of(game):
        return ()
    return ("on",) if games_finished(shell, game, 1) else ("on", "first")


def stage(shell: Shell, game: str) -> int:
    return FULL if shell.settings["tips"] == "off" else games_finished(shell, game, FULL)


def _counts(game: str) -> list[str]:
    """The options that say how long a game is."""
    return [option.key for option in games()[game].options if type(option) is Count]


def is_short(table: Table) -> bool:
    return any(table.options[key] == "1" for key in _counts(table.game))


def game_at(shell: Shell, game: str, words: Sequence[str]) -> Save:
    """The new game of `#play/GAME/…`. Raises `RecordError`, which lists the styles."""
    names, settings = seat_names(shell, game), shell.settings
    level = words[0] if words and words[0] in LEVELS else ""
    asked = "/".join(words[bool(level) :])
    try:
        style = style_called(games()[game], asked) if asked not in ("", NEXT) else None
    except Refusal as refusal:
        raise RecordError(refusal.reason) from None
    if level or (not asked and seating.last_solo(settings, game)):
        return seating.solo_game(settings, game, names, level, style)
    led = (rung for rung in ladder(game) if rung[0].style == style)
    rung = next(led) if style else next_rung(shell.progress, game)
    reached = stage(shell, game)
    short = dict.fromkeys(_counts(game) if reached < FULL else (), "1")
    table = seating.lay_today(game, _seated(shell, game, rung), short)
    return seating.begin(table, dealt=reached == DEALT and seating.can_deal(game))


def _seated(shell: Shell, game: str, rung: Rung) -> list[Player]:
    names = seat_names(shell, game)
    last = seating.against_computer(shell.settings, game, names)
    seated = zip(rung, names[1:], strict=True)
    rivals = [Player(each.name or own, each.level, each.style) for each, own in seated]
    return [last.players[seating.people_at(last)[0]], *rivals]


def under_way(shell: Shell, game: str) -> int | None:
    """A newcomer who presses the main button again is looking for the game that they left."""
    for entry, table in _own(shell, game) if stage(shell, game) == DEALT else ():
        if not (entry.untouched or entry.note or entry.fault) and rung_at(game, table.players) == 0:
            return entry.number
    return None


def learn(shell: Shell, game: str, deal: Learning) -> int:
    """The number of the unfinished game of Learn, or else of a new one."""
    for entry, _ in _own(shell, game):
        if isinstance(entry, LearnEntry) and not entry.over and entry.loads:
            return entry.number
    laid = seating.lay_today(game, _seated(shell, game, ladder(game)[0]), {})
    # The record says that it is assisted, so that no copy of it earns a cup either.
    options = {**laid.options, **deal.options, "assisted": "yes"}
    table = played(new(game, laid.players, seed=None, **options), deal.moves)
    save = replace(seating.begin(table, dealt=seating.can_deal(game)), kept=(deal.kept,))
    dealt = (0,) if deal.moves else ()
    return shell.shelf.start(replace(save, unasked=dealt, notes={LearnEntry.note: True}))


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
