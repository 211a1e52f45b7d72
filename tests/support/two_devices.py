"""A seeded model of honest people who play by link, and of all that goes wrong for them.

Ann invites Bo, and Cy may answer too. Each has a real browser and their chat program's, with a
storage each. They use the real pages on a fake shell, and know only what those show and what they
have done. After some random actions they must be able to finish every match that two of them have,
by doing as the page advises.
tools/trials/two_devices.py runs thousands of these histories.
"""

from collections import Counter
from functools import lru_cache
from itertools import count
from random import Random
from unittest.mock import patch

from numbertable.draw.nodes import Node
from numbertable.engine.by_link import HOST
from numbertable.engine.steps import finish
from numbertable.features.by_link.letters import read_letter, steps_of
from numbertable.features.library.backup import backup
from numbertable.features.library.importing import take_in
from numbertable.features.library.unpacking import unpack
from numbertable.flow import seating
from numbertable.games.factor_friends.rules import NUMBERS, PASS
from numbertable.storage.settings import OWN_NAME
from support.far_apart import GAME
from support.shell import FakeShell, Loop
from support.stores import MemoryStore, new_tab

# Each person holds their mark in every hand, and never places it. So it shows whose a hand is.
MARKS = {"Ann": 13, "Bo": 11, "Cy": 14}
PATIENCE = 60  # Links, after which two people who have not finished are stuck.


class Stuck(AssertionError):
    pass


class Leak(AssertionError):
    pass


class Untold(AssertionError):
    """A friend's move was changed, and nobody agreed to it."""


class Dropped(AssertionError):
    """A main button gave up a game that is being played."""


@lru_cache
def id_of(link):
    return read_letter(link).heading.id.hex()


@lru_cache
def lines_of(link):
    """The start, the host's hand, the guest's answer, and so on."""
    return [step.line for step in steps_of(read_letter(link))]


def nodes_in(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes_in(child)


def has_class(node, name):
    return name in node.attributes.get("class", "").split()


class Person:
    def __init__(self, name, chance, loop, seen, people):
        self.name, self.chance, self.loop, self.seen = name, chance, loop, seen
        self.people, self.friend = people, self
        self.browsers, self.where = {"real": MemoryStore(), "chat": MemoryStore()}, "real"
        self.habit = chance.choice((0, 0.5, 0.9))  # How often a link opens in the chat's browser.
        self.sent, self.unread, self.backups = [], [], []
        self.picked = {}  # The browser in which each of their seals was made.
        self.lost = set()  # The games whose cards they have told their friend are lost.
        self.hasty, self.turned_away = True, False
        self.shell = None
        self._load()

    def close(self):
        if self.shell:
            self.loop.do(lambda: self.shell.tasks.stop(*self.shell.tasks.started))

    def _load(self, where=None):
        self.close()
        self.where = where or self.where
        self.shell = FakeShell(self.browsers[self.where], self.loop)
        self.shell.sharing.has_sheet = True
        self.shell.settings[OWN_NAME] = self.name
        self.nodes, self.controls = [], {}
        self.shell.draw()

    def turn_to(self, where):
        if where != self.where:
            self._load(where)

    @property
    def elsewhere(self):
        return "chat" if self.where == "real" else "real"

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
        others = {str(mark) for name, mark in MARKS.items() if name != self.name}
        if others & cards or not self.side.name.startswith(self.name):
            raise Leak(f"{self.name} is shown another's seat")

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

    def own_games(self, *browsers):
        """In these browsers, or else the one that is open. In each, the latest is first."""
        shelves = [new_tab(self.browsers[where]) for where in browsers if where != self.where]
        shelves += [self.shell.shelf] * (not browsers or self.where in browsers)
        entries = (e for shelf in shelves for e in shelf.entries() if not e.is_local)
        seated = (e for e in entries if e.is_listed or e.seat == HOST)
        return [e for e in seated if e.set_up.players[e.seat].name.startswith(self.name)]

    def copies(self, game_id, *browsers):
        return [entry for entry in self.own_games(*browsers) if entry.post["id"] == game_id]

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

    def _says(self, words):
        return any(words in str(n.children) for n in self.nodes if n.tag in ("h1", "p"))

    def _button(self, *actions):
        """The first of these that the page has."""
        found = (n for a in actions for n in self.nodes if n.control and n.control.name == a)
        return next(found, None)

    def _saying(self, words):
        return next((n for n in self.nodes if words in n.children), None)

    def do_as_advised(self, link, *, carried=False):
        """The main button, unless the page says what to do in a case that they know to be theirs.

        Someone who is hasty may take the main button even then.
        """
        if self.screen != "refused":
            return
        self.seen[self.shell.drawing.title] += 1
        main = next((n for n in self.nodes if has_class(n, "primary")), None)
        reads = not self.hasty or self.chance.random() < 0.5
        if "old link" in self.shell.drawing.title:  # It says what to do if the friend waits.
            main = self._saying("Send my link") or main
        if reads and self._says("lost their cards and asks") and self._is_asked_to_switch(link):
            self._tap(self._button("catch-up"))
        elif reads and self._says("If it was someone else") and self.guest_in(link) is not self:
            self._tap(self._button("own-game"))
            self.turned_away = (self.screen, self.shell.drawing.seat) == ("turn", HOST)
        elif "copy" in self.controls and (reads or main is self._button("copy")):
            self._carry(link, carried)
        else:
            self._tap_the_main_button(main)

    def guest_in(self, link):
        answer = lines_of(link)[2:3]
        return next((p for p in self.people if answer and answer[0] in p.picked), None)

    def _is_asked_to_switch(self, link):
        guest, ours = self.guest_in(link), self.copies(id_of(link))
        if self._says("answered twice") and all(
            self.guest_in(e.post["letter"]) is not guest for e in ours
        ):
            return False
        return any(id_of(link) in each.lost for each in self.people if each is not self)

    def _carry(self, link, carried):
        """To their other browser. If the cards are in neither, they are lost."""
        if not carried and (copies := self.copies(id_of(link), self.elsewhere)):
            self.seen["links carried"] += 1
            self.press("copy")
            copied = self.shell.sharing.sent.pop()
            self.turn_to(self.elsewhere)
            if copies[0].over:
                self.open("#" + copied.partition("#")[2])
            else:
                self.resume(copies[0])
                self._paste(copied)
            self.do_as_advised(link, carried=True)
        elif self._says("is lost") or (self._says("are lost") and self.guest_in(link) is self):
            self.seen["cards lost"] += 1
            self.lost.add(id_of(link))
            self._tap(self._button("catch-up", "resend") or self._saying("Keep my game"))

    def _paste(self, text):
        if "paste-reply" not in self.controls:
            raise Stuck("There is nowhere to paste a link")
        self.press("paste-reply")
        self.shell.browser.typed["#pasted"] = text
        paste = next(n.control for n in nodes_in(self.shell.mounts["dialog"]) if n.control)
        self._opening(lambda: (self.do(paste.run), self._say_who()))

    def _tap_the_main_button(self, main):
        before, shelf = self._links(), self.shell.shelf
        self._tap(main)
        for key, link in before.items():
            after = None if shelf.is_deleted(key) else shelf.entry(key)
            if self._drops(link, after and after.post["letter"]):
                raise Dropped(f"{self.name}'s main button gave up the game that is being played")

    def _drops(self, link, now):
        """Whether a game that both still hold is deleted, or left for another browser's hand."""
        if now == link or (now and steps_of(read_letter(now))[-1].due is None):
            return False
        ours, theirs = lines_of(link), lines_of(now) if now else []
        shared = next((i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), 2)
        made_in = {seal: browser for p in self.people for seal, browser in p.picked.items()}
        old, new = (made_in.get(b"".join(each[shared : shared + 1])) for each in (ours, theirs))
        if now and (not old or not new or old is new):
            return False
        others = (p for p in self.people if p is not self)
        held = (e.post["letter"] for p in others for e in p.copies(id_of(link), *p.browsers))
        return any(old in p.browsers.values() for p in self.people) and any(
            lines_of(each)[: shared + 1] == ours[: shared + 1] for each in held
        )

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
                for reader in self._readers(link):
                    reader.unread.append(link)
                self._check_secrets(link)
        self.shell.sharing.sent.clear()

    def _readers(self, link):
        """Ann writes to each who has written in that game, and all her invitations are for Bo."""
        ann, bo, cy = self.people
        if self is not ann:
            return [ann]
        with_cy = any(id_of(each) == id_of(link) for each in cy.sent)
        return [cy] * with_cy + [bo] * (
            not read_letter(link).heading.names[HOST].startswith(cy.name)
        )

    def _check_secrets(self, link):
        if self.at_table and self.side.view().to_move is not None:
            lines, side = read_letter(link).lines, self.side
            if any(secret[2:] in lines for secret in (*side.secrets, *side.spare)):
                raise Leak(f"{self.name} has sent a hand before the end")

    def _links(self):
        """That of each stored game."""
        return {e.key: e.post["letter"] for e in self.own_games() if not e.untouched}

    def _opening(self, action):
        before = self._links()
        action()
        for key, link in self._links().items():
            if not read_letter(link).lines.startswith(read_letter(before.get(key, link)).lines):
                raise Untold(f"A link changed {self.name}'s game unasked")

    def open(self, link):
        self._opening(lambda: self.go(link))

    def tap_in_the_chat(self, link):
        """It opens in either browser. An invitation may be moved by "Open in browser"."""
        self.turn_to("chat" if self.chance.random() < self.habit else "real")
        self.open(link)
        if not self._says("invites you"):
            return
        if read_letter(link).heading.names[HOST].startswith(self.name):
            self.seen["looked at their own invitation"] += 1
            self.go("#")
        elif self.where == "chat" and self.chance.random() < 0.5:
            self.seen["opened in browser"] += 1
            address = self.shell.browser.history[-1]
            self.turn_to("real")
            self.open(address)
            if self.screen != "refused" and not (
                self.at_table and self.side.heading.id.hex() in (id_of(link), self._crossed(link))
            ):
                raise Stuck("The invitation does not open in the real browser")

    def _crossed(self, link):
        """The id of the other player's invitation to the same rematch."""
        game_id = read_letter(link).heading.id
        return (game_id[:-1] + bytes([game_id[-1] ^ 1])).hex()

    def _answer(self, link):
        self.tap_in_the_chat(link)
        self.do_as_advised(link)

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
        for step in self.side.steps if view.current.picking else ():
            if step.writer == self.side.seat and step.line.startswith(b"s"):
                self.picked.setdefault(step.line, self.browsers[self.where])

    def send(self):
        self.shell.sharing.answer = "shared"
        self.press("send")
        self._post()

    def play(self):
        self.read_the_newest()
        self.play_on()

    def read_the_newest(self):
        if self.unread:
            link, self.unread = self.unread[-1], []
            self._answer(link)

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
        self.read_the_newest()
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
            self._answer(self.unread.pop(0))

    def lose_a_link(self):
        if self.unread:
            self.unread.pop(self.chance.randrange(len(self.unread)))

    def open_an_old_link(self):
        """Anyone's, and then any button that it offers."""
        if links := [link for person in self.people for link in person.sent]:
            self.tap_in_the_chat(self.chance.choice(links))
            if self.screen == "refused":
                buttons = [n for n in self.nodes if has_class(n, "button")]
                self._tap(self.chance.choice([n for n in buttons if n is not self._button("copy")]))

    def answer_again(self):
        """The first invitation, in either browser. Ann only looks at it."""
        if invitations := self.people[0].sent[:1]:
            self._answer(invitations[0])
            if self.at_table:
                self.play_on()

    def second_guest(self):
        cy = self.people[2]
        cy.play() if cy.sent else cy.answer_again()

    def open_twice(self):
        for link in self.friend.sent[-1:] * 2:
            self.tap_in_the_chat(link)

    def reload(self):
        address = self.shell.browser.history[-1]
        self._load()
        self.go(address or "#")

    def back_up(self):
        if any(entry.is_listed for entry in self.own_games()):
            self.backups.append((self.where, finish(backup(self.shell)).text))

    def _import(self, text):
        finish(take_in(self.shell.shelf, unpack(text, pasted=False).arrivals))
        self.go("#")

    def restore(self):
        """Into a browser that has lost everything, or over what is there."""
        if self.backups:
            where, text = self.chance.choice(self.backups)
            if self.chance.random() < 0.8:
                self.browsers[where] = MemoryStore()
            self._load(where)
            self._import(text)
        if self.chance.random() < 0.5:
            self.play_on()

    def move_to_the_real_browser(self):
        """By a backup, which leaves a copy in the chat's."""
        if any(entry.is_listed for entry in self.own_games("chat")):
            self.turn_to("chat")
            self.back_up()
            self.turn_to("real")
            self._import(self.backups[-1][1])
            self.play_on()

    def import_the_others(self):
        """And then look into any game in the list."""
        if self.friend.backups:
            self._import(self.chance.choice(self.friend.backups)[1])
        if entries := [entry for entry in self.shell.shelf.entries() if entry.is_listed]:
            self.resume(self.chance.choice(entries))

    def rematch(self):
        if not any(entry.over for entry in self.own_games()):
            self.turn_to(self.elsewhere)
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
    Person.answer_again: 2,
    Person.second_guest: 2,
    Person.reload: 1,
    Person.back_up: 3,
    Person.restore: 3,
    Person.move_to_the_real_browser: 2,
    Person.import_the_others: 1,
    Person.rematch: 2,
}


def _games(person, *, over=False):
    entries = person.own_games(*person.browsers)
    return {entry.post["id"] for entry in entries if entry.over or not over}


def _finish(pair, game_id):
    """Nothing goes wrong any more, and whoever's friend has nothing to read sends their link.

    False if one of them is told that the seat is taken, and begins a game of their own.
    """
    for person in pair:
        person.hasty = person.turned_away = False
        person.unread = []
    for turn in range(PATIENCE):
        if all(game_id in _games(each, over=True) for each in pair):
            return True
        person, other = pair[turn % 2], pair[1 - turn % 2]
        person.unread = [link for link in person.unread if id_of(link) == game_id]
        if person.unread:
            person.read_the_newest()
        else:
            if not person.copies(game_id):
                person.turn_to(person.elsewhere)
            if copies := person.copies(game_id):
                person.resume(max(copies, key=lambda entry: entry.over))
        if person.turned_away:
            return False
        if person.at_table:
            person.play_on()
        if not other.unread:
            person.send()
    raise Stuck("The match cannot be finished")


def _rematch(pair):
    """Both ask for it in their real browsers, and their invitations cross."""
    before = _games(pair[0])
    for person in pair:
        person.unread, person.habit = [], 0
    for person in pair:
        person.rematch()
        person.play_on()
    for person in pair:
        person.play()
    if len(new := (_games(pair[0]) | _games(pair[1])) - before) != 1:
        raise Stuck("There is not just one rematch")
    _finish(pair, new.pop())


def _history(people, chance, seen):
    ann, bo, _ = people
    ann.go(f"#invite/{GAME}")
    first = ann.side.heading.id.hex()
    if chance.random() < 0.2:  # So that things go wrong in rematches too.
        _finish((ann, bo), first)
        for person in chance.sample((ann, bo), chance.randint(1, 2)):
            person.hasty = True
            person.back_up()
            person.rematch()
    for action in chance.choices(list(ACTIONS), list(ACTIONS.values()), k=30):
        seen[action.__name__] += 1
        action(chance.choice((ann, bo)))
    unanswered = not any(ann.guest_in(e.post["letter"]) for e in ann.copies(first, *ann.browsers))
    for guest in people[1:]:
        for game_id in sorted(_games(ann) & _games(guest) | ({first} if unanswered else set())):
            if _finish((ann, guest), game_id):
                seen["matches finished"] += 1
                continue
            seen["guests turned away"] += 1
            if all(
                ann.guest_in(e.post["letter"]) is guest for e in ann.copies(game_id, *ann.browsers)
            ):
                raise Stuck("The guest whose game is being played is turned away")
        unanswered = False
    alone = all(len(p.own_games(*p.browsers)) == len(p.own_games("real")) == 1 for p in (ann, bo))
    if alone and first in _games(bo, over=True) and chance.random() < 0.5:
        _rematch((ann, bo))
        seen["crossed rematches"] += 1
    if any(e.awaits == "dispute" for each in people for e in each.own_games(*each.browsers)):
        raise Stuck("Honest players are told that the game does not add up")


def run(seed):
    """Raises `Stuck`, `Leak`, `Untold` or `Dropped`. Counts what happened."""
    chance, loop, seen = Random(seed), Loop(), Counter()
    people = []
    people += [Person(name, chance, loop, seen, people) for name in MARKS]
    ann, bo, cy = people
    ann.friend, bo.friend, cy.friend = bo, ann, ann
    ticks = count(10**9)
    options = {"rounds": chance.choice("112"), "discards": chance.choice(("open", "hidden"))}
    invitation = seating.SetUp(None, options, dealt=False, keys=[], names=[])
    try:
        with (
            patch("secrets.token_bytes", chance.randbytes),
            patch("time.time", lambda: next(ticks)),
            patch.object(seating, "last_set_up", lambda *_: invitation),
        ):
            _history(people, chance, seen)
    finally:
        for person in people:
            person.close()
        loop.close()
    return seen
