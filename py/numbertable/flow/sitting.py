"""A sitting: a game on one device, with who holds the device and what it shows.

    handover -> look (catch-up) -> turn -> look (own swap) -> waiting -> handover ...

A `summary` may follow any move, and `over` ends it. The screen is worked out from the save and
the holder alone, so a reload is just a sitting that nobody holds yet.

Nobody holds a device that lies flat. It shows the spectator's view, and looks wait to be taken.
"""

from collections.abc import Callable, Sequence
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
from numbertable.words import Phrase, seat_name


class Sitting:
    def __init__(self, save: Save, has_room: Callable[[], bool] = bool) -> None:
        self._has_room = has_room  # Whether the screen is large enough to lie flat.
        self._game = game_of(save.table)
        self.people = people_at(save.table)
        self._holder: Seat | None = None
        self._unclaimed = True  # Nobody has taken the device since it was opened or put down.
        self._keep(save)

    def _keep(self, save: Save) -> None:
        self.save = save
        self.made: tuple[Made, ...] = tuple(moves_made(save.table))
        self.view = cache(save.table.view)
        self.public = self.view(None)
        # Whether the device has to be handed over, or may lie on the table for all to see.
        self.private = len(self.people) > 1 and self._game.hides(self.public)
        self._unasked = self.unasked_move()
        if save.flat is None and len(self.people) > 1 and not self.private:
            self.save = replace(save, flat=True)

    @property
    def table(self) -> Table:
        return self.save.table

    def looks(self, seat: Seat) -> list[int]:
        """The moves at which it is still owed a look."""
        return self._game.looks(self.view(seat), self.save.looked[seat])

    def pad_looks(self, seat: Seat) -> list[int]:
        """Those for a flat table's pad. What a summary has on the table needs none."""
        return [n for n in self.looks(seat) if n < len(self.made) - self._paused]

    @property
    def _paused(self) -> bool:
        latest = len(self.made) - 1
        return self.save.shown <= latest and bool(self._game.looks(self.public, latest))

    @property
    def picking(self) -> bool:
        """Whether the next move is a choice that could be left to chance, such as of a hand."""
        unasked = self._game.unasked
        return bool(unasked(self.public, 0) and not unasked(self.public, None))

    @property
    def may_lie_flat(self) -> bool:
        if len(self.people) < 2 or self.table.to_move is None or not self._has_room():
            return False
        return bool(self._paused or self._unasked or not self.picking)

    @property
    def is_flat(self) -> bool:
        return bool(self.save.flat) and self.may_lie_flat

    def lay_flat(self, flat: bool) -> None:
        self.save = replace(self.save, flat=flat)

    @property
    def screen(self) -> Screen:
        mover = self.table.to_move
        if mover is None:
            return Screen(Kind.OVER, self.public)
        if self._paused:
            return Screen(Kind.SUMMARY, self.public)
        if self.private and self.is_flat:
            asked = mover in self.people and not self._unasked
            return Screen(Kind.TURN if asked else Kind.WAITING, self.public, mover)
        seat = self._viewer(mover)
        if seat is None:
            return Screen(Kind.WAITING, self.public, mover)
        if self._unasked and not self.looks(seat):
            return Screen(Kind.WAITING, self.public if self.private else self.view(seat), mover)
        if self.private and seat != self._holder:
            return Screen(Kind.HANDOVER, self.public, seat)
        if looks := self.looks(seat):
            # A swap that leaves a choice shares its screen with that choice.
            choosing = seat == mover == self.made[-1].seat and looks == [len(self.made) - 1]
            kind = Kind.TURN if choosing else Kind.LOOK
            return Screen(kind, self.view(seat), seat, self.save.looked[seat])
        return Screen(Kind.TURN if seat == mover else Kind.WAITING, self.view(seat), mover)

    def _viewer(self, mover: Seat) -> Seat | None:
        """The person whose view comes next, or None while all watch the computer."""
        if len(self.people) < 2:
            return next(iter(self.people), None)
        if self.made and (last := self.made[-1].seat) in self.people and self.looks(last):
            return last
        next_person = self._next_person(mover)
        waits = mover in self.people or self._unclaimed or self._holder == next_person
        return next_person if waits else None

    def _next_person(self, mover: Seat) -> Seat:
        return next((seat for seat in self.people if seat >= mover), self.people[0])

    @property
    def near(self) -> Seat | None:
        """The seat at the table's near edge. It changes no more often than the device's holder."""
        if not self.private:
            return next(iter(self.people), None)
        screen = self.screen
        if screen.view.seat is not None:
            return screen.view.seat
        return self._next_person(self.made[-1].seat if screen.seat is None else screen.seat)

    def unasked_move(self, luck: int | None = 0) -> Hint[Move] | None:
        """The move that the page makes for the person to move. With no luck, only a forced one."""
        if (seat := self.table.to_move) is None or seat not in self.people:
            return None
        if planned := self.planned:
            return Hint(planned, Phrase("screen.laying", player=seat_name(self.table.game, seat)))
        # Among several people, a skipped turn must tell nobody anything.
        view = self.view(seat) if len(self.people) == 1 else self.public
        return self._game.unasked(view, luck if self.save.dealt else None)

    @property
    def planned(self) -> Move | None:
        """The mover's next of those laid ahead. The made ones stay listed, in case of an undo."""
        plan = dict(enumerate(self.save.ahead)).get(self.table.to_move or 0, "").splitlines()
        legal = {str(move): move for move in self.table.legal_moves()} if plan else {}
        return next((legal[text] for text in plan if text in legal), None)

    def lay_ahead(self, seat: Seat, moves: Sequence[Move]) -> None:
        """In place of any that it had."""
        plans = dict(enumerate(self.save.ahead)) | {seat: "\n".join(map(str, moves))}
        ahead = tuple(plans.get(each, "") for each in range(len(self.table.players)))
        self.save = replace(self.save, ahead=ahead if any(ahead) else ())

    def computer_turn(self) -> tuple[View, Level, str | None]:
        """What the computer that is to move is told, and its level and style."""
        seat = self.table.to_move
        assert seat is not None
        player = self.table.players[seat]
        assert player.level
        return self.view(seat), player.level, player.style

    def play(self, move: Move | str, *, standing: bool = False, unasked: bool = False) -> None:
        """Make a move, and with `standing` make it for this seat until the next pause.

        If it is illegal, this raises and nothing changes.
        """
        table, count = self.table.play(move), len(self.made)
        *_, (seat, _) = moves_made(table)  # One who resigns need not be the mover.
        left = self.save.standing + ((seat, count),) * standing
        if not ((flat := self.is_flat) or unasked):
            self.spend_looks(seat)
        for person in self.people if self.save.ahead else ():
            if self._game.looks(table.view(person), count):  # It may change what they would lay.
                self.lay_ahead(person, ())
        save = replace(self.save, table=table, standing=left)
        if unasked:
            save = replace(save, unasked=(*save.unasked, count))
        elif seat in self.people or not self.people:
            # Undoing someone else's moves does not make their game one's own.
            save = replace(save, untouched=False, guest=save.guest and save.undos > 0)
        self._keep(save)
        self._unclaimed = False
        if flat:
            self._watch()
        if self._paused or table.to_move is None:
            self.save = replace(self.save, standing=())
        elif (since := dict(left).get(table.to_move)) is not None:
            with suppress(IllegalMove, IndexError):  # Only in a save whose notes are damaged.
                if self.made[since].seat == table.to_move:
                    self.play(self.made[since].move)
        self._release()

    def _release(self) -> None:
        """Once a public screen is up, anyone may be holding the device."""
        if self.screen.view.seat is None or not self.private:
            self._holder = None

    def _watch(self) -> None:
        """At a flat table everyone has seen the moves, up to their first look that waits."""
        for seat in self.people:
            self.spend_looks(seat, min(self.looks(seat), default=None))

    def spend_looks(self, seat: Seat, moves: int | None = None) -> None:
        """Those at that many moves, or at all."""
        seen = len(self.made) if moves is None else min(moves, len(self.made))
        looked = tuple(max(n, seen) if s == seat else n for s, n in enumerate(self.save.looked))
        self.save = replace(self.save, looked=looked)

    def proceed(self) -> None:
        """Lead on from a handover, a look or a summary."""
        screen = self.screen
        match screen.kind:
            case Kind.HANDOVER:
                self._holder, self._unclaimed = screen.seat, False
            case Kind.LOOK:
                assert screen.seat is not None
                self.spend_looks(screen.seat)
            case Kind.SUMMARY:
                for seat in self.people:  # Whoever has now seen it is not shown it twice.
                    only = self.is_flat and self.looks(seat) == [len(self.made) - 1]
                    if only or len(self.people) == 1:
                        self.spend_looks(seat)
                self.save = replace(self.save, shown=len(self.made))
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
        in_the_open = self.table.to_move is None or self.is_flat or not self.private
        revealed = in_the_open or "cards" in shown
        return tuple(s for s in self.people if (s != self._holder if s == mover else revealed))

    def undo(self, *, agreed: bool = False) -> bool:
        """Take a move back, if there is one and any consent that it needs was given."""
        takeback = self.takeback
        if takeback is None or (takeback.consent and not agreed):
            return False
        if len(self.people) < len(self.table.players):
            self.mark_assisted()
        self.lay_ahead(takeback.seat, ())
        count, save = takeback.moves, self.save
        looked = tuple(min(n, count) for n in save.looked)
        standing = tuple((seat, since) for seat, since in save.standing if since < count)
        unasked = tuple(move for move in save.unasked if move < count)
        save = replace(save, looked=looked, shown=count, standing=standing, unasked=unasked)
        self._keep(replace(save, table=rewound(self.table, count), undos=save.undos + 1))
        if self._holder != takeback.seat:
            self.put_down()
        return True
