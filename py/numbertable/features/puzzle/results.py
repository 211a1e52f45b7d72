"""How a puzzle has gone, and how that is stored. A day's deal has such a result too."""

from typing import NamedTuple

from numbertable.storage.fields import Fields, list_in
from numbertable.words import Catalogue


class Result(NamedTuple):
    """How a puzzle or a deal has gone. Once it is done, playing it again changes nothing."""

    tries: int = 0
    done: bool = False
    helped: bool = False
    turns: int = 0  # Those that the win of a deal took.
    # These three are dropped once it is done.
    begun: bool = False  # Whether it was opened before its day was over.
    wrong: tuple[str, ...] = ()  # Each line of a puzzle that was refuted, sorted.
    line: str = ""  # The moves made in a puzzle so far, with commas between them.

    @property
    def is_under_way(self) -> bool:
        return bool(self.tries or self.helped or self.line)


def solved(say: Catalogue, result: Result) -> str:
    return say("puzzle.helped") if result.helped else say("puzzle.solved", count=result.tries)


def joined(one: Result, other: Result) -> Result:
    """All that either knows, however often. Of two wins the first stays, as it was shown."""
    both = one, other
    if wins := [each for each in both if each.done]:
        return wins[0]
    wrong = tuple(sorted({*one.wrong, *other.wrong}))
    return Result(
        len(wrong) + max(each.tries - len(each.wrong) for each in both),
        helped=one.helped or other.helped,
        begun=one.begun or other.begun,
        wrong=wrong,
        line=max((each.line.count(","), each.line) for each in both)[1],
    )


def written(result: Result) -> Fields:
    fields = result._asdict() | {"wrong": list(result.wrong)}
    return {name: value for name, value in fields.items() if value or name in Result._fields[:4]}


def result_in(fields: object) -> Result:
    match fields:
        case {"tries": int(tries), "done": bool(done), "helped": bool(helped), "turns": int(turns)}:
            assert isinstance(fields, dict)
            wrong = tuple(sorted(set(map(str, list_in(fields, "wrong")))))
            begun, line = fields.get("begun") is True, str(fields.get("line", ""))
            return Result(tries, done, helped, turns, begun, wrong, line)
    return Result()
