"""The built site. Each folder's name is a fingerprint of its files, so versions cannot mix."""

import gzip
import hashlib
import json
import shutil
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitekit import ROOT, interpreter, markup, packs, runtimes
from sitekit.files import Tree, fingerprint, read_tree, under, write_tree
from sitekit.licences import notices
from sitekit.lowering import lowered
from sitekit.page_lists import CONFIG, for_python, fresh_lists, read_sources
from sitekit.tricks import ALL, Trick, Tricks, check_runtimes

SERVICE_WORKER = "service-worker.js"
PREVIEW = "icons/preview.png"  # Only chat programs fetch it.
FINGERPRINTED = ("app", "runtime")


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


def runtime_files(inputs: Tree, tricks: Tricks) -> Tree:
    pyodide = interpreter.pyodide(tricks, below("js", inputs))
    stock_library = packs.STOCK_LIBRARY.read_bytes()
    # Pyodide asks for this file even when its library is in a pack.
    pyodide[runtimes.LIBRARY_ZIP] = (
        packs.zipped({}) if Trick.CUT_LIBRARY in tricks else stock_library
    )
    files = under("pyodide", pyodide) | under("pyscript", runtimes.pyscript_files())
    check_runtimes(tricks, files)
    return files


def python_files(inputs: Tree, tricks: Tricks) -> Tree:
    if Trick.PACKS not in tricks:
        return under("py", for_python(inputs))
    core, extras = packs.make_packs(python_sources(inputs), tricks)
    return {"core.bin": packs.pack(core), "extras.bin": packs.pack(extras)}


def app_files(inputs: Tree, catalogues: dict[str, markup.Words]) -> Tree:
    page = markup.minify_markup(inputs["index.html"].decode())
    sheets = {
        name: b"".join(inputs[path] for path in markup.style_sheets(page, late=late))
        for name, late in (("home.css", False), ("late.css", True))
    }
    files = lowered(below("js", inputs), sheets)
    keys = markup.said_keys(page)
    for language, words in catalogues.items():
        if language != "en":
            early = {key: words[key] for key in sorted(keys & words.keys())}
            files[f"words/{language}.json"] = json.dumps(early, ensure_ascii=False).encode()
    return files


def pyscript_settings(inputs: Tree, app: str, tricks: Tricks) -> dict[str, object]:
    settings = tomllib.loads(inputs[CONFIG].decode())
    settings["interpreter"] = f"./{app}start.js"  # js/interpreter.js is bundled into it.
    listed = settings.pop("files")
    if Trick.PACKS not in tricks:
        settings["files"] = {app + path: listed[path] for path in listed}
    return settings


def pyodide_options(tricks: Tricks) -> dict[str, object]:
    return {
        # The page installs no packages, so it needs no list of them.
        "lockFileContents": {"info": runtimes.about_pyodide(), "packages": {}},
        "env": {"PYTHONPATH": packs.library_folder()} if Trick.CUT_LIBRARY in tricks else {},
    }


def index_page(
    inputs: Tree, english: markup.Words, app: str, build: dict[str, object], tricks: Tricks
) -> bytes:
    text = inputs["index.html"].decode().replace("\r\n", "\n")
    text = markup.fill_words(markup.minify_markup(text), english)
    text = markup.link_styles(text, f"{app}home.css", f"{app}late.css")
    # Without `defer`, the theme and the language are set before the first paint.
    boot = f'<script type="application/json" id="build">{markup.data_block(build)}</script>\n'
    boot += f'<script src="{app}boot.js"></script>'
    text = markup.replace_once(text, r'<script src="js/boot.js"[^>]*></script>', boot)
    text = markup.replace_once(text, r'<script type="module"[^>]*></script>\n', "")  # js/ loads it.
    settings = pyscript_settings(inputs, app, tricks)
    return markup.inline_python(text, inputs["py/main.py"].decode(), settings).encode()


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


def make_site(inputs: Tree, tricks: Tricks = ALL) -> Tree:
    runtimes.install()
    inputs = inputs | fresh_lists(inputs)
    catalogues = read_catalogues(inputs)
    with ThreadPoolExecutor(1) as aside:
        editing = aside.submit(runtime_files, inputs, tricks)
        files = python_files(inputs, tricks) | app_files(inputs, catalogues)
    shipped = editing.result()
    runtime = f"runtime/{fingerprint(shipped)}"
    switches = {"tricks": " ".join(sorted(tricks)).encode()}
    app = f"app/{fingerprint(inputs | files | shipped | switches)}/"
    keeper, check = files.pop(SERVICE_WORKER), files.pop("boot-check.js").decode()

    build: dict[str, object] = {
        "app": app,
        "runtime": f"{runtime}/",
        "tricks": dict.fromkeys(sorted(tricks), 1),
        "options": pyodide_options(tricks),
        "bytes": len(shipped[f"pyodide/{interpreter.WASM}"]) + len(files.get("core.bin", b"")),
        "words": {code: [f"{app}words/{code}.json"] * (code != "en") for code in catalogues},
        "imports": packs.snapshot_imports(python_sources(inputs)),
        "files": {f"{runtime}/": list(shipped), app: list(files)},
    }
    site = under(runtime, shipped) | under(app.rstrip("/"), files)
    site |= under("icons", below("icons", inputs))
    site["manifest.json"] = inputs["manifest.json"]
    site["licences.txt"] = notices(runtimes.MODULES)
    page = index_page(inputs, catalogues["en"], app, build, tricks).decode()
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


def build(folder: Path) -> Tree:
    site = make_site(read_inputs())
    write_site(folder, site)
    return site
