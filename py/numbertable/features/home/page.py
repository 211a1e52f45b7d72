"""Home. Its tiles are fixed markup, which is there before Python is; this adds the rest."""

from collections.abc import Iterable, Iterator
from itertools import islice

from numbertable.draw.controls import button, link, note
from numbertable.draw.nodes import Node, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.game import games
from numbertable.features.by_link.entry import gathered, listing_of
from numbertable.features.daily.results import Days, streak
from numbertable.features.ladder.cups import recall_wins
from numbertable.features.ladder.draw import next_up
from numbertable.features.ladder.rungs import next_rung
from numbertable.features.library.backup import offer_safety
from numbertable.storage.listing import Listing, Unreadable
from numbertable.storage.settings import ASKED, WARNED
from numbertable.ui.page import Drawing, Page
from numbertable.ui.tasks import breathe, patiently
from numbertable.words import Phrase

from .draw import carry_on, faces, to_resume, today_status


def _readable(listings: Iterable[Listing | Unreadable]) -> Iterator[Listing]:
    return (listed for listed in listings if isinstance(listed, Listing))


class HomePage(Page):
    lists_games = True
    _warning = False  # That the browser may clear the games.

    def enter(self) -> None:
        if not (self.shell.settings[WARNED] and self.shell.settings[ASKED]):
            self.shell.tasks.start("warn", self._warn())
        self.shell.tasks.start("look", self._look_about())

    async def _look_about(self) -> None:
        await self.shell.clock.painted()
        await patiently(self.shell.shelf.reading())
        await breathe()
        recall_wins(self.shell.people, self.shell.shelf.entries(), self.shell.people.playing)
        await breathe()
        while True:
            self.shell.draw()
            await self.shell.clock.midnight()

    async def _warn(self) -> None:
        """Once, when there is something to lose, but not in the middle of a first game."""
        own = [e for e in self.shell.shelf.entries() if e.moves and not (e.untouched or e.guest)]
        learning = self.shell.settings["tips"] == "first" and len(own) == 1
        played = any(not learning or e.over or not e.is_local for e in own)
        played = played or Days(self.shell.progress).has_any
        settings, browser = self.shell.settings, self.shell.browser
        if not played or self.shell.shelf.cannot_save:
            return
        if not settings[ASKED]:  # Firefox puts this question to the player, each time.
            settings[ASKED] = "yes"
            await browser.ask_to_keep_storage()
        if not (settings[WARNED] or browser.is_installed or await browser.will_keep_storage()):
            self._warning = True
            settings[WARNED] = "yes"

    def _advice(self, *, empty: bool) -> Node | None:
        say = self.shell.say
        if self._warning:
            keep = button(say("keep.offer"), does("keep", lambda: offer_safety(self.shell)))
            return h("div.notice", h("p", say("keep.warning")), keep)
        # Safari gives an app on the home screen none of what the browser has stored.
        browser = self.shell.browser
        if empty and not self.shell.settings[WARNED] and browser.is_safari and browser.is_installed:
            bring = link(say("keep.bring"), Route.IMPORT.at())
            return note(say, Phrase("keep.empty"), bring, does("advised", self._dismiss))
        return None

    def _dismiss(self) -> None:
        self.shell.settings[WARNED] = "yes"

    def _tap_face(self, key: str) -> None:
        """That of whoever is playing already leads to everyone's page."""
        if key == self.shell.people.playing:
            self.shell.go(Route.PEOPLE.at())
        else:
            self.shell.people.switch(key)
            self.shell.tasks.start("look", self._look_about())

    def draw(self) -> Drawing:
        say, entries = self.shell.say, self.shell.shelf.entries()
        begun = [entry for entry in entries if entry.moves and not entry.untouched]
        people = self.shell.people
        playing, going = people.playing, (e for e in begun if e.is_local and not e.over)
        own = [entry for entry in going if playing in entry.people or entry.guest]
        latest = [*islice(_readable(entry.listing for entry in own), 1)]
        more = len(own) - 1
        if far := {entry for entry in begun if not entry.is_local}:
            # A friend may be waiting on any game by link, however long it has lain.
            matches = _readable(listing_of(each) for each in gathered(entries) if each[0] in far)
            letters = [each for each in matches if not each.over or (each.due and each.due.own)]
            latest[:0], more = letters, more + len(letters)
        advice = self._advice(empty=not begun)
        insets = [("advice", advice), ("faces", faces(say, people.here(), playing, self._tap_face))]
        progress, now = self.shell.progress, self.shell.clock.now()
        earned = Days(progress).earned()
        insets.append(("today-status", today_status(say, now.day in earned, streak(earned, now))))
        insets += [(f"next-{game}", next_up(say, next_rung(progress, game))) for game in games()]
        # The first is one in which it is this player's turn, if there is any.
        latest.sort(key=lambda listed: listed.waits_for_another)
        insets.append(("first", carry_on(say, latest[0]) if latest else None))
        others = to_resume(say, more, latest[1:]) if more > 0 and not advice else None
        return Drawing("home", others, focus="#home-title", insets=insets)
