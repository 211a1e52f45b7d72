"""How often each creature's habit shows in Cyclic, from what everyone at the table sees."""

from collections import Counter
from collections.abc import Iterator, Sequence

from numbertable.games.cyclic.rules import SEATS, Declared, Event, Played, Slot, Swapped
from stats import wilson

SIGNS = {
    "frog": "cards laid two slots to the right of its last",
    "rabbit": "wrong declarations, for each turn with a full row",
    "hedgehog": "swaps within its own row",
    "cat": "swaps between two other rows",
    "parrot": "swaps that use just one slot of the swap before",
    "raccoon": "swaps between its row and that of the next player",
    "fox": "swaps within one other row",
    "owl": "cards laid one slot to the left of its last",
}


def signs(events: Sequence[Event]) -> Iterator[tuple[int, str, bool]]:
    """Each chance to show a habit: the seat, whose habit it is, and whether it showed."""
    laid: list[list[int]] = [[] for _ in SEATS]
    latest: tuple[Slot, ...] = ()
    for index, event in enumerate(events):
        seat = event.seat
        if isinstance(event, Played):
            for last in laid[seat][-1:]:
                yield seat, "frog", event.slot.place == last + 2
                yield seat, "owl", event.slot.place == last - 1
            laid[seat].append(event.slot.place)
        elif isinstance(event, Swapped):
            rows = {slot.seat for slot in event.slots}
            yield seat, "hedgehog", rows == {seat}
            yield seat, "cat", len(rows) == 2 and seat not in rows
            yield seat, "parrot", len(set(event.slots) & set(latest)) == 1
            yield seat, "raccoon", rows == {seat, (seat + 1) % len(SEATS)}
            yield seat, "fox", len(rows) == 1 and seat not in rows
            latest = event.slots
        if isinstance(event, Played | Swapped) and len(laid[seat]) == 6:
            beside = [each for each in events[index - 1 : index + 2] if each.seat == seat]
            yield seat, "rabbit", any(isinstance(e, Declared) and not e.right for e in beside)


class Habits:
    def __init__(self) -> None:
        # By the style that moved, and the habit looked for.
        self.chances: Counter[tuple[str, str]] = Counter()
        self.shown: Counter[tuple[str, str]] = Counter()

    def count(self, events: Sequence[Event], styles: Sequence[str | None]) -> None:
        for seat, habit, showed in signs(events):
            if style := styles[seat]:
                self.chances[style, habit] += 1
                self.shown[style, habit] += showed

    def rate(self, style: str, habit: str) -> float:
        return self.shown[style, habit] / max(1, self.chances[style, habit])

    def figure(self, style: str, habit: str) -> str:
        chances = self.chances[style, habit]
        low, high = wilson(self.shown[style, habit], max(1, chances))
        return f"{style} {self.rate(style, habit):.1%} ({low:.1%} to {high:.1%}) of {chances}"

    def __str__(self) -> str:
        lines = []
        for habit, sign in SIGNS.items():
            _, second = max((self.rate(style, habit), style) for style in SIGNS if style != habit)
            lines.append(f"{sign}: {self.figure(habit, habit)}; next {self.figure(second, habit)}")
        return "\n".join(lines)
