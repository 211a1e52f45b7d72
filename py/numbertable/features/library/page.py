"""The list of stored games: resume, replay, export, import and delete."""

from numbertable.draw.controls import Offer, question
from numbertable.draw.faces import known_as, playing_as
from numbertable.draw.nodes import does
from numbertable.engine.addresses import Route
from numbertable.engine.errors import RecordError
from numbertable.engine.players import Player, level_faced
from numbertable.engine.steps import Progress, finish
from numbertable.features.by_link.entry import gathered, listing_of
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing, Unreadable
from numbertable.ui.export import offer_export, offer_remains
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.ui.tasks import breathe, patiently
from numbertable.words import Phrase

from .backup import offer_safety, room_offer, save_backup
from .draw import library
from .importing import ImportDialog

AT_A_TIME = 20


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    async def read(progress: Progress) -> Page:
        await patiently(shell.shelf.reading(), progress)
        await breathe()
        return LibraryPage(shell, importing=route is Route.IMPORT)

    return LoadingPage(shell, shell.say("games.reading"), read)


class LibraryPage(Page):
    lists_games = True

    def __init__(self, shell: Shell, *, importing: bool) -> None:
        super().__init__(shell)
        self._most = AT_A_TIME
        self._importing = importing
        self._import = ImportDialog(shell)
        self._copies: dict[int, list[Entry]] = {}  # As drawn: another tab may change a number.

    def enter(self) -> None:
        if self._importing:
            self.shell.browser.set_address(Route.GAMES.at())
            self.ask_for_import()

    def leave(self) -> None:
        if self._import.done is not None:
            self.shell.tell(Phrase("import.stopped"))

    def draw(self) -> Drawing:
        say, (kept, deleted) = self.shell.say, self.shell.shelf.sorted_out()
        games, binned = gathered([entry for entry in kept if entry.is_listed]), gathered(deleted)
        self._copies = {copies[0].number: copies for copies in (*games, *binned)}
        lists = list(map(self._listing, games)), list(map(self._listing, binned))
        sealed, room = any(copies[0].is_sealed for copies in games), room_offer(self.shell).action
        whose, done = playing_as(say, self.shell.people), self._import.done
        node = library(say, *lists, self._most, done, self, sealed=sealed, room=room, whose=whose)
        return Drawing("games", node, say("games.title"), insist=True)

    def _listing(self, copies: list[Entry]) -> Listing | Unreadable:
        """Everyone's games are listed. Another person's game alone is told under their name."""
        listed, people, (owner, *_) = listing_of(copies), self.shell.people, copies[0].people
        if isinstance(listed, Unreadable) or listed.guest or owner == people.playing:
            return listed
        name = Player(known_as(self.shell.say, people[owner]))
        players = tuple(each if each.level else name for each in listed.players)
        alone = level_faced(listed.players)
        return listed._replace(players=players, anothers=True) if alone else listed

    def show_more(self) -> None:
        self._most += AT_A_TIME

    def delete(self, number: int) -> None:
        copies = self._copies[number]
        try:
            for entry in copies:
                self.shell.shelf.delete(entry.key, waits=False)
        except OSError:  # Even the mark of a deleted game needs room.
            self._restore(copies)
            self._ask_to_purge(copies, binned=False)
            return
        restore = Offer(Phrase("games.restore"), does("restore", lambda: self._restore(copies)))
        self.shell.tell(Phrase("games.was-deleted"), restore)

    def restore(self, number: int) -> None:
        self._restore(self._copies[number])

    def _restore(self, copies: list[Entry]) -> None:
        for entry in copies:
            self.shell.shelf.restore(entry.key)
        self.shell.dismiss()

    def ask_to_purge(self, number: int) -> None:
        self._ask_to_purge(self._copies[number], binned=True)

    def _ask_to_purge(self, copies: list[Entry], *, binned: bool) -> None:
        say, shelf = self.shell.say, self.shell.shelf

        def purge() -> None:
            self.shell.close_dialog()
            self.shell.dismiss()
            # Another tab may have brought it back meanwhile.
            finish(shelf.purging([e for e in copies if not binned or shelf.is_deleted(e.key)]))

        why = [] if binned else [say("games.purge.full")]
        why.append(say("games.purge.sealed" if copies[0].is_sealed else "games.purge.why"))
        title, yes = say("games.purge.title"), does("purge-now", purge)
        asking = question(say, title, why, say("games.purge.no"), say("games.purge"), yes)
        self.shell.open_dialog(lambda: asking)

    def export(self, number: int) -> None:
        if entry := self.shell.shelf.entry(self._copies[number][0].key):
            try:
                offer_export(self.shell, entry, entry.open().table)
            except RecordError:
                offer_remains(self.shell, entry)

    def export_all(self) -> None:
        save_backup(self.shell)

    def offer_safety(self) -> None:
        offer_safety(self.shell)

    def ask_for_import(self) -> None:
        self._import.open()
