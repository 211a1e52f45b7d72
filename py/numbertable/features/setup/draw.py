"""Drawing the seats, the faces to put in them, and the rules to choose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from numbertable.draw.controls import (
    button,
    dialog,
    heading,
    icon,
    link,
    own_name,
    segments,
    select,
    spoken,
)
from numbertable.draw.felt import portrait
from numbertable.draw.naming import face_of, known_as
from numbertable.draw.nodes import Action, Child, Field, Node, does, h
from numbertable.engine.addresses import Route
from numbertable.engine.options import EXTRAS, Chosen, Count, OneOf, Starter
from numbertable.engine.players import Player
from numbertable.engine.protocols import Seat
from numbertable.features.people.draw import add_button, between, face_button, told
from numbertable.storage.people import Person
from numbertable.words import Catalogue, game_name
from numbertable.words.names import called

PRESETS = ("classic", "young", "classroom")
DEALT = OneOf("dealt", ("no", "yes"))  # It is asked for as an option is, but is in no record.


@dataclass(eq=False, repr=False)
class Form:
    """What has been chosen so far."""

    game: str
    values: dict[str, str]
    preset: str = ""  # The last to be tapped, since two may come to the same.
    own_name: str | None = None  # Only in a game by link, which has no seats to fill.
    unfolded: bool = False

    def set_name(self, name: str) -> None:
        self.own_name = name

    def set_option(self, key: str, value: str) -> None:
        self.values[key] = value

    def fold(self) -> None:
        self.unfolded = not self.unfolded


class Seated(NamedTuple):
    people: Sequence[Person]  # Those in the first seats.
    players: Sequence[Player]
    everyone: Sequence[Person]
    wins: Sequence[int]  # Of the people, if there are several.
    change: Callable[[Seat], None]
    toggle: Callable[[str], None]  # Seats or unseats the person with a key.
    add: Callable[[], None]


def option_words(game: str, option: Chosen) -> str:
    """The key of an option's name. Those of its help and its values begin with that."""
    shared = isinstance(option, Starter) or option in (*EXTRAS, DEALT)
    return f"option.{option.key}" if shared else f"{game}.option.{option.key}"


def _names(say: Catalogue, game: str, table: Seated) -> list[str]:
    alone = len(table.everyone) == 1
    people = [known_as(say, each, alone=alone) for each in table.people]
    return called(say, game, [*people, *(each.name for each in table.players[len(people) :])])


def _seats(say: Catalogue, game: str, table: Seated) -> Child:
    pictures: list[Child] = [*map(face_of, table.people)]
    pictures += [each.style and portrait(each.style) for each in table.players[len(pictures) :]]
    seats: list[Child] = []
    for seat, name in enumerate(_names(say, game, table)):
        counted = len(table.players) > 2 and seat < len(table.wins)
        won = counted and h("b.won", str(table.wins[seat]), aria_hidden="true")
        picture = pictures[seat], h("span.change", icon("pen"), spoken(say("setup.change")))
        seats.append(face_button((picture, won), name, does("seat", table.change, seat)))
    if len(table.wins) == len(seats) == 2:
        seats.insert(1, between(table.wins))
    score = bool(table.wins) and (
        h("small", say("people.wins"), aria_hidden="true"),
        h("span.unseen", told(say, table.people, table.wins)),
    )

    def face(person: Person) -> Node:
        name = known_as(say, person, alone=len(table.everyone) == 1)
        sit = does("sit", table.toggle, person.key)
        return face_button(face_of(person), name, sit, pressed=person in table.people)

    faces = map(face, table.everyone), add_button(say, does("add", table.add))
    return h(
        "section.panel.seating",
        h(f"div.seats.{game}", h("div", seats), score),
        h("h2", say("setup.players")),
        h("div.people", faces),
    )


def creatures(
    say: Catalogue, leads: Sequence[Player], now: Player, choose: Callable[[str], None]
) -> Node:
    faces = (
        face_button(portrait(style), each.name, does("creature", choose, style), pressed=chosen)
        for each in leads
        if (style := each.style)
        for chosen in [style == now.style]
    )
    how = h("p.quiet", say("setup.creatures.how"))
    return dialog(say, say("setup.creatures"), how, h("div.people.creatures", faces))


def _option(say: Catalogue, form: Form, option: Chosen, names: Sequence[str]) -> Node:
    words, value = option_words(form.game, option), form.values[option.key]
    legend, field = say(words), Field(f"option/{option.key}", partial(form.set_option, option.key))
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


def _unusual(say: Catalogue, form: Form, options: Sequence[Chosen]) -> Iterator[str]:
    for option in options:
        words, value = option_words(form.game, option), form.values[option.key]
        always = form.own_name is not None and isinstance(option, Count)  # Another default by link.
        if (always or value != option.default) and not isinstance(option, Starter):
            yield f"{say(words)}: {say(f'{words}.{value}') if isinstance(option, OneOf) else value}"


def set_up(
    say: Catalogue,
    form: Form,
    table: Seated,
    preset: str,
    options: Sequence[Chosen],
    problem: str,
    set_preset: Callable[[str], None],
    offer: Action,
    start: Action,
) -> Node:
    """`preset` is the one that the options now come to, if any."""
    game, names = form.game, _names(say, form.game, table)
    chosen = " · ".join(_unusual(say, form, options)) or say(f"{game}.about.options")
    fold = h(
        "button.fold",
        h("span", h("b", say("setup.options")), h("small", chosen)),
        icon("next"),
        control=does("options", form.fold),
        aria_expanded=form.unfolded,
    )
    asked = sorted(options, key=lambda option: option.always_written or option in EXTRAS)
    fields = (_option(say, form, option, names) for option in asked)
    rules: Child = fold, form.unfolded and fields
    if form.own_name is None:
        choices = ((each, say(f"preset.{each}")) for each in PRESETS)
        presets = segments(say("setup.rules"), Field("preset", set_preset), choices, preset)
        hand_out = h("div.buttons", button(say("setup.link"), offer))
        about = h("small", say(f"{game}.preset.{preset}" if preset else "preset.own"))
        in_sight = preset == "classroom"
        who = _seats(say, game, table)
        rules = h("div.option", presets, about), in_sight and hand_out, rules
        rules = rules, form.unfolded and not in_sight and hand_out
    else:
        how = h(f"p.entry.felted.{game}", h("span.thumb", icon("share")), say("setup.where.help"))
        who = how, h("section.panel", own_name(say, form.own_name, form.set_name))
    words = "setup.start" if table.people else "setup.watch"
    ways = (
        link(say("setup.back"), Route.HOME.at()),
        button(say(words), start, primary=True, weighty=True, type="submit"),
    )
    return h(
        "form.sheet-page.set-up",
        heading(say.say(game_name(game))),
        who,
        h("section.panel", rules),
        h("div.footer", h("p.alert", problem, role="alert"), ways),
        novalidate=True,
    )
