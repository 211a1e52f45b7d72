"""A program written against the first release. It uses all that docs/python.md promises.

`tests/samples/release-1/program.txt` is what it printed there. It prints nothing that a later
version may change, such as the computer's choice for a seed.
"""

from pathlib import Path

import numbertable as nt

SAMPLES = Path(__file__).parent.parent / "samples"
HANDS = "hand 1 2 3 4 6 8 12 16\nhand 1 2 3 5 7 10 14 15\n"
MATCH = "number-table 1\ngame: factor-friends\n"
DEAL = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
CYCLIC = f"number-table 1\ngame: cyclic\ndeal: {DEAL}\n"
FULL_ROWS = "".join(
    f"play {hand.split()[place]} {place + 1}\n" + "end\n" * (place == 5)
    for place in range(6)
    for hand in DEAL.split("/")
)
WRONG_MOVES = {
    MATCH: ["6@b2", "hand 1 2", "hand 1 1 2 3 4 5 6 7", "17@a1", "1@e5", "jump"],
    MATCH + HANDS: ["pass", "5@a1", "hand 1 2 3 4 5 6 7 8"],
    MATCH + HANDS + "2@b2": ["5@b3", "1@b2", "2@d4"],
    MATCH + "rounds: 1\n" + HANDS + "2@b2\npass\npass": ["pass"],
    CYCLIC: ["declare", "end", "play 2S 1", "play 3S 1", "play AS 7", "swap S1 X1", "swap S1 S2"],
    CYCLIC + "swap-back: banned\nplay AS 1\nplay AH 1\nswap S1 H1": ["swap H1 S1", "swap S1 S1"],
    CYCLIC + "play AS 1\nplay AH 1\nplay AC 1\nplay AD 1": ["play 4S 1", "jump"],
    CYCLIC + FULL_ROWS + "declare": ["declare"],
    CYCLIC + FULL_ROWS + "swap S1 S2": ["swap S1 S2"],
}
WRONG_RECORDS = [
    "",
    "number-table 2\ngame: cyclic",
    "number-table 1\ngame: chess",
    "number-table 1\ngame: cyclic",
    "number-table 1\ngame: cyclic\ndeal: AS",
    "number-table 1\ngame: cyclic\ndeal: AS / AH / AC / AD",
    CYCLIC.replace("AS", "AH"),
    CYCLIC + "first: 5",
    MATCH + "rounds: 100",
    MATCH + "rounds: 1\nrounds: 2",
    MATCH + "neighbors: round",
    MATCH + "player: a\nplayer: b\nplayer: c",
    MATCH + 'player: "a',
    MATCH + HANDS + "first: 2",
    MATCH + MATCH,
]
NOTE_FIELDS = {
    "factor-friends": ("round", "leader"),
    "cyclic": ("distances", "undeclared", "against_seen"),
}


def describe(table):
    yield table.record()
    yield table.game, table.to_move, table.winner, len(table.legal_moves())
    yield [(player.name, player.level) for player in table.players]
    for seat in (None, 0, 1):
        view = table.view(seat)
        yield view.game, view.seat, view.to_move, view.winner, [str(card) for card in view.hand]
        yield " ".join(map(str, view.legal_moves()[:5]))
        yield view


def refusal(action, text):
    try:
        action(text)
    except (nt.IllegalMove, nt.RecordError) as error:
        where = getattr(error, "line", None)
        return type(error).__name__, where, error.reason.key, error.reason.data, str(error)
    raise AssertionError(f"{text!r} was accepted")


def lines():
    yield from describe(nt.new("cyclic", ["Ann"], seed=7, first=2, swap_back="banned"))
    players = ["Zoë", nt.Player("Red", "hard")]
    yield from describe(nt.new("factor-friends", players, rounds=2, neighbours="diagonal"))
    for record, moves in WRONG_MOVES.items():
        yield from describe(table := nt.load(record))
        yield from (refusal(table.play, move) for move in moves)
    yield from (refusal(nt.load, record) for record in WRONG_RECORDS)

    for game, fields in NOTE_FIELDS.items():
        yield from describe(table := nt.load((SAMPLES / f"{game}-1.txt").read_bytes()))
        for note in nt.review(table):
            yield str(note.move), note.seat, note.threw_win, [getattr(note, f) for f in fields]

    # Each of these has only one sensible answer.
    for record in (CYCLIC + FULL_ROWS + "swap S5 H3", MATCH + "rounds: 1\n" + HANDS + "6@b2\npass"):
        table = nt.load(record)
        hint = nt.hint(table.view(table.to_move))
        yield str(hint.move), hint.phrase.key, hint.reason == str(hint.phrase)
    yield nt.review(nt.load(CYCLIC + FULL_ROWS + "swap S5 H3\ndeclare"))[-1].phrase.key
    yield nt.review(nt.load(MATCH + "hand 2 3 4 5 6 7 8 9"))[0].phrase.key

    for seed, grade in (0, None), (1, None), (20270101, "easy"), (20270101, "hard"):
        puzzle = nt.puzzle(seed, grade)
        yield puzzle.table.record(), puzzle.grade, [str(move) for move in puzzle.solutions]


def output():
    return "".join(f"{line}\n" for line in lines())


if __name__ == "__main__":
    print(output(), end="")
