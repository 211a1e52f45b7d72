"""A match as both devices know it. Each line is tried against the public part of the rules."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeVar

from numbertable.engine.by_link import HOST, Secrets
from numbertable.engine.errors import Refusal
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, seat_name

from .. import rules
from ..notation import parse_move
from ..rules import HAND_SIZE, PASS, SEATS, Hand, Move, Options, Pass, Pick, Place
from ..view import MatchView, RoundView
from .audit import faults
from .encoding import Discard, Line, PassOn, Reveal, Seal, packed, unpacked
from .sealed import SECRET_SIZE, SealedRound, hand_in, new_secret, seal_of

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class _GuestPicksFirst(RoundView):
    """Seals need no order, so whoever ends a round picks straight away. That saves links."""

    pick_order: ClassVar[tuple[Seat, ...]] = SEATS[::-1]


@dataclass(frozen=True, slots=True)
class SealedMatch:
    game_id: bytes
    options: Options
    rounds: tuple[SealedRound, ...]
    due: Seat | None = HOST
    latest: Line | None = None
    # For each seat, the other's new cards, of which it has yet to say whether it held them.
    unanswered: tuple[Hand, ...] = ((), ())
    revealed: tuple[tuple[bytes, ...], ...] = ((), ())

    @property
    def over(self) -> bool:
        return self.rounds[-1].board.over

    @property
    def moves(self) -> int:
        return sum(round_.hands_picked + len(round_.board.turns) for round_ in self.rounds)

    @property
    def standing(self) -> tuple[Seat, ...]:
        return self.rounds[-1].passing

    @property
    def picking(self) -> bool:
        return self.rounds[-1].picking

    @property
    def forced(self) -> bytes:
        """Only a hand that both know to be empty: any other pass would tell of hidden cards."""
        seat, current = self.due, self.rounds[-1]
        if seat is None or self.over:
            return b""
        gone = current.board.placed(seat) + current.discards[seat]
        return packed(PassOn()) if len(gone) == HAND_SIZE else b""

    @property
    def greeting(self) -> Phrase:
        if self.over:
            last = self.due is None
            return Phrase("factor-friends.link.shown" if last else "factor-friends.link.over")
        return Phrase("factor-friends.link.your-move", round=len(self.rounds))

    def __str__(self) -> str:
        return str(self.latest)

    # Taking in a line, whoever wrote it. No secret is used, so a refusal can betray none.

    def read(self, data: bytes) -> tuple[Self, int]:
        line, seat, current = unpacked(data, self.options.rounds), self.due, self.rounds[-1]
        match line:
            case _ if seat is None:
                raise Refusal(Phrase("illegal.game-over"))
            case Discard(number) if number in self.unanswered[seat]:
                after = self._discarded(seat, number)
            case Reveal(secrets) if self.over:
                after = replace(self, revealed=_with(self.revealed, seat, secrets))._moved_on(seat)
            case Seal(digest) if current.picking:
                sealed = replace(current, seals=_with(current.seals, seat, digest))
                after = replace(self, rounds=(*self.rounds[:-1], sealed))._moved_on(seat)
            case Place() | Pass() | PassOn() if not (current.picking or self.over):
                after = self._turn_taken(seat, line)._moved_on(seat)
            case _:
                raise Refusal(Phrase("factor-friends.link.out-of-place"))
        played = after.rounds[after._played]
        if len(played.board.placed(seat) + played.discards[seat]) > HAND_SIZE:
            raise Refusal(Phrase("factor-friends.link.too-many"))
        return replace(after, latest=line), len(packed(line))

    @property
    def _played(self) -> int:
        """The latest round to have had a turn, from 0. Its discards may come after its end."""
        return max(0, len(self.rounds) - (1 if self.rounds[-1].board.turns else 2))

    def _discarded(self, seat: Seat, number: int) -> Self:
        round_ = self.rounds[self._played]
        stated = tuple(sorted((*round_.discards[seat], number)))
        round_ = replace(round_, discards=_with(round_.discards, seat, stated))
        left = tuple(other for other in self.unanswered[seat] if other != number)
        rounds = _with(self.rounds, self._played, round_)
        return replace(self, rounds=rounds, unanswered=_with(self.unanswered, seat, left))

    def _turn_taken(self, seat: Seat, line: Place | Pass | PassOn) -> Self:
        round_, unanswered = self.rounds[-1], self.unanswered
        turn = line if isinstance(line, Place) else PASS
        # That the mover held the card is taken on trust until the audit.
        board = rules.board_after(round_.board, tuple(rules.NUMBERS), turn)
        passing = round_.passing + (seat,) * isinstance(line, PassOn)
        if board.to_move in passing and not board.over:
            board = board.play(PASS)
        if isinstance(turn, Place) and not self.options.hidden_discards:
            unanswered = _with(unanswered, 1 - seat, (*unanswered[1 - seat], turn.number))
        rounds = (*self.rounds[:-1], replace(round_, board=board, passing=passing))
        if following := rules.next_board(self.options, [each.board for each in rounds]):
            rounds += (SealedRound(following),)
        return replace(self, rounds=rounds, unanswered=unanswered)

    def _moved_on(self, writer: Seat) -> Self:
        """The writer goes on for as long as they can."""
        other, current = 1 - writer, self.rounds[-1]
        if self.over:
            due = next((seat for seat in (writer, other) if not self.revealed[seat]), None)
        elif current.picking:
            due = other if current.seals[writer] else writer
        else:
            due = current.board.to_move
        return replace(self, due=due, unanswered=_with(self.unanswered, writer, ()))

    # What one device does with its own secrets.

    def write(self, move: str, secrets: Secrets, *, standing: bool) -> tuple[bytes, Secrets]:
        made, current = parse_move(move), self.rounds[-1]
        assert self.due is not None
        rules.board_after(current.board, None if current.picking else hand_in(secrets[-1]), made)
        if isinstance(made, Pick):
            secret = new_secret(made.hand)
            seal = Seal(seal_of(self.game_id, len(self.rounds), self.due, secret))
            return packed(seal), (*secrets, secret)
        return packed(PassOn() if standing and made == PASS else made), secrets

    def owed(self, secrets: Secrets) -> bytes:
        for number in () if self.due is None else self.unanswered[self.due]:
            if number in hand_in(secrets[self._played]):
                return packed(Discard(number))
        return packed(Reveal(tuple(secrets))) if self.over else b""

    def chosen(self, secrets: Secrets) -> Move | None:
        match self.latest:
            case Seal():
                return Pick(hand_in(secrets[len(self.rounds) - 1]))
            case Place():
                return self.latest
            case Pass() | PassOn():
                return PASS
        return None

    def is_sealed_by(self, seat: Seat, secrets: Secrets) -> bool:
        seals = [seal_of(self.game_id, n, seat, s) for n, s in enumerate(secrets[:255], 1)]
        whole = all(len(secret) == SECRET_SIZE for secret in secrets)
        return whole and seals == [r.seals[seat] for r in self.rounds if r.seals[seat]]

    def secrets_of(self, seat: Seat, known: Secrets) -> Secrets:
        found: list[bytes] = []
        for number, round_ in enumerate(self.rounds, 1):
            tried = (*known, *self.revealed[seat])
            by_seal = {seal_of(self.game_id, number, seat, secret): secret for secret in tried}
            if round_.seals[seat] not in by_seal:
                break
            found.append(by_seal[round_.seals[seat]])
        return tuple(found)

    def view(self, seat: Seat | None, secrets: Secrets) -> MatchView:
        rounds = (self._seen(index, seat, secrets) for index in range(len(self.rounds)))
        return MatchView(seat, self.options, tuple(rounds))

    def _seen(self, index: int, seat: Seat | None, secrets: Secrets) -> RoundView:
        round_ = self.rounds[index]
        picked: tuple[Hand | None, ...] = (None, None)
        discards: tuple[Hand | None, ...] = (
            (None, None) if self.options.hidden_discards else round_.discards
        )
        if seat is not None:
            hand = hand_in(secrets[index]) if round_.seals[seat] else None
            picked = _with(picked, seat, hand)
            discards = _with(discards, seat, round_.board.discards(seat, hand or ()))
        in_order = round_.seals[HOST] or (self.due == HOST and not round_.hands_picked)
        kind = RoundView if in_order else _GuestPicksFirst
        return kind(round_.board, round_.hands_picked, picked, discards)

    def known(self, seat: Seat, secrets: Secrets) -> list[Move | None]:
        moves: list[Move | None] = []
        for index, round_ in enumerate(self.rounds):
            own = Pick(hand_in(secrets[index])) if round_.seals[seat] else None
            moves += [*_with((None, None), seat, own), *round_.board.turns]
        return moves

    def audit(self) -> list[Move]:
        moves: list[Move] = []
        for number, round_ in enumerate(self.rounds, 1):
            for seat in SEATS:
                secret = self.revealed[seat][number - 1]
                who = {"player": seat_name(MatchView.game, seat), "round": number}
                if seal_of(self.game_id, number, seat, secret) != round_.seals[seat]:
                    raise Refusal(Phrase("factor-friends.link.broken-seal", **who))
                for key, facts in faults(round_, seat, hand_in(secret), self.options):
                    raise Refusal(Phrase(key, **who, **facts))
                moves.append(Pick(hand_in(secret)))
            moves += round_.board.turns
        return moves
