"""Importing files or pasted text. Nothing is stored until everything has been read."""

from collections import Counter
from collections.abc import Coroutine, Sequence
from functools import partial, reduce

from numbertable.draw.controls import button, working
from numbertable.draw.naming import known_as
from numbertable.draw.nodes import Child, Field, does, h
from numbertable.engine.errors import RecordError, excerpt
from numbertable.engine.records.lines import check_file_size
from numbertable.engine.records.messages import address_in
from numbertable.engine.steps import Steps
from numbertable.features.by_link.delivery import bring_in, comparable
from numbertable.features.by_link.entry import Matches, gathered, progress
from numbertable.storage.export import NOTES, ChosenFile
from numbertable.storage.merging import Arrival, Fate, Merger
from numbertable.storage.people import LIMIT
from numbertable.storage.settings import WARNED
from numbertable.storage.shelf import Shelf
from numbertable.ui.page import Shell
from numbertable.ui.tasks import breathe, patiently
from numbertable.words import Phrase, sentences
from numbertable.words.names import isolated

from .backup import room_offer
from .owners import welcome
from .unpacking import Parcel, unpacked

READING = 0.85  # Of the progress bar. The rest is storing.
NAMED = 2  # Faults, so that the notice fits a phone.


class ImportDialog:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._problem: Phrase | None = None
        self.done: float | None = None  # How far the import under way has come, if there is one.

    def open(self) -> None:
        self._problem = None
        self._shell.show(self._shell.say("import.title"), self._draw)
        self._shell.worker.start()

    def _draw(self) -> Child:
        say, chosen = self._shell.say, Field("files", lambda _: self._read_files())
        files = h("input", control=chosen, id="files", type="file", multiple=True)
        pasted = h("textarea", id="pasted", label=say("import.paste"), spellcheck="false")
        go = button(say("import.go"), does("paste", self._read_text), primary=True)
        ways = h("div.buttons", go, h("label.button.file", say("import.file"), files), key="ways")
        alert = h("p.alert", say.say(self._problem or ""), role="alert")
        below = ways if self.done is None else working(say("import.reading"), self.done)
        return h("p", say("import.paste")), pasted, alert, below

    def _show(self, start: float, end: float, part: float) -> None:
        before, self.done = self.done or 0, start + part * (end - start)
        # The whole list is dearer to draw than the dialog.
        if not self._shell.draw_dialog() and int(self.done * 20) > int(before * 20):
            self._shell.draw()

    def _read_text(self) -> None:
        self._start(self._pasted(self._shell.browser.text_in("#pasted")))

    def _read_files(self) -> None:
        if files := self._shell.browser.take_files("#files"):
            self._start(self._chosen(files))

    def _start(self, reading: Coroutine[object, None, list[Parcel]]) -> None:
        self._problem, self.done = None, 0.0
        self._shell.dismiss()
        self._shell.tasks.start("import", self._import(reading))

    async def _unpack(self, data: str | bytes, index: int = 0, count: int = 1) -> Parcel:
        job = partial(unpacked, data, pasted=isinstance(data, str))
        show = partial(self._show, READING * index / count, READING * (index + 1) / count)
        if isinstance(parcel := await self._shell.worker.watch(job, show), RecordError):
            raise parcel
        return parcel

    async def _pasted(self, text: str) -> list[Parcel]:
        """An installed app has no address bar, so this is also its way to open other links."""
        try:
            return [await self._unpack(text)]
        except RecordError as error:
            # The links in a backup's notes are the player's own.
            holds_no_game = error.reason.key == "import.nothing" and NOTES not in text
            if not (address := holds_no_game and address_in(text)):
                raise
        self.done = None
        self._shell.go(address)
        return []

    async def _chosen(self, files: list[ChosenFile]) -> list[Parcel]:
        parcels = []
        for index, file in enumerate(files):
            try:
                check_file_size(file.size)
                parcels.append(await self._unpack(await file.read(), index, len(files)))
            except (RecordError, OSError) as error:
                cause = error.message if isinstance(error, RecordError) else Phrase("import.unread")
                where = Phrase("import.in-file", file=excerpt(file.name), cause=cause)
                raise RecordError(where) from None
        return parcels

    async def _import(self, reading: Coroutine[object, None, list[Parcel]]) -> None:
        shell = self._shell
        try:
            parcels = await reading
        except RecordError as error:
            self._problem, self.done = error.message, None
            shell.show(shell.say("import.title"), self._draw)  # It may have been closed meanwhile.
            return
        if not parcels:
            return
        fates: Counter[Fate] = Counter()
        before = {each.key for each in shell.people.all()}
        async with shell.browser.turn_at("number-table:import"):  # Or both tabs count each game.
            for parcel in parcels:  # Each by itself, since two files may hold the same game.
                arrivals = welcome(parcel, shell.shelf, shell.people, shell.settings)
                storing = take_in(shell.shelf, arrivals)
                fates += await patiently(storing, partial(self._show, READING, 1))
            await patiently(shell.shelf.reading())
            await breathe()
        self.done = None
        if shell.browser.is_installed:
            shell.settings[WARNED] = "yes"  # The games have been brought.
        shell.apply_settings()
        shell.close_dialog()
        is_stored = not shell.shelf.cannot_save  # If not, the shell's warning offers to make room.
        notes = is_stored and any(parcel.people for parcel in parcels)
        report = _report(fates, [fault for each in parcels for fault in each.faults], notes=notes)
        came = [each for each in shell.people.all() if each.key not in before]
        if names := tuple(isolated(known_as(shell.say, e)) for e in came if not e.removed):
            report = sentences(report, Phrase("import.people", names=names, count=len(names)))
        if len(names) < len(came) and len(shell.people.here()) >= LIMIT:
            report = sentences(report, Phrase("import.no-room", limit=LIMIT))
        shell.tell(report, room_offer(shell) if fates[Fate.UNSTORED] and is_stored else None)


def _report(fates: Counter[Fate], faults: list[Phrase], *, notes: bool) -> Phrase:
    said = [Phrase(f"import.{fate.value}", count=fates[fate]) for fate in Fate if fates[fate]]
    if notes and not said:
        said.append(Phrase("import.only-notes"))
    if faults:
        said.append(Phrase("import.left-out", cause=reduce(sentences, faults[:NAMED])))
    if faults[NAMED:]:
        said.append(Phrase("import.more-faults", count=len(faults) - NAMED))
    first, *more = said or [Phrase("import.added", count=0)]
    return reduce(sentences, more, first)


def take_in(shelf: Shelf, arrivals: Sequence[Arrival]) -> Steps[Counter[Fate]]:
    """Store the games, and count what became of them."""
    merger, matches, remains = Merger(shelf), Matches(), set()
    for entry in (entry for each in shelf.sorted_out() for entry in each):
        merger.note(entry)
        remains.add(entry.remains)
        matches.add(comparable(shelf, entry))
        yield 0.0
    fates: Counter[Fate] = Counter()
    arrived = {arrival.entry: arrival for arrival in arrivals}
    for copies in (games := gathered(list(arrived))):
        try:
            if not (new := copies[0]).fault:
                fates[_take(shelf, merger, matches, [arrived[each] for each in copies])] += 1
            elif new.remains in remains:
                fates[Fate.KNOWN] += 1
            else:  # It is kept as it is, until a version comes that can read it.
                shelf.add(new.text, new.key, importing=True)
                fates[Fate.ADDED] += 1
        except OSError:
            fates[Fate.UNSTORED] += 1
        yield fates.total() / len(games)
    return fates


def _take(shelf: Shelf, merger: Merger, matches: Matches, copies: list[Arrival]) -> Fate:
    """One game. Only a match by link can come as several copies, or be here as another."""
    new = copies[0].entry
    here = matches.copies_of(new)
    before = [progress(each) for each in here if not shelf.is_deleted(each.key)]
    fates = []
    for arrival in copies:
        if not arrival.entry.is_local:
            fates.append(bring_in(shelf, arrival))
        elif not any(each.whole for each in here):
            fates.append(merger.take(arrival))
    if Fate.PARTED in fates:
        return Fate.PARTED
    if not here:
        return fates[0]
    for each in here:
        shelf.restore(each.key, waits=False)
    if not before:
        return Fate.ADDED
    return Fate.ADVANCED if progress(new) > max(before) else Fate.KNOWN
