"""Run on the edited Pyodide: fail unless each kind of thing that the page asks of it works."""

import json
import os
import pickle
import random
import time
import zlib

from pyodide.ffi import JsException, create_proxy, to_js


def main() -> None:
    js = __import__("js")
    data = {"numbers": random.sample(range(99), 9), "text": "Añil ♠", "ratio": 2**0.5}
    assert pickle.loads(zlib.decompress(zlib.compress(pickle.dumps(data)))) == data
    assert json.loads(js.JSON.stringify(to_js(data, dict_converter=js.Object.fromEntries))) == data
    assert to_js(b"bytes").to_bytes() == b"bytes"
    assert abs(js.Date.now() / 1000 - time.mktime(time.localtime())) < 4000
    assert os.urandom(8) != os.urandom(8)

    double = create_proxy(lambda number, *_: 2 * number)
    assert list(js.Array.of(1, 2).map(double)) == [2, 4]
    double.destroy()
    try:
        js.JSON.parse("{")
    except JsException:
        assert len(bytearray(50_000_000))  # The memory must grow for this.
    else:
        raise AssertionError("JavaScript's error did not reach Python")


if __name__ == "__main__":
    main()
