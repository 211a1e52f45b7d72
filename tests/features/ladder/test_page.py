"""The ladder: its page, its cups, its addresses, and what a finished game offers."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import numbertable as nt
from numbertable.engine.players import CAST, LEVELS
from numbertable.features.ladder import page, rungs
from numbertable.features.ladder.draw import BENDS
from numbertable.features.ladder.rungs import cups, name_of, next_rung, note_wins
from numbertable.storage.people import FIRST, PROGRESS, Person
from numbertable.storage.save import Save
from numbertable.words import entries
from support.games import GAMES, SAMPLES, SECOND_RELEASE, played
from support.sittings import DEAL, HANDS, cyclic
from support.stores import Browser

GAME = "factor-friends"
RUNGS = nt.ladder(GAME)
ROUND = (*HANDS, "1@b2", "pass", "pass")
NEXT_ROUND = (*HANDS, "3@a1", "2@d4", "pass", "pass")  # It goes to the same seat, on a tie.


def match(rival, *, won, **options):
    """Of two rounds, so that it is no newcomer's."""
    players = [nt.Player("Ann"), rival]
    table = nt.new(GAME, players, rounds=2, first=1 if won else 2, **options)
    return played(table, *ROUND, *NEXT_ROUND)


def lost_cyclic(**options):
    table = cyclic("pccc", "swap D1 D2", "end", "swap D1 D2", "end", "declare", laid=6)
    players = [nt.Player("Ann"), *nt.ladder("cyclic")[0]]
    return played(nt.new("cyclic", players, deal=DEAL, **options), *table.moves)


def offered(user, *tables):
    user.start_afresh()
    numbers = [user.shell.shelf.start(Save.of(table)) for table in tables]
    user.go("#")
    user.go(f"#game/{numbers[-1]}")
    return "".join(user.texts('[data-action="rung"]'))


def lore(rung, game=GAME):
    return [entries("en")[f"{game}.style.{rung[0].style}.{part}"] for part in ("hint", "habit")]


def win(user, rung):
    """Its last move is made on the page."""
    table = nt.new(GAME, ["Ann", *rung], rounds=3, first=1)
    table = played(table, *ROUND, *NEXT_ROUND, *ROUND[:-1])
    user.go(f"#game/{user.shell.shelf.start(Save.of(table))}")
    user.reach_turn()
    user.type("pass")
    user.wait_for("over")


def pictures(user, within):
    return [
        each["href"].partition("#")[2].removeprefix("i-") for each in user.find(f"{within} use")
    ]


def habits(user, game=GAME):
    user.go(f"#ladder/{game}")
    user.press("habits")
    return user.texts(".habits li")


def test_a_win_earns_a_cup_gives_the_habit_away_and_leads_to_the_next_rung(user):
    (first,), (second,) = RUNGS[:2]
    hint, habit = lore(RUNGS[0])
    user.choose_way(GAME, f"#ladder/{GAME}")
    assert (user.count(".stop"), user.count(".cup"), user.text(".next")) == (8, 0, first.name)
    assert hint in habits(user)[0] and habit not in user.text(".habits")

    win(user, RUNGS[0])
    assert f"You earn a cup! {habit}" in user.text("#prompt")
    step = [f"{first.style}-sorry", "cup", f"{second.style}-calm", "sun"]
    assert pictures(user, ".result .step-up.fresh.onward") == step
    assert user.text('[data-action="rung"]') == f"Next: {second.name}"
    user.press("rung")
    assert user.table().players[1] == second
    user.go("#")
    assert second.name in user.text(f'[data-play="{GAME}"]')
    assert habit in habits(user)[0]
    assert (user.count(".stop .cup"), user.text(".next")) == (1, second.name)


def test_a_cup_is_earned_once_and_no_step_is_drawn_that_is_not_taken(user):
    win(user, RUNGS[0])
    win(user, RUNGS[0])
    assert f"This cup is yours. {lore(RUNGS[0])[1]}" in user.text("#prompt")
    assert (user.count(".step-up.onward"), user.count(".fresh")) == (1, 0)
    for rung in RUNGS[-1], RUNGS[2]:  # The top, and then one that the player is past.
        win(user, rung)
        assert pictures(user, ".step-up.fresh") == [f"{rung[0].style}-sorry", "cup", "sun"]


def test_a_loss_gives_a_clue_until_the_habit_is_known(user):
    hint, habit = lore(RUNGS[2])
    lost = match(RUNGS[2][0], won=False)
    offered(user, lost)
    assert (user.text(".detail"), user.count(".step-up")) == (f"A clue: {hint}", 0)
    win(user, RUNGS[2])
    user.go(f"#game/{user.shell.shelf.start(Save.of(lost))}")
    assert (user.text(".detail"), user.count(".step-up")) == (habit, 0)
    offered(user, lost_cyclic())
    assert user.text(".detail") == f"A clue: {lore(nt.ladder('cyclic')[0], 'cyclic')[0]}"
    offered(user, match(nt.Player("Bo", "easy"), won=False))
    assert "clue" not in user.text("#prompt")


def test_the_road_shows_whoever_is_playing_at_their_own_next_rung(user):
    win(user, RUNGS[0])
    user.shell.people.keep(Person("p1", "Bo", "robot", "pink"))
    for key, face, step in (FIRST, "sun", 2), ("p1", "robot", 1):
        user.shell.people.switch(key)
        user.go(f"#ladder/{GAME}")
        assert (
            pictures(user, ".likeness")
            == pictures(user, f"li:nth-child({step}) .likeness")
            == [face]
        )
        assert user.count(".stop .cup") == step - 1
        assert user.attribute(".walked", "href").endswith(f"#to-{step}")


def test_a_rungs_name_says_all_that_its_picture_does(user):
    user.shell.progress.add(beaten={"cyclic/frog": True})
    assert "with Momo and Kiko" in habits(user, "cyclic")[0]
    assert [each["aria-label"] for each in user.find(".stop")][:3] == [
        "Pip, with Momo and Kiko, beaten",
        "Momo, with Pip and Bruno, you are here",
        "Lila, with Pip and Zuzu",
    ]
    assert pictures(user, "li:first-child .company") == ["hedgehog-calm", "parrot-calm"]


def test_a_ladder_of_plain_levels_reaches_the_top(user, monkeypatch):
    for module in page, rungs:
        monkeypatch.setattr(module, "ladder", lambda _: [(nt.Player("", e),) for e in LEVELS])
    user.go(f"#ladder/{GAME}")
    assert [each["class"] for each in user.find(".mountain li")] == [
        [f"bend-{bend}"] for bend in (1, 3, 5, 8)
    ]


@pytest.mark.cpython_only
def test_each_stop_stands_where_its_stretch_of_road_ends():
    road = (Path(__file__).parents[3] / "icons" / "road.svg").read_text(encoding="utf-8")
    styles = Path(page.__file__).with_name("style.css").read_text(encoding="utf-8")
    ends = re.findall(r'id="to-(\d)".* (\d+) (\d+)"/>', road)
    stops = re.findall(r"\.bend-(\d) \{\s+inset: (\d+)% auto auto (\d+)%", styles)
    assert ends == [(bend, x, y) for bend, y, x in stops] and len(ends) == BENDS == len(CAST)


def test_a_cup_is_drawn_only_where_one_is_won(user):
    rival = RUNGS[0][0]
    for table, cups_drawn in (
        (match(rival, won=True), 1),
        (match(nt.Player("Bo", "easy"), won=True), 1),
        (match(rival, won=True, assisted="yes"), 0),
        (match(rival, won=False), 0),
        (match(nt.Player("Bo"), won=True), 0),
    ):
        offered(user, table)
        assert user.count(".result .cup") == cups_drawn == len(cups(user.shell.progress, GAME))


def test_a_win_with_help_leads_to_the_same_opponent_as_home_does(user):
    assert offered(user, match(RUNGS[0][0], won=True, assisted="yes")) == ""
    assert "Win without help" in user.text("#prompt")
    assert user.text(".actions .primary") == "Rematch"


def test_the_days_deal_earns_no_cup(user):
    won = Save.of(match(nt.Player("Bo", "easy"), won=True))
    user.shell.shelf.start(replace(won, notes={"daily": 3}))
    user.go("#")
    assert not cups(user.shell.progress, GAME)


@pytest.mark.parametrize("game", GAMES)
def test_any_rung_can_be_chosen_at_any_time(user, game):
    for step, rung in enumerate(nt.ladder(game), 1):
        user.go(f"#ladder/{game}")
        user.click(f".mountain li:nth-child({step}) a")
        assert user.table().players[1:] == rung
    assert len(set(map(name_of, nt.ladder(game)))) == len(nt.ladder(game))


def test_the_top_rung_and_a_game_between_people_offer_no_other(user):
    assert offered(user, match(RUNGS[-1][0], won=True)) == ""
    assert offered(user, match(nt.Player("Bo"), won=True)) == ""


def test_three_losses_in_a_row_offer_the_rung_below_or_at_the_bottom_the_memory_aid(user):
    lost, between = match(RUNGS[3][0], won=False), match(nt.Player("Bo"), won=True)
    assert offered(user, lost, lost, lost_cyclic(), between, lost) == f"Next: {RUNGS[2][0].name}"
    for other in (match(RUNGS[3][0], won=True), match(RUNGS[4][0], won=False)):
        assert offered(user, lost, lost, other, lost, lost) == ""
    assert offered(user, *[match(RUNGS[0][0], won=False)] * 3) == ""
    assert offered(user, *[lost_cyclic(memory_aid="on")] * 3) == ""
    assert offered(user, *[lost_cyclic()] * 3) == "Try with memory aid"


def test_a_cup_is_for_ones_own_unaided_win_and_stays_when_that_is_deleted():
    browser = Browser()
    browser.shelf.start(Save.of(match(RUNGS[2][0], won=True)))
    browser.shelf.start(Save.of(match(RUNGS[0][0], won=False)))
    browser.shelf.start(Save.of(match(RUNGS[1][0], won=True, assisted="yes")))
    browser.shelf.start(replace(Save.of(match(RUNGS[5][0], won=True)), guest=True))
    note_wins(browser.progress, browser.shelf.entries())
    note_wins(browser.progress, [])
    assert (cups(browser.progress, GAME), cups(browser.progress, "cyclic")) == ({2}, set())
    assert next_rung(browser.progress, GAME) == RUNGS[3]


@pytest.mark.parametrize("game", GAMES)
def test_each_levels_cup_carries_over_to_a_rung_of_its_own(game):
    steps = []
    for level in ("beginner", "easy", "medium", "hard"):
        browser = Browser()
        browser.store.texts[PROGRESS] = json.dumps(
            {"format": 1, "beaten": {f"{game}/{level}": True}}
        )
        steps += cups(browser.progress, game)
    assert steps == sorted(set(steps)) and len(steps) == 4
    assert (steps[0], steps[-1]) == (0, len(nt.ladder(game)) - 1)


def test_stored_cups_for_rungs_are_on_the_ladder(user):
    user.store({PROGRESS: (SAMPLES / "progress-1-rungs.json").read_text()})
    user.go("#ladder/factor-friends")
    assert user.count(".cup") == user.count('[href$="/fox"] .cup') == 1


def test_the_second_releases_cup_is_on_the_ladder(user):
    user.store(json.loads((SECOND_RELEASE / "storage.json").read_bytes()))
    user.go(f"#ladder/{GAME}")
    assert user.count(".cup") == 1 and user.count("li:first-child .next") == 0


def test_the_released_levels_play_with_no_style_and_a_mistyped_style_gets_the_list(user):
    user.go("#play/cyclic/medium")
    assert {(each.level, each.style) for each in user.table().players[1:]} == {("medium", None)}
    user.go(f"#play/{GAME}/hard/fox")
    assert user.table().players[1] == nt.Player("Rufus", "hard", "fox")
    for address in (f"#play/{GAME}/foxx", f"#play/{GAME}/easy/foxx"):
        user.go(address)
        assert all(rung[0].style in user.text("#notices") for rung in RUNGS)
    assert len(user.records()) == 2
