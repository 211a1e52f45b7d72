"""Looking after the stored games: making a backup, and making room after one."""

import time
from collections.abc import Callable
from functools import partial

from numbertable.draw.controls import Offer, button, warning, working
from numbertable.draw.nodes import Node, does, h
from numbertable.engine.steps import R, Steps
from numbertable.features.by_link.entry import gathered
from numbertable.features.ladder.cups import recall_wins
from numbertable.storage.entry import Entry
from numbertable.storage.export import File, comment, noted
from numbertable.storage.fields import read_fields
from numbertable.storage.listing import Listing
from numbertable.storage.people import FIRST, new_key
from numbertable.ui.export import Copier, save_file
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently
from numbertable.words import Phrase

FORMAT = 1
BACKUP = "# backup: "
UNREADABLE = "#| "
SEALS = "# Keep this file to yourself: it holds your hands in games by link.\n"
_REPLAYED = ("format", "record", "to_move", "winner", "resigned")  # An import works these out.


def backup(shell: Shell) -> Steps[File]:
    """Settings and people, then the games, latest first."""
    entries, texts, stored = [], [], shell.shelf.entries()
    settings, people = shell.settings, shell.people
    for done, entry in enumerate(stored):
        yield done / len(stored)
        if entry.is_listed:
            entries.append(entry)
            texts.append(_written(entry))
    games = sum(not entry.fault for entry in entries)
    if not people[FIRST].ids:  # Every device has a first person, so their key tells nothing.
        people.keep(people[FIRST]._replace(ids=(new_key(),)))
    everyone = {
        p.key: p.written() | {"progress": people.progress(p.key).read()} for p in people.all()
    }
    first = everyone[FIRST].pop("progress")  # It lies where it did before there were people.
    others = {"settings": settings.chosen(), "progress": first, "people": everyone}
    head = comment(BACKUP, {"format": FORMAT, "games": games} | others)
    head += SEALS * any(entry.is_sealed for entry in entries)
    return File(f"number-table-backup-{time.strftime('%Y-%m-%d')}.txt", "\n".join([head, *texts]))


def _written(entry: Entry) -> str:
    if entry.fault:
        return "".join(f"{UNREADABLE}{line}\n" for line in entry.remains.splitlines())
    fields = {k: value for k, value in read_fields(entry.text).items() if k not in _REPLAYED}
    # A note that holds moves has a line of its own, so that the count of moves tells if it is lost.
    moves = {} if entry.is_local else {entry.note: fields.pop(entry.note)}
    return noted(entry.record, {"id": entry.identity} | fields, moves)


async def _working(shell: Shell, title: str, words: str, steps: Steps[R]) -> R:
    def show(done: float) -> None:
        shell.show(shell.say(title), working(shell.say(words), done))

    return await patiently(steps, show)


def _with_backup(shell: Shell, then: Callable[[File], None]) -> None:
    """It is made first, so that a button which saves it can answer within its tap."""

    async def make() -> None:
        then(await _working(shell, "keep.backup", "keep.making", backup(shell)))

    shell.tasks.start("backup", make())


def _saving(shell: Shell, file: File) -> Node:
    save = does("backup", lambda: save_file(shell, file))
    return button(shell.say("keep.backup"), save, primary=True)


def save_backup(shell: Shell) -> None:
    def save(file: File) -> None:
        shell.close_dialog()
        save_file(shell, file)

    _with_backup(shell, save)


def offer_safety(shell: Shell) -> None:
    _with_backup(shell, partial(_safety, shell))


def _safety(shell: Shell, file: File) -> None:
    say, copier = shell.say, Copier(shell, file.text, "keep.not-copied")
    seals = any(entry.is_sealed for entry in shell.shelf.entries()) and warning(say("keep.seals"))
    saving = h("div.buttons", _saving(shell, file))
    by_file = h("section.advice", saving, h("p.quiet", say("keep.holds")), seals)
    copy = does("copy-backup", lambda: copier.copy(then_show="#dialog[open] li:last-child"))

    def by_app() -> Node:
        copying = button(say("keep.copy"), copy), " ", h("b", copier.outcome, role="status")
        steps = (h("li", step) for step in (copying, say("keep.app.add"), say("keep.app.paste")))
        why = h("h3", say("keep.app")), h("p", say("keep.app.why"))
        return h("section.advice", why, h("ol", steps))

    in_a_tab = not shell.browser.is_installed
    shell.show(
        say("keep.title"), in_a_tab and h("p", say("keep.why")), by_file, in_a_tab and by_app
    )


def room_offer(shell: Shell, *, at_table: bool = False) -> Offer:
    """At a table, the latest game stays, since it may be the one on show."""
    ask = partial(_ask_to_clear, shell, at_table)
    return Offer(Phrase("room.title"), does("room", lambda: _with_backup(shell, ask)))


def _is_done_with(entry: Entry) -> bool:
    return entry.over and isinstance(listed := entry.listing, Listing) and not listed.due


def _ask_to_clear(shell: Shell, spared: int, file: File) -> None:
    say, (kept, deleted) = shell.say, shell.shelf.sorted_out()
    kept = kept[spared:]
    games = [each for each in gathered(kept) if _is_done_with(each[0])]
    games += [each for each in gathered(deleted) if not each[0].is_sealed]
    unbegun = [entry for entry in kept if not entry.is_listed and entry.is_local]

    async def clear() -> None:
        for person in shell.people.all():
            recall_wins(shell.people, kept, person.key)
        purging = shell.shelf.purging([entry for copies in games for entry in copies] + unbegun)
        gone = await _working(shell, "room.title", "room.clearing", purging)
        shell.close_dialog()
        shell.tell(Phrase("room.made", count=sum(each[0].key in gone for each in games)))

    agree, count = does("clear", lambda: shell.tasks.start("backup", clear())), len(games)
    clearing = count > 0 and button(say("room.clear", count=count), agree, weighty=True)
    why = (say("room.why", count=count), say("room.backup")) if games else [say("room.none")]
    buttons = h("div.buttons", _saving(shell, file), clearing)
    shell.show(say("room.title"), [h("p", line) for line in why], buttons)
