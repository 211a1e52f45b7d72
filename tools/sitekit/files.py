"""Naming and writing files so that several builds can run at once."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from sitekit import CACHE

KEEP_UNUSED_SECONDS = 7 * 24 * 3600

Tree = dict[str, bytes]
"""Files by their relative path, written with forward slashes."""


def read_tree(folder: Path, pattern: str = "**/*") -> Tree:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(folder: str, tree: Tree) -> Tree:
    return {f"{folder}/{name}": content for name, content in tree.items()}


def fingerprint(tree: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(tree.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def write_tree(folder: Path, tree: Tree) -> None:
    """Write the files that differ. A reader sees each one whole, old or new."""
    for name, content in tree.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == content:
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
        draft.write_bytes(content)
        draft.replace(path)


def cached(step: str, inputs: Tree, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills from these inputs, made only if it is not there yet."""
    folder = CACHE / step / fingerprint(inputs)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="draft-"))
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build got there first.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        _drop_unused(folder.parent)
    os.utime(folder)
    return folder


def _drop_unused(step: Path) -> None:
    for folder in step.iterdir():
        with contextlib.suppress(OSError):  # Another build may be at the same chore.
            if time.time() - folder.stat().st_mtime > KEEP_UNUSED_SECONDS:
                shutil.rmtree(folder)
