"""All that a puzzle or a second try says and marks is true, by the plain rules.

Each screen is read as it is drawn. Its sentences are told apart by the catalogue's own wording,
and one that has no check here fails.
"""

import random
import re
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module

import pytest

from numbertable.draw.nodes import Node
from numbertable.features.play.page import TablePage
from numbertable.features.puzzle.page import PuzzleSource
from numbertable.features.review.page import ReplaySource, SecondTry
from numbertable.games.factor_friends.rules import CELL_NAMES, PASS, Place
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save
from numbertable.words import Phrase, entries
from support.games import one_of
from support.plain_search import is_small, round_of, turns_of, wander, winner, winning
from support.puzzling import puzzle_link
from support.sittings import NAMES, players

MOVE = r"[Aa] pass|\d+ on [a-d][1-4]"
FIELDS = {"move": MOVE, "reply": MOVE, "cell": "[a-d][1-4]", "player": "[A-Z][a-z]+"}


def move_called(words):
    number, _, cell = words.partition(" on ")
    return Place(int(number), CELL_NAMES.index(cell)) if cell else PASS


def stuck(at):
    return not at.board.placements(at.round.hand(at.seat))


def ends_won(at):
    return at.board.play(PASS).over and at.board.leader == at.seat


def refutes(at, move, player, reply):
    after = at.round.play(move)
    return (move, player) == (at.tried, 1 - at.seat) and winner(after.play(reply)) == player


def placed(at, player, number, cell):
    return (player, Place(number, CELL_NAMES.index(cell))) == at.last


def discarded(at, player, number):
    return (
        number in at.round.picked[player] and at.last[1].number == number and at.last[0] != player
    )


# By the sentence's key. It is given the visit, and what the sentence's gaps hold.
CLAIMS = {
    "puzzle.title": lambda at: at.round == at.start,
    "review.retry": lambda at: at.names[at.seat] == "You",
    "puzzle.side": lambda at, player: player == at.seat,
    "puzzle.task": lambda at, player: player == at.seat == winner(at.round),
    "review.task": lambda at: winner(at.round) == at.seat == at.board.to_move,
    "puzzle.not-that": lambda at: at.tried not in winning(at.round),
    "puzzle.refuted": refutes,
    "puzzle.loses": lambda at, move: move == at.tried == PASS == at.last[1] and not ends_won(at),
    "puzzle.wins": lambda at, move: move in winning(at.round),
    "puzzle.go-on": lambda at: winner(at.round) == at.seat and not at.board.over,
    "puzzle.solved": lambda at, count=1: (
        at.won and (count, False) == (len(at.wrong) + 1, at.helped)
    ),
    "puzzle.helped": lambda at: at.won and at.helped,
    "screen.waiting": lambda at, player: player == at.board.to_move != at.seat,
    "story.placed": placed,
    "story.passed": lambda at, player: (player, PASS) == at.last,
    "story.discarded": discarded,
    "pass.forced": lambda at, player: player == at.seat == at.board.to_move and stuck(at),
    "pass.would-win": ends_won,
    "pass.would-lose": lambda at: at.board.play(PASS).over and not ends_won(at),
    "table.choose": lambda at: at.board.to_move == at.seat and (at.unaided or not stuck(at)),
    "table.hold": lambda at: at.board.to_move == at.seat and not (at.unaided or stuck(at)),
    "table.goes": lambda at, number, count: count == len(at.board.placements((number,))),
    "table.where": lambda at, number: at.unaided and number == at.tried.number,
    "end.more": lambda at, player, most, least: (
        at.board.score[player] == most > least == at.board.score[1 - player]
    ),
    "end.tie": lambda at, count, player: (
        at.board.score == (count, count) and player != at.board.starter
    ),
}


def gap(found):
    name = found[1]
    if found.string.index(found[0]) < found.start():
        return f"(?P={name})"
    return f"(?P<{name}>{FIELDS.get(name, '[0-9]+')})"


@cache
def patterns():
    """(key, whether it says "you", a pattern), longest first."""
    found, english = [], entries("en")
    for key in CLAIMS:
        full = key if key in english else f"factor-friends.{key}"
        for you in (False, True):
            wording = english.get(full + ".you" * you, {})
            for text in [wording] if isinstance(wording, str) else wording.values():
                gaps = re.sub(r"\\{(\w+)\\}", gap, re.escape(text))
                found.append((key, you, re.compile(f"{gaps}( |$)")))
    return sorted(found, key=lambda each: -len(each[2].pattern))


def within(node):
    waiting = [node]
    while waiting:
        if isinstance(each := waiting.pop(), Node):
            yield each
            waiting += reversed(each.children)


def text_of(node):
    return "".join(each if isinstance(each, str) else text_of(each) for each in node.children)


@cache
def _names(classes):
    return frozenset(classes.split())


def has(node, *classes):
    return _names(node.attributes.get("class", "")).issuperset(classes)


def card_in(node):
    """Its number and its owner."""
    card = next((each for each in node.children if isinstance(each, Node) and has(each, "card")), 0)
    return (int(text_of(card)), int(has(card, "owner-1"))) if card else None


class Visit:
    """Someone who tries wrong moves and right ones, and checks every screen on the way."""

    def __init__(self, user, table, names, seen):
        self.user, self.names, self.seen = user, names, seen
        self.start = self.round = round_of(table)
        self.seat, self.unaided = table.to_move, table.options["work-it-out"] == "on"
        self.tried, self.hinted, self.wrong, self.helped = None, None, set(), False

    @property
    def board(self):
        return self.round.board

    @property
    def last(self):
        return 1 - self.board.to_move, self.board.turns[-1]

    @property
    def won(self):
        return self.board.over and self.board.leader == self.seat

    def play(self, chance):
        self.look()
        while self.user.screen != "over":
            if self.user.screen == "turn":
                self.take_turn(chance)
            else:
                assert self.user.wait_a_step()
                self.look()
        assert self.won

    def take_turn(self, chance):
        right = winning(self.round)
        wrong = [turn for turn in turns_of(self.round) if turn not in right]
        assert self.round.hand(self.seat) if self.unaided else not stuck(self), "no pass was made"
        if chance.random() < 0.1:
            self.helped = True
            self.do(self.user.shell.page.ask_for_hint)
            return
        self.tried = one_of(chance, wrong if wrong and chance.random() < 0.45 else right)
        if isinstance(self.tried, Place) and chance.random() < 0.4:
            nodes, card = within(self.user.shell.mounts["page"]), f"card {self.tried.number}"
            self.do(next(n.control.run for n in nodes if n.attributes.get("data-arg") == card))
        before = self.round
        self.wrong |= {(before.board.turns, self.tried)} if self.tried in wrong else set()
        self.do(lambda: self.user.shell.page.on_typed(str(self.tried)))
        assert (self.round == before) == (self.tried in wrong)

    def do(self, action):
        self.user._loop.do(action)
        self.user.wait_a_step() or self.user.shell.draw()  # The solver's answer is drawn anyway.
        self.look()

    def look(self):
        turns = self.user.shell.page._source.screen().view.current.board.turns
        for turn in turns[len(self.board.turns) :]:
            assert turn in turns_of(self.round)
            self.round = self.round.play(turn)
        by_class = defaultdict(list)
        for node in within(self.user.shell.mounts["page"]):
            for name in _names(node.attributes.get("class", "")):
                by_class[name].append(node)

        def drawn(name, *more):
            return [node for node in by_class[name] if not more or has(node, *more)]

        assert [card_in(cell) for cell in drawn("cell")] == list(self.board.cells)
        for owner, name in enumerate(self.names):
            for place in drawn("plate", f"owner-{owner}") + drawn("side-of", f"owner-{owner}"):
                assert [text_of(node) for node in within(place) if has(node, "name")] == [name], (
                    "false"
                )
        if self.unaided and not self.board.over:
            assert not drawn("fits") + drawn("shut") + drawn("stuck")
        said = {}
        for part in drawn("prompt")[0].children:
            said |= self.read(text_of(part))
        for reason in drawn("reason"):
            said |= self.read(text_of(reason))
        self.check_marks(said, drawn)

    def read(self, text):
        said = {}
        while text:
            found = next(((k, you, m) for k, you, p in patterns() if (m := p.match(text))), None)
            assert found, f"nothing checks this: {text}"
            key, you, match = found
            facts = {name: self.meaning(name, words) for name, words in match.groupdict().items()}
            if you:  # The game says "Your 6" to whoever is to move.
                facts["player"] = self.seat
                assert self.names[self.seat] == "You" or key == "story.discarded", match[0]
            assert CLAIMS[key](self, **facts), f"false: {match[0]}"
            said[key], text = facts, text[match.end() :]
            self.seen[key] += 1
        return said

    def meaning(self, name, words):
        if name == "player":
            assert words in self.names, f"false: nobody here is called {words}"
            return self.names.index(words)
        return (
            move_called(words)
            if FIELDS.get(name) == MOVE
            else int(words)
            if words.isdigit()
            else words
        )

    def check_marks(self, said, drawn):
        def cells(mark):
            return {index for index, cell in enumerate(drawn("cell")) if has(cell, mark)}

        # A hint's marks outlast its words while the card that it named is picked up.
        lifted = [held for held in drawn("held") if held.attributes.get("aria-pressed") == "true"]
        if [card_in(held)[0] for held in lifted] != [getattr(self.hinted, "number", None)]:
            self.hinted = None
        self.hinted = said.get("puzzle.wins", {}).get("move", self.hinted)
        shown = [self.hinted] if isinstance(self.hinted, Place) else []
        assert cells("advised") == {place.cell for place in shown}
        assert [card_in(held) for held in drawn("held", "advised")] == [
            (place.number, self.seat) for place in shown
        ]
        refuted = said.get("puzzle.refuted", {})
        line = (refuted.get("move"), self.seat), (refuted.get("reply"), 1 - self.seat)
        line = {(p.cell, (p.number, owner)) for p, owner in line if isinstance(p, Place)}
        ghosts = set()
        for ghost in drawn("ghost"):
            x, y = map(int, re.findall(r"\d", ghost.attributes["style"]))
            ghosts.add((4 * y + x, card_in(ghost)))
        assert ghosts == line and not cells("blamed"), "false marks"
        assert not line or cells("named") == {cell for cell, _ in line}


def positions(games):
    """From each game: one where the mover can win and can go wrong, and the game's end."""
    for seed in range(games):
        chance = random.Random(seed)
        seats, unaided = one_of(chance, ("pc", "cp", "pp")), one_of(chance, ("off", "off", "on"))
        tables = wander(chance, players=players(seats), work_it_out=unaided)
        rounds = ((table, round_of(table)) for table in tables[3:-1])
        for table, round_ in (each for each in rounds if is_small(each[1], 10)):
            if 0 < len(winning(round_)) < len(turns_of(round_)):
                yield chance, table, tables[-1]
                break


def second_try(user, table, finished):
    shell, people = user.shell, [not player.level for player in table.players]
    stored = OpenSave(shell.shelf, shell.shelf.start(Save.of(finished)))
    replay = ReplaySource(shell, stored, stored.read())
    user._loop.do(lambda: shell.open(TablePage(shell, SecondTry(shell, table, replay))))
    own = people[table.to_move] and sum(people) == 1
    return ["You" if own and seat == table.to_move else NAMES[seat] for seat in (0, 1)]


def puzzle(user, table, _):
    user.go(puzzle_link(table))
    return ["You" if seat == table.to_move else name for seat, name in enumerate(("Blue", "Red"))]


def visit(user, games):
    seen = Counter()
    for count, (chance, table, finished) in enumerate(positions(games)):
        user.memory.texts.clear()
        names = (second_try if count % 3 else puzzle)(user, table, finished)
        Visit(user, table, names, seen).play(chance)
        seen["games"] += 1
    return seen


def test_every_sentence_and_mark_is_true_of_the_position_on_screen(user):
    seen = visit(user, 560)
    assert seen["games"] >= 300 and CLAIMS.keys() <= seen.keys()


def swapping(key, **changes):
    """Makes one of a puzzle's sentences speak of something else."""

    def phrase(name, /, **data):
        return Phrase(
            name, **data | {new: data[old] for new, old in changes.items() if name == key}
        )

    return "numbertable.features.puzzle.page.Phrase", phrase


@pytest.mark.parametrize(
    "falsehood",
    [
        ("numbertable.features.review.page.SecondTry.say", PuzzleSource.say),
        ("numbertable.features.puzzle.page.solved", lambda say, _: say("puzzle.solved", count=1)),
        swapping("puzzle.refuted", move="reply", reply="move"),
        (import_module("numbertable.games.factor_friends.draw.grid"), "_spoken_of", lambda *_: []),
    ],
    ids=["other names", "too few tries", "the wrong answer", "an answer that is not drawn"],
)
def test_a_planted_falsehood_is_caught(user, monkeypatch, falsehood):
    monkeypatch.setattr(*falsehood)
    with pytest.raises(AssertionError, match=r"^false"):
        visit(user, 40)
