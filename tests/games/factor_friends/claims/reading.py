"""Reading what the coach has drawn, word for word, and the games to try that on."""

import re
from collections import defaultdict
from functools import cache
from random import Random
from types import SimpleNamespace

from games.factor_friends.claims.referee import CELLS, OPTIONS, PASS, read_move
from numbertable.draw.scene import Prompt
from numbertable.features.play.page import TablePage
from numbertable.features.play.source import Source
from numbertable.words import entries
from support.games import goes_together, one_of
from support.plain_search import some_hand
from support.sittings import NAMES, match

_MOVE, _NAME = r"\d+ on [a-d]\d|a pass", "|".join(NAMES)
_LIST = r"{0}(?:(?:, | and ){0})*"


def _move(text):
    return read_move(text.replace(" on ", "@"))


def _numbers(text):
    return set(map(int, re.findall(r"\d+", text)))


# How each argument looks in a sentence, and how it is read. Any other is a number.
_ARGUMENTS = {
    **dict.fromkeys(("player", "other"), (_NAME, NAMES.index)),
    **dict.fromkeys(("move", "better"), (_MOVE, _move)),
    **dict.fromkeys(("numbers", "friends", "held"), (_LIST.format(r"\d+"), _numbers)),
    "cell": (r"[a-d]\d", str),
    "cells": (_LIST.format(r"[a-d]\d"), lambda text: set(re.findall(r"[a-d]\d", text))),
    "kind": ("", str),  # What follows it is a claim of its own.
}


def _pattern(template):
    parts, seen = re.split(r"\{(\w+)\}", template), set()
    for index, part in enumerate(parts):
        if index % 2 == 0:
            parts[index] = re.escape(part)
        else:
            looks = _ARGUMENTS.get(part, (r"\d+",))[0]
            parts[index] = f"(?P={part})" if part in seen else f"(?P<{part}>{looks})"
            seen.add(part)
    return re.compile("".join(parts) + " ?", re.IGNORECASE)


class Claims:
    """The sentences whose keys begin in certain ways, and a check of each."""

    def __init__(self, *starts):
        self._checks, self._forms = {}, []
        for full_key, entry in entries("en").items():
            if full_key.startswith(starts):
                short = full_key.removeprefix("factor-friends.")
                key, spoken_to = re.fullmatch(r"(.*?)(\.you|\.to-you|)", short).groups()
                you = {".you": "player", ".to-you": "other"}.get(spoken_to)
                texts = [entry] if isinstance(entry, str) else entry.values()
                self._forms += [(key, you, _pattern(text)) for text in texts]
        self.keys = {key for key, _, _ in self._forms}

    def check(self, *keys):
        def register(check):
            self._checks |= dict.fromkeys(keys, check)
            return check

        return register

    @property
    def checked(self):
        return set(self._checks)

    def read(self, text, you):
        """Each sentence's key, with its arguments as they are written. Other words fail."""
        text = re.sub("[\u2066-\u2069]", "", text)
        while text:
            found = [(m, key, to) for key, to, form in self._forms if (m := form.match(text))]
            assert found, f"no check for: {text}"
            written, key, spoken_to = max(found, key=lambda each: each[0].end())
            facts = {n: _ARGUMENTS.get(n, ("", int))[1](v) for n, v in written.groupdict().items()}
            yield SimpleNamespace(key=key, **facts | ({spoken_to: you} if spoken_to else {}))
            text = text[written.end() :]

    def judge(self, said, case):
        assert self._checks[said.key](said, case), f"false: {said} of {case.match}"


def words(node):
    return node if isinstance(node, str) else "".join(map(words, node.children))


def classes(node):
    return node.attributes.get("class", "").split()


class Seen:
    """What a drawing shows, by class or tag."""

    def __init__(self, node):
        self._all = defaultdict(list)
        self._gather(node)

    def _gather(self, node):
        self._all[node.tag].append(node)
        if "class" in node.attributes:
            for name in classes(node):
                self._all[name].append(node)
        for child in node.children:
            if type(child) is not str:
                self._gather(child)

    def __getitem__(self, name):
        return self._all[name]

    def text(self, name):
        return "".join(map(words, self[name]))

    def _card(self):
        return next(((int(words(c)), int(classes(c)[-1][-1])) for c in self["card"]), None)

    @property
    def cards(self):
        lying = zip(CELLS, self["cell"], strict=True)
        return {name: Seen(cell)._card() for name, cell in lying if "taken" in classes(cell)}

    def hand(self, seat, mark="held"):
        own = (each for each in self["hand"] if each.attributes["data-holder"] == str(seat))
        hands = own if self[mark] else ()
        return {Seen(held)._card()[0] for hand in hands for held in Seen(hand)[mark]}

    @property
    def ghosts(self):
        """Each card that is drawn but not on the board, by its tag: its move and its owner."""
        found = {}
        for ghost in self["ghost"]:
            x, y = map(int, re.findall(r"\d", ghost.attributes["style"]))
            number, owner = (inside := Seen(ghost))._card()
            found[inside.text("small")] = (number, CELLS[4 * y + x]), owner
        assert len(found) == len(self["ghost"])
        return found

    @property
    def marked(self):
        """The handles of all that is ringed or pointed at."""
        marks = ("advised", "last", "blamed", "meant", "fits", "friend")
        found = (each.attributes for mark in marks for each in self[mark])
        return {each.get("data-arg") or f"card {each['data-card']}" for each in found}


def handles(move):
    return {"pass"} if move == PASS else {f"card {move[0]}", f"cell {move[1]}"}


class _Still(Source):
    def __init__(self, shell, table, screen):
        super().__init__(shell, table)
        self._table, self._screen = table, screen

    def screen(self):
        return self._screen

    def public_view(self):
        return self._table.view(None)

    def prompt(self, scene, parts):
        return Prompt()

    def tools(self, scene, parts):
        return None


def page_of(shell, table, screen):
    """The table's own page, on one screen."""
    return TablePage(shell, _Still(shell, table, screen))


@cache
def game(seed, **fixed):
    """The tables of a random game under random options, with one person or two."""
    chance = Random(seed)
    while True:
        options = {key: one_of(chance, values) for key, values in OPTIONS.items()} | fixed
        if goes_together("factor-friends", options):
            break
    tables = [match(one_of(chance, ("pp", "pc", "cp")), **options)]
    while (table := tables[-1]).to_move is not None:
        if table.view(None).current.picking:
            move = some_hand(chance)
        else:
            turns = table.legal_moves()
            move = turns[-1] if chance.random() < 0.1 else one_of(chance, turns[:-1] or turns)
        tables.append(table.play(move))
    return tables


def person_at(table):
    people = [seat for seat, player in enumerate(table.players) if player.level is None]
    return None if people[1:] else people[0]
