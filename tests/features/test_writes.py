"""A write either happened or is told, and nothing that depends on one is said before it."""

import json

import pytest

from numbertable.storage.numbers import GAME
from numbertable.storage.people import PROGRESS
from numbertable.storage.save import Save
from support import far_apart, puzzling
from support.games import load_all
from support.sittings import HANDS, match
from support.stores import Browser, MemoryStore

WON = [match("pc", *HANDS, f"{card}@b2", "pass", "pass", rounds=1) for card in (1, 2, 3)]
WARNING = "#notices .unsaved"


class FailingStore(MemoryStore):
    """Its writes fail from number `first` on: that one alone, or all that need room."""

    def __init__(self, first=10**9, *, lasting=False):
        super().__init__()
        self.writes, self._first, self._lasting = 0, first, lasting

    def _count(self, *, needs_room):
        self.writes += 1
        if self.writes == self._first or (self._lasting and needs_room and self.has_failed):
            raise OSError("full")

    @property
    def has_failed(self):
        return self.writes >= self._first

    def set(self, key, text):
        self._count(needs_room=True)
        super().set(key, text)

    def remove(self, key):
        self._count(needs_room=False)
        super().remove(key)


def after_a_reload(user):
    browser = Browser()
    browser.store.texts = user.storage()
    return browser


def lasting_state(tab):
    kept, deleted = ([(e.key, e.text) for e in each] for each in tab.shelf.sorted_out())
    return kept, deleted, tab.settings.chosen(), tab.progress.read(), tab.people.all()


def visit(user):
    """It yields after each step, having checked whatever the page then says was stored."""
    user.press("settings")
    user.check('[name="setting/theme"][value="dark"]')
    assert ("cannot save" in user.text("#dialog")) == user.shell.shelf.cannot_save
    user.escape()
    yield

    user.open(match("pc", *HANDS, "6@b2", "pass", rounds=1))
    yield
    user.wait_for("turn")
    user.type("pass")
    user.wait_for("over")
    yield

    user.go("#daily/2026-12-25/easy")
    yield
    puzzling.solve(user)
    is_stored = after_a_reload(user).days.result(359, "easy").done
    assert ("Solved" in user.text("#title")) == is_stored
    yield

    user.go("#invite/factor-friends")
    user.type(far_apart.HANDS[0])
    sides = [entry.post for entry in after_a_reload(user).shelf.entries() if not entry.is_local]
    assert bool(user.count("[data-link]")) == any(side["secrets"] for side in sides)
    yield

    user.go("#games/import")
    user.choose_files(games="".join(table.record() for table in WON).encode())
    user.sees("#notices", "imported")
    count = len(set(WON) & set(after_a_reload(user).tables()))
    said = user.text("#notices")
    assert not count or f"{count} game{'s' * (count > 1)} imported" in said
    assert count == 3 or f"{3 - count} game{'s were' if count < 2 else ' was'} not" in said
    yield

    key = next(entry.key for entry in user.shell.shelf.entries() if entry.over)
    user.press("delete", user.shell.shelf.numbers.known[key])
    is_binned = after_a_reload(user).shelf.is_deleted(key)
    assert ("was deleted" in user.text("#notices")) == is_binned
    yield
    if is_binned:
        user.press("purge")
    user.press("purge-now")
    yield

    user.press("room")
    user.sees("#dialog", "Make room")
    if user.count('[data-action="clear"]'):
        user.press("clear")
        user.sees("#notices", "deleted for good")
    yield


def test_whichever_write_of_a_visit_fails_it_is_stored_later_or_told(new_user):
    whole, warned = FailingStore(), 0
    assert len(list(visit(new_user(store=whole)))) > 9 and whole.writes > 25
    for first in range(2, whole.writes + 1):
        for lasting in (False, True):
            store = FailingStore(first, lasting=lasting)
            user, steps_since = new_user(store=store), 0
            for _ in visit(user):
                is_stored = lasting_state(user.shell) == lasting_state(after_a_reload(user))
                assert is_stored or user.count(WARNING), (first, lasting)
                warned += not is_stored
                if (steps_since := steps_since + store.has_failed) > 1:
                    break
            store.set, store.remove = store.texts.__setitem__, lambda k, s=store: s.texts.pop(k, 0)
            user.hear_storage()
            assert lasting_state(user.shell) == lasting_state(after_a_reload(user))
            assert not user.count(WARNING)
    assert warned > whole.writes


def filled(user):
    for table in (*WON, match("pp", *HANDS)):
        user.shell.shelf.start(Save.of(table))
    user.memory.room = user.memory.used
    user.go("#games")


def test_with_no_room_for_its_mark_a_game_is_deleted_for_good_after_a_question(user):
    filled(user)
    user.press("delete", 1)
    assert "cannot wait under “Deleted”" in user.text("#dialog") and not user.text("#notices")
    user.press("purge-now")
    user.reload()
    assert list(user.records()) == [2, 3, 4] and not user.count(WARNING)


def test_one_step_makes_room_after_offering_a_backup_and_what_waited_is_stored(user):
    filled(user)
    user.press("delete", 1)
    user.escape()
    user.shell.settings["theme"] = "dark"
    user.go("#games")
    user.click(f'{WARNING} [data-action="room"]')
    assert set(WON) < set(load_all(user.download("backup")[1]))
    assert user.text('[data-action="clear"][data-weighty]') == "Delete 3 games"
    user.press("clear")
    user.sees("#notices", "3 games were deleted for good")
    later = after_a_reload(user)
    assert (later.tables(), later.settings["theme"]) == ([match("pp", *HANDS)], "dark")
    assert json.loads(user.storage()[PROGRESS])["beaten"] == {"factor-friends/easy": True}
    assert not user.count(WARNING)


def test_making_room_spares_sealed_hands_unreadable_games_and_the_table_on_show(user):
    ann, _ = far_apart.after(*far_apart.ROUND[:3])
    spared = {GAME + ann.key: ann.store.texts[GAME + ann.key], f"{GAME}9": '{"to_move": null}'}
    user.store(spared)
    user.shell.shelf.delete(ann.key)
    user.open(WON[0])
    user.memory.room = 0
    user.open(WON[1])
    user.click(f'{WARNING} [data-action="room"]')
    user.memory.room = 10**6
    user.press("clear")
    user.sees("#notices", "1 game was deleted")
    assert spared.items() <= user.storage().items() and WON[1].record() in user.records().values()


@pytest.mark.parametrize("embedded", [False, True])
def test_a_page_inside_another_says_that_a_file_may_be_blocked_and_offers_its_own_tab(
    user, embedded
):
    user.shell.browser.is_embedded = embedded
    filled(user)
    _, text = user.download("export-all")
    assert user.texts("#file") == [text] * embedded
    assert user.count('#dialog a[target="_blank"][href$="#games/import"]') == embedded
