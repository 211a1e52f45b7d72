"""What is drawn tells a viewer nothing that they may not know, or should have to remember."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import numbertable as nt
from numbertable.draw.nodes import controls_in, h
from numbertable.draw.scene import Prompt, Scene, surface_of
from numbertable.engine.game import games
from numbertable.engine.table import open_view, replay
from numbertable.features.play.draw import all_moves, frame
from numbertable.flow.screen import Kind, Screen
from numbertable.words import Catalogue
from support.games import GAMES, SEATS, one_of, random_game, random_move, refusal, witness
from support.sittings import LEADS_ON, NAMES, cyclic, make, players, reloaded, sit
from support.twins import twins

SAY = Catalogue("en")
PUBLIC = (Kind.HANDOVER, Kind.COVERED, Kind.WAITING)
SUITS = {SAY(f"cyclic.suit.{suit}"): suit for suit in "SHCD"}
CARD_NAMES = {
    SAY("cyclic.table.card", rank=SAY("cyclic.table.ace") if rank == "A" else rank, suit=name): rank
    + suit
    for name, suit in SUITS.items()
    for rank in "A24578"
}
ANY_CARD = re.compile(r"\b(?:[A24578][SHCD]|" + "|".join(CARD_NAMES) + r")\b")


def scene_of(sitting, screen=None, answer=None):
    game = sitting.table
    say = SAY.naming(game.game, list(NAMES))
    levels = tuple(player.level for player in game.players)
    screen = screen or sitting.screen
    near = sitting.near if screen.view.seat is None else screen.view.seat
    aid = game.options["memory-aid"] == "on"
    shown = {"kind": screen.kind, "view": screen.view, "seat": screen.seat, "since": screen.since}
    surface = surface_of(game.game)
    shown |= {"grip": surface.empty, "story": surface.story(screen.view, 99), "faces": {}}
    return Scene(say=say, levels=levels, answer=answer, aid=aid, near=near, **shown)


def drawn(scene):
    """The table top, with its score sheet and its move list."""
    parts = surface_of(scene.view.game).draw(scene)
    return h("div", frame(scene, parts, Prompt(), "", parts.tools, None), all_moves(scene))


def nodes(node):
    waiting = [node]
    while waiting:
        if not isinstance(each := waiting.pop(), str):
            yield each
            waiting += reversed(each.children)


def has_summary(table):
    return bool(table.moves and games()[table.game].looks(table.view(None), len(table.moves) - 1))


def screens_for(game, seat):
    """Every screen that can show this game to a seat, or with None to everyone."""
    view = game.view(seat)
    if seat is None:
        kinds = PUBLIC + (Kind.SUMMARY,) * has_summary(game)
        return [Screen(kind, view, game.to_move) for kind in kinds]
    kind = Kind.TURN if seat == game.to_move else Kind.WAITING
    screens = [Screen(kind, view, game.to_move), Screen(Kind.REPLAY, view)]
    owes_look = games()[game.game].looks
    looks = (n for n in (0, len(game.moves) - 1) if game.moves)
    return screens + [Screen(Kind.LOOK, view, seat, n) for n in looks if owes_look(view, n)]


def twin_pairs(game, seeds):
    """A spectator's twins come a second time, cut back to their latest summary."""
    for seed in seeds:
        aid = "on" if seed % 3 == 0 else "off"
        *pair, seat = twins(game, seed, players=players("p" * SEATS[game]), memory_aid=aid)
        yield pair, seat
        if seat is None:
            steps = zip(*map(replay, pair), strict=True)
            paused = [step for step in steps if has_summary(step[0])]
            yield from ((step, None) for step in paused[-1:])


def differences(game, seeds, see=lambda table, screen: screen):
    """How many screens of each kind were drawn for twin games, and how many of them differed."""
    kinds, differing = Counter(), 0
    for pair, seat in twin_pairs(game, seeds):
        for screens in zip(*(screens_for(each, seat) for each in pair), strict=True):
            one, other = (
                drawn(scene_of(sit(each), see(each, screen)))
                for each, screen in zip(pair, screens, strict=True)
            )
            kinds[screens[0].kind] += 1
            differing += one != other
    return kinds, differing


@pytest.mark.parametrize("game", GAMES)
def test_twin_games_are_drawn_alike_on_every_kind_of_screen(game):
    kinds, differing = differences(game, range(30))
    assert differing == 0
    played = random_game(game, Random(1), most=200)
    assert set(kinds) >= set(Kind) - {Kind.OVER, Kind.LOOK, Kind.SUMMARY}
    assert (Kind.LOOK in kinds) == bool(games()[game].looks(played[-2].view(0), 0))
    assert Kind.SUMMARY in kinds or not any(map(has_summary, played))


@pytest.mark.parametrize("game", GAMES)
def test_twin_games_show_up_a_leak_that_is_put_in_on_purpose(game):
    def peeking(table, screen):
        return screen._replace(view=open_view(table, screen.view.seat))

    assert differences(game, range(4), peeking)[1] > 0


@pytest.mark.parametrize("game", GAMES)
def test_the_flow_leads_twin_games_through_the_same_screens(game):
    for seed in range(8):
        seats = players("p" * SEATS[game])
        sittings = [sit(each) for each in twins(game, seed, to_move=True, players=seats)[:2]]
        while True:
            one, other = (drawn(scene_of(sitting)) for sitting in sittings)
            assert one == other
            if sittings[0].screen.kind is Kind.TURN:
                break
            for sitting in sittings:
                sitting.proceed()


@pytest.mark.parametrize("game", GAMES)
def test_no_tap_changes_how_a_scene_is_drawn_and_no_hint_shows_on_a_public_screen(game):
    for each in random_game(game, Random(3), players("p" * SEATS[game]), most=30)[:-1:3]:
        sitting, replies = sit(each), []
        scene = scene_of(
            sitting, Screen(Kind.TURN, each.view(each.to_move), each.to_move), replies.append
        )
        before = drawn(scene)
        for node in nodes(before):
            if node.control and "aria-disabled" not in node.attributes:
                node.control.run()
        assert replies and drawn(scene) == before

        public = scene_of(sitting, Screen(Kind.HANDOVER, each.view(None), each.to_move))
        assert drawn(replace(public, advised=each.legal_moves()[0])) == drawn(public)
        handles = [(control.name, control.arg) for control in controls_in(before)]
        assert len(set(handles)) == len(handles)


def cards_in(node):
    """Every card of Cyclic that is drawn face up, named in words, or named by an attribute."""
    found, words = set(), set()
    for each in nodes(node):
        words.update(each.attributes.values(), (c for c in each.children if isinstance(c, str)))
        if "face" in (classes := each.attributes.get("class", "").split()):
            suit = next(int(name[-1]) for name in classes if name.startswith("suit-"))
            found.add(each.children[0].children[0] + "SHCD"[suit])
    return found | {CARD_NAMES.get(name, name) for name in ANY_CARD.findall("\n".join(words))}


class Memory:
    """What each person holds and is still owed a look at, from the moves' notation alone."""

    def __init__(self, game):
        self.hands = [set(hand.split()) for hand in game.options["deal"].split("/")]
        self.people = [seat for seat, each in enumerate(game.players) if not each.level]
        self.lying = {}
        self.owed = [set() for _ in self.hands]
        self.flipped = set()

    def note(self, seat, move):
        suit = "SHCD"[seat]
        match str(move).split():
            case ["play", card, place]:
                self.hands[seat].remove(card)
                self.lying[suit + place] = card
            case ["swap", one, other]:
                self.lying[one], self.lying[other] = self.lying[other], self.lying[one]
                for viewer in {suit, one[0], other[0]}:
                    self.owed["SHCD".index(viewer)] |= {self.lying[one], self.lying[other]}
            case ["declare"]:
                self.flipped = {self.lying[suit + place] for place in "123456"}
                for viewer in set(self.people) - {seat} if len(self.people) > 1 else ():
                    self.owed[viewer] |= self.flipped

    def show(self, screen):
        """The cards that a screen should show. After it, they have to be remembered."""
        seat = screen.view.seat
        if seat is None:
            return self.flipped if screen.kind is Kind.SUMMARY else set()
        owed, self.owed[seat] = self.owed[seat], set()
        return self.hands[seat] | owed


def cards_shown_again(seats, **options):
    chance = Random(seats)
    sitting = sit(cyclic(seats, **options))
    memory, again, kinds = Memory(sitting.table), set(), set()
    while len(sitting.made) < 70 and (screen := sitting.screen).kind is not Kind.OVER:
        due, shown = memory.show(screen), cards_in(drawn(scene_of(sitting)))
        assert due - shown <= (memory.hands[screen.seat] if screen.kind is Kind.LOOK else set())
        again |= shown - due
        kinds.add(screen.kind)
        if screen.kind in LEADS_ON:
            sitting.proceed()
        else:
            sitting.play(move := random_move(sitting.table, chance))
            memory.note(screen.seat, move)
        if one_of(chance, range(10)) == 0:
            sitting = reloaded(sitting)
    assert {Kind.LOOK, Kind.SUMMARY, Kind.TURN} <= kinds
    return again


@pytest.mark.parametrize("seats", ["pppp", "pcpc", "cpcc"])
def test_a_person_sees_each_look_once_and_never_a_card_again(seats):
    assert cards_shown_again(seats) == set()


def test_a_screen_reader_has_the_whole_catch_up_with_each_swaps_cards_as_they_lay_then():
    moves = ("swap S1 D1", "play 2S 2", "swap S1 H1")
    sitting = make(sit(cyclic("pccp", laid=1)), *moves)
    sitting.proceed()
    (listed,) = (n for n in nodes(drawn(scene_of(sitting))) if n.key == "catch-up")
    assert [line.children[0].replace("\ufe0e", "") for line in listed.children] == [
        "Ann swapped slots ♠1 and ♦1. Slot ♠1 now has the ace of diamonds, "
        "and slot ♦1 the ace of spades.",
        "Bo played a card to slot ♥2.",
        "Cy swapped slots ♠1 and ♥1.",
    ]


def test_the_memory_aid_does_show_cards_again():
    assert cards_shown_again("cpcc", memory_aid="on")


def test_the_move_list_tells_a_wrong_row_only_as_a_memory_aid():
    view, surface = cyclic("pppp", "declare", laid=6).view(None), surface_of("cyclic")
    plain, aided = (SAY.say(surface.story(view, 1, aid=aid)[0][1]) for aid in (False, True))
    assert (plain, "142877" in aided) == ("Spades declared wrongly.", True)


NOTATION = re.compile(r"\d@[a-d]\d|\b[SHCD][1-6]\b|\b[A24578][SHCD]\b|ended the turn|terminó el")


@cache
def coached(game):
    """A game's tables, and what the coach says of some. It is the same in any language."""
    tables = random_game(game, Random(4), players("p" * SEATS[game]), most=50)
    notes = nt.review(tables[min(14, len(tables) - 1)])
    hints = [nt.hint(each.view(each.to_move)) for each in tables[-9:-1]]
    return tables, [each.phrase for each in (*notes, *hints)]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_no_screen_hint_refusal_or_note_speaks_in_notation(game, language):
    (tables, phrases), say = coached(game), Catalogue(language)
    said = list(map(say.say, phrases))
    for each in tables[:-1:4]:
        seat = each.to_move
        for screen in (*screens_for(each, seat), *screens_for(each, None)):
            for node in nodes(drawn(replace(scene_of(sit(each), screen), say=say))):
                said += [child for child in node.children if isinstance(child, str)]
                said.append(node.attributes.get("aria-label", ""))
    for move in set(witness(game).NOTATION) - set(map(str, tables[4].legal_moves())):
        reason = refusal(tables[4], move).reason
        said += [say.say(reason)] * (reason.key != "illegal.not-in-hand")  # Only typing gets that.
    assert [text for text in said if NOTATION.search(text)] == []
