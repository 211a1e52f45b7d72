"""Two edits to a WebAssembly module, neither of which changes what its code does."""

from collections.abc import Callable, Collection

HEADER = 8  # Bytes before a module's first section.
EXPORTS, CODE = 7, 10
# try { if (0) throw 0 } catch_all {}. A `try` that plainly cannot throw would be passed over.
IDLE_TRY = bytes.fromhex("0640 4100 0440 4100 0800 0b 19 0b")


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and the place after it."""
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data


def read_sized(data: bytes, at: int) -> tuple[bytes, int]:
    size, start = read_number(data, at)
    return data[start : start + size], start + size


def editing(wasm: bytes, kind: int, edit: Callable[[bytes, int, int], list[bytes]]) -> bytes:
    """`edit` is given a section, its count of entries and where they start. It returns new ones."""
    start = HEADER
    while wasm[start] != kind:
        _, start = read_sized(wasm, start + 1)
    section, end = read_sized(wasm, start + 1)
    entries = edit(section, *read_number(section, 0))
    return wasm[: start + 1] + sized(number(len(entries)) + b"".join(entries)) + wasm[end:]


def exporting_only(wasm: bytes, names: Collection[str]) -> bytes:
    def keep(section: bytes, count: int, start: int) -> list[bytes]:
        kept = []
        for _ in range(count):  # Each is a name, a byte for its kind, and an index.
            name, at = read_sized(section, start)
            _, end = read_number(section, at + 1)
            if name.decode() in names:
                kept.append(section[start:end])
            start = end
        return kept

    return editing(wasm, EXPORTS, keep)


def optimised_once(wasm: bytes) -> bytes:
    """Start the largest function, Python's bytecode loop, with a `try` that does nothing.

    Chromium optimises that loop on guesses about its indirect calls. Each guess that fails throws
    the work away, up to ten times, and can hold a tap up for a third of a second. After a `catch`
    of this older kind, which Pyodide uses elsewhere, Chromium keeps a path for wrong guesses.
    """

    def mark(section: bytes, count: int, at: int) -> list[bytes]:
        functions = []
        for _ in range(count):
            function, at = read_sized(section, at)
            functions.append(function)
        loop = max(functions, key=len)
        groups, at = read_number(loop, 0)
        for _ in range(groups):  # Its variables come first: how many, and a byte for their type.
            at = read_number(loop, at)[1] + 1
        functions[functions.index(loop)] = loop[:at] + IDLE_TRY + loop[at:]
        return [sized(function) for function in functions]

    return editing(wasm, CODE, mark)
