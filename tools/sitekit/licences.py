"""licences.txt: the notices of everything that the built site contains."""

import json
from collections.abc import Iterator
from pathlib import Path

from sitekit import ROOT

# Their npm package comes without them.
TEXTS = ROOT / "tools" / "sitekit" / "licence_texts"
NOT_SHIPPED = {"ws", "@types/emscripten", "pyodide"}


def sections(modules: Path) -> Iterator[tuple[str, str]]:
    yield "Number Table", (ROOT / "LICENSE").read_text(encoding="utf-8")
    for path in sorted(TEXTS.glob("*.txt")):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        yield title, text
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for path, entry in locked.items():
        name = path.removeprefix("node_modules/")
        if not name or entry.get("dev") or name in NOT_SHIPPED:
            continue
        role = "" if name in locked[""]["dependencies"] else ", part of PyScript"
        title = f"{name} {entry['version']} ({entry['license']}){role}"
        if file := next((modules / name).glob("LICEN[CS]E*"), None):
            yield title, file.read_text(encoding="utf-8")
        else:
            author = json.loads((modules / name / "package.json").read_bytes())["author"]
            yield title, f"By {author}, under the {entry['license']} licence, as given above."


def notices(modules: Path) -> bytes:
    rule = "=" * 79
    parts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections(modules))
    # With the mark, browsers read it as UTF-8 whatever the host says.
    return "\n".join(parts).encode("utf-8-sig")
