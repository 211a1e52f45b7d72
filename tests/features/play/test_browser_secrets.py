"""The document holds nothing that its viewer may not know, not even for one frame."""

import pytest

from numbertable.engine.table import rewound
from support.driving import FAST, QUICK
from support.games import GAMES, SEATS
from support.sittings import HANDS, cyclic, match, players
from support.tour import PHONE
from support.twins import twins
from support.using import CONTINUE

# A button's rest depends on the time since the last tap, so it is waited out.
EVERYTHING = """() => !document.querySelector("[data-resting]") && ({
  markup: document.documentElement.outerHTML,
  title: document.title,
  address: location.hash,
  announced: document.querySelector("#news").textContent,
  focus: document.activeElement.cloneNode().outerHTML,
  fields: [...document.querySelectorAll("input, textarea")].map((field) => field.value),
})"""
LEAK = """
from numbertable.flow.sitting import Sitting
from numbertable.engine.table import state_of

honest = Sitting.screen.fget
Sitting.screen = property(lambda s: honest(s)._replace(view=state_of(s.table).open_view())
                          if honest(s).kind == "handover" else honest(s))
"""
CARDS = ".hand, .held, .picker, .face, .catch-up, .advised, .fits"
# Notes who is shown what, after every change to the document and before every frame.
WATCH = f"""() => {{
  const root = document.documentElement;
  window.shown = [];
  const note = (added = []) => {{
    const holds = (node) => node.matches?.("{CARDS}") || node.querySelector?.("{CARDS}");
    const cards = [root, ...added].some(holds) ? " cards" : "";
    const now = `${{root.dataset.screen}} ${{root.dataset.seat ?? "-"}}${{cards}}`;
    if (shown.at(-1) !== now) shown.push(now);
  }};
  new MutationObserver((changes) => note(changes.flatMap((change) => [...change.addedNodes])))
    .observe(root, {{ subtree: true, childList: true, attributes: true }});
  const frame = () => (note(), requestAnimationFrame(frame));
  frame();
}}"""


def everything(user):
    return user.page.wait_for_function(EVERYTHING).json_value()


def seen_by(user, table, seat):
    """All that the page holds for a seat, from the move before its turn to that turn."""
    user.start_afresh()
    user.open(rewound(table, len(table.moves) - 1))
    user.reach_turn()
    user.type(table.moves[-1])
    pages = []
    while user.screen != "turn":
        user.sees(f"{CONTINUE}:not([aria-disabled])")
        if user.seat in (None, seat):
            pages.append(everything(user))
        user.proceed()
    assert (user.seat, user.table().moves) == (seat, table.moves)
    user.page.locator(".detail", has_text="swapped slots").wait_for(state="detached")  # Played out.
    return [*pages, everything(user)]


def seen_of_twins(user, game, seed):
    secret = {"hands": "secret"} if game == "factor-friends" else {}
    *pair, seat = twins(game, seed, to_move=True, players=players("p" * SEATS[game]), **secret)
    return [seen_by(user, table, seat) for table in pair]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_twin_games_give_the_same_page_title_address_and_announcements(user, game, seed):
    one, other = seen_of_twins(user, game, seed)
    assert one == other
    assert one[0]["announced"]


@pytest.mark.parametrize(
    ("before", "moves"),
    [(match("pp"), HANDS), (cyclic("pppp"), ("play AS 3", "play 8C 3"))],
    ids=GAMES,
)
def test_a_secret_move_looks_and_sounds_the_same_whichever_cards_it_used(user, before, moves):
    one, other = (seen_by(user, before.play(move), 1) for move in moves)
    assert one == other


def test_twin_games_show_up_a_leak_that_is_put_in_on_purpose(open_tab):
    user = open_tab(init_scripts=[QUICK])
    user.run_python(LEAK)
    for game in GAMES:
        one, other = seen_of_twins(user, game, 1)
        assert one[-1] == other[-1]
        assert one != other


def test_no_card_is_drawn_for_one_frame_while_the_device_changes_hands(open_tab):
    user = open_tab(init_scripts=[QUICK])
    user.page.evaluate(WATCH)
    user.open(match("pp", HANDS[0]))
    for move in (HANDS[1], "6@b2"):
        user.reach_turn()
        user.move(move)
    user.open(cyclic("ppcc", laid=1))
    user.reach_turn()
    user.tap("wheel")
    user.move("swap S1 H1")
    user.proceed()
    assert (user.text(".dial .first"), user.count(".tape")) == ("1", 0)
    user.reach_turn()
    user.go("#setup/cyclic")
    user.press("options")
    assert user.page.evaluate("shown") == [
        "home -",
        *("handover -", "turn 1 cards", "handover -", "turn 0 cards", "handover -"),
        *("turn 0 cards", "look 0 cards", "handover -", "look 1 cards", "turn 1 cards"),
        "setup -",
    ]


def test_a_double_tap_or_a_held_key_does_not_pass_the_privacy_screen(open_tab):
    user = open_tab(init_scripts=[FAST], phone=PHONE)
    page = user.page

    user.open(match("pp"))
    user.proceed()
    user.tap("suggest")
    page.evaluate("""() => {
      document.querySelector("[data-arg=done]").click();
      document.querySelector("[data-action=continue]").click();
    }""")
    assert user.screen == "handover"

    # However slow the second tap is, the browser counts it as part of the first.
    user.proceed()
    user.tap("suggest", "done")
    user.sees(f"{CONTINUE}:not([aria-disabled])")
    page.dispatch_event(CONTINUE, "click", {"detail": 2})
    assert user.screen == "handover"

    user.proceed()
    page.fill("input#move", "")
    page.keyboard.insert_text(str(user.table().legal_moves()[0]))
    page.keyboard.down("Enter")
    user.sees(f"{CONTINUE}:focus:not([aria-disabled])")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert user.screen == "handover"
    page.keyboard.press("Enter")
    assert (user.screen, user.seat) == ("turn", 1)


def test_a_look_is_stored_before_it_is_shown_and_comes_once_through_reloads(user):
    user.open(cyclic("ppcc", laid=1))
    user.proceed()
    user.page.evaluate("""() => {
      const set = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (text.includes("swap S1 H1")) window.peeks ??= document.querySelectorAll(".peek").length;
        set.call(this, key, text);
      };
    }""")
    user.move("swap S1 H1")
    assert (user.page.evaluate("peeks"), user.count(".peek")) == (0, 2)

    user.reload()
    assert (user.screen, user.count(CARDS)) == ("handover", 0)
    user.proceed()
    assert (user.screen, user.seat, user.count(".peek")) == ("look", 0, 2)
    user.reach_turn()
    user.reload()
    assert (user.screen, user.count(CARDS)) == ("handover", 0)
    user.proceed()
    assert (user.screen, user.seat, user.count(".rows .face, .catch-up")) == ("turn", 1, 0)


@pytest.mark.parametrize(("seats", "cover"), [("pp", "handover"), ("pc", "covered")])
def test_a_hidden_tab_is_covered_hint_and_all_and_a_half_picked_hand_waits(user, seats, cover):
    user.open(match(seats, *HANDS, "6@b2", "3@b3", hints="on", assisted="yes"))
    user.reach_turn()
    user.press("hint")
    user.sees(".advised")
    user.set_hidden(True)
    assert (user.screen, user.seat, user.count(CARDS)) == (cover, None, 0)
    assert user.text("#prompt .alert") == ""
    user.set_hidden(False)
    assert user.screen == ("turn" if cover == "covered" else "handover")

    user.open(match(seats))
    user.reach_turn()
    user.tap("pick 7")
    user.set_hidden(True)
    assert user.count(CARDS) == 0
    user.set_hidden(False)
    user.reach_turn()
    assert user.text(".hand .card") == "7" and user.count(".hand .card") == 1


def test_a_hint_that_is_on_its_way_does_not_land_on_the_privacy_screen(user):
    user.open(match("pp", *HANDS, "6@b2", hints="on"))
    user.proceed()
    user.page.evaluate("""() => {
      document.querySelector("[data-action=hint]").click();
      dispatchEvent(new Event("pagehide"));
      dispatchEvent(new Event("pageshow"));
    }""")
    user.proceed()
    assert (user.count(".advised"), user.text("#prompt .alert")) == (0, "")
    assert user.table().options["assisted"] == "no"


@pytest.mark.parametrize("game", GAMES)
def test_home_the_list_of_games_and_the_export_dialog_hold_no_card(user, game):
    pages = []
    for table in twins(game, 1, None, players=players("p" * SEATS[game]))[:2]:
        user.start_afresh()
        user.open(table)
        user.go("#")
        home = everything(user)
        user.go("#games")
        user.press("export", 1)
        pages.append((home, everything(user)))
    assert pages[0] == pages[1]
