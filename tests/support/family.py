"""Several people at one device."""

from dataclasses import replace

import numbertable as nt
from numbertable.storage.save import Save
from support.games import played
from support.sittings import HANDS

FRIENDS = "factor-friends"


def add(user, name):
    """From their page. It gives the new person's key."""
    user.go("#people")
    user.press("add")
    user.fill('[name="name"]', name)
    user.close_dialog()
    return user.shell.people.all()[-1].key


def play_as(user, key):
    user.go("#")
    if user.shell.people.playing != key:
        user.press("person", key)


def win_a_cup(user, step=0):
    """Whoever is playing makes the last move of a won round against that rung."""
    table = nt.new(FRIENDS, ["Blue", *nt.ladder(FRIENDS)[step]], rounds=1)
    save = Save.of(played(table, *HANDS, "6@b2", "pass"))
    save = replace(save, people=(user.shell.people.playing,))
    user.go(f"#game/{user.shell.shelf.start(save)}")
    user.type("pass")
    user.wait_for("over")


def next_rival(user):
    user.go("#")
    user.wait_a_step()
    return user.text(f"#next-{FRIENDS}")
