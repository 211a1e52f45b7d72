"""A seeded model of two honest people who play by link, and of all that goes wrong for them.

Each uses the real pages on a fake shell, and knows only what those show. After some random
actions they must be able to finish every match that both have, by doing as the page advises.
tools/trials/two_devices.py runs thousands of these histories.
"""

from collections import Counter
from itertools import count
from random import Random
from unittest.mock import patch

from numbertable.draw.nodes import Node
from numbertable.engine.steps import finish
from numbertable.features.by_link.letters import read_letter
from numbertable.features.library.backup import todays_backup
from numbertable.features.library.importing import take_in, unpack
from numbertable.flow import seating
from numbertable.games.factor_friends.rules import NUMBERS, PASS
from support.far_apart import GAME
from support.shell import FakeShell, Loop
from support.stores import MemoryStore

# Each person holds their mark in every hand, and never places it. So it shows whose a hand is.
MARKS = {"Ann": 13, "Bo": 11}
PATIENCE = 60  # Links, after which two people who have not finished are stuck.


class Stuck(AssertionError):
    pass


class Leak(AssertionError):
    pass


class Untold(AssertionError):
    """A friend's move was changed, and nobody agreed to it."""


def nodes_in(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes_in(child)


def has_class(node, name):
    return name in node.attributes.get("class", "").split()


class Person:
    def __init__(self, name, chance, loop, seen):
        self.name, self.chance, self.loop, self.seen = name, chance, loop, seen
        self.store, self.friend = MemoryStore(), self
        self.sent, self.unread, self.backups = [], [], []
        self.doubted = Counter()
        self.shell = None
        self._load()

    def close(self):
        if self.shell:
            self.loop.do(lambda: self.shell.tasks.stop(*self.shell.tasks.started))

    def _load(self):
        self.close()
        self.shell = FakeShell(self.store, self.loop)
        self.shell.sharing.has_sheet = True
        self.shell.settings[seating.OWN_NAME] = self.name

    def do(self, action):
        self.loop.do(lambda: (action(), self.shell.draw()))
        self._look()
        while self.loop.advance():
            self._look()

    def _look(self):
        drawing = self.shell.drawing
        self.nodes = list(nodes_in(drawing.node)) if drawing.node else []
        self.controls = {n.control.name: n.control for n in self.nodes if n.control}
        if drawing.seat is None:
            return
        hands = (n for n in self.nodes if has_class(n, "hand"))
        cards = {n.attributes.get("data-card") for hand in hands for n in nodes_in(hand)}
        self.seen["hands on show"] += str(MARKS[self.name]) in cards
        if str(MARKS[self.friend.name]) in cards or not self.side.name.startswith(self.name):
            raise Leak(f"{self.name} is shown the other's seat")

    @property
    def screen(self):
        return self.shell.drawing.screen

    @property
    def side(self):
        """Of the table on show."""
        return self.shell.page._source._side

    @property
    def at_table(self):
        return hasattr(self.shell.page, "_source")

    def own_games(self):
        """The latest first."""
        entries = (entry for entry in self.shell.shelf.entries() if entry.post)
        return [e for e in entries if e.set_up.players[e.seat].name.startswith(self.name)]

    def press(self, action):
        if action in self.controls:
            self.do(self.controls[action].run)

    def go(self, address):
        self.do(lambda: self.shell.go(address))
        self._say_who()

    def _say_who(self):
        if self.screen == "handover":
            self.seen["asked who is looking"] += 1
            answers = [n for n in self.nodes if n.tag == "button" and "I am" in str(n.children)]
            own = [n for n in answers if f"I am {self.name}" in str(n.children)]
            others = [n for n in answers if f"I am {self.friend.name}" not in str(n.children)]
            self.do((own or others)[0].control.run)

    def resume(self, entry=None):
        if entry := entry or next(iter(self.own_games()), None):
            self.go(f"#game/{entry.number}")

    def tap_the_main_button(self):
        if self.screen == "refused":
            self.seen[self.shell.drawing.title] += 1
            main = next((n for n in self.nodes if has_class(n, "primary")), None)
            if "old link" in self.shell.drawing.title:  # It says what to do if the friend waits.
                main = next((n for n in self.nodes if "Send my link" in n.children), main)
            self._tap(self._knows_better() or main)

    def _knows_better(self):
        """The page cannot tell a renamed friend from a stranger, and says what to do for each.

        A hasty host takes the main button, and reads that advice when the same link comes again.
        """
        if not any("answered twice" in str(n.children) for n in self.nodes if n.tag == "p"):
            return None
        self.doubted[link := self.shell.browser.history[-1]] += 1
        follow = (n for n in self.nodes if n.control and n.control.name == "catch-up")
        return next(follow) if self.doubted[link] > 1 else None

    def _tap(self, node):
        if node and "href" in node.attributes:
            self.go(node.attributes["href"])
        elif node:
            self.do(node.control.run)
            self._post()

    def _post(self):
        for message in self.shell.sharing.sent:
            if "#" in message:
                link = "#" + message.partition("#")[2]
                self.sent.append(link)
                self.friend.unread.append(link)
                self._check_secrets(link)
        self.shell.sharing.sent.clear()

    def _check_secrets(self, link):
        if self.at_table and self.side.view().to_move is not None:
            lines, side = read_letter(link).lines, self.side
            if any(secret[2:] in lines for secret in (*side.secrets, *side.spare)):
                raise Leak(f"{self.name} has sent a hand before the end")

    def _lines(self):
        """The lines of each stored game."""
        letters = {e.key: e.post["letter"] for e in self.own_games() if not e.untouched}
        return {key: read_letter(letter).lines for key, letter in letters.items()}

    def open(self, link):
        before = self._lines()
        self.go(link)
        after = self._lines()
        if not all(after.get(key, lines).startswith(lines) for key, lines in before.items()):
            raise Untold(f"A link changed {self.name}'s game unasked")

    # What the model chooses from.

    def move(self):
        if not self.at_table:
            self.resume()
        while self.screen == "summary":
            self.press("continue")
        if self.screen != "turn":
            return
        view, chance = self.side.view(), self.chance
        if view.current.picking:
            others = chance.sample([n for n in NUMBERS if n not in MARKS.values()], 7)
            move = "hand " + " ".join(map(str, [MARKS[self.name], *others]))
        else:
            places = [m for m in view.legal_moves() if m != PASS and m.number != MARKS[self.name]]
            passes = view.current.board.turns and (not places or chance.random() < 0.5)
            move = str(PASS if passes else chance.choice(places))
        self.do(lambda: self.shell.page.on_typed(move))

    def send(self):
        self.shell.sharing.answer = "shared"
        self.press("send")
        self._post()

    def play(self):
        self._open_the_newest()
        self.play_on()

    def _open_the_newest(self):
        if self.unread:
            link, self.unread = self.unread[-1], []
            self.open(link)
            self.tap_the_main_button()

    def _make_every_move(self):
        self.move()
        while self.screen in ("turn", "summary"):
            self.move()

    def play_on(self):
        self._make_every_move()
        if self.at_table and not self.side.sent:
            self.send()

    def cancel(self):
        """The sheet says that nothing went, and it is often wrong."""
        self._open_the_newest()
        self._make_every_move()
        self.shell.sharing.answer = "closed"
        if "send" in self.controls and self.chance.random() < 0.7:
            button = next(n for n in self.nodes if "data-link" in n.attributes)
            self.shell.sharing.sent.append(button.attributes["data-link"])
        self.press("send")
        self._post()
        self.shell.sharing.answer = "shared"
        if self.chance.random() < 0.3:
            self.friend.play()
        if self.chance.random() < 0.8:
            self.change()
            self.play_on()

    def change(self):
        if "name/own" in self.controls and self.chance.random() < 0.4:
            name = f"{self.name} {self.chance.randrange(9)}"
            self.do(lambda: self.controls["name/own"].change(name))
        else:
            for _ in range(self.chance.randint(1, 2)):
                self.press("undo")
            self.move()

    def read(self):
        if self.unread:
            self.open(self.unread.pop(0))
            self.tap_the_main_button()

    def lose_a_link(self):
        if self.unread:
            self.unread.pop(self.chance.randrange(len(self.unread)))

    def open_an_old_link(self):
        """Either's, and then any button that it offers."""
        if links := self.sent + self.friend.sent:
            self.open(self.chance.choice(links))
            if self.screen == "refused":
                self._tap(self.chance.choice([n for n in self.nodes if has_class(n, "button")]))

    def open_twice(self):
        for link in self.friend.sent[-1:] * 2:
            self.open(link)

    def reload(self):
        address = self.shell.browser.history[-1]
        self._load()
        self.go(address or "#")

    def back_up(self):
        if any(entry.is_listed for entry in self.own_games()):
            self.backups.append(finish(todays_backup(self.shell)).text)

    def _import(self, backups):
        if backups:
            parcel = finish(unpack(self.chance.choice(backups), pasted=False))
            finish(take_in(self.shell.shelf, parcel.arrivals))
            self.go("#")

    def restore(self):
        """On a new device, or over what is here."""
        if self.backups and self.chance.random() < 0.8:
            self.store = MemoryStore()
            self._load()
        self._import(self.backups)
        if self.chance.random() < 0.5:
            self.play_on()

    def import_the_others(self):
        """And then look into any game in the list."""
        self._import(self.friend.backups)
        if entries := self.shell.shelf.entries():
            self.resume(self.chance.choice(entries))

    def rematch(self):
        if finished := [entry for entry in self.own_games() if entry.over]:
            self.resume(finished[0])
            while self.screen == "summary":
                self.press("continue")
            self.press("rematch")
            self._say_who()


ACTIONS = {
    Person.play: 5,
    Person.move: 3,
    Person.send: 2,
    Person.read: 3,
    Person.cancel: 4,
    Person.change: 1,
    Person.lose_a_link: 1,
    Person.open_an_old_link: 2,
    Person.open_twice: 1,
    Person.reload: 1,
    Person.back_up: 3,
    Person.restore: 3,
    Person.import_the_others: 1,
    Person.rematch: 2,
}


def _games(person, *, over=False):
    return {entry.post["id"] for entry in person.own_games() if entry.over or not over}


def _finish(people, game_id):
    """Nothing goes wrong any more, and whoever's friend has nothing to read sends their link."""
    for turn in range(PATIENCE):
        if all(game_id in _games(each, over=True) for each in people):
            return
        person = people[turn % 2]
        person.unread = [x for x in person.unread if read_letter(x).heading.id.hex() == game_id]
        if person.unread:
            person.play()
        elif copies := [entry for entry in person.own_games() if entry.post["id"] == game_id]:
            person.resume(max(copies, key=lambda entry: entry.over))
            person.play_on()
        if not person.friend.unread:
            person.send()
    raise Stuck("The match cannot be finished")


def _rematch(people):
    """Both ask for it, and their invitations cross."""
    before = _games(people[0])
    for person in people:
        person.unread = []
    for person in people:
        person.rematch()
        person.play_on()
    for person in people:
        person.play()
    if len(new := (_games(people[0]) | _games(people[1])) - before) != 1:
        raise Stuck("There is not just one rematch")
    _finish(people, new.pop())


def _history(people, chance, seen):
    ann, bo = people
    bo.go("#")
    ann.go(f"#invite/{GAME}")
    first = ann.side.heading.id.hex()
    if chance.random() < 0.2:  # So that things go wrong in rematches too.
        _finish(people, first)
        for person in chance.sample(people, chance.randint(1, 2)):
            person.back_up()
            person.rematch()
    for action in chance.choices(list(ACTIONS), list(ACTIONS.values()), k=30):
        seen[action.__name__] += 1
        action(chance.choice(people))
    for game_id in sorted({first} | (_games(ann) & _games(bo))):
        _finish(people, game_id)
        seen["matches finished"] += 1
    if _games(ann) == _games(bo) == {first} and chance.random() < 0.2:
        _rematch(people)
        seen["crossed rematches"] += 1
    if any(entry.awaits == "dispute" for each in people for entry in each.own_games()):
        raise Stuck("Honest players are told that the game does not add up")


def run(seed):
    """Raises `Stuck`, `Leak` or `Untold`. Counts what happened."""
    chance, loop, seen = Random(seed), Loop(), Counter()
    people = ann, bo = [Person(name, chance, loop, seen) for name in MARKS]
    ann.friend, bo.friend = bo, ann
    ticks = count(10**9)
    options = {"rounds": chance.choice("112"), "discards": chance.choice(("open", "hidden"))}
    try:
        with (
            patch("secrets.token_bytes", chance.randbytes),
            patch("time.time", lambda: next(ticks)),
            patch.object(seating, "last_by_link", lambda *_: (options, "Ann")),
        ):
            _history(people, chance, seen)
    finally:
        ann.close()
        bo.close()
        loop.close()
    return seen
