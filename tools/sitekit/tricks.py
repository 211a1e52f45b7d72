"""What the built site does that a stock PyScript page does not. docs/speed.md measures each."""

from collections.abc import Iterable
from enum import StrEnum, auto

from sitekit.files import Tree


class Trick(StrEnum):
    """The scripts in js/ read these names, in lower case, from the page."""

    HEAD_START = auto()
    OWN_COMPILE = auto()
    PACKS = auto()
    CUT_LIBRARY = auto()
    EXTRAS = auto()
    NO_PREAMBLE = auto()
    SNAPSHOT = auto()
    DEAD_CODE = auto()
    SHORT_SCRIPT = auto()
    MARKED_LOOP = auto()
    NO_DATABASE = auto()
    IPAD_WORKER = auto()
    HEARTBEAT = auto()


Tricks = frozenset[Trick]
ALL: Tricks = frozenset(Trick)
PLAIN: Tricks = frozenset()

NEEDS = {
    Trick.CUT_LIBRARY: Trick.PACKS,
    Trick.EXTRAS: Trick.PACKS,
    Trick.NO_PREAMBLE: Trick.PACKS,
    Trick.SNAPSHOT: Trick.PACKS,
    Trick.SHORT_SCRIPT: Trick.DEAD_CODE,
}

# What each expects to find in the runtimes' scripts, since no documentation promises it.
LEANS_ON = {
    Trick.OWN_COMPILE: ["WebAssembly.instantiateStreaming(", '"pyodide.asm.wasm"'],
    Trick.NO_PREAMBLE: ['("onReady")', '"Async":""'],
    Trick.SNAPSHOT: [
        *("._loadSnapshot", "._snapshotDeserializer", ".restoreSnapshot("),
        *(".serializeHiwireState=", '["_sbrk"]', '["_emscripten_resize_heap"]'),
        *('["_emscripten_stack_get_base"]', '["_emscripten_stack_get_end"]'),
    ],
    Trick.NO_DATABASE: ["indexedDB.open(", "getAllKeys"],
    Trick.HEARTBEAT: ["Py_EmscriptenSignalBuffer[0]"],
    Trick.IPAD_WORKER: ['navigator.platform==="MacIntel"', "navigator.maxTouchPoints"],
}


def without(names: Iterable[Trick]) -> Tricks:
    """All but these, and those that need them."""
    off = set(names)
    return frozenset(trick for trick in ALL - off if NEEDS.get(trick) not in off)


def give_up(trick: Trick, reason: str) -> SystemExit:
    return SystemExit(f"The build failed. {reason} Mend it, or build with --without {trick}.")


def check_runtimes(tricks: Tricks, runtime: Tree) -> None:
    scripts = b"".join(code for name, code in runtime.items() if name.endswith(".js")).decode()
    for trick in sorted(tricks & LEANS_ON.keys()):
        for text in LEANS_ON[trick]:
            if text not in scripts:
                raise give_up(trick, f"Neither runtime has {text} any more.")
