"""The creatures' moods and remarks. They come from the spectator's view, so they tell nothing."""

from collections.abc import Sequence

from numbertable.draw.felt import Mood, portrait
from numbertable.draw.nodes import Node
from numbertable.draw.scene import AnySurface, Incident
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat, View
from numbertable.words import Phrase


def _mood(seat: Seat, winner: Seat | None, incident: Incident | None) -> Mood:
    if winner is not None:
        return "glad" if winner == seat else "sorry"
    if incident is None:
        return "calm"
    if incident.kind == "wrong":
        return "sorry" if incident.seat == seat else "glad"
    return "glad" if (incident.seat == seat) == (incident.kind == "round") else "sorry"


def reactions(
    surface: AnySurface, public: View, players: Sequence[Player]
) -> tuple[dict[Seat, Node], dict[Seat, Phrase]]:
    """Each creature's face, and what one of them is saying."""
    styles = {seat: player.style for seat, player in enumerate(players) if player.style}
    if not styles:
        return {}, {}
    moves = next((number for number, _ in surface.story(public, 1)), 0)
    incidents = list(surface.incidents(public))
    # An incident lasts until everyone has had a move.
    incident = next((each for each in incidents[-1:] if moves - each.move < len(players)), None)
    faces = {s: portrait(style, _mood(s, public.winner, incident)) for s, style in styles.items()}

    def remark(occasion: str, about: Seat | None) -> dict[Seat, Phrase]:
        speaker = about if about is not None and about in styles else min(styles)
        return {speaker: Phrase(f"remark.{styles[speaker]}.{occasion}{'.own' * (about in styles)}")}

    if public.winner is not None:
        return faces, remark("win", public.winner)
    if public.to_move is None:  # It was given up, and nobody won.
        return faces, {}
    if moves < len(players):
        return faces, remark("hello", None)
    if incident is None or incident.kind == "round":
        return faces, {}
    # Each remark is made once in a game.
    sort = incident.kind, incident.seat in styles
    first = next(each for each in incidents if (each.kind, each.seat in styles) == sort)
    return faces, remark(incident.kind, incident.seat) if first == incident else {}
