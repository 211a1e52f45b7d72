"""Which links a device takes, what it says of the others, and what it keeps."""

import json
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.features.by_link.delivery import deliver
from numbertable.features.by_link.letters import LIMIT, enveloped, read_letter, write_letter
from numbertable.storage.export import one_game
from numbertable.storage.merging import take_link
from numbertable.storage.numbers import GAME
from support.far_apart import HANDS, ROUND, RUNNING_OUT, Friend, after, pass_links, to_move
from support.games import SAMPLES

SAMPLE = json.loads((SAMPLES / "by-link-1.json").read_text(encoding="utf-8"))


def awaited(friend):
    return [entry.awaits for entry in friend.shelf.entries()]


def test_each_reply_updates_the_one_game_and_the_list_says_whose_turn_it_is():
    ann, bo = friends = after(*ROUND[:3])
    assert (awaited(ann), awaited(bo)) == (["reply"], ["sending"])
    pass_links(friends)
    assert (awaited(ann), awaited(bo)) == (["move"], ["reply"])
    assert [player.name for player in ann.shelf.entries()[0].listing.players] == ["Ann", "Bo"]


def test_a_stored_game_lists_the_moves_that_its_seat_knows_in_the_records_order():
    ann, bo = friends = after(*ROUND[:4])
    pass_links(friends)
    assert ann.shelf.entries()[0].post["known"] == [HANDS[0], None, *ROUND[2:4]]
    assert bo.shelf.entries()[0].post["known"] == [None, *ROUND[1:4]]


def test_several_games_go_on_at_once():
    ann, bo = after(*ROUND[:3])
    first, cy = ann.key, Friend("Cy")
    ann.invite()
    ann.play(HANDS[1])
    cy.open(ann.send())
    ann.open(bo.send())
    assert ann.key == first and awaited(ann) == ["move", "reply"]


def test_a_move_can_be_changed_until_it_is_sent():
    ann, bo = after(*ROUND[:3])
    first_seal = bo.side.steps[2].line
    bo.change(lambda side: side.undo().undo())
    assert bo.side.secrets == () and bo.side.takeback is None
    bo.play(HANDS[1])
    assert bo.side.steps[2].line != first_seal  # The same hand, with a fresh salt.
    bo.play("6@a1")
    ann.open(bo.send())
    assert bo.side.undo() == bo.side
    ann.play("3@a2")
    ann.change(lambda side: side.undo().undo())
    assert str(ann.side.transcript) == "discard 6"  # That was never her choice.


def test_a_name_can_be_changed_until_the_first_link_is_sent():
    ann, bo = after(*ROUND[:3])
    bo.change(lambda side: side.named("  <b>Bö</b>\n🙂 and a great deal more"))
    ann.open(bo.send())
    bo.change(lambda side: side.named("Ann"))
    assert ann.side.heading.names == bo.side.heading.names == ("Ann", "<b>Bö</b> 🙂 and a g")


def test_the_link_that_is_being_answered_just_opens_the_game_again():
    ann, bo = after(*ROUND[:4])
    before = dict(ann.store.texts)
    ann.open(bo.sent[-1])
    assert ann.store.texts == before


def test_old_links_and_ones_own_are_refused():
    ann, bo = friends = after(*ROUND[:6])
    pass_links(friends)
    assert {ann.refuses(link).key for link in bo.sent} == {"letter.old"}
    assert {bo.refuses(link).key for link in ann.sent[:-1]} == {"letter.old"}
    assert {each.refuses(link).key for each in friends for link in each.sent} == {"letter.own"}


def test_a_link_that_is_cut_anywhere_or_has_any_letter_changed_is_refused():
    ann, bo = after(*ROUND[:3])
    link = bo.send()
    damaged = [link[:size] for size in range(len(link))]
    damaged += [link[:i] + "ab"[link[i] == "a"] + link[i + 1 :] for i in range(1, len(link))]
    assert {ann.refuses(each).key for each in damaged} == {"letter.cut"}


@pytest.mark.parametrize(
    "sent",
    [
        "Round 1: your move\nhttps://example.org/games/{}.",
        "https://example.org/?fbclid=x{}?utm_source=chat",
        "({})",
        "<{}> Sent from my phone",
    ],
)
def test_a_link_reads_as_chat_and_mail_programs_leave_it(sent):
    link = after(*ROUND[:3])[1].send()
    wrapped = "\r\n> ".join(link[start : start + 60] for start in range(0, len(link), 60))
    for text in (link, wrapped, link.replace("=", "%3D")):
        assert read_letter(sent.format(text)) == read_letter(link)


def test_a_newer_version_an_unknown_game_and_an_overlong_link_are_named():
    ann, bo = after(*ROUND[:3])
    link = bo.send()
    assert ann.refuses(link.replace("=1.", "=2.")).key == "letter.newer"
    assert ann.refuses(enveloped(b"\x0c123456789012\x05chess\0\0\0\0")).key == "letter.newer"
    assert ann.refuses(link + "a" * LIMIT).key == "letter.too-long"


def test_a_browser_that_is_not_in_the_game_stores_nothing():
    ann, bo = friends = after(*ROUND)
    pass_links(friends)
    assert {Friend("Cy").refuses(link).key for link in ann.sent[1:] + bo.sent} == {
        "letter.stranger"
    }


def as_if_unsent(friend):
    """The share sheet said that nothing went."""
    friend.change(lambda side: replace(side, sent=False))


def finish(friends):
    while friend := to_move(friends):
        view = friend.side.view()
        friend.play(HANDS[friend.seat] if view.current.picking else view.legal_moves()[-1])
    ann, bo = (each.side.verdict for each in friends)
    assert ann.record() == bo.record()
    return ann


def test_a_link_with_other_options_is_refused():
    ann, bo = after(*ROUND[:5])
    heading = replace(bo.side.heading, values=("3", *bo.side.heading.values[1:]))
    other = write_letter(replace(bo.side, heading=heading).letter)
    assert ann.refuses(other, agreed=True).key == "letter.rewritten"


def test_a_move_that_is_changed_after_its_reply_counts_only_if_the_other_agrees():
    ann, bo = friends = after(*ROUND[:5])
    ann.open(bo.send())
    ann.play("7@b4")
    reply = ann.send()
    as_if_unsent(bo)
    bo.change(lambda side: side.undo().play("13@d4"))
    hers, his = ann.parting(bo.send()), bo.parting(reply)
    assert (hers.why, hers.told, hers.yields, his.yields) == ("parted", True, False, True)
    ann.open(bo.sent[-1], agreed=True)
    assert ann.parting(bo.sent[-2]).why == "parted"  # Nor can he go back unasked.
    assert str(finish(friends).moves[4]) == "13@d4"


@pytest.mark.parametrize("giving_way", (0, 1))
def test_a_hand_that_was_changed_after_its_link_went_can_be_played_either_way(giving_way):
    ann, bo = friends = after(*ROUND[:3])
    as_if_unsent(ann)
    ann.change(lambda side: side.undo().play(HANDS[1]))
    links = bo.send(), ann.send()
    assert (ann.parting(links[0]).yields, bo.parting(links[1]).yields) == (True, False)
    friends[giving_way].open(links[giving_way], agreed=True)
    assert str(finish(friends).moves[0]) == HANDS[giving_way]


def test_a_name_that_was_changed_after_its_link_went_parts_nothing():
    ann, _ = friends = after(*ROUND[:3])
    as_if_unsent(ann)
    ann.change(lambda side: side.named("Annie"))
    ann.send()
    assert [player.name for player in finish(friends).players] == ["Annie", "Bo"]


def test_nobody_can_rename_the_other_player():
    ann, bo = after(*ROUND[:5])
    ann.open(write_letter(replace(bo.side, heading=bo.side.heading.named(0, "Zed")).letter))
    assert ann.side.name == "Ann"


def test_a_finished_game_is_never_opened_again():
    ann, bo = friends = after(*ROUND)
    pass_links(friends)
    other = bo.forged(b"@\x50", upto=3)
    assert ann.parting(other).why == "ended" and ann.refuses(other, agreed=True)


def test_a_copy_that_went_on_gives_way_to_one_that_has_ended():
    ann, bo = friends = after(*ROUND[:6])
    restored = Friend("Ann")
    restored.take(ann.backup())
    other_move = ann.forged(b"@\xc0")  # Bo's 13@a1.
    finish(friends)
    restored.open(other_move)
    restored.play("pass")
    restored.send()
    assert restored.parting(write_letter(bo.side.letter)).yields


def test_nobody_can_move_for_the_other_player_or_stop_in_mid_turn():
    ann, bo = after(*ROUND[:5])
    assert ann.parting(bo.forged(b"p")).why == "behind"
    assert ann.parting(bo.forged(b"p", b"p", b"r" + bo.side.secrets[0])).why == "behind"
    for never_hers in (b"@\x4f", b"d\x0fp"):  # She lacks both the 5 and the 15.
        forged = bo.forged(never_hers)
        assert ann.parting(forged).why == "behind"  # Or he could ask her what it said.
        assert ann.refuses(forged, agreed=True).key == "letter.ahead"
    ann, bo = after(*HANDS)
    assert ann.refuses(bo.forged()).key == "letter.cut"


def test_the_first_answer_to_an_invitation_counts_unless_the_host_chooses_the_other():
    ann, bo = after(*ROUND[:4])
    cy = Friend("Cy")
    cy.open(ann.sent[0])
    cy.play(HANDS[0])
    cy.play("1@a1")
    hers, theirs = ann.parting(cy.send()), cy.parting(ann.send())
    assert (hers.why, hers.yields, theirs.why) == ("taken", False, "second")
    bo.open(ann.sent[-1])


def test_a_guest_who_answered_twice_and_holds_both_hands_gives_way_to_the_host():
    ann, bo = after(*ROUND[:4])
    as_if_unsent(bo)
    bo.change(lambda side: side.undo().undo().play(HANDS[0]).play("1@a1"))
    assert (ann.parting(bo.send()).yields, bo.parting(ann.send()).yields) == (False, True)


def test_an_empty_hand_is_passed_for_so_that_its_player_sends_no_link():
    hands = "hand 9 10 11 12 13 14 15 16", "hand 1 2 3 4 5 6 7 8"
    places = ("2@a1", "3@c1", "4@b2", "5@d2", "6@a3", "7@c3", "8@b4")
    ann, bo = friends = after(*hands, *(m for place in places for m in (place, "pass")), "1@b1")
    ann.open(bo.send())
    ann.play("9@d4")
    assert (ann.side.awaits, ann.side.transcript.standing) == ("move", (1,))
    assert ann.side.undo().letter == bo.side.letter
    sent = len(bo.sent)
    ann.play("pass")
    bo.open(ann.send())  # It has a pass in his name, and he is not asked about it.
    assert len(bo.sent) == sent and finish(friends).winner == 1


def test_with_hidden_discards_an_empty_hand_is_not_given_away():
    ann, bo = after(*RUNNING_OUT, "13@d4", discards="hidden")
    bo.open(ann.send())
    assert (bo.side.view().hand, bo.side.awaits) == ((), "move")


def test_a_reply_brings_a_deleted_game_back():
    ann, bo = after(*ROUND[:3])
    ann.shelf.delete(ann.key)
    ann.open(bo.send())
    assert awaited(ann) == ["move"]


def test_a_backup_holds_the_seals_says_so_and_plays_on_elsewhere():
    ann, bo = after(*ROUND[:3])
    early = ann.backup()
    assert "Keep this file to yourself" in early
    moved = Friend("Ann")
    assert moved.take(early) == {"added": 1}
    moved.open(bo.send())
    assert moved.side.view().hand == (1, 3, 4, 7, 8, 14, 16)
    assert moved.take(early) == {"known": 1}
    assert ann.take(moved.backup()) == {"advanced": 1}
    assert ann.side == replace(moved.side, brought=False)


@pytest.mark.parametrize("moves", range(5, len(ROUND) + 1, 2))
def test_an_old_backup_catches_up_once_its_player_vouches_for_their_later_moves(moves):
    ann, bo = friends = after(*ROUND[:3])
    restored = Friend("Ann")
    restored.take(ann.backup())
    for move in ROUND[3:moves]:
        to_move(friends).play(move)
    pass_links(friends)
    assert restored.parting(bo.sent[-1]).why == "behind"
    restored.open(bo.sent[-1], agreed=True)
    assert replace(restored.side, brought=False) == ann.side


def test_a_backup_from_before_a_pick_picks_again_and_the_other_is_asked():
    ann, bo = friends = after(*ROUND[:3], rounds="2")
    restored = Friend("Ann")
    restored.take(ann.backup())
    for move in (*ROUND[3:], *HANDS):
        to_move(friends).play(move)
    assert restored.parting(bo.send()).why == "lost"
    restored.open(bo.sent[-1], agreed=True)
    restored.play(HANDS[1])
    assert bo.parting(restored.send()).can_follow
    bo.open(restored.sent[-1], agreed=True)
    assert [str(move) for move in finish([restored, bo]).moves[:13]] == [*ROUND, HANDS[1]]


def test_a_hand_that_was_lost_comes_back_with_the_link_that_shows_it():
    ann, bo = friends = after(*ROUND[:3], rounds="2")
    restored = Friend("Ann")
    restored.take(ann.backup())
    table = finish(friends)
    restored.open(write_letter(bo.side.letter), agreed=True)
    assert restored.side.verdict == table


def test_copies_that_went_different_ways_are_both_kept_and_a_reply_finds_its_own():
    ann, bo = after(*ROUND[:3])
    ann.open(bo.send())
    laptop = Friend("Ann")
    laptop.take(ann.backup())
    laptop.open(bo.sent[-1])
    ann.play("1@a1")
    laptop.play("3@c2")
    bo.open(laptop.send())
    bo.play("15@d2")
    assert ann.take(laptop.backup()) == {"parted": 1}
    ann.open(bo.send())
    assert sorted(awaited(ann)) == ["move", "sending"]


def test_a_backup_whose_seals_are_damaged_says_that_the_game_is_left_out():
    ann, _ = after(*ROUND[:3])
    with pytest.raises(nt.RecordError, match="by link is damaged"):
        Friend("Ann").take(ann.backup().replace(ann.side.secrets[0].hex(), "00" * 18))


def test_a_checked_game_is_an_ordinary_one_and_is_exported_without_its_seals():
    ann, bo = friends = after(*ROUND)
    pass_links(friends)
    [entry] = ann.shelf.entries()
    exported = one_game(entry).text
    assert entry.over and entry.open().table == nt.load(exported) and "#turn" not in exported
    assert ann.take(exported) == bo.take(exported) == {"known": 1}
    assert "to yourself" not in ann.backup()


def test_no_record_takes_the_place_of_a_game_that_is_not_checked():
    _, bo = after(*ROUND[:5])
    before, table = bo.side, bo.side.heading.table
    for move in ("", *ROUND):
        table = table.play(move) if move else table
        take_link(bo.shelf, table)
        bo.take(table.record())
    assert bo.side == before


@pytest.mark.parametrize(
    "damage", [{"secrets": []}, {"seat": 1}, {"letter": 3}, {"secrets": ["x"]}]
)
def test_a_damaged_game_is_listed_as_such_is_not_written_over_and_is_exported_whole(damage):
    ann, bo = after(*ROUND[:3])
    stored = json.loads(ann.store.texts[GAME + ann.key])
    text = ann.store.texts[GAME + ann.key] = json.dumps(stored | {"post": stored["post"] | damage})
    ann.seat = damage.get("seat", 0)  # The page goes by what is stored.
    assert ann.refuses(bo.send()).key == "save.damaged"
    [entry] = ann.shelf.entries()
    assert entry.fault and one_game(entry).text == text


def test_version_1_of_the_links_and_of_the_stored_game_still_plays():
    ann = Friend("Ann")
    ann.store.texts = dict(SAMPLE["stored"])
    ann.open(SAMPLE["reply"])
    assert ann.side.verdict == nt.load(SAMPLE["record"])
    assert write_letter(ann.side.letter) == SAMPLE["last"]
    guest = deliver(Friend("").shelf, SAMPLE["invitation"], 1, "").stored.side
    assert (guest.heading.names, guest.awaits) == (("Ann", ""), "move")


def test_a_stored_game_with_its_known_moves_and_an_invitation_that_was_looked_at_still_open():
    sample = json.loads((SAMPLES / "by-link-known.json").read_text(encoding="utf-8"))
    bo = Friend("Bo")
    bo.store.texts = dict(sample["stored"])
    bo.open(sample["invitation"])
    assert bo.store.texts == sample["stored"] and bo.side.awaits == "move"
    bo.open(sample["reply"])
    [listed] = (entry for entry in bo.shelf.entries() if entry.is_listed)
    assert listed.post["known"] == [None, *ROUND[1:4]]


def test_a_stored_game_with_a_spare_hand_that_a_backup_brought_still_plays():
    sample = json.loads((SAMPLES / "by-link-spare.json").read_text(encoding="utf-8"))
    ann = Friend("Ann")
    ann.store.texts = dict(sample["stored"])
    ann.open(sample["reply"], agreed=True)
    assert ann.side.brought and ann.side.view().hand == (1, 3, 4, 7, 8, 14, 16)
