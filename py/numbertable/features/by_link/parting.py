"""Saying where two copies of a game parted, and what to do, in words that accuse nobody."""

from collections.abc import Sequence

from numbertable.draw.naming import naming
from numbertable.draw.nodes import Child, h
from numbertable.draw.surface import surface_of
from numbertable.words import Catalogue, seat_name

from .correspondence import Correspondence, Parting, Step
from .draw import way
from .letters import Heading, Letter

TITLES = {"behind": "letter.behind.title", "taken": "letter.taken.title"}


def explained(
    say: Catalogue, side: Correspondence, letter: Letter, parting: Parting
) -> tuple[str, str, Child]:
    """A title, the cause, and the rest. It is told from what both players know."""
    game, why, before = side.heading.game, parting.why, side.steps[parting.shared - 1].after
    mover, friend = seat_name(game, before.due or 0), seat_name(game, 1 - side.seat)
    forks = parting.shared < len(side.steps)

    def moves(heading: Heading, steps: Sequence[Step], *, other: bool) -> list[tuple[int, str]]:
        named, last = naming(say, game, heading.table.players, seat=side.seat), steps[-1].after
        story = surface_of(game).story(last.view(None, ()), last.moves - before.moves)
        lines = [(number, named.say(phrase)) for number, phrase in story]
        if lines and other and before.picking:  # One pick reads just like another.
            lines[0] = lines[0][0], named("letter.other-hand", player=mover)
        return lines

    ways = (
        way(say("letter.way.here"), moves(side.heading, side.steps, other=False)),
        way(say("letter.way.link"), moves(letter.heading, parting.steps, other=forks)),
    )
    named = naming(say, game, side.heading.table.players, seat=side.seat)
    advice = [named(f"letter.{why}.how", player=friend)]
    own = before.due == side.seat
    if parting.yields and why != "behind":
        advice = [named("letter.follow.own" if own else "letter.follow.how")]
    elif parting.can_follow and (
        why == "taken" or (why == "parted" and before.picking and not own)
    ):
        advice = [*advice * (why == "taken"), named("letter.switch", player=friend)]
    if why != "taken" and parting.can_follow and parting.told and not own:
        over = side.view().to_move is None
        advice.insert(0, named("letter.seen.cards" if over else "letter.seen", player=friend))
    title = TITLES.get(why, "letter.differs")
    cause = named(f"letter.{why}", number=before.moves + 1)
    return say(title), cause, (parting.can_follow and ways, h("p", " ".join(advice)))
