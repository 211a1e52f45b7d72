"""No feature draws, says or sounds anything that tells twin games apart."""

import random
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.draw.nodes import Node, h
from numbertable.engine.table import open_view
from numbertable.features.home import page as home
from numbertable.features.play.device import DeviceSource
from numbertable.flow import seating
from numbertable.storage.numbers import GAME
from numbertable.storage.people import Person
from numbertable.storage.save import Save, write_save
from numbertable.words.folders import folders_in
from support import far_apart
from support.games import GAMES
from support.twins import twins
from support.using import LEADS_ON

DAY = 359
KEPT = ("1 2 3 4 5 6 7 8",)  # Or a newcomer would be offered a hand at random.


def at(*addresses):
    def visit(user, game):
        for address in addresses:
            user.go(address.format(game=game))
            yield user.everything()

    return visit


def at_the_table(user, game):
    user.go("#game/1")
    yield user.everything()
    while user.screen in LEADS_ON:
        user.proceed()
        yield user.everything()
    if user.screen != "turn":
        return  # The page is about to pass for Ann. A reply, or the end, may rightly show cards.
    user.press("moves")
    yield user.everything()
    user.set_hidden(True)
    yield user.everything()


def at_the_days_deal(user, game):
    entry = user.shell.shelf.at(1)
    user.shell.shelf.put(entry.key, write_save(replace(entry.open(), notes={"daily": DAY}), 1))
    yield from at("#daily")(user, game)
    yield from at_the_table(user, game)


def in_the_library(user, game):
    yield from at("#games")(user, game)
    user.press("export", 1)
    yield user.everything()
    user.escape()
    user.press("delete", 1)
    user.press("purge", 1)
    yield user.everything()


def at_the_form(user, game):
    seating.remember(user.shell.settings, user.shell.shelf.at(1).open())
    user.shell.people.keep(Person("second"))  # A newcomer's key would be left to chance.
    user.go(f"#setup/{game}")
    user.press("options")
    user.press("hand-out")
    yield user.everything()


# A game by link has no record until its end, so its twins are made apart, below.
VISITS = {
    "daily": at_the_days_deal,
    "home": at("#"),
    "ladder": at("#", "#ladder/{game}", "#games"),
    "people": at("#people"),
    "library": in_the_library,
    "play": at_the_table,
    "print": at("#print"),
    "puzzle": at("#daily/2026-12-25/easy"),
    "review": at("#replay/1", "#review/1"),
    "setup": at_the_form,
}


def seeds(count):
    """Any will do. They follow from the test's name: see conftest.py."""
    first = random.randrange(10**6)
    return range(first, first + count)


def seen_of_twins(new_user, feature, game, seed):
    """By one person, who plays the computer and is to move."""
    seats = ["Ann", *nt.ladder(game)[1]]  # Creatures, whose moods and remarks could tell.
    for table in twins(game, seed, 0, to_move=True, players=seats, date="2026-12-25")[:2]:
        user = new_user(newcomer=seed % 2)  # Tips point at cards.
        user.shell.shelf.add(write_save(replace(Save.of(table), seed=7, kept=KEPT), 1))
        yield list(VISITS[feature](user, game))
        assert nt.load(user.records()[1]).moves == table.moves, "they may be twins no longer"


@pytest.mark.cpython_only
def test_every_feature_is_visited():
    assert {*VISITS, "by-link"} == set(folders_in("features"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("feature", VISITS)
def test_a_feature_shows_twin_games_alike(new_user, feature, game):
    for seed in seeds(16 if feature == "play" else 2):
        one, other = seen_of_twins(new_user, feature, game, seed)
        assert one == other, f"seed {seed}"


def test_a_leak_that_is_put_into_a_feature_on_purpose_shows_up(new_user, monkeypatch):
    honest = home.HomePage.draw

    def leaking(page):
        return honest(page)._replace(node=h("p", (e.record for e in page.shell.shelf.entries())))

    monkeypatch.setattr(home.HomePage, "draw", leaking)
    one, other = seen_of_twins(new_user, "home", "cyclic", *seeds(1))
    assert one != other


def test_a_table_that_is_drawn_from_all_the_cards_shows_up(new_user, monkeypatch):
    honest = DeviceSource.screen

    def leaking(source):
        return honest(source)._replace(view=open_view(source.sitting.table, 0))

    monkeypatch.setattr(DeviceSource, "screen", leaking)
    one, other = seen_of_twins(new_user, "play", "cyclic", *seeds(1))
    assert one != other


def without_links(value):
    """A link holds seals, which differ as any two seals do. The game's own tests cover those."""
    if isinstance(value, Node):
        shown = {name: text for name, text in value.attributes.items() if name != "data-link"}
        return value._replace(attributes=shown, children=without_links(value.children))
    if isinstance(value, dict):
        return without_links(list(value.items()))
    return tuple(map(without_links, value)) if isinstance(value, list | tuple) else value


def test_a_game_by_link_looks_the_same_whatever_else_the_friend_holds(new_user):
    seen, (ann, _) = [], far_apart.after(far_apart.HANDS[0])
    invitation = ann.send()
    for hand in ("hand 1 2 6 10 11 12 13 15", "hand 1 5 6 9 10 14 15 16"):
        bo = far_apart.Friend("Bo")
        bo.open(invitation)
        bo.play(hand)
        bo.play("6@b2")
        user = new_user()
        user.store({GAME + ann.key: ann.store.texts[GAME + ann.key]})
        user.go(bo.send())
        user.wait_for("turn")
        seen.append([user.everything()])
        user.move("3@c2")
        seen[-1] += [user.everything(), *at("#", "#games")(user, far_apart.GAME)]
    assert without_links(seen[0]) == without_links(seen[1])
