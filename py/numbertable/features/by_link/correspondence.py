"""A correspondence: one device's side of a game by link, with the lines so far and its secrets."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Literal, NamedTuple

from numbertable.engine.by_link import GUEST, HOST, Secrets, Transcript
from numbertable.engine.errors import IllegalMove, RecordError, Refusal
from numbertable.engine.game import games
from numbertable.engine.protocols import Move, Seat, View
from numbertable.engine.table import Table, noting, played
from numbertable.words import Phrase, game_name

from .entry import Awaits
from .letters import ID_SIZE, Heading, Letter, Steps, fit_name, post_of, read_on, steps_of


class Parting(NamedTuple):
    """How a letter differs from a game, when it takes its player's word to go on from it."""

    why: Literal["behind", "parted", "taken", "second", "lost", "elsewhere", "ended"]
    shared: int  # How many steps the two have in common.
    steps: Steps  # The letter's, up to any hand that this device lacks.
    secrets: Secrets  # This device's, for those steps.
    told: bool  # Whether its own lines since the parting are known to have gone.
    yields: bool  # Whether this is the side that should give way.
    can_follow: bool


@dataclass(frozen=True)
class Correspondence:
    """Immutable, as a table is."""

    heading: Heading
    seat: Seat
    steps: Steps
    secrets: Secrets = ()
    sent: bool = False  # Whether its latest lines have left the device.
    shown: int = 0  # The step of the last summary that was put away.
    assisted: bool = False
    kept: str = ""  # What its player has half done, in the game's own text.
    spare: Secrets = ()  # Those of hands that were taken back. A link with one may have gone.
    brought: bool = False  # It was imported, and nobody has said yet that it is theirs.

    @property
    def transcript(self) -> Transcript:
        return self.steps[-1]

    @property
    def letter(self) -> Letter:
        return Letter(self.heading, b"".join(step.line for step in self.steps))

    @property
    def shared_letter(self) -> Letter:
        """The latest that both players have had."""
        sent = (i for i, s in enumerate(self.steps) if s.writer != self.seat == s.due)
        upto = None if self.sent else max(sent, default=0) + 1
        return replace(self, steps=self.steps[:upto]).letter

    @property
    def name(self) -> str:
        return self.heading.names[self.seat]

    def view(self, step: int = -1) -> View:
        return self.steps[step].view(self.seat, self.secrets)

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
        return max(i for i, s in enumerate(self.steps) if s.writer != self.seat and not s.forced)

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
        looks = games()[self.heading.game].looks
        paused = [looks(step.view(None, ()), step.moves - 1) for step in self.steps[self.shown :]]
        starts = (i for i in range(1, len(paused)) if paused[i] and not paused[i - 1])
        return next((self.shown + i for i in starts), None)

    def news_after(self, since: int) -> list[int]:
        """That step, and each with a move up to the next summary. Empty if there is no move."""
        moves = [step.moves for step in self.steps[: (self.summary or len(self.steps)) + 1]]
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
        return replace(self, steps=read_on(self.steps, line), secrets=sealed)._owing_nothing()

    def _owing_nothing(self) -> "Correspondence":
        steps = self.steps
        while line := steps[-1].unasked(self.seat, self.secrets):
            steps = read_on(steps, line)
        return replace(self, steps=steps, sent=self.sent and steps is self.steps)

    @property
    def takeback(self) -> tuple[int, Move] | None:
        """The latest move that has not been sent, and its step."""
        for index in () if self.sent else range(len(self.steps) - 1, self.heard, -1):
            if (move := self.steps[index].chosen(self.secrets)) is not None:
                return index, move
        return None

    @property
    def has_just_picked(self) -> bool:
        """Whether that move is a sealed hand."""
        return self.undo().secrets != self.secrets

    def undo(self) -> "Correspondence":
        if self.takeback is None:
            return self
        steps = self.steps[: self.takeback[0]]
        return self._holding(steps, steps[-1].secrets_of(self.seat, self.secrets))

    def _holding(self, steps: Steps, sealed: Secrets) -> "Correspondence":
        shown = min(self.shown, self.shared_with(steps) - 1)
        return replace(self, steps=steps, secrets=sealed, shown=shown).knowing(self)

    def knowing(self, other: "Correspondence") -> "Correspondence":
        """With every secret of another copy to spare, so that either can be played on."""
        known = {*self.spare, *other.secrets, *other.spare}
        return replace(self, spare=tuple(sorted(known.difference(self.secrets))))

    def shared_with(self, steps: Steps) -> int:
        pairs = enumerate(zip(self.steps, steps, strict=False))
        differing = (index for index, (ours, theirs) in pairs if ours.line != theirs.line)
        return next(differing, min(len(self.steps), len(steps)))

    def parting(self, letter: Letter) -> Parting | None:
        """None if the letter holds nothing new, or only adds the other player's lines."""
        whole = steps = steps_of(letter)
        shared, seat = self.shared_with(steps), self.seat
        behind = shared == len(self.steps)
        if shared == len(steps) or (behind and not _chose(seat, steps[shared:])):
            return None
        known = (*self.secrets, *self.spare)
        sealed = steps[-1].secrets_of(seat, known)
        while len(steps) > shared and not steps[-1].is_sealed_by(seat, sealed):
            steps = steps[:-1]
        told = _chose(seat, self.steps[shared : None if self.sent else self.heard])
        can_follow = len(steps) > shared and not self.verdict  # No way back once hands are seen.
        parting = partial(
            Parting, shared=shared, steps=steps, secrets=sealed, told=told, can_follow=can_follow
        )
        ended = whole[-1].due is None  # Such a game cannot give way.
        # Anyone can answer an invitation, in any browser. The answer that the host has is the game.
        answer = next((step for step in whole if step.writer == GUEST), None)
        rivals = answer is not None and _answer(self.steps) not in (b"", answer.line)
        if rivals and seat == HOST:
            return parting("taken", yields=ended and can_follow)
        if answer and seat == GUEST and not answer.secrets_of(seat, known):
            return parting("second", yields=False)
        if not can_follow:
            return parting("ended" if self.verdict else "elsewhere", yields=False)
        if behind or steps != whole:
            return parting("behind" if steps == whole else "lost", yields=steps == whole)
        # One side gives way, or the two would only swap. It is whoever has two moves to their name.
        # A friend's second hand is never taken lightly, since it may be from another browser.
        twice = rivals or whole[shared].writer == seat
        gives_way = twice or not (told or whole[shared - 1].picking)
        yields = gives_way and whole[-1].writer != seat
        return parting("parted", yields=yields or ended)

    def receive(self, letter: Letter, *, agreed: bool = False) -> "Correspondence":
        """After the other player's lines, or just itself if they are the ones it is answering.

        Anything else raises `RecordError`, unless it is a parting that its player has `agreed` to.
        """
        steps, theirs, sealed = steps_of(letter), letter.heading, self.secrets
        sender, shared = steps[-1].writer, self.shared_with(steps)
        if (theirs.game, theirs.values) != (self.heading.game, self.heading.values):
            raise RecordError(Phrase("letter.rewritten"))
        if shared < len(steps) and steps[-1].due == sender:
            raise RecordError(Phrase("letter.cut"))
        if parting := self.parting(letter):
            if not (agreed and parting.can_follow):
                raise RecordError(Phrase("letter.differs"))
            steps, sealed = parting.steps, parting.secrets
            # Only after agreeing, since the answer tells of the hand.
            own = (pair for pair in pairwise(steps[shared - 1 :]) if pair[1].writer == self.seat)
            if not all(last.allows(self.seat, sealed, step.line) for last, step in own):
                raise RecordError(Phrase("letter.ahead"))
        elif sender == self.seat:
            raise RecordError(Phrase("letter.own"))
        elif shared == len(steps):
            if shared > self.heard and self.awaits in ("move", "sending"):
                return self
            raise RecordError(Phrase("letter.old"))
        # Names are no part of the game: each player has the last word on their own.
        heading = theirs.named(self.seat, self.name) if self.name or not parting else theirs
        sent = steps[-1].writer == self.seat != steps[-1].due
        taken = replace(self._holding(steps, sealed), heading=heading, sent=sent)
        return taken._owing_nothing()


def _chose(seat: Seat, steps: Steps) -> bool:
    return any(step.writer == seat and not step.forced for step in steps)


def _answer(steps: Steps) -> bytes:
    """The guest's first line."""
    return next((step.line for step in steps if step.writer == GUEST), b"")


def has_begun(steps: Steps) -> bool:
    """Whether the host has replied to the guest's answer."""
    return any(last.writer == GUEST != step.writer for last, step in pairwise(steps))


def invite(
    game: str, options: Mapping[str, str], names: Sequence[str], game_id: bytes = b""
) -> Correspondence:
    values = tuple(post_of(game).chosen(options).values())
    game_id, date = game_id or secrets.token_bytes(ID_SIZE), time.strftime("%Y-%m-%d")
    heading = Heading(game_id, game, values, date, tuple(map(fit_name, names)))
    return Correspondence(heading, HOST, steps_of(Letter(heading, b"")))


def accept(letter: Letter, name: str) -> Correspondence:
    """Take the guest's seat. Raises `RecordError` unless the letter is an invitation."""
    steps = steps_of(letter)
    if steps[-1].due != GUEST or _answer(steps):
        raise RecordError(Phrase("letter.stranger"))
    side = Correspondence(letter.heading, GUEST, steps)
    return side.named(name) if name else side
