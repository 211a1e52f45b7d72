"""What a module imports, read from its source. Used on CPython and on Pyodide."""

import ast
import importlib.util
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Imports:
    """Dotted names. `from a import b` gives both a and a.b, since b may be a module."""

    at_once: set[str] = field(default_factory=set)
    later: set[str] = field(default_factory=set)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_of(path: str, source: bytes) -> Imports:
    """Those that run when the module is imported, and those inside its functions."""
    found = Imports()
    package = path.rpartition("/")[0].replace("/", ".")

    def visit(node: ast.AST, names: set[str]) -> None:
        children = list(ast.iter_child_nodes(node))
        match node:
            case ast.Import(aliases):
                names.update(alias.name for alias in aliases)
            case ast.ImportFrom(module, aliases, level):
                base = importlib.util.resolve_name("." * level + (module or ""), package)
                names.update([base], (f"{base}.{alias.name}" for alias in aliases))
            case ast.Call(
                ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name)), *_],
            ):
                names.add(importlib.util.resolve_name(name, package))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                names = found.later
            case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                children = list(node.orelse)
        for child in children:
            visit(child, names)

    visit(ast.parse(source, path), found.at_once)
    return found
