"""Reading Cyclic's table as a person would: the words, the cards and the marks that are drawn."""

import re
from dataclasses import replace
from functools import cache, partial
from types import SimpleNamespace

import numbertable as nt
from games.cyclic.claims.referee import SUITS
from numbertable.draw.nodes import Node, controls_in, h
from numbertable.engine.players import Player
from numbertable.features.play.page import TablePage
from numbertable.storage.save import Save, write_save
from numbertable.ui.page import Drawing
from numbertable.words import entries, languages
from support.games import played
from support.sittings import NAMES

SYMBOLS = dict(zip("♠♥♣♦", SUITS, strict=True))
WORDED = {"h1", "detail", "alert", "fraction", "suits", "figcaption"}
NAME = "|".join(NAMES)
BLANKS = {"player": NAME, "rival": NAME, "slots": r"[♠♥♣♦]\d(?: \w+ [♠♥♣♦]\d)?", "kind": ".+"}
BLANKS["suits"] = ".+"


def sentences(*starts):
    """The catalogue's keys, with each form that speaks to the viewer."""
    return {key for key in entries("en") if key.startswith(starts)}


def plain(key):
    return key.removesuffix(".you").removesuffix(".to-you")


def name_of(key):
    return plain(key).rpartition(".")[2]


@cache
def _patterns(starts):
    def blank(found):
        if found[0] in found.string[: found.start()]:
            return f"(?P={found[1]})"
        return f"(?P<{found[1]}>{BLANKS.get(found[1], '[♠♥♣♦]?[0-9]+')})"

    return [
        (key, re.compile(re.sub(r"\\\{(\w+)\\\}", blank, re.escape(form))))
        for language in languages()
        for key, entry in entries(language).items()
        if key.startswith(starts)
        for form in ([entry] if isinstance(entry, str) else entry.values())
    ]


def understood(text, viewer, *starts):
    """Which sentence some words are, and what fills its blanks, in the referee's terms."""
    for key, pattern in _patterns(starts):
        if found := pattern.fullmatch(text):
            said = {name: _meant(name, words) for name, words in found.groupdict().items()}
            if key != plain(key):
                said["player" if key.endswith(".you") else "rival"] = viewer
            return key, SimpleNamespace(**said)
    raise AssertionError(f"{text!r} is none of {starts}")


def _meant(name, words):
    if name == "suits":
        called = (
            (suit, entries(tag)[f"cyclic.suit.{suit}"]) for suit in SUITS for tag in languages()
        )
        return {suit for suit, word in called if word in words}
    if words in NAMES:
        return SUITS[NAMES.index(words)]
    words = words.translate(str.maketrans(SYMBOLS))
    return set(re.findall(r"[SHCD]\d", words)) if name == "slots" else words


def readers(new_user, monkeypatch):
    """By a game's seed, someone who reads it in English or in Spanish.

    Their table is drawn only when they `look`: the drawings between would be half of the work.
    """
    monkeypatch.setattr(TablePage, "draw", lambda page: Drawing("unread", h("div")))
    users = [new_user(language=language) for language in ("en", "es")]
    return lambda seed: users[seed // 2 % 2]


def open_game(user, game, moves, person, route, **notes):
    """Stores a game's first moves as the user's own. With no one `person`, four people play."""
    seats = zip(NAMES, SUITS, strict=True)
    players = [Player(name, None if person in (None, suit) else "easy") for name, suit in seats]
    record = nt.new("cyclic", players, **game.options).record()
    table = nt.load(record.replace("\n\n", "\nmemory-aid: on\n\n", 1))
    table = played(table, *map(" ".join, game.moves[:moves]))
    user.start_afresh()
    user.shell.shelf.add(write_save(replace(Save.of(table), **notes), 1))
    user.go(f"#{route}/1")


def use(user, seen, name, *value):
    """A button or a field that was seen. A selector would have the whole document built."""
    control = next(each for each in controls_in(seen.drawing.node) if each.name == name)
    user._act(partial(control.change, *value) if value else control.run)


def _text(node):
    text = "".join(map(_text, node.children)) if isinstance(node, Node) else node
    return re.sub("[\u2066-\u2069\ufe0e]", "", text)


def look(user, draw=TablePage.draw):
    """`marked` has slots, cards of the hand and buttons; `advised`, those marked as a move."""
    seen = SimpleNamespace(drawing=draw(user.shell.page), marked=set(), advised=set(), framed=set())
    seen.faces, seen.tapes, seen.words, seen.lanes, seen.points = {}, {}, {}, [], set()

    def visit(node, suit=None, thing=None):
        classes = node.attributes.get("class", "").split()
        if "row" in classes:
            suit = next(SUITS[int(each[-1])] for each in classes if each.startswith("suit-"))
            seen.framed |= {suit} if "active" in classes else set()
        if argument := node.attributes.get("data-arg"):
            thing = argument.split()[-1]
        if "advised" in classes:
            seen.advised.add(thing)
        if "advised" in classes or "last" in classes:
            seen.marked.add(thing)
        if "result" in classes:
            seen.words["result"] = next(_text(n) for n in node.children if n.tag == "small")
        if "points" in classes:
            seen.points = {int(step.arg) for step in controls_in(node)}
        elif node.tag == "path":
            seen.lanes.append(node.attributes["d"])
        elif "tape" in classes:
            seen.tapes[suit] = _text(node)
        elif "face" in classes and suit:
            seen.faces[thing] = next(_text(part) for part in node.children if part.tag == "b")
        elif worded := WORDED.intersection((*classes, node.tag)):
            seen.words |= dict.fromkeys(worded, _text(node))
        else:
            for child in node.children:
                if isinstance(child, Node):
                    visit(child, suit, thing)

    visit(seen.drawing.node)
    return seen
