"""Make the hard Factor Friends player's book: its hands, and its first card as either player.

    PYTHONPATH=py:tools python -m book.make

Every draw is seeded and effort is counted, so runs repeat. They give the committed book's hands and
cards, with shares that differ from its own by up to 4 in 1,000. docs/computer.md says how long it
takes.
"""

import json
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from book.hands import Plan, make_field, plans, slopes
from book.native import NativeSolver
from numbertable.engine.dice import Dice
from numbertable.games.factor_friends.computer import book
from numbertable.games.factor_friends.computer.belief import NO_CLUES, belief_after
from numbertable.games.factor_friends.computer.search import Search, race
from numbertable.games.factor_friends.computer.solver import OutOfWork, Room, index
from numbertable.games.factor_friends.rules import Board, Hand, Options, Place, Turn

KEPT = {True: 12, False: 6}  # The starter's plans; the second player's.
LEAST_SHARE = 10  # Of 1,000: even a rare plan must be there to punish a habit.
HEAT_SOLVES = 700
FINALISTS = 6
FINAL_DRAWS = 100
AS_GOOD = 3  # A second reply may lose to this many more of the final's hands.


def replies(hand: Hand, opening: Place, options: Options) -> list[Turn]:
    """The two best answers to a first card, or the best one twice."""
    board, dice = Board(starter=0, options=options).play(opening), Dice(0, "book", opening)
    shown = tuple((0.0, 1.0) if n == opening.number else c for n, c in enumerate(NO_CLUES, 1))
    belief = belief_after((shown,))
    heat, final = ([belief.draw(dice) for _ in range(FINAL_DRAWS)] for _ in range(2))
    search, solves = Search(NativeSolver(options), board, hand, heat), count()

    def loss(turn: Turn, theirs: Room) -> float:
        if next(solves) > HEAT_SOLVES:
            raise OutOfWork
        return not search.turn_wins(turn, theirs)

    lost = {
        runner.turn: sum(not search.turn_wins(runner.turn, search.room_of(h)) for h in final)
        for runner in race(search.candidates(), search.worlds, loss)[0][:FINALISTS]
    }
    best, second, *_ = sorted(lost, key=lost.__getitem__)
    return [best, second if lost[second] - lost[best] <= AS_GOOD else best]


def row(plan: Plan, field: Sequence[Hand], options: Options) -> list[object]:
    turns = [plan.opening] if plan.opening else []
    turns = turns or [t for opening in book.OPENINGS for t in replies(plan.hand, opening, options)]
    return [
        plan.hand,
        max(LEAST_SHARE, round(1000 * plan.share)),
        [round(100 * slope) for slope in slopes(plan, field)],
        bytes(index(turn) - 1 for turn in turns if isinstance(turn, Place)).hex(),
    ]


def main() -> None:
    field, sections = make_field(), []
    for options in (Options(), Options(diagonal=True)):
        for starting, side in zip((True, False), plans(options, field), strict=True):
            kept = sorted(side, key=lambda plan: -plan.share)[: KEPT[starting]]
            rows = [json.dumps(row(plan, field, options), separators=(",", ":")) for plan in kept]
            sections.append(
                f'"{book.section(options.diagonal, starting)}":[\n' + ",\n".join(rows) + "]"
            )
            print(sections[-1], flush=True)
    Path(book.FILE).write_text("{" + ",\n".join(sections) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
