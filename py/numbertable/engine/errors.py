"""The ways the engine says no. Each carries its reason as a `Phrase`."""

from numbertable.words import Phrase


class Refusal(ValueError):
    """Input that cannot be used. `reason.key` and `reason.data` name the cause."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason

    @property
    def message(self) -> Phrase:
        """All that a person needs to hear."""
        return self.reason

    def __str__(self) -> str:
        return str(self.message)


class IllegalMove(Refusal):
    """A move that cannot be read, or that the rules forbid."""


class RecordError(Refusal):
    """A record that cannot be read. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, reason: Phrase, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line

    @property
    def message(self) -> Phrase:
        if self.line is None:
            return self.reason
        return Phrase("record.line", line=self.line, cause=self.reason)


def excerpt(text: str) -> str:
    """As much of someone's text as a message should quote."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:40])
    return shown + "…" * (len(text) > 40)
