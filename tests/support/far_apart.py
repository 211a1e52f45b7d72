"""Two friends' browsers, without a page, and the links between them."""

from dataclasses import replace

from numbertable.features.by_link.correspondence import invite
from numbertable.features.by_link.delivery import deliver
from numbertable.features.by_link.letters import Letter, read_letter, write_letter
from numbertable.features.by_link.saving import OpenSide, shelve
from numbertable.storage import numbers
from support.stores import Browser

GAME = "factor-friends"
HANDS = ("hand 1 3 4 6 7 8 14 16", "hand 1 2 6 10 11 12 13 15")
# Bo starts, and Ann wins it at four cards all. She discards the 6, and he the 1.
ROUND = (*HANDS, "6@b2", "3@c2", "15@d2", "7@b4", "2@d4", "14@c4", "12@a2", "1@b3", "pass", "pass")
# Every card that is placed takes one from both hands. After these, each has only the 13.
RUNNING_OUT = (
    *("hand 1 2 3 4 6 8 12 13",) * 2,
    *("1@a1", "2@b1", "4@c1", "8@d1", "3@a3", "6@b3", "12@b4"),
)


class Friend(Browser):
    """Everything goes through its storage, as if the page were reloaded at each step."""

    def __init__(self, name):
        super().__init__()
        self.name, self.key, self.sent = name, "", []
        self.seat = 0 if name == "Ann" else 1

    @property
    def stored(self):
        return OpenSide(self.shelf, self.key)

    @property
    def side(self):
        return self.stored.side

    def change(self, change):
        stored = self.stored
        stored.write(change(stored.side))

    def invite(self, **options):
        self.seat = 0
        self.key = shelve(self.shelf, invite(GAME, options, (self.name, ""))).entry.key

    def play(self, move, standing=False):
        self.change(lambda side: side.play(move, standing=standing))

    def send(self):
        self.change(lambda side: replace(side, sent=True))
        self.sent.append(write_letter(self.side.letter))
        return self.sent[-1]

    def open(self, link, agreed=False):
        stored, _, refusal, _ = deliver(self.shelf, link, self.seat, self.name, agreed=agreed)
        assert refusal is None, str(refusal)
        self.key = stored.entry.key

    def refuses(self, link, agreed=False):
        """The reason, once it is seen that nothing has changed."""
        before = dict(self.store.texts)
        refusal = deliver(self.shelf, link, self.seat, self.name, agreed=agreed).refusal
        assert refusal and self.store.texts == before
        return refusal

    def parting(self, link):
        """How a link differs, once it is seen not to be taken unasked."""
        assert self.refuses(link).key == "letter.differs"
        stored = deliver(self.shelf, link, self.seat, self.name).stored
        return stored.side.parting(read_letter(link))

    def forged(self, *lines, upto=None):
        """A link with other lines after this friend's own, or after only some of their steps."""
        side = self.side
        true = b"".join(step.line for step in side.steps[:upto])
        return write_letter(Letter(side.heading, true + b"".join(lines)))


def pass_links(friends):
    """Until someone has a decision to make, or both have checked the game."""
    while owing := [each for each in friends if each.key and each.side.awaits == "sending"]:
        friends[1 - friends.index(owing[0])].open(owing[0].send())


def to_move(friends):
    pass_links(friends)
    return next((each for each in friends if each.side.awaits == "move"), None)


def after(*moves, **options):
    """Ann has invited Bo. The link with the last move has not been sent."""
    friends = [Friend("Ann"), Friend("Bo")]
    friends[0].invite(**options)
    for move in moves:
        to_move(friends).play(move)
    return friends


def seat(user, friend):
    """Give the page the game that a friend has stored."""
    user.store({numbers.GAME + friend.key: friend.store.texts[numbers.GAME + friend.key]})


def link_of(user):
    return "#" + user.attribute("[data-link]", "data-link").partition("#")[2]
