"""The ladder's rungs: which have been beaten, which comes next, and the game that begins on one.

A newcomer plays one round with dealt cards, one with their own, and then a match. Learn is a real
game on the lowest rung and a chosen deal, whose note gives it tips and no cup.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from numbertable.draw.scene import Learning, surface_of
from numbertable.engine.errors import RecordError, Refusal
from numbertable.engine.game import games, style_called
from numbertable.engine.options import Count
from numbertable.engine.players import CAST, LEVELS, Player, Rung, level_faced
from numbertable.engine.table import Table, game_of, new, played
from numbertable.engine.thinking import choose, ladder
from numbertable.flow import seating
from numbertable.flow.sitting import Sitting
from numbertable.storage.entry import Entry
from numbertable.storage.fields import Fields, Notebook
from numbertable.storage.listing import Listing, Unreadable
from numbertable.storage.people import FIRST
from numbertable.storage.save import Save, new_seed
from numbertable.ui.page import Shell, seat_names
from numbertable.words import Phrase

from .results import outcome_of

NEXT = "next"  # In an address, in place of a rung's name.
DEALT, SHORT, FULL = range(3)  # The stages, by the number of games finished.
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
    progress.add(beaten=dict.fromkeys(won, True))


def keeps_losing(table: Table, latest_first: Iterable[Entry]) -> bool:
    """Whether the person does whose game has just ended."""
    over = [entry for entry in latest_first if entry.over and not entry.guest]
    listings = (entry.listing for entry in over if entry.people == over[0].people)
    alike = (e for e in listings if isinstance(e, Listing) and e.game == table.game)
    run = list(islice((each for each in alike if level_faced(each.players)), RUN))
    lost = (each for each in run if outcome_of(each._replace(assisted=False)) == "lost")
    return sum(each.players[1:] == table.players[1:] for each in lost) == RUN


class LearnEntry(Entry):
    note = "learn"

    def _listed(self, table: Table) -> Listing:
        return super()._listed(table)._replace(fact=Phrase("ways.learn"))


def games_finished(shell: Shell, game: str, most: int, key: str = "") -> int:
    """Played to their end, up to `most`. A cup stands for one, since games can be deleted."""
    beaten = shell.people.progress(key := key or shell.people.playing).part("beaten")
    if (cups := sum(cup.startswith(f"{game}/") for cup in beaten)) >= most:
        return most
    over = (entry.listing for entry, _ in shell.shelf.games_of(key, game) if entry.over)
    finished = (each for each in over if isinstance(each, Unreadable) or each.resigned is None)
    return max(len(list(islice(finished, most))), cups)


def tips_for(shell: Shell, game: str) -> tuple[str, ...]:
    """The values of the setting under which a game has tips. One newcomer at it is enough."""
    if not surface_of(game).learn:
        return ()
    keys = shell.people.seated or [shell.people.playing]
    willing = [key for key in keys if shell.settings.of(key, "tips") != "off"] or keys
    return ("on",) if all(games_finished(shell, game, 1, k) for k in willing) else ("on", "first")


def stage(shell: Shell, game: str) -> int:
    return FULL if shell.settings["tips"] == "off" else games_finished(shell, game, FULL)


def shortest(game: str) -> dict[str, str]:
    """The options that say how long a game is, at their least."""
    return {option.key: "1" for option in games()[game].options if type(option) is Count}


def game_at(shell: Shell, game: str, words: Sequence[str]) -> Save:
    """The new game of `#play/GAME/…`. Raises `RecordError`, which lists the styles."""
    names = seat_names(shell, game)
    level = next((each for each in LEVELS if each in words[:1]), None)
    asked = "/".join(words[bool(level) :])
    try:
        style = style_called(games()[game], asked) if asked not in ("", NEXT) else None
    except Refusal as refusal:
        raise RecordError(refusal.reason) from None
    last = seating.last_set_up(shell.settings, game, "solo")
    if level or (not asked and last.table):
        rival = Player(CAST.get(style or "", ""), level, style) if level else None
        table = seating.against_computer(last, game, _name(shell, game), names, rival)
        return seating.begin(table, shell.people.playing, dealt=last.dealt)
    led = (rung for rung in ladder(game) if rung[0].style == style)
    rung = next(led) if style else next_rung(shell.progress, game)
    reached = stage(shell, game)
    table = _laid(shell, game, rung, shortest(game) if reached < FULL else {})
    dealt = reached == DEALT and seating.can_deal(game)
    return seating.begin(table, shell.people.playing, dealt=dealt)


def _name(shell: Shell, game: str) -> str:
    """That of whoever is playing. The first person may have typed one before there were people."""
    key = shell.people.playing
    typed = seating.last_set_up(shell.settings, game, "solo").names if key == FIRST else []
    return shell.people[key].name.strip() or "".join(typed)


def _laid(shell: Shell, game: str, rung: Rung, options: dict[str, str]) -> Table:
    names = seat_names(shell, game)
    seated = zip(rung, names[1:], strict=True)
    rivals = [Player(each.name or own, each.level, each.style) for each, own in seated]
    return seating.lay_today(game, [Player(_name(shell, game) or names[0]), *rivals], options)


def under_way(shell: Shell, game: str) -> int | None:
    """A newcomer who presses the main button again is looking for the game that they left."""
    begun = shell.shelf.games_of(shell.people.playing, game)
    for entry, table in begun if stage(shell, game) == DEALT else ():
        if not (entry.untouched or entry.note or entry.fault) and rung_at(game, table.players) == 0:
            return entry.number
    return None


def learn(shell: Shell, game: str, deal: Learning) -> int:
    """The number of the unfinished game of Learn, or else of a new one."""
    for entry, _ in shell.shelf.games_of(shell.people.playing, game):
        if isinstance(entry, LearnEntry) and not entry.over and entry.loads:
            return entry.number
    laid = _laid(shell, game, ladder(game)[0], {})
    # The record says that it is assisted, so that no copy of it earns a cup either.
    options = {**laid.options, **deal.options, "assisted": "yes"}
    table = played(new(game, laid.players, seed=None, **options), deal.moves)
    save = seating.begin(table, shell.people.playing, dealt=seating.can_deal(game))
    dealt = (0,) if deal.moves else ()
    notes: Fields = {LearnEntry.note: True}
    return shell.shelf.start(replace(save, kept=(deal.kept,), unasked=dealt, notes=notes))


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
