"""A walk through every screen of the page, for the checks that must hold on all of them."""

import json
from dataclasses import replace
from itertools import cycle

import numbertable as nt
from numbertable.storage.numbers import GAME
from numbertable.storage.people import COLOURS, FACES, PROGRESS
from numbertable.storage.people import KEY as PEOPLE
from numbertable.storage.save import Save, write_save
from numbertable.storage.settings import KEY as SETTINGS
from support import far_apart
from support.far_apart import HANDS, ROUND
from support.games import SAMPLES, played
from support.sittings import cyclic, match

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 720}
ROUND_ONE = (*HANDS, "6@b2", "2@d4", "pass", "pass")
ROUND_TWO = (*HANDS, "7@a1", "2@d4", "pass", "pass")


def long_named(table):
    return (
        table.record().replace("Ann", "Maximiliana Fernández").replace("Bo", "Bartholomew Higgins")
    )


def most_to_catch_up():
    """Each rival declares wrongly, and then swaps with Spades."""
    turns = (move for suit in "HCD" for move in ("declare", f"swap S3 {suit}1"))
    return full_rows("swap C1 D2", "end", *turns)


def factor_friends(*moves, seats="pp", **options):
    return match(seats, *moves, **{"first": 2, **options})


def full_rows(*moves, **options):
    """Every card is down, and Spades, who has 142877, is one swap (S5 H3) from winning."""
    return cyclic("pppp", *moves, laid=6, **options)


def _dialog(page, name, opener):
    page.locator(opener).first.click()
    page.wait_for_selector("dialog[open]")
    yield name
    page.keyboard.press("Escape")


def tables(user):
    """Yields the name of each screen that has a game on it, while it is on show."""
    user.open(factor_friends(*ROUND, hints="on"))
    yield "handover"
    user.reach_turn()
    user.tap("same")
    yield "picking"
    user.open(factor_friends(*ROUND, *HANDS, "6@b2", "2@a2", hints="on"))
    user.reach_turn()
    user.tap("card 7", "cell c2")
    yield "refused cell"
    user.tap("pass")
    yield "confirming a pass"
    user.open(factor_friends(*ROUND[:-2]))
    user.reach_turn()
    yield "nothing fits"
    user.tap("pass")
    user.reach_turn()
    user.tap("pass")
    user.wait_for("summary")
    yield "end of a round"
    user.open(factor_friends(*ROUND, rounds=1))
    yield "match over"
    user.click('a[href^="#review"]')
    user.sees(".lanes")
    yield "review"
    user.open(factor_friends(*ROUND[:4], work_it_out="on"))
    user.reach_turn()
    user.tap("card 11", "cell d2")
    yield "a wrong try, worked out"
    user.tap("card 12", "cell a2", "answer 3")
    yield "a sum"
    user.tap("answer 2")
    yield "its dots"
    user.tap("go on")
    user.reach_turn()
    user.tap("card 1", "cell b3", "answer 6", "go on")
    for _ in range(2):
        user.reach_turn()
        user.move("pass")
    yield "the tally of sums"

    user.open(factor_friends(*ROUND, *ROUND_TWO, *ROUND, seats="pc"))
    yield "match of three rounds won"
    user.open(long_named(factor_friends(*ROUND, *HANDS, "6@b2", "2@a2", neighbours="diagonal")))
    user.reach_turn()
    yield "long names"
    user.open(factor_friends(*ROUND[:4], hands="open"))
    yield "open hands"
    user.open(cyclic("pccc", laid=3, memory_aid="on"))
    user.press("hint")
    user.sees(".advised")
    yield "cyclic alone"
    user.press("give-up")
    yield "giving up"
    user.press("resign", 0)
    yield "given up"
    user.open(long_named(most_to_catch_up()))
    user.proceed()
    yield "longest catch-up"

    user.open(cyclic("pppp", "play AS 1", "play 5H 3", "play 2C 6", "play AD 1", memory_aid="on"))
    user.reach_turn()
    user.tap("card 4S")
    yield "cyclic turn"
    user.tap("ahead", "slot S2")
    yield "laying ahead"
    user.tap("cancel", "slot S1", "slot H3")
    user.wait_for("look")
    yield "look"
    user.proceed()
    user.wait_for("handover")
    user.proceed()
    user.wait_for("look")
    yield "catch-up"
    user.open(full_rows())
    user.reach_turn()
    user.tap("slot S6", "slot D1")
    yield "declare or end"
    user.tap("declare")
    user.wait_for("summary")
    yield "wrong declaration"
    user.open(full_rows("swap S5 H3", "declare"))
    yield "win"
    user.review("replay")
    user.wait_for("replay")
    yield "replay"
    user.open(cyclic("cccc"))
    user.press("pause")
    user.press("cards")
    yield "waiting"
    user.go("#puzzle/easy")
    user.wait_for("turn")
    yield "puzzle"
    user.open(match("pc", *HANDS, "6@b2", "pass", rounds=1))
    user.move("pass")
    yield "the next level is offered"
    user.store({PROGRESS: (SAMPLES / "progress-1.json").read_text()})
    user.go("#daily/2026-01-01")
    yield "a day"
    yield from first_games(user)
    yield from by_link(user)


def first_games(user):
    """As a newcomer meets them, whatever has been played before."""
    settings = json.loads(user.storage()[SETTINGS])
    user.store({SETTINGS: json.dumps(settings | {"tips": "on"})})
    user.go("#table/factor-friends/seats=person-beginner_frog")
    yield "a hand is offered"
    user.tap("done")
    user.reach_turn()
    yield "the first card"
    user.go("#learn/factor-friends")
    user.sees(".note")
    yield "the first neighbour"
    user.go("#learn/cyclic")
    user.reach_turn()
    yield "one's own row"
    user.move(user.table().legal_moves()[0])
    user.reach_turn()
    yield "the other rows"
    user.store({SETTINGS: json.dumps(settings)})
    user.go("#ladder/cyclic")
    yield "the ladder"
    won = nt.new("factor-friends", ["Ann", *nt.ladder("factor-friends")[2]], rounds=1)
    user.open(played(won, *HANDS, "6@b2", "pass"))
    user.move("pass")
    user.sees(".step-up")
    yield "a cup is won"
    user.open(
        played(nt.new("factor-friends", ["Ann", *nt.ladder("factor-friends")[-1]]), *ROUND_ONE)
    )
    user.reach_turn()
    yield "picking against a creature"
    user.open(nt.new("cyclic", ["Ann", *nt.ladder("cyclic")[-1]], seed=1))
    user.sees(".remark")
    yield "three creatures"


def by_link(user):
    user.go("#invite/factor-friends")
    user.tap("suggest", "done")
    user.wait_for("send")
    yield "sending an invitation"
    ann, _ = far_apart.after(HANDS[0])
    ann.change(lambda side: side.named("Maximiliana Fernández"))
    user.go(ann.send())
    yield "invited"
    user.tap("suggest", "done", "card 1", "cell b2")
    user.wait_for("send")
    yield "sending a move"
    ann, bo = far_apart.after(*ROUND)
    user.go(ann.send())
    yield "not in that game"
    user.store({GAME + bo.key: bo.store.texts[GAME + bo.key]})
    user.go("#games")
    user.go(ann.sent[-1])
    user.wait_for("over")
    yield "checked"
    ann, bo = far_apart.after(*ROUND[:5])
    user.store({GAME + ann.key: ann.store.texts[GAME + ann.key]})
    user.go(bo.forged(b"@\x50", upto=3))
    user.sees(".way")
    yield "copies have parted"
    user.store({GAME + bo.key: bo.store.texts[GAME + bo.key]})
    user.go(bo.send())
    user.wait_for("handover")
    yield "who is looking"


def people(user):
    names = ("Maximiliana Fernández", "Bo", "", "Bartholomew Higgins", "Sam", "Sam", "Gone")
    keys = ("first", *(f"p{number}" for number in range(1, len(names))))
    stored = {
        key: {"name": name, "face": face, "colour": colour, "removed": name == "Gone"}
        for key, name, face, colour in zip(keys, names, FACES, cycle(COLOURS), strict=False)
    }
    user.store({PEOPLE: json.dumps({"people": stored})})
    user.go("#")
    yield "home with faces"
    user.go("#people")
    yield "people"
    yield from _dialog(user.page, "changing a person", '[data-action="edit"]')
    for table in factor_friends(*ROUND, rounds=1), full_rows("swap S5 H3", "declare"):
        save = replace(Save.of(table), people=keys[: len(table.players)])
        user.store({f"{GAME}900": write_save(save, 1)})
        user.go("#game/900")
        yield "the score"
        user.press("rematch")
        user.wait_for("handover")
        yield "a face is waited for"
        user.go(f"#setup/{table.game}")
        user.page.check('[name="preset"][value="classroom"]')
        yield "the seats"


def _kept_games(user):
    user.open(factor_friends(*ROUND[:2]))
    user.reach_turn()
    user.move("6@b2")
    user.go("#")
    user.sees("#advice .notice")
    yield "home"


def without_keys(user):
    """For browsers whose drivers do less."""
    yield "first visit"
    user.go("#setup/cyclic")
    yield "set-up for four"
    yield from tables(user)
    yield from _kept_games(user)
    user.press("keep")
    user.sees("dialog[open]")
    yield "keeping games"
    user.go("#games")
    user.wait_for("games")
    yield "games"


def everything(user):
    page = user.page
    yield "first visit"
    yield from _dialog(page, "settings", '[data-action="settings"]')
    yield from _dialog(page, "other ways to play", ".other-ways")
    page.click("[data-opens=rules]")
    page.click("#rules summary")
    yield "rules"
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    yield "shortcuts"
    page.keyboard.press("Escape")
    user.go("#setup/factor-friends")
    user.wait_for("setup")
    user.press("options")
    yield "set-up"
    user.go("#setup/cyclic")
    yield "set-up for four"
    user.go("#ladder/cyclic")
    yield from _dialog(page, "habits", '[data-action="habits"]')
    user.go("#setup/cyclic")
    yield from _dialog(page, "choosing a creature", '[data-action="seat"][data-arg="3"]')
    yield from tables(user)
    user.open(factor_friends(*ROUND, *HANDS, "6@b2"))
    page.keyboard.press("m")
    yield "moves"
    page.keyboard.press("Escape")
    yield from _dialog(page, "consent", '[data-action="undo"]')
    user.go("#games")
    page.locator('[data-action="export"]').first.click()
    user.press("make-link")
    yield "export"
    user.open(factor_friends(*ROUND, seats="pc", rounds=1))
    user.go("#games")
    user.wait_for("games")
    page.locator('[data-action="delete"]').first.click()
    yield "games"
    yield from _dialog(page, "import", '[data-action="import"]')
    yield from _kept_games(user)
    yield from _dialog(page, "keeping games", '#advice [data-action="keep"]')
    user.store({PROGRESS: (SAMPLES / "progress-1.json").read_text().replace('"358/', '"1/')})
    user.go("#daily/2026-01-01")
    yield from _dialog(page, "the day's message", '[data-action="share"]')
    user.go("#print")
    user.sees(".k-leaf")
    yield "sheets to print"
    yield from people(user)
