"""Games for tests: the samples, and seeded random ones."""

from pathlib import Path

import numbertable as nt

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASE = SAMPLES / "release-1"  # Made by commit 64cd0c5.
SEATS = {"factor-friends": 2, "cyclic": 4}
GAMES = tuple(SEATS)


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def played(table, *moves):
    for move in moves:
        table = table.play(move)
    return table


def one_of(chance, items):
    """Built on `random()`, which alone gives the same numbers in every Python."""
    return items[int(chance.random() * len(items))]


def shuffled(chance, items):
    return sorted(items, key=lambda _: chance.random())


def random_options(game, chance):
    if game == "cyclic":
        choices = {"first": (1, 2, 3, 4), "swap_back": ("allowed", "banned")}
    else:
        choices = {
            "rounds": (1, 2, 3),
            "first": (1, 2),
            "neighbours": ("orthogonal", "diagonal"),
            "discards": ("open", "hidden"),
        }
    return {key: one_of(chance, values) for key, values in choices.items()}


def random_move(table, chance):
    """A legal move. Rows fill, and rare moves come up, far more often than in a plain draw."""
    moves = table.legal_moves()
    if table.game == "cyclic":
        kinds = list(dict.fromkeys(map(type, moves)))
        kind = kinds[0] if chance.random() < 0.5 else one_of(chance, kinds)
        moves = [move for move in moves if isinstance(move, kind)]
    elif chance.random() < 0.1:
        return moves[-1]
    return one_of(chance, moves)


def random_game(game, chance, players=(), most=60, **options):
    """The tables of a random game of up to `most` moves, from before the first."""
    options = random_options(game, chance) | options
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
