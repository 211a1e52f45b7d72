"""A newcomer's first games, and their tips."""

import re
from random import Random

import pytest

import numbertable as nt
from numbertable.engine.table import noting
from numbertable.storage.save import Save
from numbertable.words import languages
from sitekit.taps import taps_for
from support import far_apart
from support.games import GAMES, random_move
from support.sittings import HANDS, cyclic, match

FRIENDS = "factor-friends"


@pytest.fixture
def newcomer(new_user):
    return new_user(newcomer=True)


def words_on(user):
    """Those that are not figures, names on the felt or labels for a screen reader."""
    return len(re.findall(r"[^\W\d]+", " ".join(user.texts(".prompt, .tip, .actions, .goal"))))


def play_out(user, chance):
    """The tip of each turn, a forced pass's included."""
    while user.screen != "over":
        yield "".join(user.texts(".tip"))
        if user.screen == "turn":
            user.type(random_move(user.table(), chance))
        elif user.screen == "waiting":
            moves = len(user.table().moves)
            while len(user.table().moves) == moves:
                user.wait_a_step()
        else:
            user.proceed()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_the_first_card_is_down_in_three_taps_with_few_words_on_the_way(new_user, game, language):
    user = new_user(newcomer=True, language=language)
    user.play_the_computer(game)
    assert (user.screen, user.count(".picker")) == ("turn", 0)
    before = user.table()
    for tap in taps_for(before.legal_moves()[0], 0):
        assert user.text(".tip") and words_on(user) <= 25
        user.tap(tap)
    assert (user.taps, user.table()) == (3, before.play(before.legal_moves()[0]))


def test_a_dealt_round_leads_to_picking_and_that_to_a_match(newcomer):
    user, chance = newcomer, Random(1)
    user.play_the_computer(FRIENDS)
    list(play_out(user, chance))
    first = user.table()
    assert (first.options["rounds"], first.options["assisted"]) == ("1", "no")
    assert nt.load(first.record()) == first
    for offer, rounds in ("Now choose your own cards", "1"), ("Now play a match", "3"):
        assert user.text(".actions .primary") == offer
        user.press("rung")
        assert (user.count(".picker"), user.count(".tip")) == (1, 0)
        assert user.table().options["rounds"] == rounds
        list(play_out(user, chance))
    user.go("#play/cyclic/next")
    assert user.count(".tip") == 1  # That game is still new.


def at(user, table):
    """As if it had been begun on this page."""
    user.go(f"#game/{user.shell.shelf.start(Save.of(noting(table, 'date', '2026-12-25')))}")


def test_the_first_neighbour_is_told_in_the_cells_beside_it(newcomer):
    at(newcomer, match("pc", *HANDS, "16@d4", "15@a1"))
    assert newcomer.texts(".note") == ["1, 3, 5"] * 2 and "15" in newcomer.text(".tip")
    assert [each["data-arg"] for each in newcomer.find(".meant")] == ["cell b1", "cell a2"]


def pointed_at(user):
    return {each["data-arg"].split()[1] for each in user.find(".slot.advised")}


def test_cyclic_brings_in_the_rows_the_swap_and_declaring_as_each_comes_to_matter(newcomer):
    user = newcomer
    at(user, cyclic("pccc"))
    assert (user.count(".unbegun"), user.count('[data-arg="declare"]')) == (3, 0)
    at(user, cyclic("pccc", laid=1))
    assert user.count(".unbegun") == 0
    at(user, cyclic("pccc", laid=6))  # The row is 142877, and no 5 has been seen.
    assert (pointed_at(user), user.count('[data-arg="declare"]')) == ({"S5"}, 1)
    others = ("swap S5 H3", "end", "swap S5 C2", "end", "swap D1 D2", "end")
    at(user, cyclic("pccc", "swap D1 D2", "end", *others, laid=6))
    user.reach_turn()
    assert pointed_at(user) == {"S5", "C2"}
    user.move("swap S5 C2")
    user.sees(".tip", "Tap Declare")
    user.click(".actions .primary")
    assert user.table().winner == 0 and user.table().options["assisted"] == "no"


def test_the_wheel_is_taught_on_the_second_turn_even_to_one_who_has_a_card_up(newcomer):
    at(newcomer, cyclic("pccc", laid=1))
    newcomer.tap("card 4S")
    assert "anywhere on the wheel. So 428571 wins too" in newcomer.text(".tip")
    assert (newcomer.text("#title"), pointed_at(newcomer)) == ("Put it under the 4", {"S2"})
    newcomer.tap("wheel")
    assert "142857 wins too" in newcomer.text(".tip")
    assert "Turn the wheel to 142857" in newcomer.text("#title")  # The 1 is down already.


@pytest.mark.parametrize("seats", ["pccc", "pppp"])
def test_the_look_is_taught_at_ones_first_swap(newcomer, seats):
    at(newcomer, cyclic(seats, laid=6))
    newcomer.reach_turn()
    newcomer.move("swap S5 H1")
    assert "owners get one look" in newcomer.text(".tip")
    assert ("End turn" in newcomer.text(".tip")) == (seats == "pccc")


def test_between_people_no_arrow_says_where_a_card_goes(newcomer):
    at(newcomer, cyclic("pppp"))
    newcomer.reach_turn()
    newcomer.tap("card 4S")
    assert (newcomer.text(".tip"), pointed_at(newcomer)) == (
        "Now tap any empty slot of yours",
        set(),
    )


def test_one_who_is_about_to_pass_when_behind_is_told_who_would_win(newcomer):
    at(newcomer, match("cp", *HANDS, "16@d4"))
    newcomer.tap("pass")
    assert "Ann wins it with more cards" in newcomer.text(".tip")


def test_the_goal_is_the_number_that_the_wheel_is_turned_to(newcomer):
    at(newcomer, cyclic("pccc"))
    newcomer.tap("wheel")
    assert newcomer.text("#title") == f"Make {newcomer.text('.tape')} in your row"
    assert newcomer.text(".tape") == "428571"


def test_a_row_that_is_nearer_to_another_number_is_told_to_turn_the_wheel(newcomer):
    table = cyclic("pccc")
    for place, card in enumerate(("4S", "2H", "8C", "7H", "7D"), 1):
        table = table.play(f"play {card} {place}")
        for _ in range(3):
            table = table.play(table.legal_moves()[0])
    at(newcomer, table)
    assert "Turn the wheel to 428571" in newcomer.text(".tip")
    newcomer.tap("wheel")
    assert "wheel" not in newcomer.text(".tip")


def test_no_arrow_points_at_a_swap_that_the_house_rule_bans(newcomer):
    others = ("swap S5 H3", "end", "swap D1 D2", "end", "swap S5 C2", "end")
    for rule, pointed in ("allowed", {"S5", "C2"}), ("banned", {"S5"}):
        at(newcomer, cyclic("pccc", "swap D1 D2", "end", *others, laid=6, **{"swap-back": rule}))
        newcomer.reach_turn()
        assert pointed_at(newcomer) == pointed


@pytest.mark.parametrize("aid", ["off", "on"])
def test_between_people_tips_are_the_same_whatever_lies_face_down(newcomer, aid):
    """Spades' row is right or wrong, and a card is in its place or out of it."""

    def told(*moves, laid):
        at(newcomer, cyclic("pppp", *moves, laid=laid, **{"memory-aid": aid}))
        newcomer.reach_turn()
        marks = pointed_at(newcomer), newcomer.texts(".actions .primary")
        return newcomer.texts("#title, .tip"), marks

    rest = ("swap D1 D2", "end") * 3
    right, wrong = (told(f"swap S5 {slot}", "end", *rest, laid=6) for slot in ("H3", "H1"))
    assert right == wrong and right[1] == (set(), [])
    others = [f"play {card} 1" for card in ("AH", "AC", "AD")]
    assert told("play AS 1", *others, laid=0) == told("play AS 6", *others, laid=0)


def test_tips_take_no_move_away(newcomer):
    at(newcomer, match("pc", *HANDS, "16@d4", "15@a1"))
    newcomer.tap("pass")
    assert "If you both pass, the round ends. A tie goes to Bo" in newcomer.text(".tip")
    newcomer.tap("pass anyway")
    assert str(newcomer.table().moves[-1]) == "pass"
    at(newcomer, cyclic("pccc", laid=6))
    newcomer.tap("declare")
    assert newcomer.screen == "summary" and "from any start" in newcomer.text(".tip")


def test_an_early_pass_teaches_how_the_round_ends_without_losing_that_turns_rule(newcomer):
    at(newcomer, match("pc", *HANDS, "16@d4", "pass"))
    assert "both pass" in newcomer.text(".tip") and "must divide" in newcomer.text(".tip")


def test_tips_speak_of_no_mark_that_work_it_out_leaves_out(newcomer):
    at(newcomer, match("cp", *HANDS, "16@d4", rounds=1, **{"work-it-out": "on"}))
    newcomer.tap("card 2")
    assert newcomer.text(".tip").startswith("Now tap a cell. For every two side by side")
    assert not re.search("dot|See what|Stripes|grey", " ".join(play_out(newcomer, Random(3))))


def test_where_corners_touch_the_tip_says_so(newcomer):
    at(newcomer, match("cp", *HANDS, "16@d4", neighbours="diagonal"))
    assert "corner" in newcomer.text(".tip") and newcomer.count(".note") == 3


@pytest.mark.parametrize(("rounds", "ties"), [(3, False), (2, True)])
def test_how_a_match_is_won_is_taught_after_its_first_round(newcomer, rounds, ties):
    at(newcomer, match("cp", *HANDS, "16@d4", "15@a1", "pass", rounds=rounds))
    newcomer.move("pass")
    told = newcomer.text(".detail")
    assert "most rounds" in told and ("tie" in told) == ties


def test_with_open_hands_the_tip_is_on_the_movers_side_and_names_them(newcomer):
    at(newcomer, match("pp", *HANDS, hands="open"))
    for move, name, across in ("16@d4", "Ann", 0), ("2@a1", "Bo", 1), ("4@b1", "Ann", 0):
        assert name in newcomer.text("#title")[:5] and newcomer.count(".across .tip") == across
        newcomer.move(move)


@pytest.mark.parametrize("way", ["invitation", "class link"])
def test_a_guest_or_a_pupil_sees_the_grid_and_a_suggested_hand_before_any_picker(newcomer, way):
    user, invitation = newcomer, far_apart.after(HANDS[0])[0].send()
    user.go(invitation if way == "invitation" else f"#table/{FRIENDS}/seats=person-easy")
    hand = user.texts(".hand b")
    assert (user.count(".cell"), user.count(".picker"), len(hand)) == (16, 0, 8)
    user.reload()
    assert user.texts(".hand b") == hand
    user.tap("choose")
    assert user.count('.choice[aria-pressed="true"]') == 8
    user.tap("done")
    user.sees(".tip", "Tap one of your cards")
    assert user.texts(".hand b") == hand


def test_one_tap_skips_the_tips_for_good_and_settings_brings_them_back(newcomer):
    user = newcomer
    user.play_the_computer("cyclic")
    user.press("skip-tips")
    assert user.count(".tip, .unbegun") == 0
    user.reload()
    user.go(f"#play/{FRIENDS}/next")
    assert (user.count(".tip"), user.count(".picker")) == (0, 1)
    user.go("#game/1")
    user.press("settings")
    user.check('[name="setting/tips"][value="first"]')
    assert user.count(".tip") == 1


def test_the_main_button_finds_a_newcomer_the_game_that_they_left(newcomer):
    newcomer.play_the_computer("cyclic")
    newcomer.move(newcomer.table().legal_moves()[0])
    newcomer.back()
    assert newcomer.text("#advice") == ""
    newcomer.play_the_computer("cyclic")
    assert (newcomer.address, len(newcomer.records())) == ("#game/1", 1)


def test_a_card_that_goes_under_another_number_is_remarked_on(newcomer):
    for move, remarked in ("play AS 1", False), ("play AS 6", True):
        at(newcomer, cyclic("pccc"))
        newcomer.move(move)
        assert ("out of place" in newcomer.text(".tip")) == remarked


def test_a_misplaced_card_is_still_told_of_on_the_next_turn(newcomer):
    others = ("play 2S 2", "play 4H 2", "play 4D 2")
    at(newcomer, cyclic("pccc", "play 4S 4", *others, laid=1))
    assert "Your 4 is out of place" in newcomer.text("#title")


def test_a_card_that_is_knocked_out_at_once_is_told_of(newcomer):
    at(newcomer, match("cp", *HANDS, "2@a1"))
    assert "knocks out yours" in newcomer.text("#title")


def test_a_shut_cell_says_why_and_a_refusal_has_the_grid_to_itself(newcomer):
    at(newcomer, match("pc", "hand 2 4 6 8 10 12 14 16", HANDS[1], "16@d4", "15@a1"))
    assert newcomer.count(".note") == 2
    newcomer.tap("cell b1")
    assert "None of your cards fits there" in newcomer.text("#page")
    assert newcomer.count(".note") == 0
