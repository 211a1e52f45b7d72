"""Print games between computers, with their hints and reviews. Every Python must print the same."""

import sys


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    import numbertable as nt
    from numbertable.engine.game import games
    from numbertable.engine.options import OneOf
    from numbertable.engine.players import LEVELS

    for name, game in games().items():
        unusual = [{o.key: o.values[-1]} for o in game.options if isinstance(o, OneOf)]
        for shift, options in enumerate([{}, *unusual]):
            seed = (-1) ** shift * 2**40 + shift
            table = nt.new(name, seed=seed, **options)
            print(nt.hint(table.view(table.to_move)).reason)
            while (seat := table.to_move) is not None:
                level = LEVELS[(seat + shift) % len(LEVELS)]
                table = table.play(nt.choose(table.view(seat), level, seed))
            print(table.record(), *(nt.review(table) if shift == 1 else ()), sep="\n")
        for seed, rung in enumerate(nt.ladder(name)[:-1]):  # The last is hard, and slow.
            table = nt.new(name, [nt.Player("", "easy"), *rung], seed=seed)
            while (seat := table.to_move) is not None:
                player = table.players[seat]
                move = nt.choose(table.view(seat), player.level or "easy", seed, player.style)
                table = table.play(move)
            print(table.record())


if __name__ == "__main__":
    main()
