"""Tables with people and computers at them, and short ways to bring them to a position."""

import numbertable as nt
from numbertable.engine.players import Player
from numbertable.flow.screen import Kind
from numbertable.flow.sitting import Sitting
from numbertable.storage.save import Save, read_save, write_save
from support.games import played

DEAL = "AS 4S 2H 8C 7D 7H / AH 2S 5S 5H 8D 4C / AC 4H 2C 8S 5C 7S / AD 4D 2D 8H 5D 7C"
HANDS = ("hand 1 2 3 4 6 8 12 16", "hand 1 2 3 5 7 10 14 15")
NAMES = ("Ann", "Bo", "Cy", "Di")
LEADS_ON = (Kind.HANDOVER, Kind.LOOK, Kind.SUMMARY)


def players(seats):
    """A letter a seat: `p` for a person, `c` for the computer."""
    return [Player(NAMES[n], "easy" if kind == "c" else None) for n, kind in enumerate(seats)]


def match(seats, *moves, **options):
    return played(nt.new("factor-friends", players(seats), **options), *moves)


def cyclic(seats, *moves, laid=0, **options):
    """Each seat first lays `laid` cards, in the order of `DEAL`. Clubs' row is the one to win."""
    table = nt.new("cyclic", players(seats), deal=DEAL, **options)
    for place in range(laid):
        for _ in seats:
            card = DEAL.split("/")[table.to_move].split()[place]
            table = played(table, f"play {card} {place + 1}", *["end"] * (place == 5))
    return played(table, *moves)


def sit(table):
    return Sitting(Save.of(table))


def reloaded(sitting):
    return Sitting(read_save(write_save(sitting.save, 0)))


def make(sitting, *moves):
    """Make moves, pressing "continue" wherever it comes before one."""
    for move in moves:
        while sitting.screen.kind in LEADS_ON:
            sitting.proceed()
        sitting.play(move)
    return sitting


def showing(sitting):
    """The kind of screen, whom it is for, and whose private view it holds."""
    screen = sitting.screen
    return screen.kind, screen.seat, screen.view.seat
