"""Solving puzzles on the page."""

from numbertable.engine.records.links import write_link
from numbertable.engine.table import open_view
from numbertable.games.factor_friends.coach.puzzles import searching


def winning_turns(view):
    return searching(view).winning_turns()


def puzzle_link(table):
    return "#puzzle/at/" + write_link(table).removeprefix("#z=")


def right_and_wrong(table):
    right = winning_turns(open_view(table))
    return right, [move for move in table.legal_moves() if move not in right]


def play_win(user, move, *, typed=True):
    with user.awaiting_the_move():
        user.type(move) if typed else user.move(move)


def play_wrong(user, move):
    user.type(move)
    user.sees(".prompt .alert", "does not win")


def play_out(user):
    """Let the page point at a winning move each turn, and play it."""
    while user.wait_for("turn", "over") == "turn":
        user.press("show")
        if user.count('[data-action="agree"]'):
            user.press("agree")
        user.sees(".prompt .alert", " wins.")
        words = user.text(".prompt .alert").removesuffix(" wins.")
        assert user.count('[aria-pressed="true"]') == 0
        play_win(user, "pass" if words == "A pass" else words.replace(" on ", "@"), typed=False)


def solve(user):
    """Without help, on the fake shell."""
    while user.wait_for("turn", "over") == "turn":
        play_win(user, winning_turns(user.shell.page._source.screen().view)[0])
