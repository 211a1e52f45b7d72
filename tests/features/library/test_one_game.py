"""However a game comes back, and however often, it is one game, at its furthest move."""

import json
from dataclasses import replace
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.records.links import write_link
from numbertable.engine.table import noting
from numbertable.features.by_link.entry import gathered, listing_of
from numbertable.storage.export import one_game
from numbertable.storage.merging import take_link
from numbertable.storage.numbers import GAME
from numbertable.storage.open_game import OpenSave
from numbertable.storage.save import Save
from support import far_apart
from support.far_apart import ROUND, pass_links, to_move
from support.games import GAMES, played, random_game, random_options
from support.sittings import HANDS, match
from support.stores import Browser

pytestmark = pytest.mark.cpython_only


def listed(browser):
    return list(map(listing_of, gathered([e for e in browser.shelf.entries() if e.is_listed])))


def copies_from(browser):
    """All the ways in which its one game can leave it now, each with its count of moves."""
    (entry,) = browser.shelf.entries()
    texts = [browser.backup()]
    if entry.whole:
        table = entry.open().table
        texts += [one_game(entry).text, table.record(), f"Look: a.b/{write_link(table)}"]
    return [(text, entry.moves) for text in texts if entry.is_listed]


def at_one_table(game, chance):
    """It goes from one device to another and back, and may be helped on the way."""
    stages = random_game(game, chance, ["Ann", "Bo"], most=20, date="2030-01-31")
    table, devices, copies = stages[0], [Browser(), Browser()], []
    devices[0].shelf.start(Save.of(table))
    for move in stages[-1].moves:
        table = table.play(move)
        if chance.random() < 0.1:
            table = noting(table, *chance.choice([("assisted", "yes"), ("memory-aid", "on")]))
        stored = OpenSave(devices[0].shelf, 1)
        stored.write(replace(Save.of(table), seed=stored.read().seed))
        copies += copies_from(devices[0])
        if chance.random() < 0.2:
            devices[1].take(chance.choice(copies_from(devices[0]))[0])
            devices.reverse()
    return copies


def by_link(chance):
    options = random_options(far_apart.GAME, chance, hands="secret")
    friends, copies = far_apart.after(**options | {"rounds": chance.choice("112")}), []
    while mover := to_move(friends):
        side = mover.side
        moves = side.view().legal_moves()
        move = moves[chance.randrange(len(moves))] if chance.random() < 0.7 else moves[-1]
        mover.play(move, standing=chance.random() < 0.2)
        if chance.random() < 0.1:
            mover.change(lambda side: replace(side, assisted=True))
        copies += [copy for each in friends if each.key for copy in copies_from(each)]
    return copies + [copy for each in friends for copy in copies_from(each)] * 3


@pytest.mark.parametrize("kind", [*GAMES, "by link", "by link again"])
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_a_games_files_links_and_backups_is_one_game_at_its_furthest(kind, seed):
    chance = Random(f"{kind} {seed}")
    copies = at_one_table(kind, chance) if kind in GAMES else by_link(chance)
    for _ in range(8):
        browser, furthest = Browser(), 0
        for text, moves in chance.choices(copies, k=6):
            fates = browser.take(text, pasted=chance.random() < 0.5)
            assert [each.moves for each in listed(browser)] == [max(furthest, moves)]
            true = "added" if not furthest else "advanced" if moves > furthest else "known"
            # A match's last links add no move.
            assert fates == {true: 1} or (moves == furthest and fates == {"advanced": 1})
            furthest = max(furthest, moves)
        again = Browser()
        assert (again.take(browser.backup()), len(listed(again))) == ({"added": 1}, 1)


def finished_match():
    """Both friends, and Ann's backup from the middle of it."""
    friends = far_apart.after(*ROUND[:5])
    earlier = friends[0].backup()
    for move in ROUND[5:]:
        to_move(friends).play(move)
    pass_links(friends)
    return *friends, earlier


def bring(user, text):
    user.go("#games/import")
    user.fill("#pasted", text)
    user.press("paste")
    user.sees("#notices", "game")
    return user.text("#notices")


@pytest.mark.parametrize("released", [False, True], ids=["today's", "with no known moves"])
def test_a_finished_file_brings_a_match_from_an_older_backup_up_to_date(user, released):
    _, bo, earlier = finished_match()
    bring(user, earlier)
    for name, text in user.storage().items():
        if released and name.startswith(GAME):
            del (fields := json.loads(text))["post"]["known"]
            user.store({name: json.dumps(fields)})
    assert "brought up to date" in bring(user, one_game(bo.shelf.at(1)).text)
    assert user.texts(".shelf h2") == ["Finished"] and "You won" in user.text(".entry")
    user.go("#")
    assert not user.count(".entry")


def test_both_players_backups_list_a_match_once_and_it_is_deleted_as_one(user):
    ann, bo, _ = finished_match()
    bring(user, bo.backup())
    assert "already here" in bring(user, ann.backup())
    assert "Ann won" in user.text(".entry")
    user.press("delete")
    assert user.texts(".shelf h2") == ["Deleted"] and user.count(".entry") == 1
    user.press("purge")
    user.press("purge-now")
    assert not user.records()


def test_a_friends_backup_does_not_make_their_win_ones_own():
    ann, bo, _ = finished_match()
    bo.take(ann.backup())
    assert [(each.seat, each.winner) for each in listed(bo)] == [(1, 0)]


def test_a_rematch_that_begins_as_the_last_match_did_is_another_game():
    ann, bo, _ = finished_match()
    ann.take(one_game(bo.shelf.at(1)).text)
    ann.invite()
    ann.play(ROUND[0])
    assert [each.moves for each in listed(ann)] == [1, len(ROUND)]


def test_an_invitation_that_was_only_looked_at_hides_no_game(user):
    ann, bo = far_apart.after(*ROUND[:3])
    user.go(ann.sent[0])
    assert "1 game imported" in bring(user, bo.backup())
    user.go("#")
    assert "3 moves" in user.text(".entry")


def test_an_old_link_shows_its_position_and_is_a_game_only_once_it_is_played_on():
    begun, browser = match("pp", *HANDS, "6@b2", date="2030-01-31"), Browser()
    browser.shelf.start(Save.of(played(begun, "3@b3", "pass")))
    number = take_link(browser.shelf, begun)
    assert browser.shelf.at(number).open().table == begun and len(listed(browser)) == 1
    assert take_link(browser.shelf, begun) == number
    assert take_link(browser.shelf, noting(played(begun, "3@b3", "pass"), "assisted", "yes")) == 1


@pytest.mark.parametrize("way", ["download", "make-link"])
def test_ones_own_win_comes_back_as_ones_own_after_it_was_deleted_for_good(new_user, way):
    user, friend = new_user(), new_user()
    won = played(nt.new("factor-friends", ["", *nt.ladder("factor-friends")[0]], rounds=1), *HANDS)
    user.shell.shelf.start(Save.of(played(won, "6@b2", "pass", "pass")))
    user.go("#games")
    before = user.text(".entry .about")
    user.press("export")
    user.press(way)
    text = user.value("#link") if way == "make-link" else user.shell.sharing.files[0].text
    user.escape()
    for action in ("delete", "purge", "purge-now"):
        user.press(action)
    bring(user, text)
    assert user.text(".entry .about") == before and "You, PipYou won" in before
    bring(friend, text)
    assert "Blue, PipBlue won · shared with you" in friend.text(".entry .about")


def test_with_both_players_backups_it_is_nobodys_turn_in_the_list(user):
    for friend in far_apart.after(*ROUND[:5]):
        friend.change(lambda side: replace(side, sent=side.has_letter))
        bring(user, friend.backup())
    for page in ("#games", "#"):
        user.go(page)
        assert "5 moves" in user.text(".entry") and "turn" not in user.text(".entry")


def test_a_backup_with_no_games_says_what_it_brought(user):
    other = Browser()
    other.progress.add(beaten={"cyclic/frog": True})
    assert "results and settings came in" in bring(user, other.backup())
