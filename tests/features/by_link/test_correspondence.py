"""Which links a device takes, what it says of the others, and what it keeps."""

import json
from dataclasses import replace

import pytest

import numbertable as nt
from numbertable.features.by_link.letters import LIMIT, enveloped, read_letter, write_letter
from numbertable.features.by_link.saving import deliver
from numbertable.storage.export import one_game
from numbertable.storage.merging import take_link
from numbertable.storage.numbers import GAME
from support.far_apart import HANDS, ROUND, Friend, after, pass_links, to_move
from support.games import SAMPLES

SAMPLE = json.loads((SAMPLES / "by-link-1.json").read_text(encoding="utf-8"))


def awaited(friend):
    return [entry.listing.awaits for entry in friend.shelf.entries()]


def test_each_reply_updates_the_one_game_and_the_list_says_whose_turn_it_is():
    ann, bo = friends = after(*ROUND[:3])
    assert (awaited(ann), awaited(bo)) == (["reply"], ["sending"])
    pass_links(friends)
    assert (awaited(ann), awaited(bo)) == (["move"], ["reply"])
    assert [player.name for player in ann.shelf.entries()[0].listing.players] == ["Ann", "Bo"]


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


def test_a_link_that_forks_or_rewrites_is_refused():
    ann, bo = after(*ROUND[:5])
    true = bo.side
    first_move = bo.forged(b"@\x50", upto=3)  # 6@a1, where 6@b2 was sent.
    assert ann.refuses(first_move).key == "letter.rewritten"
    for change in ({"values": ("3", *true.heading.values[1:])}, {"names": ("Ann", "Zed")}):
        other = replace(true, heading=replace(true.heading, **change))
        assert ann.refuses(write_letter(other.letter)).key == "letter.rewritten"
    ann.open(bo.send())
    bo.change(lambda side: replace(side, sent=False).undo().play("pass"))
    assert ann.refuses(bo.send()).key == "letter.rewritten"


def test_nobody_can_move_for_the_other_player_or_stop_in_mid_turn():
    ann, bo = after(*ROUND[:5])
    assert ann.refuses(bo.forged(b"p")).key == "letter.behind"
    assert ann.refuses(bo.forged(b"p", b"p", b"r" + bo.side.secrets[0])).key == "letter.behind"
    for never_hers in (b"@\x4f", b"d\x0fp"):  # She lacks both the 5 and the 15.
        forged = bo.forged(never_hers)
        assert ann.refuses(forged).key == "letter.behind"  # Or he could ask her what it said.
        assert deliver(ann.shelf, forged, "", vouched=True).refusal.key == "letter.ahead"
    ann, bo = after(*HANDS)
    assert ann.refuses(bo.forged()).key == "letter.cut"


def test_only_the_first_answer_to_an_invitation_counts():
    ann, bo = after(*ROUND[:4])
    cy = Friend("Cy")
    cy.open(ann.sent[0])
    cy.play(HANDS[0])
    cy.play("1@a1")
    assert ann.refuses(cy.send()).key == cy.refuses(ann.send()).key == "letter.taken"
    bo.open(ann.sent[-1])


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
    assert ann.side == moved.side


@pytest.mark.parametrize("moves", range(5, len(ROUND) + 1, 2))
def test_an_old_backup_catches_up_once_its_player_vouches_for_their_later_moves(moves):
    ann, bo = friends = after(*ROUND[:3])
    restored = Friend("Ann")
    restored.take(ann.backup())
    for move in ROUND[3:moves]:
        to_move(friends).play(move)
    pass_links(friends)
    assert restored.refuses(bo.sent[-1]).key == "letter.behind"
    assert deliver(restored.shelf, bo.sent[-1], "", vouched=True).stored.read() == ann.side


def test_a_backup_from_before_a_pick_cannot_catch_up():
    ann, bo = friends = after(*ROUND[:3], rounds="2")
    restored = Friend("Ann")
    restored.take(ann.backup())
    for move in (*ROUND[3:], *HANDS):
        to_move(friends).play(move)
    assert deliver(restored.shelf, bo.send(), "", vouched=True).refusal.key == "letter.ahead"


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
    with pytest.raises(nt.RecordError, match="cut short"):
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
    assert ann.refuses(bo.send()).key == "save.damaged"
    [entry] = ann.shelf.entries()
    assert entry.fault and one_game(entry).text == text


def test_version_1_of_the_links_and_of_the_stored_game_still_plays():
    ann = Friend("Ann")
    ann.store.texts = dict(SAMPLE["stored"])
    ann.open(SAMPLE["reply"])
    assert ann.side.verdict == nt.load(SAMPLE["record"])
    assert write_letter(ann.side.letter) == SAMPLE["last"]
    guest = deliver(Friend("").shelf, SAMPLE["invitation"], "").stored.read()
    assert (guest.heading.names, guest.awaits) == (("Ann", ""), "move")
