"""Turning the checkout's index.html into the built one."""

import base64
import hashlib
import html
import json
import re
import sys
from collections.abc import Mapping

Words = Mapping[str, object]

SAID = re.compile(r'(<(\w+)\b[^>]*\sdata-say="([^"]+)"[^>]*>)[^<]*(</\2>)')
LABELLED = re.compile(r'<\w+\b[^>]*\sdata-say-label="([^"]+)"[^>]*>')
STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"( data-late)?>\s*')


def said_keys(page: str) -> set[str]:
    return set(re.findall(r'\sdata-say(?:-label)?="([^"]+)"', page))


def fill_words(page: str, words: Words) -> str:
    """Write the words into the markup, so that the first paint needs no script."""

    def text(key: str, *, quote: bool) -> str:
        phrase = words.get(key)
        if not isinstance(phrase, str):
            sys.exit(f"The build failed. index.html says {key!r}, which is no text in en.json.")
        return html.escape(phrase, quote=quote)

    def label(tag: re.Match[str]) -> str:
        bare = re.sub(r'\saria-label="[^"]*"', "", tag[0])
        return bare.replace(" data-say-", f' aria-label="{text(tag[1], quote=True)}" data-say-', 1)

    page = SAID.sub(lambda found: found[1] + text(found[3], quote=False) + found[4], page)
    return LABELLED.sub(label, page)


def replace_once(page: str, pattern: str, replacement: str) -> str:
    changed, count = re.subn(pattern, lambda _: replacement, page)
    if count != 1:
        sys.exit(f"The build failed. index.html should have one {pattern}, and has {count}.")
    return changed


def style_sheets(page: str, *, late: bool) -> list[str]:
    """The paths of the sheets that the home screen needs, or of those that it does not."""
    return [path for path, mark in STYLE_SHEET.findall(page) if bool(mark) == late]


def link_styles(page: str, early: str, late: str) -> str:
    """Link to two sheets in place of all. js/downloads.js gives the late one its href."""
    links = f'<link rel="stylesheet" href="{early}">\n<link rel="stylesheet" data-late="{late}">\n'
    page = replace_once(page, f"(?:{STYLE_SHEET.pattern})+", links)
    if page.count('rel="stylesheet"') != 2:
        sys.exit("The build failed. A style sheet's link may have only rel, href and data-late.")
    return page


def data_block(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def inline_python(page: str, main: str, settings: Mapping[str, object]) -> str:
    """Spare PyScript two requests, and its TOML parser."""
    config = html.escape(data_block(settings))
    script = f'<script type="py" config="{config}">\n{main}</script>'
    # PyScript keeps separate settings for MicroPython, and would load every plugin for those.
    script += f"<mpy-config hidden>{data_block({'plugins': settings['plugins']})}</mpy-config>"
    return replace_once(page, r'<script type="py"[^>]*></script>', script)


def inline_after(page: str, script: str, code: str) -> str:
    """Write some code into the page after a script, and let the page's policy allow just that."""
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    page = replace_once(page, "script-src 'self'", f"script-src 'self' 'sha256-{digest}'")
    tag = f'<script src="{script}"></script>'
    return replace_once(page, re.escape(tag), f"{tag}<script>{code}</script>")


def minify_markup(page: str) -> str:
    """Drop comments, and indentation outside the elements that show it."""
    needless = r"(<(pre|textarea|script)\b.*?</\2>)|<!--.*?-->|(?<=\n)\s+"
    return re.sub(needless, lambda found: found[1] or "", page, flags=re.S)
