"""The part of Pyodide's foreign function interface that the page uses."""

from typing import Any

class JsException(Exception):
    name: str
    message: str

jsnull: Any

def create_proxy(obj: object, /, *, roundtrip: bool = ...) -> Any: ...
def create_once_callable(obj: object, /) -> Any: ...
def to_js(obj: object, /, **options: Any) -> Any: ...
