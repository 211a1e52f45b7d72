"""A match as both devices know it. Each line is tried against the public part of the rules."""

from typing import ClassVar, NamedTuple, TypeVar

from numbertable.engine.by_link import HOST, Secrets
from numbertable.engine.errors import Refusal
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase, seat_name

from .. import rules
from ..notation import parse_move
from ..rules import HAND_SIZE, PASS, SEATS, Board, Hand, Move, Options, Pick, Place, Turn
from ..view import MatchView, RoundView
from . import lines
from .lines import Kind, hand_in, seal_of, turn_in

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class _GuestPicksFirst(RoundView):
    """Seals need no order, so whoever ends a round picks straight away. That saves links."""

    pick_order: ClassVar[tuple[Seat, ...]] = SEATS[::-1]


class SealedRound(NamedTuple):
    board: Board
    seals: tuple[bytes, ...] = (b"", b"")  # By seat. Empty until that hand is picked.
    discards: tuple[Hand, ...] = ((), ())  # As each seat has stated them.
    passing: tuple[Seat, ...] = ()  # Who passes for the rest of it.

    @property
    def hands_picked(self) -> int:
        return sum(map(bool, self.seals))

    def cards_gone(self, seat: Seat) -> int:
        return len(self.board.placed(seat) + self.discards[seat])


class SealedMatch(NamedTuple):
    """The `Transcript` of engine/by_link.py, which says what each public method is for."""

    game_id: bytes
    options: Options
    rounds: tuple[SealedRound, ...]
    due: Seat | None = HOST
    writer: Seat | None = None
    line: bytes = b""
    forced: bool = False
    # For each seat, the other's new cards, of which it has yet to say whether it held them.
    unanswered: tuple[Hand, ...] = ((), ())
    reveals: tuple[bytes, ...] = (b"", b"")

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
        return not all(self.rounds[-1].seals)

    @property
    def greeting(self) -> Phrase:
        if self.over:
            last = self.due is None
            return Phrase("factor-friends.link.shown" if last else "factor-friends.link.over")
        return Phrase("factor-friends.link.your-move", round=len(self.rounds))

    def __str__(self) -> str:
        return lines.spelt_out(self.line)

    # Taking in a line, whoever wrote it. No secret is used, so a refusal can betray none.

    def read(self, data: bytes) -> "SealedMatch":
        line, seat, current = lines.first_line(data, self.options.rounds), self.due, self.rounds[-1]
        if seat is None:
            raise Refusal(Phrase("illegal.game-over"))
        if line[:1] == Kind.DISCARD and line[1] in self.unanswered[seat]:
            after = self._discarded(seat, line[1])
        elif line[:1] == Kind.REVEAL and self.over:
            after = self._replace(reveals=_with(self.reveals, seat, line))._moved_on(seat)
        elif line[:1] == Kind.SEAL and self.picking:
            sealed = current._replace(seals=_with(current.seals, seat, line))
            after = self._replace(rounds=(*self.rounds[:-1], sealed))._moved_on(seat)
        elif (turn := turn_in(line)) and not (self.picking or self.over):
            after = self._turn_taken(seat, turn, standing=line == Kind.PASS_ON)._moved_on(seat)
        else:
            raise Refusal(Phrase("factor-friends.link.out-of-place"))
        if after.rounds[after._played].cards_gone(seat) > HAND_SIZE:
            raise Refusal(Phrase("factor-friends.link.too-many"))
        return after._replace(writer=seat, line=line, forced=line == Kind.PASS_ON and self._is_out)

    @property
    def _played(self) -> int:
        """The latest round to have had a turn, from 0. Its discards may come after its end."""
        return max(0, len(self.rounds) - (1 if self.rounds[-1].board.turns else 2))

    @property
    def _is_out(self) -> bool:
        """Whether both know the mover's hand to be empty. Any other pass tells of hidden cards."""
        seat = self.due
        return seat is not None and not self.over and self.rounds[-1].cards_gone(seat) == HAND_SIZE

    def _discarded(self, seat: Seat, number: int) -> "SealedMatch":
        round_ = self.rounds[self._played]
        stated = tuple(sorted((*round_.discards[seat], number)))
        round_ = round_._replace(discards=_with(round_.discards, seat, stated))
        left = tuple(other for other in self.unanswered[seat] if other != number)
        rounds = _with(self.rounds, self._played, round_)
        return self._replace(rounds=rounds, unanswered=_with(self.unanswered, seat, left))

    def _turn_taken(self, seat: Seat, turn: Turn, *, standing: bool) -> "SealedMatch":
        round_, unanswered = self.rounds[-1], self.unanswered
        # That the mover held the card is taken on trust until the audit.
        board = rules.board_after(round_.board, tuple(rules.NUMBERS), turn)
        passing = round_.passing + (seat,) * standing
        if board.to_move in passing and not board.over:
            board = board.play(PASS)
        if isinstance(turn, Place) and not self.options.hidden_discards:
            unanswered = _with(unanswered, 1 - seat, (*unanswered[1 - seat], turn.number))
        rounds = (*self.rounds[:-1], round_._replace(board=board, passing=passing))
        if following := rules.next_board(self.options, [each.board for each in rounds]):
            rounds += (SealedRound(following),)
        return self._replace(rounds=rounds, unanswered=unanswered)

    def _moved_on(self, writer: Seat) -> "SealedMatch":
        """The writer goes on for as long as they can."""
        other, current = 1 - writer, self.rounds[-1]
        if self.over:
            due = next((seat for seat in (writer, other) if not self.reveals[seat]), None)
        elif self.picking:
            due = other if current.seals[writer] else writer
        else:
            due = current.board.to_move
        return self._replace(due=due, unanswered=_with(self.unanswered, writer, ()))

    # What one device does with its own secrets.

    def write(self, move: str, secrets: Secrets, *, standing: bool) -> tuple[bytes, Secrets]:
        made = parse_move(move)
        assert self.due is not None
        rules.board_after(
            self.rounds[-1].board, None if self.picking else hand_in(secrets[-1]), made
        )
        if isinstance(made, Pick):
            secret = lines.new_secret(made.hand)
            return seal_of(self.game_id, len(self.rounds), self.due, secret), (*secrets, secret)
        return lines.line_for(made, standing=standing), secrets

    def unasked(self, seat: Seat, secrets: Secrets) -> bytes:
        if self.due != seat:  # It passes for the other, if that gives it the turn and saves a link.
            return Kind.PASS_ON if self._is_out and self.read(Kind.PASS_ON).due == seat else b""
        return self._owed(seat, secrets) or (Kind.PASS_ON if self._is_out else b"")

    def _owed(self, seat: Seat, secrets: Secrets) -> bytes:
        for number in self.unanswered[seat]:
            if number in hand_in(secrets[self._played]):
                return Kind.DISCARD + bytes([number])
        return Kind.REVEAL + b"".join(secrets) if self.over else b""

    def allows(self, seat: Seat, secrets: Secrets, line: bytes) -> bool:
        if owed := self._owed(seat, secrets):
            return line == owed
        if isinstance(turn := turn_in(line), Place):
            return turn.number in hand_in(secrets[len(self.rounds) - 1])
        return line[:1] != Kind.DISCARD

    def chosen(self, secrets: Secrets) -> Move | None:
        if self.line[:1] == Kind.SEAL:
            return Pick(hand_in(secrets[len(self.rounds) - 1]))
        return None if self.forced else turn_in(self.line)

    def is_sealed_by(self, seat: Seat, secrets: Secrets) -> bool:
        seals = [seal_of(self.game_id, n, seat, s) for n, s in enumerate(secrets[:255], 1)]
        whole = all(len(secret) == lines.SECRET_SIZE for secret in secrets)
        return whole and seals == [r.seals[seat] for r in self.rounds if r.seals[seat]]

    def secrets_of(self, seat: Seat, known: Secrets) -> Secrets:
        tried, found = (*known, *lines.secrets_in(self.reveals[seat])), []
        for number, round_ in enumerate(self.rounds, 1):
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
        discards = picked if self.options.hidden_discards else round_.discards
        if seat is not None:
            hand = hand_in(secrets[index]) if round_.seals[seat] else None
            picked = _with(picked, seat, hand)
            discards = _with(discards, seat, round_.board.discards(seat, hand or ()))
        in_order = round_.seals[HOST] or (self.due == HOST and not round_.hands_picked)
        kind = RoundView if in_order else _GuestPicksFirst
        return kind(round_.board, round_.hands_picked, picked, discards)

    def known(self, seat: Seat, secrets: Secrets) -> list[Move | None]:
        moves: list[Move | None] = []
        for round_ in self.view(seat, secrets).rounds:
            moves += [Pick(hand) if hand else None for hand in round_.picked]
            moves += round_.board.turns
        return moves

    # Once the seals are open: does what each player did add up with the hands that they show?

    def audit(self) -> list[Move]:
        moves: list[Move] = []
        for index, round_ in enumerate(self.rounds):
            moves += [*(Pick(self._audited(index, seat)) for seat in SEATS), *round_.board.turns]
        return moves

    def _audited(self, index: int, seat: Seat) -> Hand:
        round_, secret = self.rounds[index], lines.secrets_in(self.reveals[seat])[index]
        hand, who = hand_in(secret), {"player": seat_name(MatchView.game, seat), "round": index + 1}
        if seal_of(self.game_id, index + 1, seat, secret) != round_.seals[seat]:
            raise Refusal(Phrase("factor-friends.link.broken-seal", **who))
        if len(hand) != HAND_SIZE:
            raise Refusal(Phrase("factor-friends.link.hand-size", size=len(hand), **who))
        if lacked := {*round_.board.placed(seat)} - {*hand}:
            raise Refusal(Phrase("factor-friends.link.not-held", number=min(lacked), **who))
        misstated = {*round_.discards[seat]} ^ {*round_.board.discards(seat, hand)}
        if misstated and not self.options.hidden_discards:
            kept = min(misstated) in hand
            key = "factor-friends.link.kept" if kept else "factor-friends.link.not-discarded"
            raise Refusal(Phrase(key, number=min(misstated), **who))
        return hand
