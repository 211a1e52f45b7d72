"""The built site. Each folder's name is a fingerprint of its files, so versions cannot mix."""

import gzip
import hashlib
import json
import shutil
import sys
import tomllib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from sitekit import ROOT, interpreter, markup, packs, runtimes
from sitekit.files import Tree, fingerprint, read_tree, under, write_tree
from sitekit.licences import notices
from sitekit.lowering import lowered
from sitekit.page_lists import CONFIG, for_python, fresh_lists, read_sources

SERVICE_WORKER = "service-worker.js"
PREVIEW = "icons/preview.png"  # Only chat programs fetch it.
FINGERPRINTED = ("app", "runtime")


@dataclass(frozen=True)
class Start:
    """How the page gets Python going, which is all that differs between the two builds."""

    script: bytes
    """The source of start.js."""
    pyodide: Tree
    python: Tree
    """Ours, by its path in the app's folder."""
    facts: dict[str, object]
    """What the script reads from the page."""


def read_inputs() -> Tree:
    """Everything of ours that the site is made from, by its path in the checkout."""
    inputs = read_sources()
    for pattern in ("manifest.json", "py/main.py", "css/**/*", "js/*.js"):
        inputs |= read_tree(ROOT, pattern)
    return inputs | read_tree(ROOT, "icons/*")


def below(folder: str, tree: Tree) -> Tree:
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): tree[name] for name in tree if name.startswith(prefix)}


def python_sources(inputs: Tree) -> Tree:
    return for_python(inputs) | {"main.py": inputs["py/main.py"]}


def read_catalogues(inputs: Tree) -> dict[str, markup.Words]:
    """For each language that has a shared file, that and the others of the same name."""
    return {
        name.removesuffix(".json"): {
            key: text
            for path in inputs
            if path.endswith(f"/words/{name}")
            for key, text in json.loads(inputs[path]).items()
        }
        for name in below("py/numbertable/words", inputs)
        if name.endswith(".json")
    }


def plain_start(inputs: Tree) -> Start:
    """PyScript starts the published Pyodide, and fetches our sources, as in the checkout."""
    pyodide = runtimes.pyodide_files() | runtimes.stock_data()
    return Start(inputs["js/plain.js"], pyodide, under("py", for_python(inputs)), {})


def tuned_start(inputs: Tree) -> Start:
    """With the tricks that docs/speed.md lists."""
    runtimes.check_interfaces(runtimes.pyodide_files() | runtimes.pyscript_files())
    with ThreadPoolExecutor(1) as aside:
        editing = aside.submit(interpreter.pyodide, below("js", inputs))
        python, imports = packs.make_packs(python_sources(inputs))
    # Pyodide asks for its library's file even though the library is in a pack.
    pyodide = editing.result() | {runtimes.LIBRARY_ZIP: packs.zipped({})}
    options = {
        # The page installs no packages, so it needs no list of them.
        "lockFileContents": {"info": runtimes.about_pyodide(), "packages": {}},
        "env": {"PYTHONPATH": packs.library_folder()},
    }
    size = len(pyodide[runtimes.WASM]) + len(python["core.bin"])
    facts = {"options": options, "imports": imports, "bytes": size}
    return Start(inputs["js/start.js"], pyodide, python, facts)


def app_files(inputs: Tree, start: Start, catalogues: dict[str, markup.Words]) -> Tree:
    page = markup.minify_markup(inputs["index.html"].decode())
    sheets = {
        name: b"".join(inputs[path] for path in markup.style_sheets(page, late=late))
        for name, late in (("home.css", False), ("late.css", True))
    }
    # The typeface lies beside the built sheets.
    sheets["home.css"] = sheets["home.css"].replace(b"../vendor/", b"")
    files = start.python | lowered(below("js", inputs) | {"start.js": start.script}, sheets)
    keys = markup.said_keys(page)
    for language, words in catalogues.items():
        if language != "en":
            early = {key: words[key] for key in sorted(keys & words.keys())}
            files[f"words/{language}.json"] = json.dumps(early, ensure_ascii=False).encode()
    return files


def pyscript_settings(inputs: Tree, start: Start, app: str, runtime: str) -> dict[str, object]:
    settings = tomllib.loads(inputs[CONFIG].decode())
    listed = settings.pop("files")
    if sources := {app + path: listed[path] for path in listed if path in start.python}:
        return settings | {"interpreter": f"./{runtime}pyodide/pyodide.js", "files": sources}
    return settings | {"interpreter": f"./{app}start.js"}  # It brings the packs.


def index_page(inputs: Tree, english: markup.Words, app: str, build: dict[str, object]) -> str:
    text = inputs["index.html"].decode().replace("\r\n", "\n")
    text = markup.fill_words(markup.minify_markup(text), english)
    text = markup.link_styles(text, f"{app}home.css", f"{app}late.css")
    text = markup.replace_once(text, f"vendor/{runtimes.FONT}", app + runtimes.FONT)
    # Without `defer`, the theme and the language are set before the first paint.
    boot = f'<script type="application/json" id="build">{markup.data_block(build)}</script>\n'
    boot += f'<script src="{app}boot.js"></script>'
    text = markup.replace_once(text, r'<script src="js/boot.js"[^>]*></script>', boot)
    return markup.replace_once(text, r'<script type="module"[^>]*></script>\n', "")  # js/ loads it.


def service_worker(script: bytes, site: Tree, app: str) -> bytes:
    def hashes(name: str) -> list[str]:
        """Of the file, and of a pack as some hosts serve it: unzipped."""
        forms = [site[name]] * name.startswith(FINGERPRINTED)
        forms += [gzip.decompress(site[name])] if name.endswith(".bin") else []
        return [hashlib.sha256(form).hexdigest() for form in forms]

    # Browsers update when this script changes, so it must change when any file does.
    files = {name: hashes(name) for name in site if name != PREVIEW}
    version = {"app": app, "fingerprint": fingerprint(site), "files": files}
    return f"const VERSION = {json.dumps(version, indent=2)};\n\n".encode() + script


def make_site(inputs: Tree, make_start: Callable[[Tree], Start] = tuned_start) -> Tree:
    runtimes.install()
    inputs = inputs | fresh_lists(inputs)
    catalogues = read_catalogues(inputs)
    start = make_start(inputs)
    files = app_files(inputs, start, catalogues)
    shipped = under("pyodide", start.pyodide) | under("pyscript", runtimes.pyscript_files())
    runtime = f"runtime/{fingerprint(shipped)}/"
    font = runtimes.typeface()  # Not among `files`, without which the page cannot start.
    app = f"app/{fingerprint(inputs | files | font | {'runtime': runtime.encode()})}/"
    keeper, check = files.pop(SERVICE_WORKER), files.pop("boot-check.js").decode()

    build = start.facts | {
        "app": app,
        "runtime": runtime,
        "words": {code: [f"{app}words/{code}.json"] * (code != "en") for code in catalogues},
        "files": {runtime: list(shipped), app: list(files)},
    }
    site = under(runtime.rstrip("/"), shipped) | under(app.rstrip("/"), files | font)
    site |= under("icons", below("icons", inputs))
    site["manifest.json"] = inputs["manifest.json"]
    site["licences.txt"] = notices(runtimes.MODULES)
    page = index_page(inputs, catalogues["en"], app, build)
    settings = pyscript_settings(inputs, start, app, runtime)
    page = markup.inline_python(page, inputs["py/main.py"].decode(), settings)
    site["index.html"] = markup.inline_after(page, f"{app}boot.js", check).encode()
    site[SERVICE_WORKER] = service_worker(keeper, site, app)
    site["404.html"] = Path(__file__).with_name("404.html").read_bytes()
    site[".nojekyll"] = b""
    return site


def write_site(folder: Path, site: Tree) -> None:
    """Write the site, and remove what an earlier build left. Other files there are kept."""
    try:
        write_tree(folder, site)
    except OSError as error:
        sys.exit(f"Cannot write the site to {folder}: {error.strerror}.")
    current = {name.split("/")[1] for name in site if name.startswith(FINGERPRINTED)}
    for parent in FINGERPRINTED:
        for path in (folder / parent).glob("[0-9a-f]" * 12):
            if path.name not in current:
                shutil.rmtree(path)
