"""Days by the browser's own clock and time zone."""

from numbertable.engine.table import game_of, open_view
from numbertable.features.daily.tasks import puzzle_of, tasks
from support.driving import QUICK, User
from support.puzzling import play_out, play_win, winning_turns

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
