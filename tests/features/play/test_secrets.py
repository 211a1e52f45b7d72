"""The table holds nothing that its viewer may not know."""

import re

from support.sittings import HANDS, cyclic, match

CARDS = ".hand, .held, .picker, .face, .catch-up, .advised, .fits"


def test_the_computer_makes_the_same_move_in_games_that_it_cannot_tell_apart(user):
    replies = []
    for hand in ("hand 1 2 3 4 6 8 12 16", "hand 4 6 9 10 11 13 14 15"):
        user.start_afresh()
        user.open(match("pc", hand, HANDS[1]))
        user.go("#")
        stored = user.storage()[user.key(1)]
        user.store({user.key(1): re.sub(r'"seed": \d+', '"seed": 7', stored)})
        user.go("#game/1")
        user.type("6@b2")
        user.wait_for("turn")
        replies.append(user.table().moves[3])
    assert replies[0] == replies[1]


def test_consent_to_an_undo_is_asked_with_no_hand_under_the_dialog(user):
    user.open(cyclic("ppcp", laid=1))
    user.proceed()
    user.move("swap S1 H1")
    user.press("undo")
    assert "Bo and Di" in user.text("#dialog")
    assert (user.screen, user.count(CARDS)) == ("handover", 0)
    user.click("#dialog .button[data-closes]")
    user.proceed()
    assert (user.screen, len(user.table().moves)) == ("look", 5)
    user.press("undo")
    user.press("agree")
    assert (user.screen, len(user.table().moves)) == ("handover", 4)


def test_the_move_list_holds_public_facts_and_calls_players_by_name(user):
    user.open(cyclic("ppcc", "swap S1 H1", "play 2S 2", "play 4H 2", "play 4D 2", laid=1))
    user.press("moves")
    lines = user.texts("#dialog li")
    assert lines[3:5] == [
        "Ann swapped slots ♠\ufe0e1 and ♥\ufe0e1.",
        "Di played a card to slot ♦\ufe0e1.",
    ]
    assert not re.search(r"\b(you|your|of|[A24578][SHCD])\b", " ".join(lines), re.IGNORECASE)
