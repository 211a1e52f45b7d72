"""The levels that are beaten, and what a finished game offers."""

from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.features.ladder.rungs import Rung, next_rung, note_wins
from numbertable.flow.seating import against_computer
from numbertable.storage.save import Save
from support.games import played, sample
from support.sittings import HANDS
from support.stores import Browser


def match(level, *, won, **options):
    players = [nt.Player("Ann"), nt.Player("Bo", level)][:: 1 if won else -1]
    table = nt.new("factor-friends", players, rounds=1, **options)
    return played(table, *HANDS, "1@b2", "pass", "pass")


def lost_cyclic(**options):
    game = nt.load(sample("cyclic-1"))
    players = [*[nt.Player("", "beginner")] * 3, nt.Player("Ann")]
    return played(nt.new("cyclic", players, deal=game.options["deal"], **options), *game.moves)


def offered(*tables):
    browser = Browser()
    for table in tables:
        browser.shelf.start(Save.of(table))
    return next_rung(tables[-1], browser.shelf.entries())


@pytest.mark.parametrize(("game", "names"), [("factor-friends", "AB"), ("cyclic", "ABCD")])
def test_a_first_game_is_against_the_beginner(game, names):
    table = against_computer(Browser().settings, game, names)
    assert {player.level for player in table.players[1:]} == {"beginner"}


def test_a_win_offers_the_next_level_while_there_is_one():
    assert offered(match("beginner", won=True)) == Rung("easy")
    assert offered(match("medium", won=True, assisted="yes")) == Rung("hard")
    assert offered(match("hard", won=True)) is offered(match(None, won=True)) is None


def test_three_losses_in_a_row_at_one_level_offer_the_one_below():
    lost = match("medium", won=False)
    assert offered(lost, lost, lost_cyclic(), match(None, won=True), lost) == Rung("easy")
    for between in (match("medium", won=True), match("hard", won=False)):
        assert offered(lost, lost, between, lost, lost) is None


def test_at_the_bottom_a_game_of_memory_offers_its_aid():
    assert offered(*[lost_cyclic()] * 3) == Rung("beginner", aid=True)
    assert offered(*[lost_cyclic(memory_aid="on")] * 3) is None
    assert offered(*[match("beginner", won=False)] * 3) is None


def test_a_level_is_beaten_by_ones_own_unaided_win_and_stays_so_when_that_is_deleted():
    browser = Browser()
    browser.shelf.start(Save.of(match("medium", won=True)))
    browser.shelf.start(Save.of(match("beginner", won=False)))
    browser.shelf.start(Save.of(match("easy", won=True, assisted="yes")))
    browser.shelf.start(replace(Save.of(match("hard", won=True)), guest=True))
    note_wins(browser.achievements, browser.shelf.entries())
    note_wins(browser.achievements, [])
    assert browser.achievements.beaten("factor-friends") == ["medium"]
    assert browser.achievements.beaten("cyclic") == []
