"""Drawing the set-up form: who sits where, and the options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from numbertable.draw.controls import (
    button,
    heading,
    icon,
    link,
    name_field,
    own_name,
    segments,
    select,
)
from numbertable.draw.nodes import Child, Field, Node, aria, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.options import EXTRAS, Chosen, Count, OneOf, Starter
from numbertable.engine.players import CAST, LEVELS, Player
from numbertable.engine.protocols import Seat
from numbertable.words import Catalogue, game_name, seat_name
from numbertable.words.names import called


@dataclass(eq=False, repr=False)
class Form:
    """What has been filled in so far."""

    game: str
    names: list[str]  # Empty for a seat's own name.
    computers: list[Player | None]  # None where a person sits.
    styles: Sequence[str]
    values: dict[str, str]
    dealt: bool | None  # None in a game where the page cannot deal for people.
    way: str  # Empty for people here, `link` or `solo`.
    unfolded: bool = False

    @property
    def linked(self) -> bool:
        return self.way == "link"

    @property
    def is_counted(self) -> bool:
        """Whether the way here has said how many people play, so that it is not asked first."""
        return len(self.names) <= 2 or self.way == "solo"

    def said_names(self, say: Catalogue) -> list[str]:
        seats = zip(self.names, self.computers, say.seats(self.game, len(self.names)), strict=True)
        return [CAST.get(it.style or "", own) if it else n.strip() or own for n, it, own in seats]

    def players(self, say: Catalogue) -> list[Player]:
        """Raises `Refusal`."""
        seats = zip(self.said_names(say), self.computers, strict=True)
        return [replace(computer or Player(""), name=name) for name, computer in seats]


class Changes(Protocol):
    """What the form's fields do, as `page.py` provides it."""

    def set_people(self, count: str) -> None: ...
    def set_name(self, seat: Seat, name: str) -> None: ...
    def set_level(self, seat: Seat, level: str) -> None: ...
    def set_option(self, key: str, value: str) -> None: ...
    def set_dealt(self, value: str) -> None: ...
    def fold(self) -> None: ...
    def hand_out(self) -> None: ...
    def start(self) -> None: ...


def option_words(game: str, option: Chosen) -> str:
    """The key of an option's name. Those of its help and its values begin with that."""
    shared = isinstance(option, Starter) or option in EXTRAS
    return f"option.{option.key}" if shared else f"{game}.option.{option.key}"


def _people(say: Catalogue, form: Form, page: Changes) -> Node:
    counts = [(str(count), str(count)) for count in range(1, len(form.computers) + 1)]
    counts.append(("0", say("setup.watch")))
    field, chosen = Field("people", page.set_people), str(form.computers.count(None))
    return h("div.people", segments(say("setup.people"), field, counts, chosen))


def _who(say: Catalogue, form: Form, seat: Seat, page: Changes) -> Node:
    """A person's name, or which creature or level the computer is."""
    usual = say.say(seat_name(form.game, seat))
    if computer := form.computers[seat]:
        choices = [(style, CAST.get(style, style)) for style in form.styles]
        choices += [(level, say(f"setup.{level}")) for level in LEVELS]
        field, chosen = Field(f"level/{seat}", partial(page.set_level, seat)), computer.style
        return select(say("setup.level", seat=usual), field, choices, str(chosen or computer.level))
    naming = Field(f"name/{seat}", partial(page.set_name, seat))
    enter = "next" if None in form.computers[seat + 1 :] else "done"
    words = say("link.name") if form.way == "solo" else say("setup.name", seat=usual)
    return name_field(naming, words, form.names[seat], enter=enter)


def _players(say: Catalogue, form: Form, page: Changes) -> Child:
    def row(seat: Seat, field: Node, key: object = None) -> Node:
        return h(f"div.seat.{form.game}-{seat}", icon(f"{form.game}-{seat}"), field, key=key)

    if form.linked:
        return row(0, own_name(say, form.names[0], partial(page.set_name, 0)), key="own")
    rows = [row(seat, _who(say, form, seat, page)) for seat in range(len(form.names))]
    return not form.is_counted and _people(say, form, page), rows


def _option(
    say: Catalogue, game: str, option: Chosen, value: str, names: Sequence[str], page: Changes
) -> Node:
    words = option_words(game, option)
    legend, field = say(words), Field(f"option/{option.key}", partial(page.set_option, option.key))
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


def _options(
    say: Catalogue, form: Form, options: Sequence[Chosen], page: Changes
) -> Iterator[Node]:
    if form.dealt is not None and None in form.computers:
        choices = ("no", say("setup.dealt.no")), ("yes", say("setup.dealt.yes"))
        field = Field("dealt", page.set_dealt)
        asking = segments(say("setup.dealt"), field, choices, "yes" if form.dealt else "no")
        yield h("div.option", asking, h("small", say("setup.dealt.help")), key="dealt")
    names = called(say, form.game, form.said_names(say))
    for option in sorted(options, key=lambda option: option.always_written or option in EXTRAS):
        yield _option(say, form.game, option, form.values[option.key], names, page)
    if form.linked:
        return
    if form.is_counted:
        yield _people(say, form, page)
    hand_out = h("div.buttons", button(say("setup.link"), does("hand-out", page.hand_out)))
    yield h("div.option", hand_out, h("small", say("setup.link.help")), key="link")


def _chosen(say: Catalogue, form: Form, options: Sequence[Chosen]) -> str:
    """What is unusual under the fold or, if nothing is, what can be found there."""
    unusual = [say("setup.dealt.yes")] * bool(form.dealt and None in form.computers)
    for option in options:
        words, value = option_words(form.game, option), form.values[option.key]
        always = form.linked and isinstance(option, Count)  # Its default is another by link.
        if (always or value != option.default) and not isinstance(option, Starter):
            said = say(f"{words}.{value}") if isinstance(option, OneOf) else value
            unusual.append(f"{say(words)}: {said}")
    return " · ".join(unusual) or say(f"{form.game}.about.options")


def set_up(
    say: Catalogue, form: Form, options: Sequence[Chosen], problem: str, page: Changes
) -> Node:
    fold = h(
        "button.fold",
        h("span", h("b", say("setup.options")), h("small", _chosen(say, form, options))),
        icon("next"),
        control=does("options", page.fold),
        type="button",
        aria_expanded=aria(form.unfolded),
    )
    back = link(say("setup.back"), Route.HOME.at())
    start = button(say("setup.start"), does("start", page.start), primary=True, type="submit")
    return h(
        "form.sheet-page.set-up",
        heading(say.say(game_name(form.game))),
        form.linked and h("p.quiet", say("setup.where.help")),
        h("section.panel", h("h2", say("setup.players")), _players(say, form, page)),
        h("section.panel", fold, form.unfolded and _options(say, form, options, page)),
        h("div.footer", h("p.alert", problem, role="alert"), back, start),
        novalidate=True,
    )
