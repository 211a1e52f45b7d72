"""Two tabs act at once, each unaware of what the other is writing, as a browser's may."""

from collections import Counter
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.steps import finish
from numbertable.features.library.importing import take_in
from numbertable.features.library.unpacking import unpack
from numbertable.flow.sitting import Sitting
from numbertable.storage.merging import take_link
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save
from support.stores import Browser, MemoryStore

pytestmark = pytest.mark.cpython_only


class LaggingStore(MemoryStore):
    """A tab sees its own writes at once, and the other's only after `settle`."""

    def __init__(self):
        super().__init__()
        self.writes = []

    def set(self, key, text):
        self.texts[key] = text
        self.writes.append((key, text))

    def remove(self, key):
        self.texts.pop(key, None)
        self.writes.append((key, None))


def settle(disk, tabs, chance):
    while waiting := [tab.store.writes for tab in tabs if tab.store.writes]:
        key, text = chance.choice(waiting).pop(0)
        disk.pop(key, None) if text is None else disk.update({key: text})
    for tab in tabs:
        tab.store.texts = dict(disk)


class Tab(Browser):
    def __init__(self, family):
        super().__init__(LaggingStore())
        self.family, self.chance = family, family.chance
        self.bookmark = self.sitting = None

    def any_game(self, deleted=False):
        entries = sorted(self.shelf.sorted_out()[deleted], key=lambda entry: entry.record)
        return self.chance.choice(entries[:4]) if entries else None

    def open(self, number):
        self.bookmark = OpenSave(self.shelf, number)
        self.sitting = Sitting(self.bookmark.read())

    def start(self):
        self.open(self.shelf.start(Save.of(self.family.new_table())))

    def resume(self):
        if entry := self.any_game():
            self.open(entry.number)

    def move(self):
        if self.sitting and self.sitting.table.to_move is not None:
            self.sitting.play(self.chance.choice(self.sitting.table.legal_moves()[:2]))
            self.family.made.add(self.sitting.table.record())
            self.bookmark.write(self.sitting.save)

    def follow_link(self):
        self.open(take_link(self.shelf, self.family.link()))

    def back_up(self):
        self.family.files.append(self.backup())

    def bring_in(self):
        self.bookmark = self.sitting = None
        finish(take_in(self.shelf, unpack(self.family.file(), pasted=False).arrivals))

    def delete(self):
        self.bookmark = self.sitting = None
        if entry := self.any_game():
            self.shelf.delete(entry.key)

    def restore(self):
        if entry := self.any_game(deleted=True):
            self.shelf.restore(entry.key)

    def hear(self):
        """As the page does when it is told of another tab's writes."""
        self.shelf.entries()
        if self.bookmark and self.bookmark.stale:
            if save := self.bookmark.follow(self.sitting.save):
                self.sitting = Sitting(save)
            else:
                self.bookmark.write(self.sitting.save)


class Family:
    """Every game has a name of its own. `made` is all that must never be lost."""

    def __init__(self, seed):
        self.chance, self.made, self.files, self.shared = Random(seed), set(), [], {}

    def new_table(self):
        table = nt.new("cyclic", [f"game {len(self.made):03}"], seed=1)
        table = table.play(table.legal_moves()[0])
        self.made.add(table.record())
        return table

    def link(self):
        """In one instant, both tabs may be given the same link or the same file."""
        if "link" not in self.shared or self.chance.random() < 0.5:
            self.shared["link"] = self.new_table()
        return self.shared["link"]

    def file(self):
        if "file" not in self.shared or self.chance.random() < 0.5:
            if not self.files or self.chance.random() < 0.4:
                self.files.append("".join(self.new_table().record() for _ in range(2)))
                self.shared["file"] = self.files[-1]
            else:
                self.shared["file"] = self.chance.choice(self.files)
        return self.shared["file"]


ACTS = [Tab.start, Tab.follow_link, Tab.back_up, Tab.delete, Tab.restore]
ACTS += [Tab.resume, Tab.bring_in] * 2 + [Tab.move] * 6


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_tabs_do_at_once_no_move_is_lost_and_no_game_doubled(seed):
    family, disk = Family(seed), {}
    tabs = [Tab(family), Tab(family)]
    for _ in range(40):
        family.shared.clear()
        same = family.chance.random() < 0.4 and family.chance.choice(ACTS)
        for tab in tabs:
            (same or family.chance.choice(ACTS))(tab)
        for _ in range(10):
            settle(disk, tabs, family.chance)
            for tab in tabs:
                tab.hear()
            if not any(tab.store.writes for tab in tabs):
                break
        else:
            pytest.fail("The tabs never stop answering each other")

        kept, deleted = tabs[0].shelf.sorted_out()
        records = [entry.record for entry in kept + deleted]
        assert all(any(r.startswith(made) for r in records) for made in family.made)
        assert all(sum(r.startswith(record) for r in records) == 1 for record in records)
        assert max(Counter(entry.number for entry in kept + deleted).values(), default=1) == 1
        for tab in tabs:
            if tab.bookmark:
                assert tab.shelf.at(tab.bookmark.number).record == tab.sitting.table.record()


def test_two_tabs_that_start_games_and_close_at_once_lose_neither():
    family, disk = Family(0), {}
    tabs = [Tab(family), Tab(family)]
    for tab in tabs:
        tab.start()
    assert [tab.bookmark.number for tab in tabs] == [1, 1]
    settle(disk, tabs, family.chance)
    later = Browser()
    later.store.texts = disk
    assert {entry.number for entry in later.shelf.entries()} == {1, 2}
    assert {table.record() for table in later.tables()} == family.made
