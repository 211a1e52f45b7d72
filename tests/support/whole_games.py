"""Playing a game on the page to its end."""

import numbertable as nt
from numbertable.engine.table import state_of
from numbertable.games.cyclic.rules import DECLARE, END, ROWS, WHEEL, Play, Swap


def towards_a_win_for_spades(table):
    """The test sees every card, which keeps a game with a random deal short."""
    position, legal = state_of(table), table.legal_moves()
    wanted = dict(zip(ROWS[0], WHEEL, strict=True))
    ranks = {slot: position.card_in(slot).rank for slot in position.layout.filled}
    wrong = [slot for slot, rank in wanted.items() if ranks.get(slot) != rank]
    if DECLARE in legal and table.to_move == 0 and not wrong:
        return DECLARE
    if END in legal:
        return END
    spare = sorted(slot for slot in ranks if ranks[slot] != wanted.get(slot))
    swaps = [Swap.of(a, b) for a in wrong for b in spare if a in ranks and ranks[b] == wanted[a]]
    plays = [move for move in legal if isinstance(move, Play)]
    fitting = [move for move in plays if move.card.rank == WHEEL[move.place]]
    return [*swaps, *fitting, *plays, Swap(*ROWS[3][:2])][0]


def play_to_the_end(user):
    """The most taps that one turn took, from taking the device to passing it on."""
    most, user.taps = 0, 0
    for _ in range(300):
        screen = user.wait_for("turn", "over", "handover", "look", "summary")
        if screen in ("handover", "over"):
            most, user.taps = max(most, user.taps), 0
        if screen == "over":
            return most
        if screen != "turn":
            user.proceed()
            continue
        table = user.table()
        assert user.seat == table.to_move
        if table.game == "cyclic":
            move = towards_a_win_for_spades(table)
        else:
            move = nt.choose(table.view(table.to_move), "easy", 1)
        user.move(move)
        assert user.table().moves[len(table.moves)] == move
    raise AssertionError("the game did not end")


def names_the_result(user):
    table = user.table()
    assert (table.to_move, user.seat) == (None, None)
    if table.winner is None:
        return "drawn" in user.text("#title")
    alone = [seat for seat, player in enumerate(table.players) if not player.level] == [
        table.winner
    ]
    return user.text("#title") == (
        "You win!" if alone else f"{table.players[table.winner].name} wins!"
    )
