"""In simulated first games, no rule decides the game before a tip has taught it.

The player reads the English tips and follows their arrows. The judge reads only the record.
"""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import numbertable as nt
from numbertable.draw.naming import naming
from numbertable.draw.scene import Scene, surface_of
from numbertable.engine.thinking import choose
from numbertable.flow.screen import Kind
from numbertable.games.cyclic.draw import tips as cyclic_tips
from numbertable.games.factor_friends.automatic_moves import good_hand
from numbertable.games.factor_friends.draw import tips as friends_tips
from numbertable.words import Catalogue
from support.fake_user import FakeUser

FRIENDS, GAMES_OF_A_KIND = "factor-friends", 200
KINDS = [(game, way) for game in (FRIENDS, "cyclic") for way in ("play", "learn")]
TAUGHT_BY = {
    FRIENDS: {
        "most cards": "lace more cards than",
        "neighbours": "must divide the other",
        "knocking out": "only once",
        "two passes": "both pass, the round ends",
        "tie": "A tie goes to (Pip|you)",
    },
    "cyclic": {
        "the number": r"Make \d{6} in your row",
        "any start": "start anywhere on the wheel",
        "any suit": "Suits do not matter",
        "face down": "lie face down",
        "swapping": "swap any two",
        "declaring": "only when you declare",
    },
}


# The player.


def follow_friends(scene, chance):
    moves = [str(move) for move in scene.view.legal_moves()]
    move = chance.choice([move for move in moves if move != "pass"])
    return friends_tips.words(scene, "", ""), move, scene.grip


def follow_cyclic(scene, chance):
    """Where the tips leave it to the player, they remember all that they have seen."""
    view, said, tip = scene.view, cyclic_tips.words(scene, "", ""), cyclic_tips.tip_for(scene)
    line, turns = said[1], scene.grip.turns
    if number := re.search(r"Turn the wheel to (\d)", line):
        grip = replace(scene.grip, turns="142857".index(number[1]))
        return follow_cyclic(replace(scene, grip=grip), chance)
    known = {str(slot): str(card.rank) for slot, card in view.known().items()}
    wanted = {f"S{n + 1}": "142857"[(n + turns) % 6] for n in range(6)}
    if "Tap Declare" in line or "End turn" in line:
        move = "declare" if "Tap Declare" in line else "end"
    elif view.hand:
        gaps = [slot for slot in wanted if slot not in known]
        plays = [(card, slot) for card in view.hand for slot in gaps]
        card, slot = chance.choice([(c, s) for c, s in plays if str(c.rank) == wanted[s]] or plays)
        move = f"play {card} {slot[1]}"
    else:
        wrong = [slot for slot in wanted if known[slot] != wanted[slot]]
        slots = [str(slot) for slot in tip.slots] or wrong[:1]
        rivals = [f"{suit}{n}" for suit in "HCD" for n in "123456"]
        seen = [s for s in (*wrong, *rivals) if known.get(s) == wanted[slots[0]]]
        unseen = [s for s in rivals if s not in known]
        move = f"swap {slots[0]} {chance.choice(slots[1:] or seen or unseen or rivals)}"
    return said, move, scene.grip


@cache
def first_save(game, way):
    user = FakeUser(newcomer=True)
    user.play_the_computer(game) if way == "play" else user.choose_way(game, f"#learn/{game}")
    user.wait_for("turn")
    save = user.shell.shelf.at(1).open()
    user.close()
    return save


# On Learn's deal, many games begin alike.
computer_move = cache(choose)


def simulate(game, way, seed):
    """The finished table, and what was said on each of the person's turns, by the moves made."""
    save, chance, surface = first_save(game, way), Random(seed), surface_of(game)
    table, players, luck = save.table, save.table.players, surface.learn.luck
    if way == "play":  # As the page laid it, with this seed's cards.
        luck, options = seed, {k: v for k, v in table.options.items() if k != "deal" and v}
        table = nt.new(game, players, seed=seed, **options)
        if game == FRIENDS:
            table = table.play("hand " + " ".join(map(str, good_hand(seed))))
    say, levels = naming(Catalogue("en"), game, players), tuple(each.level for each in players)
    grip, heard = surface.restored("".join(save.kept[:1])), {}
    player = follow_friends if game == FRIENDS else follow_cyclic
    while (seat := table.to_move) is not None:
        view = table.view(seat)
        if level := levels[seat]:
            move = computer_move(view, level, luck, players[seat].style)
        elif [str(move) for move in view.legal_moves()] == ["pass"]:
            move = "pass"  # The page makes it, too soon for a tip to count as read.
        else:
            facts = {"story": (), "answer": None, "faces": {}, "tips": True, "grip": grip}
            scene = Scene(say=say, levels=levels, kind=Kind.TURN, view=view, seat=seat, **facts)
            said, move, grip = player(scene, chance)
            heard[len(table.moves)] = " ".join(said)
        table = table.play(move)
    return table.record(), heard


@cache
def first_games(game, way):
    games = [simulate(game, way, seed) for seed in range(GAMES_OF_A_KIND)]
    computer_move.cache_clear()
    return games


# The judge. For each rule that bore on the result: the moves made by the time it had to be known.


def moves_in(record):
    return [line for line in record.partition("\n\n")[2].splitlines() if line]


def judge_friends(record):
    """The person has the first seat. No round can end before they have passed."""
    first, second, *turns = moves_in(record)
    own = int("first: 2" in record)  # Their first turn.
    hands = [set(hand.split()[1:]) for hand in (first, second)]
    placed = [{m.split("@")[0] for m in turns[at::2] if "@" in m} for at in (own, 1 - own)]
    first_turn = 2 + own
    first_pass = first_turn + 2 * turns[own::2].index("pass")
    rules = {"two passes": first_pass}
    rules |= {"tie": first_pass} if len(placed[0]) == len(placed[1]) else {"most cards": first_turn}
    if placed[0] & hands[1] or placed[1] & hands[0]:
        rules["knocking out"] = first_turn + 2 * own  # Going second, they need neighbours first.
    if (hands[0] | hands[1]) - placed[0] - placed[1]:  # A card was left that fitted nowhere.
        rules["neighbours"] = first_turn + 2 * (1 - own)
    return rules


def judge_cyclic(record):
    """Any rule may decide it from the moment that a row is full."""
    cards, seat, laid_by, full_at, seen = {}, 0, {}, None, set()
    for count, (verb, *words) in enumerate(map(str.split, moves_in(record))):
        row = [f"{'SHCD'[seat]}{n}" for n in "123456"]
        if verb == "play":
            cards[row[int(words[1]) - 1]] = words[0]
            laid_by[words[0]] = row[int(words[1]) - 1]
        elif verb == "swap":
            cards[words[0]], cards[words[1]] = cards[words[1]], cards[words[0]]
        if is_full := all(slot in cards for slot in row):
            full_at = full_at or count
        moved = verb in ("play", "swap")
        # A turn with a full row has a move and a decision, in either order.
        seen.add(moved)
        if not is_full or len(seen) == 2:
            seat, seen = (seat + 1) % 4, set()
    number = "".join(cards[slot][0] for slot in row).replace("A", "1")
    assert verb == "declare" and number in "142857" * 2
    rules = {"the number", "declaring", "face down"}
    rules |= {"any start"} if number != "142857" else set()
    rules |= {"any suit"} if len({cards[slot][1] for slot in row}) > 1 else set()
    rules |= {"swapping"} if any(laid_by[cards[slot]] != slot for slot in row) else set()
    return dict.fromkeys(rules, full_at)


JUDGES = {FRIENDS: judge_friends, "cyclic": judge_cyclic}


def untaught(game, record, heard):
    return {
        rule
        for rule, by in JUDGES[game](record).items()
        if not any(re.search(TAUGHT_BY[game][rule], heard[at]) for at in heard if at <= by)
    }


@pytest.mark.parametrize(("game", "way"), KINDS)
def test_no_rule_decides_a_first_game_before_it_was_taught(game, way):
    games = first_games(game, way)
    assert len({record for record, _ in games}) > GAMES_OF_A_KIND / 2
    for record, heard in games:
        assert not untaught(game, record, heard), record


@pytest.mark.parametrize(("game", "way"), KINDS)
def test_the_judge_misses_any_tip_that_is_taken_out(game, way):
    for rule, words in TAUGHT_BY[game].items():
        assert any(
            untaught(game, record, {at: re.sub(words, "", said) for at, said in heard.items()})
            == {rule}
            for record, heard in first_games(game, way)
        ), rule


def came_up(game, record):
    """A round cannot be won both ways, so either stands for how it is won."""
    rules = set(JUDGES[game](record))
    return rules | {"tie", "most cards"} if game == FRIENDS else rules


@pytest.mark.parametrize("game", JUDGES)
def test_every_rule_comes_up_in_learn(game):
    games = first_games(game, "learn")
    assert all(came_up(game, record) == set(TAUGHT_BY[game]) for record, _ in games)
