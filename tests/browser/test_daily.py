"""Today and the ladder, on the page."""

import json

import numbertable as nt
from numbertable.engine.table import game_of, open_view
from numbertable.flow.achievements import KEY
from numbertable.flow.days import date_of
from numbertable.flow.today import deal_of, puzzle_of, tasks
from numbertable.games.factor_friends.coach.open_play import winning_turns
from support.driving import QUICK, User
from support.puzzling import play_out, play_win
from support.sittings import HANDS, match

pytest_plugins = ["support.shared_tab"]

DAY = 359
CLOCK = """const Real = Date;
window.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : [Real.parse(localStorage.clock)])); }
};
localStorage.clock ??= "2026-12-25T23:00:00+13:00";"""


def set_clock(user, time):
    user.page.evaluate("(time) => { localStorage.clock = time }", time)
    user.set_hidden(False)


def solve(user, day, task):
    """Without help, by working each position out from the cards on the grid."""
    table = puzzle_of(day, task)
    puzzles = game_of(table).coach().puzzles
    while table.to_move is not None and user.wait_for("turn", "over") == "turn":
        play_win(user, move := winning_turns(open_view(table))[0])
        if (table := table.play(move)).to_move is not None:
            table = table.play(puzzles.best_defence(open_view(table)))
    user.wait_for("over")


def test_today_remembers_tries_and_results_keeps_a_streak_and_turns_over_at_midnight(open_page):
    user = User(open_page(init_scripts=[QUICK, CLOCK], timezone_id="Pacific/Auckland"))
    easy = tasks()[0]
    user.click("#today")
    user.sees(".day", "Day 359 · Friday, 25 December 2026")
    user.click(".entry[href$=easy]")
    table = puzzle_of(DAY, easy)
    user.type(next(m for m in table.legal_moves() if m not in winning_turns(open_view(table))))
    user.sees(".prompt .alert", "does not win")
    user.reload()
    solve(user, DAY, easy)
    assert user.text("#title") == "Solved in 2 tries"
    user.click(".actions .primary")
    user.sees("#title", "medium · 25 Dec")
    set_clock(user, "2026-12-26T00:05:00+13:00")
    play_out(user)
    assert user.text("#title") == "Solved, with help"

    user.press("today")
    user.sees(".day", "Day 360")
    assert (user.text(".day .streak"), user.count(".thumb.done")) == ("1 day", 0)
    user.go("#puzzle")
    solve(user, DAY + 1, easy)
    user.go("#")
    user.sees("#today .ticked")
    assert user.text("#today .streak") == "2"
    set_clock(user, "2026-12-27T00:00:01+13:00")
    assert (user.count("#today .ticked"), user.text("#today .streak")) == (0, "2")

    user.go("#daily")
    user.click('.days a[href="#daily/2026-12-25"]')
    user.press("share")
    user.sees("#message")
    assert user.page.input_value("#message").splitlines() == [
        "Number Table · Day 359 · 25 Dec 2026",
        "✅ Puzzle: easy · Solved in 2 tries",
        "✅ Puzzle: medium · Solved, with help",
        user.page.url.partition("#")[0] + "#daily/2026-12-25",
    ]


def test_the_calendar_goes_back_to_the_first_day_and_no_day_opens_early(open_page):
    user = User(open_page("#daily", init_scripts=[QUICK, CLOCK], timezone_id="America/Adak"))
    user.wait_for("daily")
    assert (user.count(".days a"), user.count('[data-action="later"]')) == (25, 0)
    for _ in range(11):
        user.press("earlier")
    assert (user.text(".month h2"), user.count('[data-action="earlier"]')) == ("January 2026", 0)
    assert user.count(".days > span:empty") == 3  # It began on a Thursday.
    for address, words in ("2026-12-26/easy", "not begun"), ("2026-12-25/chess", "damaged"):
        user.go(f"#daily/{address}")
        assert words in user.text("#notices") and user.address == "#daily"


def played_well(day):
    table = deal_of(day, "cyclic", "ABCD", "")
    while (seat := table.to_move) is not None:
        table = table.play(nt.choose(table.view(seat), table.players[seat].level or "hard", day))
    return table


def test_the_days_deal_is_won_in_some_turns_and_leads_back_to_its_day(user):
    day = next(day for day in range(1, 20) if played_well(day).winner == 0)
    user.go(f"#daily/{date_of(day)}/cyclic")
    titles = []
    while user.reach_turn() == "turn":
        titles.append(user.text("#title"))
        play_win(user, nt.choose(user.table().view(0), "hard", day))
    assert user.table().moves == played_well(day).moves
    turns = json.loads(user.storage()[KEY])["days"][f"{day}/cyclic"]["turns"]
    assert titles[0] == f"Day {day}: your turn 1" and f"Day {day}: your turn {turns}" in titles
    assert f"Day {day}: your turn {turns + 1}" not in titles
    assert user.text(".prompt .detail") == f"You won the day’s deal in {turns} turns."
    user.click(".actions .primary")
    user.sees(".entry[href$=cyclic]", f"Won in {turns} turns")
    assert user.count(".streak") == 0


def test_a_win_is_marked_on_the_ladder_and_offers_the_next_level(user):
    user.open(match("pc", *HANDS, "6@b2", "pass", rounds=1))
    user.move("pass")
    user.press("rung")
    user.wait_for("turn")
    assert (user.address, user.table().players[1].level) == ("#game/2", "medium")
    user.go("#")
    assert user.page.input_value('[name="solo/factor-friends"]:checked') == "medium"
    assert user.page.input_value('[name="solo/cyclic"]:checked') == "beginner"
    assert (user.count(".beaten"), user.page.input_value(".beaten input")) == (1, "easy")
    user.page.check('[name="solo/cyclic"][value="hard"]')
    user.click('a[href="#play/cyclic"]')
    assert user.wait_for("turn") and user.table().players[3].level == "hard"
