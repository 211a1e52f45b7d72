"""Solving puzzles on the page."""


def play_win(user, move, *, typed=True):
    with user.awaiting_the_move():
        user.type(move) if typed else user.move(move)


def play_out(user):
    """Let the page point at a winning move each turn, and play it."""
    while user.wait_for("turn", "over") == "turn":
        user.press("show")
        user.sees(".prompt .alert", " wins.")
        words = user.text(".prompt .alert").removesuffix(" wins.")
        assert user.count('[aria-pressed="true"]') == 0
        play_win(user, "pass" if words == "A pass" else words.replace(" on ", "@"), typed=False)
