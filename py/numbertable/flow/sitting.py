"""A sitting: a game on one device, with who holds the device and what it shows.

    handover -> look (catch-up) -> turn -> look (own swap) -> waiting -> handover ...

A `summary` may follow any move, and `over` ends it. The screen is worked out from the save and
the holder alone, so a reload is just a sitting that nobody holds yet.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from numbertable.engine.coaching import Hint
from numbertable.engine.errors import IllegalMove
from numbertable.engine.options import HINTS, MEMORY_AID
from numbertable.engine.players import Level
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Made, Table, game_of, moves_made, noting, rewound
from numbertable.flow.screen import Kind, Screen, Takeback
from numbertable.flow.seating import people_at
from numbertable.storage.save import Save


class Sitting:
    def __init__(self, save: Save) -> None:
        self._game = game_of(save.table)
        self.people = people_at(save.table)
        self._holder: Seat | None = None
        self._unclaimed = True  # Nobody has taken the device since it was opened or put down.
        self._keep(save)

    def _keep(self, save: Save) -> None:
        self.save = save
        self.made: tuple[Made, ...] = tuple(moves_made(save.table))
        self._view = cache(save.table.view)
        self.public = self._view(None)
        # Whether the device has to be handed over, or may lie on the table for all to see.
        self._private = len(self.people) > 1 and self._game.hides(self.public)
        self._unasked = self.unasked_move()

    @property
    def table(self) -> Table:
        return self.save.table

    def _owed_look(self, seat: Seat) -> bool:
        return self._game.looks(self._view(seat), self.save.looked[seat])

    @property
    def _paused(self) -> bool:
        latest = len(self.made) - 1
        return self.save.shown <= latest and self._game.looks(self.public, latest)

    @property
    def screen(self) -> Screen:
        mover = self.table.to_move
        if mover is None:
            return Screen(Kind.OVER, self.public)
        if self._paused:
            return Screen(Kind.SUMMARY, self.public)
        seat = self._viewer(mover)
        if seat is None:
            return Screen(Kind.WAITING, self.public, mover)
        if self._unasked and not self._owed_look(seat):
            return Screen(Kind.WAITING, self.public if self._private else self._view(seat), mover)
        if self._private and seat != self._holder:
            return Screen(Kind.HANDOVER, self.public, seat)
        if self._owed_look(seat):
            # A swap that leaves a choice shares its screen with that choice.
            choosing = seat == mover == self.made[-1].seat
            kind = Kind.TURN if choosing else Kind.LOOK
            return Screen(kind, self._view(seat), seat, self.save.looked[seat])
        return Screen(Kind.TURN if seat == mover else Kind.WAITING, self._view(seat), mover)

    def _viewer(self, mover: Seat) -> Seat | None:
        """The person whose view comes next, or None while all watch the computer."""
        if len(self.people) < 2:
            return next(iter(self.people), None)
        if self.made and (last := self.made[-1].seat) in self.people and self._owed_look(last):
            return last
        next_person = self._next_person(mover)
        waits = mover in self.people or self._unclaimed or self._holder == next_person
        return next_person if waits else None

    def _next_person(self, mover: Seat) -> Seat:
        return next((seat for seat in self.people if seat >= mover), self.people[0])

    @property
    def near(self) -> Seat | None:
        """The seat at the table's near edge. It changes no more often than the device's holder."""
        if not self._private:
            return next(iter(self.people), None)
        screen = self.screen
        if screen.view.seat is not None:
            return screen.view.seat
        return self._next_person(self.made[-1].seat if screen.seat is None else screen.seat)

    def unasked_move(self, luck: int | None = 0) -> Hint[Move] | None:
        """The move that the page makes for the person to move. With no luck, only a forced one."""
        if (seat := self.table.to_move) is None or seat not in self.people:
            return None
        # Among several people, a skipped turn must tell nobody anything.
        view = self._view(seat) if len(self.people) == 1 else self.public
        return self._game.unasked(view, luck if self.save.dealt else None)

    @property
    def is_mid_turn(self) -> bool:
        return bool(self.made) and self.made[-1].seat == self.table.to_move

    def computer_turn(self) -> tuple[View, Level, str | None]:
        """What the computer that is to move is told, and its level and style."""
        seat = self.table.to_move
        assert seat is not None
        player = self.table.players[seat]
        assert player.level
        return self._view(seat), player.level, player.style

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> None:
        """Make a move, and with `standing` make it for this seat until the next pause.

        If it is illegal, this raises and nothing changes.
        """
        table, count = self.table.play(move), len(self.made)
        *_, (seat, _) = moves_made(table)  # One who resigns need not be the mover.
        left = self.save.standing + ((seat, count),) * standing
        save = replace(self.save, table=table, looked=self._looked(seat), standing=left)
        if unasked:
            save = replace(save, unasked=(*save.unasked, count))
        elif seat in self.people or not self.people:
            # Undoing someone else's moves does not make their game one's own.
            save = replace(save, untouched=False, guest=save.guest and save.undos > 0)
        self._keep(save)
        self._unclaimed = False
        if self._paused or table.to_move is None:
            self.save = replace(save, standing=())
        elif (since := dict(left).get(table.to_move)) is not None:
            with suppress(IllegalMove, IndexError):  # Only in a save whose notes are damaged.
                if self.made[since].seat == table.to_move:
                    self.play(self.made[since].move)
        self._release()

    def _release(self) -> None:
        """Once a public screen is up, anyone may be holding the device."""
        if self.screen.view.seat is None or not self._private:
            self._holder = None

    def _looked(self, seat: Seat) -> tuple[int, ...]:
        return tuple(len(self.made) if s == seat else n for s, n in enumerate(self.save.looked))

    def proceed(self) -> None:
        """Lead on from a handover, a look or a summary."""
        screen = self.screen
        match screen.kind:
            case Kind.HANDOVER:
                self._holder, self._unclaimed = screen.seat, False
            case Kind.LOOK:
                assert screen.seat is not None
                self.save = replace(self.save, looked=self._looked(screen.seat))
            case Kind.SUMMARY:
                self.save = replace(self.save, shown=len(self.made))
                if len(self.people) == 1:  # They have now seen it, and it is not shown twice.
                    self.save = replace(self.save, looked=self._looked(self.people[0]))
        self._release()

    def put_down(self) -> None:
        """Nobody can be assumed to hold the device any more."""
        self._holder, self._unclaimed = None, True

    @property
    def may_hint(self) -> bool:
        """Where remembering is the game, a hint is a memory aid."""
        free = len(self.people) == 1 and self._game.help is HINTS
        return free or (bool(self.people) and self.table.options[self._game.help.key] == "on")

    @property
    def may_switch_aid(self) -> bool:
        """Between people, the memory aid is agreed at set-up."""
        return self._game.help is MEMORY_AID and len(self.people) == 1

    def switch_aid(self, on: bool) -> None:
        """The game stays marked, even when it is switched off again."""
        table = noting(self.table, "memory-aid", "on" if on else "off")
        self.save = replace(self.save, table=noting(table, "assisted", "yes"))

    def keep_aside(self, kept: tuple[str, ...]) -> None:
        self.save = replace(self.save, kept=kept)

    def mark_assisted(self) -> None:
        self.save = replace(self.save, table=noting(self.table, "assisted", "yes"))

    @property
    def takeback(self) -> Takeback | None:
        """Undo goes back to before the latest move that a person chose."""
        standing = dict(self.save.standing)
        for count in reversed(range(len(self.made))):
            seat, move = self.made[count]
            chosen = count <= standing.get(seat, count) and count not in self.save.unasked
            if seat in self.people and chosen and self._game.shows(move) != "nothing":
                return Takeback(seat, count, self._consent(seat, count), move)
        return None

    def _consent(self, mover: Seat, count: int) -> tuple[Seat, ...]:
        """The mover, unless they hold the device; and the others, if they were shown anything."""
        if len(self.people) < 2:
            return ()
        shown = (self._game.shows(made.move) for made in self.made[count:])
        in_the_open = self.table.to_move is None or not self._private
        revealed = in_the_open or "cards" in shown
        return tuple(s for s in self.people if (s != self._holder if s == mover else revealed))

    def undo(self, *, agreed: bool = False) -> bool:
        """Take a move back, if there is one and any consent that it needs was given."""
        takeback = self.takeback
        if takeback is None or (takeback.consent and not agreed):
            return False
        if len(self.people) < len(self.table.players):
            self.mark_assisted()
        count, save = takeback.moves, self.save
        looked = tuple(min(n, count) for n in save.looked)
        standing = tuple((seat, since) for seat, since in save.standing if since < count)
        unasked = tuple(move for move in save.unasked if move < count)
        save = replace(save, looked=looked, shown=count, standing=standing, unasked=unasked)
        self._keep(replace(save, table=rewound(self.table, count), undos=save.undos + 1))
        if self._holder != takeback.seat:
            self.put_down()
        return True
