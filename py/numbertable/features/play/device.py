"""A game whose moves are all made on this device: by its people, and by the computer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from numbertable.draw.controls import button, icon, no_tool, question, tool
from numbertable.draw.faces import face_of, known_as
from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, Node, does, h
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
from numbertable.storage.export import File, file_of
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

    def faces(self) -> Mapping[Seat, Node]:
        save, people = self.sitting.save, self.shell.people
        if save.guest and (self.sitting.people[1:] or save.table.to_move is None):
            return {}
        return {s: face_of(p) for s, p in seating.seated(save.table, save.people, people).items()}

    def say(self) -> Catalogue:
        """Someone else's finished game is not told as the reader's."""
        theirs = self.sitting.save.guest and self.sitting.table.to_move is None
        return naming(self.shell.say, self.game, self.players, you=not theirs)

    @property
    def help_cost(self) -> str | None:
        options = self.sitting.table.options
        helped = options["assisted"] == "yes" or options["memory-aid"] == "on"
        return None if helped or len(self.sitting.people) != 1 else self.help_costs

    def unasked(self) -> Collection[int]:
        return self.sitting.save.unasked

    def peek(self, seat: Seat) -> tuple[View, int]:
        return self.sitting.view(seat), self.sitting.save.seed

    def looks(self, seat: Seat) -> Sequence[int]:
        on_the_table = self.sitting.screen.kind is Kind.SUMMARY
        return [n for n in self.sitting.looks(seat) if n < len(self.sitting.made) - on_the_table]

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        say, sitting = scene.say, self.sitting
        if scene.kind in LEADS_ON:
            beaten = game_of(sitting.table).beaten(sitting.public)
            if scene.kind is Kind.SUMMARY and sitting.people and beaten is not None:
                return draw.decided(say, self.page.proceed, lambda: self._resign(beaten))
            lay = does("flat", self._lay_flat, flat=True)
            flat = sitting.may_lie_flat and button(
                (icon("flat"), say("flat.lay")), lay, weighty=True
            )
            proceed, stamp = self.page.proceed, len(sitting.made)
            return draw.leading_on(scene, proceed, stamp=stamp, parts=parts, flat=flat)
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
        aid, cards = does("aid", self._ask_about_aid), does("cards", self._toggle_cards)
        restart = does("restart", self._ask_to_restart)
        give_up = does("give-up", lambda: self._ask(draw.giving_up(scene, self._resign, restart)))
        begun = not sitting.save.untouched
        hint = draw.hint_tool(scene, say("tool.hint"), does("hint", page.ask_for_hint))
        memory = tool("eye", say("tool.aid"), aid, weighty=True, pressed=scene.aid)
        giving_up = bool(sitting.people) and tool("flag", say("tool.give-up"), give_up)
        if scene.flat:  # A hint tells of a hand.
            lift = does("lift", self._lay_flat, flat=False)
            rules = h(
                "button.tool", icon("rules"), h("span", say("shell.rules")), data_opens="rules"
            )
            hints = sitting.may_hint and not sitting.private and hint
            return (
                undo,
                hints,
                parts.tools,
                moves,
                giving_up,
                rules,
                tool("hidden", say("flat.lift"), lift, weighty=True),
            )
        lay = does("flat", self._lay_flat, flat=True)
        return (
            undo or tool("eye", say("tool.cards"), cards, pressed=self._cards_shown),
            sitting.may_switch_aid and (memory if begun or scene.aid else no_tool()),
            sitting.may_hint and hint,
            parts.tools,
            moves if begun or not scene.tips else no_tool(),
            not sitting.private and sitting.may_lie_flat and tool("flat", say("flat.lay"), lay),
            giving_up,
            bool(sitting.people) and tool("turn", say("tool.restart"), restart),
        )

    # What changes it.

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> int:
        number = len(self.sitting.made) + 1
        self.sitting.play(move, standing=standing, unasked=unasked)
        self._store()
        if self.sitting.table.to_move is None:
            self.shell.close_dialog()  # It is too late to give up, or to start again.
            self.shell.tasks.start("prepare", self._prepare())
        return number

    def lay_ahead(self, seat: Seat, moves: Sequence[Move]) -> None:
        self.sitting.lay_ahead(seat, moves)

    def spend_looks(self, seat: Seat, moves: int) -> None:
        self.sitting.spend_looks(seat, moves)
        self._store()

    def _lay_flat(self, *, flat: bool) -> None:
        self.sitting.lay_flat(flat)
        self._store()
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
        self._store()

    def takeback(self) -> Takeback | None:
        return self.sitting.takeback

    def undo(self) -> bool:
        if undone := self.sitting.undo(agreed=True):
            self._store()
        return undone

    def note_help(self) -> None:
        self.sitting.mark_assisted()
        self._store()

    def kept(self) -> Sequence[str]:
        return self.sitting.save.kept

    def keep(self, kept: tuple[str, ...]) -> None:
        if kept != self.kept() and any((*kept, *self.kept())):
            self.sitting.keep_aside(kept)
            self._store()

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
        self._ask(question(say, say("restart.title"), why, say("resign.no"), yes, agree))

    def _restart(self) -> None:
        self.shell.shelf.delete(self.stored.entry.key)
        if self.starts_at:
            self.shell.go(self.starts_at, replace=True)
        else:
            self.rematch(seating.lay_today(self.game, self.players, self.sitting.table.options))

    def _ask(self, asking: Node) -> None:
        if len(self.sitting.people) > 1:
            self.page.put_down()  # Everyone is about to look at the screen.
        self.shell.open_dialog(lambda: asking)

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
        self._store()

    # Storing it.

    def _store(self) -> None:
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
            self._store()  # As a copy if need be, so that both games are kept.
            return False
        if save.table.moves != self.sitting.table.moves:
            self.shell.tell(Phrase("save.moved-on"))
            self.shell.close_dialog()
        self.sitting = _sit(self.shell, save)
        return True

    def rescue(self) -> File:
        return file_of(self.sitting.table)
