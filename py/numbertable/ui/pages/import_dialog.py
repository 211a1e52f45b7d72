"""Importing files or pasted text. Nothing is stored until everything has been read."""

import re
from collections import Counter
from collections.abc import Coroutine
from functools import reduce
from typing import Any

from pyodide.ffi import JsException

from numbertable.draw.library import importing
from numbertable.draw.nodes import Node
from numbertable.engine.errors import RecordError, excerpt
from numbertable.engine.lines import check_file_size
from numbertable.engine.steps import between
from numbertable.flow.arrival import Fate
from numbertable.flow.export import NOTES
from numbertable.flow.importing import Parcel, unpack
from numbertable.flow.intake import take_in
from numbertable.flow.settings import WARNED
from numbertable.ui import browser
from numbertable.ui.dom import find
from numbertable.ui.pages.page import Page
from numbertable.ui.patience import breathe, patiently
from numbertable.words import Phrase, sentences

READING = 0.85  # Of the progress bar. The rest is storing.
FATES = {
    Fate.ADDED: "import.done",
    Fate.ADVANCED: "import.advanced",
    Fate.PARTED: "import.parted",
    Fate.KNOWN: "import.known",
}


class ImportDialog:
    def __init__(self, page: Page) -> None:
        self._page, self._shell = page, page.shell
        self._problem: Phrase | None = None
        self._done: float | None = None

    @property
    def done(self) -> float | None:
        """How far the import under way has come, if there is one."""
        return self._done

    def open(self) -> None:
        self._problem = None
        self._shell.open_dialog(self._draw)

    def _draw(self) -> Node:
        say = self._shell.say
        problem = say.say(self._problem or "")
        return importing(say, problem, self._done, self._read_text, self._read_files)

    def _show(self, done: float) -> None:
        before, self._done = self._done or 0, done
        if find("#dialog").open:
            self._shell.draw_dialog()
        elif int(done * 20) > int(before * 20):  # The whole list is dearer to draw.
            self._shell.draw()

    def _read_text(self) -> None:
        text = find("#pasted").value
        # An installed app has no address bar, so this is also its way to open other links.
        if len(text) < 5000 and (link := re.search(r"#(?:puzzle|daily|table)/[-\w/=]+", text)):
            self._shell.go(link[0])
        elif "#turn" in text and NOTES not in text:  # A backup has such links in its notes.
            from numbertable.engine.letters import letter_in

            self._shell.go(letter_in(text) or "#turn")
        else:
            self._start(self._pasted(text))

    def _read_files(self) -> None:
        field = find("#files")
        files = list(field.files)
        field.value = ""  # So that the same file can be chosen again, once it is mended.
        if files:
            self._start(self._chosen(files))

    def _start(self, reading: Coroutine[object, None, list[Parcel]]) -> None:
        self._problem, self._done = None, 0.0
        self._shell.dismiss()
        self._page.run("import", self._import(reading))

    async def _pasted(self, text: str) -> list[Parcel]:
        return [await patiently(between(0, READING, unpack(text, pasted=True)), self._show)]

    async def _chosen(self, files: list[Any]) -> list[Parcel]:
        parcels, share = [], READING / len(files)
        for index, file in enumerate(files):
            try:
                check_file_size(file.size)
                steps = unpack((await file.arrayBuffer()).to_bytes(), pasted=False)
                stretch = between(index * share, (index + 1) * share, steps)
                parcels.append(await patiently(stretch, self._show))
            except (RecordError, JsException) as error:
                cause = error.message if isinstance(error, RecordError) else Phrase("import.unread")
                where = Phrase("import.in-file", file=excerpt(file.name), cause=cause)
                raise RecordError(where) from None
        return parcels

    async def _import(self, reading: Coroutine[object, None, list[Parcel]]) -> None:
        shell = self._shell
        try:
            parcels = await reading
        except RecordError as error:
            self._problem, self._done = error.message, None
            shell.open_dialog(self._draw)  # It may have been closed meanwhile.
            return
        fates: Counter[Fate] = Counter()
        for parcel in parcels:  # Each by itself, since two files may hold the same game.
            storing = between(READING, 1, take_in(shell.shelf, parcel.arrivals))
            fates += await patiently(storing, self._show)
            shell.settings.fill_in(parcel.settings)
            shell.achievements.join(parcel.progress)
        await patiently(shell.shelf.reading())
        await breathe()
        self._done = None
        if browser.is_installed():
            shell.settings[WARNED] = "yes"  # The games have been brought.
        shell.apply_settings()
        shell.close_dialog()
        shell.tell(_report(fates, [fault for parcel in parcels for fault in parcel.faults]))


def _report(fates: Counter[Fate], faults: list[Phrase]) -> Phrase:
    said = [Phrase(key, count=fates[fate]) for fate, key in FATES.items() if fates[fate]]
    if faults:
        said.append(Phrase("import.left-out", cause=faults[0]))
    first, *more = said or [Phrase("import.done", count=0)]
    return reduce(sentences, more, first)
