"""A correspondence: one device's side of a game by link, with the lines so far and its secrets."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from numbertable.engine.by_link import GUEST, HOST, Secrets, Transcript
from numbertable.engine.errors import IllegalMove, RecordError, Refusal
from numbertable.engine.game import games
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table, noting, played
from numbertable.storage.identity import leads_to
from numbertable.storage.listing import Awaits
from numbertable.words import Phrase, game_name

from .letters import ID_SIZE, Heading, Letter, fit_name, post_of


class Step(NamedTuple):
    writer: Seat | None  # None for the start, before any line.
    line: bytes
    after: Transcript


def _read_on(steps: Sequence[Step], lines: bytes) -> tuple[Step, ...]:
    read = list(steps)
    while lines:
        before = read[-1].after
        after, size = before.read(lines)
        read.append(Step(before.due, lines[:size], after))
        lines = lines[size:]
    return tuple(read)


def steps_of(letter: Letter) -> tuple[Step, ...]:
    """Raises `RecordError` if a line breaks the rules."""
    try:
        return _read_on([Step(None, b"", letter.heading.transcript())], letter.lines)
    except Refusal as refusal:
        raise RecordError(Phrase("letter.illegal", cause=refusal.reason)) from None


@dataclass(frozen=True)
class Correspondence:
    """Immutable, as a table is."""

    heading: Heading
    seat: Seat
    steps: tuple[Step, ...]
    secrets: Secrets = ()
    sent: bool = False  # Whether its latest lines have left the device.
    shown: int = 0  # The step of the last summary that was put away.
    assisted: bool = False
    kept: str = ""  # What its player has half done, in the game's own text.

    @property
    def transcript(self) -> Transcript:
        return self.steps[-1].after

    @property
    def letter(self) -> Letter:
        return Letter(self.heading, b"".join(step.line for step in self.steps))

    @property
    def name(self) -> str:
        return self.heading.names[self.seat]

    def view(self, step: int = -1) -> View:
        return self.steps[step].after.view(self.seat, self.secrets)

    @cached_property
    def verdict(self) -> Table | Phrase | None:
        """Once every seal is open: the game under the real rules, or what does not add up."""
        if self.transcript.due is not None:
            return None
        try:
            table = played(self.heading.table, self.transcript.audit())
        except Refusal as refusal:
            return refusal.reason
        return noting(table, "assisted", "yes") if self.assisted else table

    @property
    def has_letter(self) -> bool:
        """Whether the other player needs its latest lines."""
        return self.steps[-1].writer == self.seat != self.transcript.due

    @property
    def awaits(self) -> Awaits:
        if isinstance(self.verdict, Phrase):
            return "dispute"
        if self.has_letter and not self.sent:
            return "sending"
        if self.verdict:
            return "nothing"
        return "reply" if self.has_letter else "move"

    @cached_property
    def heard(self) -> int:
        """The step of the other player's latest line."""
        theirs = (i for i, step in enumerate(self.steps) if step.writer != self.seat)
        return max(theirs)

    @property
    def is_unanswered(self) -> bool:
        """Whether the guest has yet to write a line."""
        return not _answer(self.steps)

    @property
    def greeting(self) -> Phrase:
        """The line of text that goes with its link."""
        if not self.is_unanswered:
            return self.transcript.greeting
        # Only a rematch's invitation knows its guest's name.
        key = "link.rematch" if self.heading.names[GUEST] else "link.invitation"
        return Phrase(key, game=game_name(self.heading.game))

    @property
    def is_introducing(self) -> bool:
        """Until a player's first link has gone, their name may change."""
        return not self.sent and all(s.writer != self.seat for s in self.steps[: self.heard])

    @cached_property
    def summary(self) -> int | None:
        """The step that left something to look at, if that has not been put away."""
        pauses = games()[self.heading.game].pauses
        paused = [pauses(self.view(step)) for step in range(self.shown, len(self.steps))]
        starts = (i for i in range(1, len(paused)) if paused[i] and not paused[i - 1])
        return next((self.shown + i for i in starts), None)

    def news_after(self, since: int) -> list[int]:
        """That step, and each with a move up to the next summary. Empty if there is no move."""
        moves = [step.after.moves for step in self.steps[: (self.summary or len(self.steps)) + 1]]
        news = [step for step in range(since + 1, len(moves)) if moves[step] > moves[step - 1]]
        return [since, *news] if news else []

    def named(self, name: str) -> "Correspondence":
        heading = self.heading.named(self.seat, name)
        return replace(self, heading=heading) if self.is_introducing else self

    def play(self, move: Move | str, *, standing: bool = False) -> "Correspondence":
        """Raises `IllegalMove`."""
        if self.transcript.due != self.seat:
            raise IllegalMove(Phrase("letter.not-your-turn"))
        line, sealed = self.transcript.write(str(move), self.secrets, standing=standing)
        return replace(self, steps=_read_on(self.steps, line), secrets=sealed)._owing_nothing()

    def _owing_nothing(self) -> "Correspondence":
        steps = self.steps
        while steps[-1].after.due == self.seat and (line := steps[-1].after.owed(self.secrets)):
            steps = _read_on(steps, line)
        return replace(self, steps=steps)

    @property
    def takeback(self) -> tuple[int, Move] | None:
        """The latest move that has not been sent, and its step."""
        for step in () if self.sent else range(len(self.steps) - 1, self.heard, -1):
            if (move := self.steps[step].after.chosen(self.secrets)) is not None:
                return step, move
        return None

    @property
    def has_just_picked(self) -> bool:
        """Whether that move is a sealed hand."""
        return self.undo().secrets != self.secrets

    def undo(self) -> "Correspondence":
        if self.takeback is None:
            return self
        steps, sealed = self.steps[: self.takeback[0]], self.secrets
        if not steps[-1].after.is_sealed_by(self.seat, sealed):
            sealed = sealed[:-1]
        return replace(self, steps=steps, secrets=sealed, shown=min(self.shown, len(steps) - 1))

    def _could_have_written(self, steps: Sequence[Step]) -> bool:
        """Whether its own lines among some later steps are ones that its secrets allow."""
        for (*_, before), (writer, line, after) in pairwise(steps[len(self.steps) - 1 :]):
            if writer == self.seat and line not in _lines_for(before, after, self.secrets):
                return False
        return True

    def receive(self, letter: Letter, *, vouched: bool = False) -> "Correspondence":
        """After the other player's lines, or just itself if they are the ones it is answering.

        Anything else raises `RecordError`. A copy from an old backup lacks its own later lines
        too, and takes them only if its player has `vouched` for them.
        """
        steps, ours = steps_of(letter), self.letter.lines
        sender, fresh = steps[-1].writer, steps[len(self.steps) :]
        continues = bool(fresh) and leads_to(ours, letter.lines)
        behind = continues and any(step.writer == self.seat for step in fresh)
        if behind and not steps[-1].after.is_sealed_by(self.seat, self.secrets):
            raise RecordError(Phrase("letter.ahead"))  # It lacks a hand that was picked since.
        if sender == self.seat and not behind:
            raise RecordError(Phrase("letter.own"))
        # A guest gives their name with their first lines.
        unmet = not (_answer(steps) and _answer(self.steps))
        heading = self.heading.named(GUEST, letter.heading.names[GUEST]) if unmet else self.heading
        if not unmet and _answer(steps) != _answer(self.steps):
            raise RecordError(Phrase("letter.taken"))
        if letter.heading != heading or not (continues or leads_to(letter.lines, ours)):
            raise RecordError(Phrase("letter.rewritten"))
        if not continues:
            if len(steps) - 1 == self.heard and self.awaits in ("move", "sending"):
                return self
            raise RecordError(Phrase("letter.old"))
        if steps[-1].after.due == sender:
            raise RecordError(Phrase("letter.cut"))
        if behind and not vouched:
            raise RecordError(Phrase("letter.behind"))
        if behind and not self._could_have_written(steps):  # Last, since it tells of the hand.
            raise RecordError(Phrase("letter.ahead"))
        sent = sender == self.seat
        return replace(self, heading=heading, steps=steps, sent=sent)._owing_nothing()


def _lines_for(before: Transcript, after: Transcript, sealed: Secrets) -> list[bytes]:
    """What a device with these secrets would have written, to make the move that led there."""
    if owed := before.owed(sealed):
        return [owed]
    move = str(after.chosen(sealed))
    try:
        return [before.write(move, sealed, standing=each)[0] for each in (False, True)]
    except IllegalMove:
        return []


def _answer(steps: Sequence[Step]) -> bytes:
    """The guest's first line."""
    return next((step.line for step in steps if step.writer == GUEST), b"")


def is_invitation(steps: Sequence[Step]) -> bool:
    return steps[-1].after.due == GUEST and not _answer(steps)


def invite(game: str, options: Mapping[str, str], names: Sequence[str]) -> Correspondence:
    values = tuple(post_of(game).chosen(options).values())
    game_id, date = secrets.token_bytes(ID_SIZE), time.strftime("%Y-%m-%d")
    heading = Heading(game_id, game, values, date, tuple(map(fit_name, names)))
    return Correspondence(heading, HOST, steps_of(Letter(heading, b"")))


def accept(letter: Letter, name: str) -> Correspondence:
    """Take the guest's seat. Raises `RecordError` unless the letter is an invitation."""
    if not is_invitation(steps := steps_of(letter)):
        raise RecordError(Phrase("letter.stranger"))
    side = Correspondence(letter.heading, GUEST, steps)
    return side.named(name) if name else side
