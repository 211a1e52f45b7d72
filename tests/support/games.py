"""Games for tests: the samples, and seeded random ones."""

import re
from importlib import import_module
from pathlib import Path

import numbertable as nt
from numbertable.engine import table as engine
from numbertable.engine.game import games
from numbertable.features.library.unpacking import unpack
from numbertable.flow.seating import chosen_at_set_up

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASE = SAMPLES / "release-1"  # Made by commit 64cd0c5.
SECOND_RELEASE = SAMPLES / "release-2"  # Made by commit e5a734a.
SEATS = {name: game.seats for name, game in games().items()}
GAMES = tuple(SEATS)


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def played(table, *moves):
    return engine.played(table, moves)


def one_of(chance, items):
    """Built on `random()`, which alone gives the same numbers in every Python."""
    return items[int(chance.random() * len(items))]


def shuffled(chance, items):
    return sorted(items, key=lambda _: chance.random())


def witness(game):
    """A game without one fails every test that is meant for all games."""
    return import_module(f"games.{game.replace('-', '_')}.witness")


def set_up_of(table):
    return table.record().partition("\n\n")[0] + "\n\n"


def moves_in_words(table):
    """Each move's seat and words."""
    return [(seat, str(move).replace("@", " ").split()) for seat, move in engine.moves_made(table)]


def renamed(table, names):
    """The record with some cards called by other names, in its deal and its moves."""
    return "\n".join(
        line
        if re.match(r"number-table|(?!deal:)[\w-]+:", line)
        else " ".join(names.get(word, word) for word in line.split(" "))
        for line in table.record().split("\n")
    )


def goes_together(game, options):
    try:
        nt.new(game, **options)
    except ValueError:
        return False
    return True


def random_options(game, chance, **fixed):
    few = {o.key: o.values if len(o.values) < 5 else o.values[:3] for o in chosen_at_set_up(game)}
    for _ in range(100):
        drawn = {key.replace("-", "_"): one_of(chance, values) for key, values in few.items()}
        if goes_together(game, drawn | fixed):
            return drawn | fixed
    raise ValueError(f"no options go with {fixed}")


def random_move(table, chance):
    return witness(table.game).likely_move(table.legal_moves(), chance)


def random_game(game, chance, players=(), most=60, **options):
    """The tables of a random game of up to `most` moves, from before the first."""
    options = random_options(game, chance, **options)
    tables = [nt.new(game, players, seed=int(chance.random() * 2**30), **options)]
    while tables[-1].to_move is not None and len(tables) <= most:
        tables.append(tables[-1].play(random_move(tables[-1], chance)))
    return tables


def refusal(table, move):
    """The error that a move raises, once it is seen to have changed nothing."""
    before = table.record(), table.view(table.to_move), table.legal_moves()
    try:
        table.play(move)
    except nt.IllegalMove as error:
        assert (table.record(), table.view(table.to_move), table.legal_moves()) == before
        return error
    raise AssertionError(f"{move} was allowed")


def load_all(text):
    """The games in a file, as an import reads them."""
    arrivals = unpack(text, pasted=False).arrivals
    return [each.entry.open().table for each in arrivals if not each.entry.fault]
