"""By link, the match is the one that a table would have had, and no cheat outlasts it."""

import hashlib
import json
from base64 import urlsafe_b64decode
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.game import games
from numbertable.engine.options import OneOf
from numbertable.engine.table import Table, options_of
from numbertable.features.by_link.correspondence import invite
from numbertable.features.by_link.letters import read_letter, write_letter
from numbertable.features.by_link.saving import evidence
from numbertable.flow.sitting import Sitting
from numbertable.games.factor_friends import GAME
from numbertable.games.factor_friends.by_link.lines import line_for, new_secret, seal_of
from numbertable.games.factor_friends.notation import parse_move
from numbertable.games.factor_friends.rules import PASS, all_picks
from numbertable.storage.save import Save
from numbertable.words import Catalogue
from support.far_apart import HANDS, ROUND, Friend, after, pass_links, to_move
from support.games import one_of, played, random_move

CHOICES = {key: options_of(GAME)[key].values[:3] for key in GAME.by_link.options}
OPTIONS = [dict(zip(CHOICES, each, strict=True)) for each in product(*CHOICES.values())]
LONGEST_ADDRESS = len("https://a-long-user-name.github.io/number-table/")


def line(move):
    return line_for(parse_move(move))


@pytest.mark.parametrize("seed", range(len(OPTIONS)))
def test_a_match_through_links_has_the_views_and_the_record_that_it_has_at_one_table(seed):
    chance, options = Random(seed), OPTIONS[seed]
    friends = after(**options)
    date = friends[0].side.heading.date
    sitting = Sitting(
        Save.of(nt.new("factor-friends", ["Ann", "Bo"], first=2, date=date, **options))
    )
    picks = {}

    def pass_for_empty_hands(moves):
        while len(sitting.table.moves) + len(picks) < moves:
            assert not sitting.table.view(sitting.table.to_move).hand
            sitting.play(PASS, standing=True)

    while friend := to_move(friends):
        pass_for_empty_hands(friend.side.transcript.moves)
        side, table = friend.side, sitting.table
        view = side.view()
        assert view.to_move == side.seat and view.legal_moves()
        if view.current.picking:
            # The record has the picks in seat order, whoever made theirs first.
            assert view.tallies == table.view(side.seat).tallies
            picks[side.seat] = one_of(chance, all_picks())
            friend.play(picks[side.seat])
            for seat in (0, 1) if len(picks) == 2 else ():
                sitting.play(picks.pop(seat))
            continue
        assert view.legal_moves() == table.legal_moves()
        if not sitting.save.standing:  # One who passes on tells of their discards afterwards.
            assert view == table.view(side.seat)
            assert side.transcript.view(None, ()) == table.view(None)
        friend.play(random_move(table, chance))
        friend.change(lambda side: side.undo())
        move = random_move(table, chance)
        standing = move == PASS and chance.random() < 0.4
        friend.play(move, standing)
        sitting.play(move, standing=standing)
    pass_for_empty_hands(friends[0].side.transcript.moves)
    assert [each.tables()[0].record() for each in friends] == [sitting.table.record()] * 2
    assert all(link[-1].isalnum() for each in friends for link in each.sent)


def test_every_option_travels_in_a_link_or_is_fixed():
    missing = {option.key for option in GAME.options} - {*GAME.by_link.options, *GAME.by_link.fixed}
    assert not missing, (
        f"A game by link would leave out {missing}. In games/factor_friends/__init__.py, add it "
        "with its default to ByLink: last in its options to let it travel, or else to `fixed`."
    )


def test_an_option_that_is_added_travels_and_changes_no_link_that_does_without(monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "2026-12-25")
    before = write_letter(invite(GAME.name, {}, ("Ann", ""), bytes(12)).letter)
    by_link = GAME.by_link._replace(options={**GAME.by_link.options, "felt": "green"})
    options = *GAME.options, OneOf("felt", ("green", "blue"))
    monkeypatch.setitem(games(), GAME.name, replace(GAME, options=options, by_link=by_link))
    for felt in ("green", "blue"):
        link = write_letter(invite(GAME.name, {"felt": felt}, ("Ann", ""), bytes(12)).letter)
        assert read_letter(link).heading.table.options["felt"] == felt
        assert (link == before) == (felt == "green")


def test_the_longest_round_between_the_longest_names_makes_a_link_under_500_characters():
    friends = ann, _ = [Friend("漢" * 99), Friend("字" * 99)]
    ann.invite()
    for move in ROUND:
        to_move(friends).play(move)
    pass_links(friends)
    # At most, each of the 16 cards is placed or discarded, with 17 passes among them.
    most = 16 * len(line("6@b2")) + 17 * len(line("pass"))
    turns = sum(len(step.line) for step in ann.side.steps if len(step.line) <= 2)
    last = write_letter(ann.side.letter)
    assert LONGEST_ADDRESS + len(last) + (most - turns) * 4 / 3 + 1 < 500


def test_a_link_carries_every_decision_that_its_sender_can_make_in_a_row():
    friends = ann, bo = after(*HANDS, "6@b2", "3@c2", "pass", rounds="2")
    ann.open(bo.send())
    for move in ("pass", HANDS[1]):
        ann.play(move)
    bo.open(ann.send())
    bo.play(HANDS[0])
    ann.open(bo.send())
    ann.play("1@a1")
    bo.open(ann.send())
    bo.play("pass", standing=True)
    ann.open(bo.send())
    for move in ("2@d4", "6@b3", "pass"):
        ann.play(move)
    pass_links(friends)
    assert bo.side.verdict.view(None).current.discards[1] == (1, 6)
    assert (len(ann.sent), len(bo.sent)) == (5, 5)


def test_one_who_ends_a_round_against_a_standing_pass_picks_at_once():
    friends = ann, bo = after(*HANDS, "6@b2", rounds="2")
    to_move(friends).play("pass", standing=True)
    pass_links(friends)
    for move in ("1@a1", "pass", HANDS[1]):
        bo.play(move)
    ann.open(bo.send())
    for move in (HANDS[0], "7@a1"):
        ann.play(move)
    bo.open(ann.send())
    assert [round_.discards[0] for round_ in bo.side.view().rounds] == [(1, 6), ()]


def unsealed(friends, watcher):
    """Every link, and all that one friend stores, with the seals and checksums taken out."""
    side = friends[watcher].side
    seals = [step.line for step in side.steps if step.writer != watcher and len(step.line) > 32]

    def plain(link):
        body = urlsafe_b64decode(link.split(".")[1] + "==")
        for seal in seals:
            body = body.replace(seal, b"?" * len(seal))
        return len(link), body

    stored = dict(friends[watcher].store.texts)
    for key in (key for key in stored if "/game/" in key):
        stored[key] = fields = json.loads(stored[key])
        fields["post"]["letter"] = plain(fields["post"]["letter"])
    return [plain(link) for each in friends for link in each.sent], stored


@pytest.mark.parametrize("secretive", (0, 1))
@pytest.mark.parametrize("discards", ("open", "hidden"))
def test_unseen_cards_change_only_the_seals_and_their_checksum(secretive, discards, monkeypatch):
    # With open discards, only cards that were never placed are unseen.
    twins = {
        "open": ("hand 1 3 5 6 7 9 14 16", "hand 1 2 5 6 9 12 15 16"),
        "hidden": ("hand 1 2 3 5 7 9 12 14", "hand 2 3 5 6 7 12 14 15"),
    }
    monkeypatch.setattr("time.time", lambda: 1e9)
    monkeypatch.setattr("numbertable.features.by_link.saving.new_seed", lambda: 7)
    found = []
    for hand in (HANDS[secretive], twins[discards][secretive]):
        monkeypatch.setattr("secrets.token_bytes", Random(1).randbytes)
        hands = [hand if seat == secretive else HANDS[seat] for seat in (0, 1)]
        again = [*hands, "7@a1", "2@d4", "pass"]  # The match lacks only its last move.
        friends = after(*hands, *ROUND[2:], *again, rounds="2", discards=discards)
        pass_links(friends)
        found.append((friends[secretive].sent, unsealed(friends, 1 - secretive)))
    (links, seen), (other_links, other_seen) = found
    assert seen == other_seen and not set(links) & set(other_links)


def test_a_seal_is_the_hash_that_the_docs_give_and_each_salt_is_fresh():
    ann, _ = after(HANDS[0])
    [secret], side = ann.side.secrets, ann.side
    assert secret[:2] == bytes([0b1010_0000, 0b1110_1101]) and len(secret) == 18
    digest = hashlib.sha256(side.heading.id + b"\x01\x00" + secret).digest()
    assert side.letter.lines == b"s" + digest
    assert len({new_secret((1, 2)) for _ in range(50)}) == 50


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([line("5@b3")], "illegal.not-friends"),
        ([line("2@b2")], "illegal.cell-taken"),
        ([line("3@d4")], "illegal.number-on-board"),
        ([b"d\x06", line("pass")], "link.out-of-place"),
        ([b"d\x03", b"d\x03", line("pass")], "link.out-of-place"),
        ([b"s" + bytes(32)], "link.out-of-place"),
        ([b"r" + bytes(18)], "link.out-of-place"),
        ([b"@"], "link.unreadable"),
        ([b"?"], "link.unreadable"),
    ],
)
def test_a_line_that_breaks_the_public_rules_is_refused(lines, cause):
    ann, bo = friends = after(*ROUND[:4])
    pass_links(friends)
    assert ann.refuses(bo.forged(*lines)).data["cause"].key == cause


def test_a_ninth_card_is_refused():
    ann, bo = friends = after("hand 9 10 11 12 13 14 15 16", "hand 1 2 3 4 5 6 7 8", "2@a1")
    to_move(friends).play("pass", standing=True)
    pass_links(friends)
    more = ("3@c1", "4@b2", "5@d2", "6@a3", "7@c3", "8@b4", "9@d4", "1@b1")
    assert ann.refuses(bo.forged(*map(line, more))).data["cause"].key == "link.too-many"


@pytest.mark.parametrize(
    ("sealed_hand", "shown", "lines", "told"),
    [
        (
            (1, 2, 4, 5, 6, 7, 8, 9),
            (1, 2, 4, 5, 6, 7, 8, 10),
            (),
            "is not the one that they sealed",
        ),
        ((1, 2, 4, 5, 7, 8, 9, 10), None, (), "Bo placed the 6, which is not in the hand"),
        ((1, 2, 3, 4, 5, 6, 7, 8), None, (), "Bo held the 3 when it was placed, but did not"),
        ((1, 2, 4, 5, 6, 7, 8, 9), None, (b"d\x03",), "claimed to discard the 3, but never"),
        ((1, 2, 4, 5, 6, 7, 8, 9, 10), None, (), "Bo sealed a hand of 9 cards"),
    ],
)
def test_what_does_not_add_up_is_told_and_the_evidence_is_kept(sealed_hand, shown, lines, told):
    ann, bo = friends = after(HANDS[0])
    pass_links(friends)
    heading, secret = bo.side.heading, new_secret(sealed_hand)
    seal = seal_of(heading.id, 1, 1, secret)

    def answer(*added):
        letter = ann.side.letter
        ann.open(
            write_letter(letter._replace(heading=heading, lines=letter.lines + b"".join(added)))
        )

    answer(seal, line("6@b2"))
    ann.play("3@c2")
    answer(*lines, line("pass"))
    ann.play("pass")
    assert ann.side.verdict is None
    answer(b"r" + (new_secret(shown)[:2] + secret[2:] if shown else secret))

    restored = Friend("Ann")
    restored.take(ann.backup())
    [entry] = restored.shelf.entries()
    restored.key = entry.key
    side = restored.side
    assert not isinstance(side.verdict, Table) and entry.awaits == "dispute"
    text = evidence(Catalogue("en").naming("factor-friends", heading.names), side).text
    assert told in text and seal[1:].hex() in text and write_letter(side.letter) in text


def test_a_hint_comes_from_the_view_and_is_the_one_at_a_table():
    ann, _ = friends = after(*ROUND[:7])
    pass_links(friends)
    table = played(ann.side.heading.table, *ROUND[:7])
    assert nt.hint(ann.side.view()) == nt.hint(table.view(0))
