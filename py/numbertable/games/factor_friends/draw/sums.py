"""Work it out: a card that is put beside another waits there until its sum is done.

The table's note has a word for each first answer, and last the open question with its tries:

    1:0:3x12:right       round, seat, factor and multiple
    ?1:4:12@5=6=4        round, turn, card and cell
"""

import re
from dataclasses import replace
from typing import NamedTuple

from numbertable.draw.controls import button, round_button
from numbertable.draw.felt import name_of
from numbertable.draw.nodes import Node, h
from numbertable.draw.scene import Reply
from numbertable.engine.protocols import Seat
from numbertable.words import Phrase

from ..rules import NUMBERS, Board, Cell, Move, Number, Place
from ..view import MatchView
from . import taps
from .taps import Grip, MatchScene, Tapped


class Question(NamedTuple):
    place: Place
    factor: Number
    multiple: Number
    tries: tuple[int, ...] = ()

    @property
    def missing(self) -> int:
        return self.multiple // self.factor

    @property
    def solved(self) -> bool:
        return self.missing in self.tries


def _about(board: Board, place: Place) -> Question | None:
    """Of several neighbours, the one that makes the hardest sum. None if it does not fit."""
    if place not in board.placements(board.left_of(NUMBERS)):
        return None
    pairs = (sorted((place.number, card.number)) for _, card in board.neighbours(place.cell))
    each = (Question(place, factor, multiple) for factor, multiple in pairs)
    return max(each, key=lambda sum_: (min(sum_.factor, sum_.missing), sum_.multiple), default=None)


def _now(view: MatchView) -> str:
    return f"?{len(view.rounds)}:{len(view.current.board.turns)}:"


def answers(scene: MatchScene) -> str:
    """The note without its question."""
    return scene.note.partition("?")[0]


def settled(scene: MatchScene) -> str:
    """The note, less a question that an undo or a typed move has left behind."""
    return scene.note if _now(scene.view) in scene.note else answers(scene)


def question(scene: MatchScene) -> Question | None:
    """Only the mover's own screen has it, since the card is not played yet."""
    text = scene.note.partition(_now(scene.view))[2]
    if not (scene.live and re.fullmatch(r"\d\d?@\d\d?(=\d\d?)*", text)):
        return None
    number, cell, *tries = map(int, re.split("[@=]", text))
    asked = _about(scene.view.current.board, Place(number, cell))
    return asked and asked._replace(tries=tuple(tries))


def _asking(scene: MatchScene, move: Move | None) -> Tapped | None:
    view = scene.view
    if isinstance(move, Place) and move.number in view.hand and _about(view.current.board, move):
        return Reply(Grip(), note=f"{answers(scene)}{_now(view)}{move.number}@{move.cell}")
    return None


def place(scene: MatchScene, cell: Cell) -> Tapped:
    """A face-down card that does not fit goes to the rules, which refuse it unseen."""
    reply = taps.place(scene, cell)
    if scene.lifted is None:
        return _asking(scene, reply.move) or reply

    def turned(own: MatchScene) -> Move | Tapped:
        move = taps.lifted_to(own, cell)
        return _asking(own, move) or move

    return replace(reply, unseen=turned)


def _answer(scene: MatchScene, asked: Question, number: int) -> Tapped:
    view, right = scene.view, number == asked.missing
    word, note = f" {len(view.rounds)}:{view.to_move}:{asked.factor}x{asked.multiple}:", scene.note
    if word not in note:  # The first answer stands, even after an undo.
        note = word + ("right" if right else "wrong") + note
    facts = {"factor": asked.factor, "tried": number, "product": asked.factor * number}
    wrong = None if right else Phrase("factor-friends.sums.wrong", **facts)
    return Reply(Grip(), refusal=wrong, note=f"{note}={number}")


def slate(scene: MatchScene, asked: Question) -> tuple[str, str, Node]:
    """A title, a detail, and the sum with its keys or, once it is done, with its dots."""
    say, (_, factor, multiple, tries) = scene.say, asked
    gap = h("b", str(asked.missing) if asked.solved else "?")
    written = h("p.written", f"{factor} × ", gap, f" = {multiple}")
    if asked.solved:
        rows = say("factor-friends.sums.rows", count=factor, each=asked.missing, total=multiple)
        dots = (h("span", [h("i")] * asked.missing) for _ in range(factor))
        picture = h("div.dots", dots, style=f"--rows:{factor};--each:{asked.missing}")
        play = scene.tap("go on", lambda _: Reply(Grip(), asked.place, note=answers(scene)))
        go_on = button(say("factor-friends.sums.go-on"), play, primary=True)
        done = h("div.slate.solved", picture, written, go_on, role="group", label=rows)
        return say("factor-friends.sums.right"), rows, done
    keys = (
        button(str(n), scene.tap(f"answer {n}", _answer, asked, n), off=n in tries)
        for n in (NUMBERS[:8] if asked.missing <= 8 else NUMBERS[8:])
    )
    label = say("factor-friends.sums.ask", factor=factor, multiple=multiple)
    put_back = scene.tap("put back", lambda _: Reply(Grip(), note=answers(scene)))
    stays = tries or scene.blind  # A sum counts once it is answered, and a turned card is seen.
    back = not stays and round_button("undo", say("factor-friends.sums.back"), put_back)
    open_ = h("div.slate", written, h("div.answers", keys), back, role="group", label=label)
    return say("factor-friends.option.work-it-out"), label, open_


def report(scene: MatchScene, round_number: int, seat: Seat) -> Node | None:
    """A sum whose card was taken back is left out, since that card may be a secret."""
    say, board = scene.say, scene.view.rounds[round_number - 1].board
    firsts = {
        (factor, multiple): mark == "right"
        for _, factor, _, multiple in taps.pairs(board)
        for mark in ("right", "wrong")
        if f" {round_number}:{seat}:{factor}x{multiple}:{mark}" in scene.note
    }
    if not firsts:
        return None
    missed = tuple(sorted({multiple for (_, multiple), right in firsts.items() if not right}))
    return h(
        f"div.report.owner-{seat}",
        h("p", h("span.token"), h("bdi", name_of(scene, seat))),
        h("b", say("factor-friends.sums.score", right=sum(firsts.values()), total=len(firsts))),
        h("small", say("factor-friends.sums.first-time")),
        bool(missed) and h("p.practise", say("factor-friends.sums.practise", numbers=missed)),
    )
