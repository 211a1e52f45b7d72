"""The creatures' portraits, which are symbols in icons/portraits.svg."""

from typing import Literal

from numbertable.draw.nodes import Node, h

Mood = Literal["calm", "glad", "sorry"]


def portrait(style: str, mood: Mood = "calm") -> Node:
    face = h("use", href=f"icons/portraits.svg#{style}-{mood}")
    return h(f"svg.portrait.{mood}", face, key=("portrait", mood), aria_hidden="true")
