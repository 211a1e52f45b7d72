"""The set-up form: who sits where, and the options."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from numbertable.draw.actions import Field, does
from numbertable.draw.controls import button, heading, icon, link, segments, select
from numbertable.draw.nodes import Node, h
from numbertable.engine.options import EXTRAS, Chosen, Count, OneOf, Starter
from numbertable.engine.players import LEVELS
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, game_name, seat_name


class Host(Protocol):
    """What the form's fields do."""

    def set_name(self, seat: Seat, name: str) -> None: ...
    def set_level(self, seat: Seat, level: str) -> None: ...
    def set_option(self, key: str, value: str) -> None: ...
    def start(self) -> None: ...


def option_words(game: str, option: Chosen) -> str:
    """The key of an option's name. Those of its help and its values begin with that."""
    shared = isinstance(option, Starter) or option in EXTRAS
    return f"option.{option.key}" if shared else f"{game}.option.{option.key}"


def _seat(say: Catalogue, game: str, seat: Seat, name: str, level: str, host: Host) -> Node:
    usual = say.say(seat_name(game, seat))
    kinds = [("", say("setup.person")), *((each, say(f"setup.{each}")) for each in LEVELS)]
    field = h(
        "input",
        control=Field(f"name/{seat}", partial(host.set_name, seat)),
        type="text",
        value=name,
        placeholder=usual,
        label=say("setup.name", seat=usual),
        autocomplete="off",
        dir="auto",
    )
    levelling = Field(f"level/{seat}", partial(host.set_level, seat))
    kind = select(say("setup.kind", seat=usual), levelling, kinds, level)
    return h(f"div.seat.{game}-{seat}", icon(f"{game}-{seat}"), field, kind)


def _option(
    say: Catalogue, game: str, option: Chosen, value: str, names: Sequence[str], host: Host
) -> Node:
    words = option_words(game, option)
    legend, field = say(words), Field(f"option/{option.key}", partial(host.set_option, option.key))
    match option:
        case Starter():
            seats = zip(option.values, names, strict=True)
            asking = h("label.field", h("span", legend), select(legend, field, seats, value))
        case Count():
            number = h("input", control=field, type="number", value=value, min=1, max=option.most)
            asking = h("label.field", h("span", legend), number)
        case OneOf():
            choices = ((choice, say(f"{words}.{choice}")) for choice in option.values)
            asking = segments(legend, field, choices, value)
    return h("div.option", asking, h("small", say(f"{words}.help")), key=option.key)


def set_up(
    say: Catalogue,
    game: str,
    names: Sequence[str],
    levels: Sequence[str],
    options: Sequence[Chosen],
    values: Mapping[str, str],
    problem: str,
    host: Host,
) -> Node:
    seats = range(len(names))
    called = [names[seat].strip() or say.say(seat_name(game, seat)) for seat in seats]
    players = (_seat(say, game, seat, names[seat], levels[seat], host) for seat in seats)
    fields = (_option(say, game, each, values[each.key], called, host) for each in options)
    start = button(say("setup.start"), does("start", host.start), primary=True, type="submit")
    return h(
        "form.sheet-page.set-up",
        heading(say.say(game_name(game))),
        h("section.panel", h("h2", say("setup.players")), players),
        h("section.panel", h("h2", say("setup.options")), fields),
        h("div.footer", h("p.alert", problem, role="alert"), link(say("setup.back"), "#"), start),
        novalidate=True,
    )
