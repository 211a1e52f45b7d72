"""How a move is made on the page, for the browser tests and the benchmarks."""


def taps_for(move: object, seat: int | None) -> list[str]:
    """The `data-arg` of each thing to tap for a move. A pass may then ask to be confirmed."""
    match str(move).replace("@", " @ ").split():
        case ["hand", *numbers]:
            return [*(f"pick {number}" for number in numbers), "done"]
        case [number, "@", cell]:
            return [f"card {number}", f"cell {cell}"]
        case ["play", card, place]:
            assert seat is not None
            return [f"card {card}", f"slot {'SHCD'[seat]}{place}"]
        case ["swap", first, second]:
            return [f"slot {first}", f"slot {second}"]
    return [str(move)]
