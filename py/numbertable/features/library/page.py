"""The list of stored games: resume, replay, export, import and delete."""

from collections.abc import Callable
from functools import partial

from numbertable.draw.controls import Offer, button, heading, warning, working
from numbertable.draw.naming import known_as, playing_as
from numbertable.draw.nodes import Action, Child, Node, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.players import Player, level_faced
from numbertable.engine.steps import Progress, finish
from numbertable.features.by_link.entry import gathered, listing_of
from numbertable.features.ladder.draw import results_table
from numbertable.features.ladder.results import results
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Unreadable
from numbertable.ui.export import offer_export
from numbertable.ui.loading import LoadingPage
from numbertable.ui.page import Drawing, Page, Shell
from numbertable.ui.tasks import breathe, patiently
from numbertable.words import Phrase

from .backup import offer_safety, room_offer, save_backup
from .draw import Listed, game_line, kept_buttons
from .importing import ImportDialog

AT_A_TIME = 20
Copies = list[Entry]  # Of one game, with the one to show first.
Shown = tuple[Listed, Copies]


def page_at(shell: Shell, route: Route, parts: list[str]) -> Page | str:
    async def read(progress: Progress) -> Page:
        await patiently(shell.shelf.reading(), progress)
        await breathe()
        return LibraryPage(shell, importing=route is Route.IMPORT)

    return LoadingPage(shell, shell.say("games.reading"), read)


def _on(game: Shown, name: str, run: Callable[[Copies], None]) -> Action:
    """It acts on the copies as they were drawn, since another tab may change a number."""
    return Action(name, str(game[0].number), partial(run, game[1]))


class LibraryPage(Page):
    lists_games = True

    def __init__(self, shell: Shell, *, importing: bool) -> None:
        super().__init__(shell)
        self._most = AT_A_TIME
        self._importing = importing
        self._import = ImportDialog(shell)

    def enter(self) -> None:
        if self._importing:
            self.shell.browser.set_address(Route.GAMES.at())
            self._import.open()

    def leave(self) -> None:
        if self._import.done is not None:
            self.shell.tell(Phrase("import.stopped"))

    def draw(self) -> Drawing:
        shell, say, done = self.shell, self.shell.say, self._import.done
        kept, deleted = shell.shelf.sorted_out()
        games = [(self._listing(each), each) for each in gathered([e for e in kept if e.is_listed])]
        binned = [(self._listing(each), each) for each in gathered(deleted)]
        going, over = [g for g in games if not g[0].over], [g for g in games if g[0].over]
        tools = (
            button(say("import.title"), does("import", self._import.open)),
            button(say("keep.backup"), does("export-all", lambda: save_backup(shell))),
            bool(over or binned) and button(say("room.title"), room_offer(shell).action),
        )
        whose, safety = playing_as(say, shell.people), does("keep", lambda: offer_safety(shell))
        node = h(
            "div.sheet-page",
            heading(say("games.title")),
            h("div.buttons", tools),
            any(copies[0].is_sealed for _, copies in games) and warning(say("keep.seals")),
            done is not None and working(say("import.reading"), done),
            not games and done is None and h("p.panel.quiet", say("games.none")),
            self._section("games.unfinished", going, self._kept),
            results_table(say, results(listed for listed, _ in games), whose),
            self._section("games.finished", over, self._kept),
            self._section("games.deleted", binned, self._deleted),
            h("p.quiet.footnote", say("games.where")),
            h("div.buttons", button(say("keep.title"), safety)),
        )
        return Drawing("games", node, say("games.title"), insist=True)

    def _section(self, title: str, games: list[Shown], line: Callable[[Shown], Node]) -> Child:
        say, lines = self.shell.say, h("ul.entries", map(line, games[: self._most]))
        more = len(games) > self._most and button(say("games.more"), does("more", self._show_more))
        return bool(games) and h("section.shelf", h("h2", say(title)), lines, more, key=title)

    def _kept(self, game: Shown) -> Node:
        actions = _on(game, "export", self._export), _on(game, "delete", self._delete)
        return game_line(self.shell.say, game[0], kept_buttons(self.shell.say, game[0], *actions))

    def _deleted(self, game: Shown) -> Node:
        say, listed = self.shell.say, game[0]
        if not isinstance(listed, Unreadable) and (listed.whole or not listed.over):
            listed = listed._replace(due=None)  # In the bin, it is nobody's turn.
        actions = _on(game, "restore", self._restore), _on(game, "purge", self._ask_to_purge)
        return game_line(
            say, listed, (button(say(f"games.{a.name}"), a, weighty=True) for a in actions)
        )

    def _listing(self, copies: Copies) -> Listed:
        """Everyone's games are listed. Another person's game alone is told under their name."""
        listed, people, (owner, *_) = listing_of(copies), self.shell.people, copies[0].people
        if isinstance(listed, Unreadable) or listed.guest or owner == people.playing:
            return listed
        name = Player(known_as(self.shell.say, people[owner]))
        players = tuple(each if each.level else name for each in listed.players)
        alone = level_faced(listed.players)
        return listed._replace(players=players, anothers=True) if alone else listed

    def _show_more(self) -> None:
        self._most += AT_A_TIME

    def _delete(self, copies: Copies) -> None:
        try:
            for entry in copies:
                self.shell.shelf.delete(entry.key, waits=False)
        except OSError:  # Even the mark of a deleted game needs room.
            self._restore(copies)
            self._ask_to_purge(copies, binned=False)
            return
        restore = Offer(Phrase("games.restore"), does("restore", lambda: self._restore(copies)))
        self.shell.tell(Phrase("games.was-deleted"), restore)

    def _restore(self, copies: Copies) -> None:
        for entry in copies:
            self.shell.shelf.restore(entry.key)
        self.shell.dismiss()

    def _ask_to_purge(self, copies: Copies, *, binned: bool = True) -> None:
        say, shelf = self.shell.say, self.shell.shelf

        def purge() -> None:
            self.shell.close_dialog()
            self.shell.dismiss()
            # Another tab may have brought it back meanwhile.
            finish(shelf.purging([e for e in copies if not binned or shelf.is_deleted(e.key)]))

        why = [] if binned else [say("games.purge.full")]
        why.append(say("games.purge.sealed" if copies[0].is_sealed else "games.purge.why"))
        yes = say("games.purge"), does("purge-now", purge)
        self.shell.ask(say("games.purge.title"), why, say("games.purge.no"), *yes)

    def _export(self, copies: Copies) -> None:
        if entry := self.shell.shelf.entry(copies[0].key):
            offer_export(self.shell, entry)
