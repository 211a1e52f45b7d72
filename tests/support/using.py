"""What a person does at the page, whether it is the real one or the fake shell's."""

import json
from urllib.parse import quote

import numbertable as nt
from numbertable.storage.numbers import GAME, NUMBER
from sitekit.taps import taps_for
from support.stores import MemoryStore, new_tab

CONTINUE = '[data-action="continue"]'


LEADS_ON = ("handover", "look", "summary")


def link_to(table):
    return "#record=" + quote(table if isinstance(table, str) else table.record())


class AnyUser:
    taps = 0
    visible = ""  # A selector.

    def open(self, table):
        self.go(link_to(table))

    def press(self, action, arg=None):
        argument = "" if arg is None else f'[data-arg="{arg}"]'
        self.click(f'[data-action="{action}"]{argument}{self.visible}')

    def play_the_computer(self, game):
        self.click(f'[data-play="{game}"]')

    def set_up(self, game, *names, people=2):
        """From home, to the seats with their options open. Two people are there already."""
        self.click(f'[data-together="{game}"]')
        for _ in range(people - 2):
            self.press("add")
            self.close_dialog()
        for seat, name in enumerate(names):
            self.press("seat", seat)
            self.fill('[name="name"]', name)
            self.close_dialog()
        self.press("options")

    def review(self, action):
        """From an ending, press one of the tools that are behind Review."""
        self.click('a[href^="#review"]')
        self.press(action)

    def latest_move(self):
        """As the list of moves tells it."""
        self.press("moves")
        told = self.text(".moves li:first-child")
        self.close_dialog()
        return told.replace("\ufe0e", "")

    def close_dialog(self):
        self.click("#dialog header [data-closes]")

    def choose_way(self, game, address):
        """From home's sheet of other ways to play."""
        self.click(f'[data-opens="ways-{game}"]')
        self.click(f'#ways-{game} a[href="{address}"]')

    def tap(self, *args):
        for arg in args:
            self.click(f'[data-arg="{arg}"]')

    def proceed(self):
        self.click(CONTINUE)

    def reach_turn(self):
        """Press "continue" until a person may move or the game is over, and say which."""
        while (screen := self.wait_for("turn", "over", *LEADS_ON)) in LEADS_ON:
            self.proceed()
        return screen

    def move(self, move):
        """Make a move by taps."""
        self.tap(*taps_for(move, self.seat))
        if str(move) == "pass" and self.count('[data-arg="pass anyway"]'):
            self.tap("pass anyway")

    def key(self, number):
        """Where the game of that number is stored."""
        name = self.storage().get(f"{NUMBER}{number}")
        return f"{GAME}{name or number}"

    def records(self):
        """Each stored game's record, by its number."""
        store = MemoryStore()
        store.texts = self.storage()
        kept, deleted = new_tab(store).sorted_out()
        return {e.number: e.record for e in sorted(kept + deleted, key=lambda e: e.number)}

    def table(self):
        """The game on show, as it is stored."""
        key = self.key(self.address.split("/")[1])
        return nt.load(json.loads(self.storage()[key])["record"])
