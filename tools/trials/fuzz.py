"""Fuzz the record and link readers with atheris:

    python tools/trials/fuzz.py load -max_total_time=60

Only `RecordError` may come out, it must be sayable in every language, and what loads must be
written and read back as the same game. Further arguments go to libFuzzer. A failing input is
saved as `crash-…` in the current folder; name it as the argument to run it again.
"""

import base64
import json
import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import atheris

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "py"))

with atheris.instrument_imports(include=["numbertable"]):
    from numbertable import RecordError, Table, load
    from numbertable.engine.records.links import read_link, write_link
    from numbertable.engine.steps import finish
    from numbertable.features.by_link.correspondence import Correspondence, accept, steps_of
    from numbertable.features.by_link.letters import enveloped, read_letter, write_letter
    from numbertable.features.by_link.saving import read_side, write_side
    from numbertable.features.library.importing import unpack
    from numbertable.words import Catalogue, languages

CATALOGUES = [Catalogue(language) for language in languages()]
BY_LINK = json.loads((ROOT / "tests/samples/by-link-1.json").read_bytes())
LETTERS = [BY_LINK[name] for name in ("invitation", "reply", "last")]
WORDS = (
    *("number-table 1\n", "game: cyclic\n", "game: factor-friends\n", "player: ", "date: "),
    *("rounds: ", "first: ", "neighbours: diagonal\n", "discards: hidden\n", "deal: "),
    *("swap-back: banned\n", "memory-aid: on\n", "hints: on\n", "assisted: yes\n"),
    *("[computer hard]", '"', "\\ud83d", "\\ude00", "\\n", "hand ", "pass\n", "@", "play "),
    *("swap ", "declare\n", "end\n", "\ufeff", "\u200b", "\u00a0", "\u2028", "\u2212", "♠", "İ"),
    *("#record=", "#z=", "#turn=1.", "%0A", "%25", "https://", "\n> ", "\n-- \n", "```"),
    *("# backup: ", "# save: ", '"id":', '"games":', '"looked":', '"updated":', "[hard]"),
)


def as_text(data: bytes) -> str:
    """Text from a browser or a Python program may hold lone surrogates."""
    return data.decode(errors="surrogateescape")


def one_game(data: bytes) -> list[Table]:
    return [load(data if len(data) % 2 else as_text(data))]


def imported(data: bytes) -> list[Table]:
    parcel = finish(unpack(data if len(data) % 2 else as_text(data), pasted=True))
    return [arrival.entry.open().table for arrival in parcel.arrivals]


def linked_game(data: bytes) -> list[Table]:
    if b"#z=" in data or b"#record=" in data:
        return [read_link(as_text(data))]
    # Random edits never get past a checksum, so other inputs are packed here.
    if len(data) % 2:
        return [read_link("#record=" + quote(data))]
    return [read_link("#z=" + base64.urlsafe_b64encode(zlib.compress(data)).decode())]


def _waiting() -> list[Correspondence]:
    """The sample's inviter, each time that she has sent a link."""
    [stored] = (text for key, text in BY_LINK["stored"].items() if "/game/" in key)
    side = read_side(json.loads(stored)["post"])
    found = []
    for count, step in enumerate(side.steps, 1):
        for sealed in (side.secrets[:1], side.secrets):
            if step.writer == 0 != step.after.due and step.after.is_sealed_by(0, sealed):
                found.append(Correspondence(side.heading, 0, side.steps[:count], sealed, sent=True))
    return found


WAITING = _waiting()


def opened_letter(data: bytes) -> list[Table]:
    """As a reply, and as an invitation. What is taken must be stored, and read back the same."""
    letter = read_letter(as_text(data) if b"turn" in data else enveloped(data))
    assert read_letter(write_letter(letter)) == letter
    steps_of(letter)
    sides = []
    for waiting in WAITING:
        with suppress(RecordError):
            sides.append(waiting.receive(letter, agreed=len(data) % 2 == 0))
    for side in sides or [accept(letter, "")]:
        assert read_side(json.loads(write_side(side, 1, 0))["post"]) == side
        assert str(side.view()) and all(words.say(side.verdict) for words in CATALOGUES)
    return [side.verdict for side in sides if isinstance(side.verdict, Table)]


READERS: dict[str, Callable[[bytes], list[Table]]] = {
    "load": one_game,
    "import": imported,
    "read_link": linked_game,
    "read_letter": opened_letter,
}


def check(reader: Callable[[bytes], list[Table]], data: bytes) -> None:
    try:
        tables = reader(data)
    except RecordError as error:
        for catalogue in CATALOGUES:
            message = catalogue.say(error.message)
            assert message.isprintable() and len(message) < 400, message
        return
    for table in tables:
        assert load(table.record().encode()) == table
    assert all(read_link(write_link(table)) == table for table in tables[:1])


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in READERS:
        sys.exit(f"usage: fuzz.py {{{','.join(READERS)}}} [libFuzzer's arguments]")
    program, name, *arguments = sys.argv
    # libFuzzer ends the process itself, so the folder is left for the system to clear.
    scratch = Path(tempfile.mkdtemp(prefix="number-table-fuzz-"))
    entries = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
    (scratch / "words").write_text("".join(f'"{entry}"\n' for entry in entries))
    if all(argument.startswith("-") for argument in arguments):
        corpus = scratch / "corpus"
        corpus.mkdir()
        for sample in (ROOT / "tests" / "samples").glob("*.txt"):
            (corpus / sample.name).write_bytes(sample.read_bytes())
            set_up = sample.read_bytes().partition(b"\n\n")[0]  # Short inputs run faster.
            (corpus / f"set-up-{sample.name}").write_bytes(set_up)
        for index, link in enumerate(LETTERS):
            (corpus / f"letter-{index}").write_text(link)
            contents = base64.urlsafe_b64decode(link.split(".")[1] + "==")
            (corpus / f"contents-{index}").write_bytes(contents)
        arguments.append(str(corpus))
    options = [program, f"-dict={scratch / 'words'}", "-timeout=10", *arguments]
    atheris.Setup(options, lambda data: check(READERS[name], data))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
