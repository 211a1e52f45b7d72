"""Whose an import's games and cups are: somebody's here, or a new person's."""

import json

from numbertable.features.daily.results import Days
from numbertable.features.ladder import cups
from numbertable.storage.entry import Entry
from numbertable.storage.fields import fields_in, read_fields
from numbertable.storage.identity import identity_from, is_original
from numbertable.storage.merging import Arrival
from numbertable.storage.people import FIRST, LIMIT, People, Person, new_key, own, unlike
from numbertable.storage.settings import PERSONAL, Settings
from numbertable.storage.shelf import Shelf

from .unpacking import Parcel


def welcome(parcel: Parcel, shelf: Shelf, people: People, settings: Settings) -> list[Arrival]:
    """Store all of a parcel but its games, and give those with their people's keys here."""
    stored = [entry for each in shelf.sorted_out() for entry in each]
    shared, keys = _sharing(parcel.arrivals, stored), dict[str, str]()
    unused = _is_unused(people, stored)
    for key in parcel.people:
        visitor = Person.of(key, fields := fields_in(parcel.people, key))
        if key == FIRST and not visitor.ids:  # An older backup is known again by what it holds.
            held = fields, parcel.settings, [each.entry.record for each in parcel.arrivals]
            visitor = visitor._replace(ids=(identity_from(repr(held)),))
        marks = {key, *visitor.ids} - {FIRST}
        known = (each.key for each in people.all() if marks & {each.key, *each.ids})
        if here := next(known, shared.get(key)):
            ids = {*people[here].ids, *marks} - {here}
            people.keep(people[here]._replace(ids=tuple(sorted(ids))))
        elif key == FIRST and unused:
            people.keep(visitor)
        else:
            people.keep(visitor := _fitted(visitor, people))
        keys[key] = here or visitor.key
        progress = fields_in(fields, "progress")
        cups.join(people.progress(keys[key]), progress)
        Days(people.progress(keys[key])).join(progress)
    renamed = {own(name, key): own(name, here) for name in PERSONAL for key, here in keys.items()}
    settings.fill_in({renamed.get(name, name): value for name, value in parcel.settings.items()})
    return [_owned(each, keys, people.playing) for each in parcel.arrivals]


def _is_unused(people: People, stored: list[Entry]) -> bool:
    """Then a backup is its owner moving in."""
    progress, alone = people.progress(FIRST), people.all() == [Person(FIRST)]
    played = any(entry.moves and not (entry.guest or entry.untouched) for entry in stored)
    return alone and not (played or progress.part("beaten") or Days(progress).has_any)


def _sharing(arrivals: list[Arrival], stored: list[Entry]) -> dict[str, str]:
    """Older backups name nobody. But whoever played one of a visitor's games is that visitor."""
    ours = {e.identity: e for e in stored if is_original(e.identity) and not e.guest}
    found = {}
    for new, source in arrivals:
        old = ours.get(new.key)
        alone = old and not new.guest and len(old.people) == len(new.people) == 1
        # A friend may have played on from an export, which has the same identity.
        if old and alone and (old.seed == source or (old.over and old.record == new.record)):
            found[new.people[0]] = old.people[0]
    return found


def _fitted(visitor: Person, people: People) -> Person:
    """With a key and a look of their own. Beyond the limit, they wait among the removed."""
    here = people.here()
    key = new_key() if visitor.key == FIRST else visitor.key
    return unlike(visitor._replace(key=key, removed=visitor.removed or len(here) >= LIMIT), here)


def _owned(arrival: Arrival, keys: dict[str, str], playing: str) -> Arrival:
    """A game that comes without its people is the importer's."""
    entry = arrival.entry
    known = all(key in keys for key in entry.people)
    owners = tuple(keys[key] for key in entry.people) if known else (playing,)
    if owners == entry.people or entry.fault or not entry.is_local:
        return arrival
    text = json.dumps(read_fields(entry.text) | {"people": owners})
    return arrival._replace(entry=Entry(entry.key, text))
