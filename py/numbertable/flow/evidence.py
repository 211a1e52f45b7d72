"""A game by link that did not add up, as a file that anyone can check."""

from numbertable.engine.letters import write_letter
from numbertable.flow.correspondence import Correspondence
from numbertable.flow.export import File, file_name
from numbertable.words import Catalogue, seat_name


def evidence(say: Catalogue, side: Correspondence) -> File:
    """Both hands are open by now, so it gives nothing away."""
    heading = side.heading
    lines = [say.say(side.verdict), say("link.evidence.how", id=heading.id.hex()), ""]
    for writer, _, after in side.steps:
        if writer is not None:
            lines.append(f"{say.say(seat_name(heading.game, writer))} ({writer}): {after}")
    text = "\n".join([*lines, "", write_letter(side.letter), ""])
    return File(f"evidence-{file_name(heading.table)}", text)
