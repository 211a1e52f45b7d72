"""A game whose moves are all made on this device: by its people, and by the computer."""

from collections.abc import Sequence
from dataclasses import replace

from numbertable.draw.controls import button, icon, no_tool, tool
from numbertable.draw.naming import known_as, naming
from numbertable.draw.nodes import Child, does
from numbertable.draw.scene import AnyScene, Parts, Prompt, surface_of
from numbertable.engine import thinking
from numbertable.engine.addresses import Route
from numbertable.engine.errors import IllegalMove
from numbertable.engine.game import Resign
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table, game_of, open_view
from numbertable.flow import seating
from numbertable.flow.screen import LEADS_ON, Kind, Screen, Takeback
from numbertable.flow.sitting import Sitting
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save, new_seed
from numbertable.storage.settings import PACES
from numbertable.ui.page import Shell
from numbertable.words import Catalogue, Phrase
from numbertable.words.names import isolated

from . import draw
from .source import Linger, Source

DEAL_PAUSE, LAYING_PAUSE = 0.3, 0.5
FORCED_PAUSE = 2.0  # Seconds in which to read why the page is about to move for someone.
SUMMARY_PAUSE = 4.0  # When there is nobody to press "continue".


def _sit(shell: Shell, save: Save) -> Sitting:
    has_room = shell.browser.has_room if surface_of(save.table.game).lies_flat else bool
    return Sitting(seating.taken_up(save, shell.people), has_room)


class DeviceSource(Source):
    secret = True
    help_costs = "help.no-cup"  # What a person alone is told before they take any.
    starts_at = ""  # The address that starts it again, if that is not just a new game at its table.

    def __init__(self, shell: Shell, number: int) -> None:
        self.stored = OpenSave(shell.shelf, number)
        self.number = 0  # That in the address.
        self.sitting = _sit(shell, self.stored.read())
        super().__init__(shell, self.sitting.table)
        alone = len(self.sitting.people) == 1 and not self.sitting.save.guest
        if len(people := self.sitting.save.people) > 1:
            shell.people.seated = people
        elif alone and shell.people.switch(people[0]):  # What it wins is its owner's.
            name = isolated(known_as(shell.say, shell.people[people[0]]))
            shell.tell(Phrase("table.switched", name=name))
        self.luck = self.sitting.save.seed  # The computer's.
        self._paused = self._cards_shown = False  # Both only where no person plays.

    def enter(self) -> None:
        self._renumber()
        self.shell.tasks.start("prepare", self._prepare())

    async def _prepare(self) -> None:
        await self.shell.clock.painted()
        if len(self.sitting.people) < len(self.players) or self.sitting.table.to_move is None:
            self.shell.worker.start()  # For the computer's moves, or for the review.

    # What is on show.

    def screen(self) -> Screen:
        screen, table = self.sitting.screen, self.sitting.table
        view = open_view(table) if self._cards_shown else screen.view
        aid = table.options["memory-aid"] == "on"
        screen = screen._replace(view=view, near=self.sitting.near, aid=aid)
        if not self.sitting.is_flat:
            return screen
        # Between two rounds there is no hand to peek at.
        return screen._replace(
            flat="face down" if self.sitting.private and not self.sitting.picking else "face up"
        )

    def public_view(self) -> View:
        return self.sitting.public

    def save(self) -> Save:
        return self.sitting.save

    def say(self) -> Catalogue:
        """Someone else's finished game is not told as the reader's."""
        theirs = self.sitting.save.guest and self.sitting.table.to_move is None
        return naming(self.shell.say, self.game, self.players, you=not theirs)

    @property
    def help_cost(self) -> str | None:
        options = self.sitting.table.options
        helped = options["assisted"] == "yes" or options["memory-aid"] == "on"
        return None if helped or len(self.sitting.people) != 1 else self.help_costs

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say, sitting = scene.say, self.sitting
        if scene.kind in LEADS_ON:
            beaten = game_of(sitting.table).beaten(sitting.public)
            if scene.kind is Kind.SUMMARY and sitting.people and beaten is not None:
                return draw.decided(say, self.page.proceed, lambda: self._resign(beaten))
            words, lay = (icon("flat"), say("flat.lay")), does("flat", self._lay_flat)
            flat = sitting.may_lie_flat and button(words, lay, weighty=True)
            return draw.leading_on(scene, self.page.proceed, len(sitting.made), parts, flat)
        if scene.kind is Kind.OVER:
            return Prompt(actions=draw.result_buttons(say, self.number, self.rematch, primary=True))
        if self._paused:
            resume = button(say("table.resume"), does("pause", self._toggle_pause))
            return Prompt(say("screen.paused"), actions=resume, style=".paused")
        if not sitting.people:
            return Prompt(actions=button(say("table.pause"), does("pause", self._toggle_pause)))
        unasked = scene.kind is Kind.WAITING and sitting.unasked_move()
        return Prompt(say.say(unasked.phrase) if unasked else None)

    def tools(self, scene: AnyScene, parts: Parts) -> Child:
        say, sitting, page = scene.say, self.sitting, self.page
        moves = draw.moves_tool(say, page.list_moves)
        if scene.kind is Kind.OVER:
            return moves
        undo = bool(sitting.people) and (
            draw.undo_tool(say, page.undo) if sitting.takeback else no_tool()
        )
        begun, playing = not sitting.save.untouched, bool(sitting.people)
        hint = draw.hint_tool(scene, say("tool.hint"), does("hint", page.ask_for_hint))
        give_up = does("give-up", lambda: self._ask_to_give_up(scene))
        giving_up = playing and tool("flag", say("tool.give-up"), give_up)
        if scene.flat:  # A hint tells of a hand.
            rules = tool("rules", say("shell.rules"), None, data_opens="rules")
            pick_up = does("lift", self._lay_flat, flat=False)
            lift = tool("hidden", say("flat.lift"), pick_up, weighty=True)
            hints = sitting.may_hint and not sitting.private and hint
            return undo, hints, parts.tools, moves, giving_up, rules, lift
        aid, cards = does("aid", self._ask_about_aid), does("cards", self._toggle_cards)
        memory = tool("eye", say("tool.aid"), aid, weighty=True, pressed=scene.aid)
        lay = tool("flat", say("flat.lay"), does("flat", self._lay_flat))
        return (
            undo or tool("eye", say("tool.cards"), cards, pressed=self._cards_shown),
            sitting.may_switch_aid and (memory if begun or scene.aid else no_tool()),
            sitting.may_hint and hint,
            parts.tools,
            moves if begun or not scene.tips else no_tool(),
            not sitting.private and sitting.may_lie_flat and lay,
            giving_up,
            playing and tool("turn", say("tool.restart"), does("restart", self._ask_to_restart)),
        )

    # What changes it.

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> int:
        number = len(self.sitting.made) + 1
        self.sitting.play(move, standing=standing, unasked=unasked)
        self.store()
        if self.sitting.table.to_move is None:
            self.shell.close_dialog()  # It is too late to give up, or to start again.
            self.shell.tasks.start("prepare", self._prepare())
        return number

    def _lay_flat(self, *, flat: bool = True) -> None:
        self.sitting.lay_flat(flat)
        self.store()
        self.page.put_down()

    def waits(self) -> bool:
        kind = self.sitting.screen.kind
        unattended = kind is Kind.SUMMARY and not self.sitting.people
        return not self._paused and (kind is Kind.WAITING or unattended)

    async def next_move(self, linger: Linger) -> int | None:
        sitting, clock = self.sitting, self.shell.clock
        if sitting.screen.kind is Kind.SUMMARY:
            await clock.pause(SUMMARY_PAUSE * PACES[self.shell.settings["pace"]])
            self.proceed()
            return None
        if unasked := sitting.unasked_move(luck=new_seed()):
            pause = FORCED_PAUSE if sitting.unasked_move(luck=None) else DEAL_PAUSE
            await clock.pause(LAYING_PAUSE if sitting.planned else pause)
            return self.play(unasked.move, unasked=True)
        await clock.pause(0.05)  # The move before is painted first.
        view, level, style = sitting.computer_turn()
        move = await self.shell.worker.run(thinking.choose, view, level, self.luck, style)
        await linger()
        return self.play(move)

    def proceed(self) -> None:
        self.sitting.proceed()
        self.store()

    def takeback(self) -> Takeback | None:
        return self.sitting.takeback

    def undo(self) -> bool:
        if undone := self.sitting.undo(agreed=True):
            self.store()
        return undone

    def note_help(self) -> None:
        self.sitting.mark_assisted()
        self.store()

    def kept(self) -> Sequence[str]:
        return self.sitting.save.kept

    def keep(self, kept: tuple[str, ...]) -> None:
        if kept != self.kept() and any((*kept, *self.kept())):
            self.sitting.save = replace(self.sitting.save, kept=kept)
            self.store()

    def put_down(self) -> None:
        self.sitting.put_down()
        self.shell.close_dialog()

    def rematch(self, table: Table | None = None) -> None:
        """At the same table, unless another is given."""
        table = table or seating.rematch(self.sitting.table)
        people = self.shell.people.seated or [self.shell.people.playing]
        save = seating.begin(table, *people, dealt=self.sitting.save.dealt)
        save = replace(save, flat=self.sitting.save.flat)
        self.shell.go(Route.GAME.at(self.shell.shelf.start(save)), replace=True)

    def allow_resigning(self, seat: Seat) -> None:
        if seat != self.sitting.table.to_move:
            raise IllegalMove(Phrase("resign.not-yours"))
        if len(self.sitting.people) > 1 and len(self.players) > 2:  # It ends the others' game too.
            raise IllegalMove(Phrase("resign.agree-first"))

    def _resign(self, seat: Seat) -> None:
        self.page.show_move(self.play(Resign(seat)))
        self.page.carry_on()

    def _ask_to_restart(self) -> None:
        say, count, agree = self.shell.say, len(self.sitting.people), does("agree", self._restart)
        why, yes = [say("restart.why", count=count)], say("restart.yes", count=count)
        self._show_everyone()
        self.shell.ask(say("restart.title"), why, say("resign.no"), yes, agree)

    def _ask_to_give_up(self, scene: AnyScene) -> None:
        self._show_everyone()
        self.shell.show(*draw.giving_up(scene, self._resign, does("restart", self._ask_to_restart)))

    def _restart(self) -> None:
        self.shell.shelf.delete(self.stored.entry.key)
        if self.starts_at:
            self.shell.go(self.starts_at, replace=True)
        else:
            self.rematch(seating.lay_today(self.game, self.players, self.sitting.table.options))

    def _show_everyone(self) -> None:
        """All at the table are about to look at the screen."""
        if len(self.sitting.people) > 1:
            self.page.put_down()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self.page.carry_on()

    def _toggle_cards(self) -> None:
        self._cards_shown = not self._cards_shown

    def _ask_about_aid(self) -> None:
        self.at_a_cost("aid.title", "aid.yes", self._switch_aid, "aid.why")

    def _switch_aid(self) -> None:
        self.shell.close_dialog()
        self.sitting.switch_aid(not self.screen().aid)
        self.page.advice.give(None)
        self.store()

    # Storing it.

    def store(self) -> None:
        if self.stored.write(self.sitting.save):
            self.shell.tell(Phrase("save.parted"))
        self._renumber()

    def _renumber(self) -> None:
        """A copy has a new number, and so has a game whose own was taken or cleared."""
        if self.number != (number := self.stored.number):
            self.number = number
            self.shell.browser.set_address(Route.GAME.at(number))

    def follow(self) -> bool:
        self._renumber()
        if not self.stored.stale:
            return False
        if (save := self.stored.follow(self.sitting.save)) is None:
            self.store()  # As a copy if need be, so that both games are kept.
            return False
        if save.table.moves != self.sitting.table.moves:
            self.shell.tell(Phrase("save.moved-on"))
            self.shell.close_dialog()
        self.sitting = _sit(self.shell, save)
        return True
