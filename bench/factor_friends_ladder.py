"""Factor Friends' ladder: how hard each rung is, and whether learning its habits pays.

python bench/factor_friends_ladder.py rungs [OPPONENT ...] [--stand-in NAME]
python bench/factor_friends_ladder.py learning [OPPONENT ...] [--stand-in NAME]

An opponent is a creature, at its rung's level, or a plain level. The stand-in sits first, a game
has three rounds, and the first start alternates. A learner meets each opponent for a series of
games, and begins each series knowing nothing.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

import numbertable as nt
from factor_friends import PLAYERS
from factor_friends_people import LEARNERS, PEOPLE, favourite
from numbertable.engine.dice import Dice
from numbertable.engine.protocols import Move
from numbertable.games.factor_friends.rules import Pick
from numbertable.games.factor_friends.view import MatchView
from playing import COMPUTERS, arguments, computer, play
from stats import margin, share

SERIES = 5
CREATURES = {str(player.style): computer(player) for (player,) in nt.ladder("factor-friends")}
OPPONENTS = CREATURES | COMPUTERS


def learnt(learner: str, earlier: Sequence[MatchView], seed: int, view: MatchView) -> Move | None:
    """A learner's hand, once it has seen some of the other player's numbers."""
    rounds = [*(round_ for match in earlier for round_ in match.rounds), *view.rounds[:-1]]
    seen = Counter(number for round_ in rounds for number in round_.shown(1))
    if seen and view.current.picking:
        return Pick(LEARNERS[learner](favourite(seen), Dice(seed, len(view.rounds))))
    return None


def matches(stand_in: str, opponent: str, seeds: range) -> Iterator[MatchView]:
    """The end of each, as a spectator sees it."""
    series: list[MatchView] = []

    def learner(view: MatchView, seed: int) -> Move:
        return learnt(stand_in, series, seed // 2, view) or PEOPLE["suggested"](view, seed)

    players = PLAYERS.get(stand_in, learner), OPPONENTS[opponent]
    for index, seed in enumerate(seeds):
        if index % SERIES == 0:
            series.clear()
        table = nt.new("factor-friends", first=index % 2 + 1)
        end = play(table, players, (2 * seed, 2 * seed + 1)).view(None)
        assert isinstance(end, MatchView)
        series.append(end)
        yield end


def rung(stand_in: str, opponent: str, seeds: range) -> str:
    wins = sum(match.winner == 0 for match in matches(stand_in, opponent, seeds))
    return f"{stand_in} v {opponent}: {share(wins, len(seeds))} matches"


def learning(stand_ins: Sequence[str], opponent: str, seeds: range) -> str:
    """A series' rounds are not independent, so the interval is that of whole series."""

    def rounds_won(stand_in: str) -> list[float]:
        played = matches(stand_in, opponent, seeds)
        won = [mean(round_.board.leader == 0 for round_ in match.rounds) for match in played]
        return [mean(won[at : at + SERIES]) for at in range(0, len(won), SERIES)]

    usual = rounds_won("suggested")
    figures = [f"v {opponent}, {len(seeds)} matches: suggested {mean(usual):.1%} of rounds"]
    for stand_in in stand_ins:
        gains = [ours - theirs for ours, theirs in zip(rounds_won(stand_in), usual, strict=True)]
        figures.append(f"{stand_in} {100 * mean(gains):+.1f} ± {100 * margin(gains):.1f}")
    return "; ".join(figures)


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=("rungs", "learning"))
    parser.add_argument("--stand-in", action="append", choices=[*PLAYERS, *LEARNERS])
    given = arguments(parser, OPPONENTS, games=1000, seed=0)
    if given.measure == "learning" and given.games < 2 * SERIES:
        parser.error(f"an interval needs two series, which is {2 * SERIES} games")
    for opponent in given.names or CREATURES:
        if given.measure == "learning":
            print(learning(given.stand_in or list(LEARNERS), opponent, given.seeds), flush=True)
        else:
            for stand_in in given.stand_in or ["suggested"]:
                print(rung(stand_in, opponent, given.seeds), flush=True)


if __name__ == "__main__":
    main()
