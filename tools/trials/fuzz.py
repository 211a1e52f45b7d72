"""Fuzz the readers of records and links with atheris. Arguments go to libFuzzer.

Only `RecordError` may come out, it must be sayable in every language, and what loads must be
written and read back as the same game.
"""

import base64
import json
import sys
import tempfile
import zlib
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

import atheris

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "py"), str(ROOT / "tests")]

with atheris.instrument_imports(include=["numbertable"]):
    from numbertable import RecordError, Table, load
    from numbertable.engine.records.links import read_link, write_link
    from numbertable.features.by_link.correspondence import accept
    from numbertable.features.by_link.letters import enveloped, read_letter, write_letter
    from numbertable.features.by_link.saving import read_side, write_side
    from numbertable.features.library.unpacking import unpack
    from numbertable.words import Catalogue, languages

CATALOGUES = [Catalogue(language) for language in languages()]
far_apart = import_module("support.far_apart")
ANN, BO = FRIENDS = far_apart.after(*far_apart.ROUND)
far_apart.pass_links(FRIENDS)
WAITING = replace(ANN.side, steps=ANN.side.steps[:2])  # She has sent only her invitation.
WORDS = "\\ud83d \ufeff \u200b \u00a0 \u2028 \u2212 ♠ İ #record= #z= #turn=1. %0A %25 https:// ```"


def opened(link: str) -> list[Table]:
    """As an invitation or a reply. What is taken must be stored, and read back the same."""
    letter = read_letter(link)
    assert read_letter(write_letter(letter)) == letter
    replies = letter.heading.id == WAITING.heading.id
    side = WAITING.receive(letter, agreed=True) if replies else accept(letter, "")
    assert read_side(json.loads(write_side(side, 0))["post"]) == side
    assert str(side.view()) and all(words.say(side.verdict) for words in CATALOGUES)
    return [side.verdict] if isinstance(side.verdict, Table) else []


def check(data: bytes) -> None:
    text = data.decode(errors="surrogateescape")  # Text from a browser may hold lone surrogates.
    either = data if len(data) % 2 else text
    readers: list[Callable[[], list[Table]]] = [
        lambda: [load(either)],
        lambda: [each.entry.open().table for each in unpack(either, pasted=True).arrivals],
        lambda: [read_link(text)],
        lambda: opened(text),
        # Random edits never get past a checksum, so the input is also packed as a link's contents.
        lambda: [read_link("#record=" + quote(data))],
        lambda: [read_link("#z=" + base64.urlsafe_b64encode(zlib.compress(data)).decode())],
        lambda: opened(enveloped(data)),
    ]
    for reader in readers:
        try:
            tables = reader()
        except RecordError as error:
            for message in (words.say(error.message) for words in CATALOGUES):
                assert message.isprintable() and len(message) < 400, message
        else:
            assert all(load(t.record().encode()) == read_link(write_link(t)) == t for t in tables)


def main() -> None:
    # libFuzzer ends the process itself, so the folder is left for the system to clear.
    corpus = Path(tempfile.mkdtemp(prefix="number-table-fuzz-"))
    starts = [path.read_bytes() for path in ROOT.glob("tests/samples/*.txt")]
    starts += [base64.urlsafe_b64decode(link.split(".")[1] + "==") for link in ANN.sent + BO.sent]
    for index, start in enumerate([*starts, BO.sent[0].encode()]):
        (corpus / str(index)).write_bytes(start)
    words = corpus / "words"
    words.write_text("".join(f'"{repr(word.encode())[2:-1]}"\n' for word in WORDS.split(" ")))
    inputs = [str(corpus)] if all(each.startswith("-") for each in sys.argv[1:]) else []
    atheris.Setup([*sys.argv, f"-dict={words}", "-timeout=10", *inputs], check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
