"""The score between the people at a table. It is counted from their stored games."""

from collections import Counter
from collections.abc import Iterable, Sequence

from numbertable.draw.felt import result
from numbertable.draw.nodes import Node
from numbertable.draw.scene import AnyScene, Parts, Prompt
from numbertable.features.ladder.source import LadderSource
from numbertable.flow.screen import Kind
from numbertable.flow.seating import people_at, seated
from numbertable.storage.entry import Entry
from numbertable.storage.listing import Listing
from numbertable.storage.save import Save

from .draw import score


def wins(entries: Iterable[Entry], game: str, keys: Sequence[str]) -> list[int]:
    """Each one's, in the games that just these people have played, in whichever seats."""
    won: Counter[str] = Counter()
    for entry in entries:
        theirs = entry.over and not entry.guest and sorted(entry.people) == sorted(keys)
        if theirs and entry.set_up and isinstance(listed := entry.listing, Listing):
            sat = zip(people_at(entry.set_up), entry.people, strict=False)
            won.update(key for seat, key in sat if listed.game == game and seat == listed.winner)
    return [won[key] for key in keys]


class ScoredSource(LadderSource):
    """A game on this device. Between people, it has their colours and their score."""

    _score: tuple[Save, list[int]] | None = None  # Counting reads the whole shelf.

    def prompt(self, scene: AnyScene, parts: Parts) -> Prompt:
        save, prompt = self.save(), super().prompt(scene, parts)
        if scene.kind not in (Kind.HANDOVER, Kind.OVER):
            return prompt
        sat = seated(save, self.shell.people)
        if scene.kind is Kind.HANDOVER and scene.seat in sat:
            return prompt._replace(style=f".colour-{sat[scene.seat].colour}")
        if scene.kind is not Kind.OVER or len(sat) < 2:
            return prompt
        # The winner comes first, as on the card above.
        people = [sat[seat] for seat in sorted(sat, key=lambda seat: seat != scene.view.winner)]
        if not self._score or self._score[0] is not save:
            self._score = save, wins(self.shell.shelf.entries(), self.game, [p.key for p in people])
        line = score(scene.say, people, self._score[1])
        card = parts.tray if isinstance(parts.tray, Node) else result(scene)
        card = card._replace(children=(*card.children, line))
        return prompt._replace(tray=card, style=".with-wins")
