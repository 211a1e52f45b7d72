"""Making room in the browser's storage, in one step."""

from numbertable.draw.dialogs import Offer
from numbertable.draw.nodes import does
from numbertable.features.by_link.matches import gathered
from numbertable.features.ladder.rungs import note_wins
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing
from numbertable.ui.export import save_file
from numbertable.ui.page import Shell
from numbertable.ui.tasks import patiently
from numbertable.words import Phrase

from . import draw_backup
from .backup import made_backup, showing_progress


def _is_done_with(entry: Entry) -> bool:
    return entry.over and isinstance(listed := entry.listing, Listing) and not listed.due


def room_offer(shell: Shell, *, at_table: bool = False) -> Offer:
    """At a table, the latest game stays, since it may be the one on show."""

    async def ask() -> None:
        file = await made_backup(shell)  # First, so that its button can answer within its tap.
        kept, deleted = shell.shelf.sorted_out()
        kept = kept[at_table:]
        games = [each for each in gathered(kept) if _is_done_with(each[0])]
        games += [each for each in gathered(deleted) if not each[0].is_sealed]
        unbegun = [entry for entry in kept if not entry.is_listed and entry.is_local]
        spare = [entry for copies in games for entry in copies] + unbegun

        def clear() -> None:
            note_wins(shell.progress, kept)
            shell.tasks.start("room", cleared())

        async def cleared() -> None:
            show = showing_progress(shell, shell.say("room.title"), shell.say("room.clearing"))
            gone = await patiently(shell.shelf.purging(spare), show)
            shell.close_dialog()
            shell.tell(Phrase("room.made", count=sum(each[0].key in gone for each in games)))

        asking = draw_backup.room(shell.say, len(games), lambda: save_file(shell, file), clear)
        shell.open_dialog(lambda: asking)

    return Offer(Phrase("room.title"), does("room", lambda: shell.tasks.start("room", ask())))
