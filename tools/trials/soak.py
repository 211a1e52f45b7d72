"""Use the built site at random: no error may come out, and no stored move may be lost.

Run it with the test tools: .venv/bin/python tools/trials/soak.py
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter, deque
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Page

sys.path.extend(str(Path(__file__).parents[2] / folder) for folder in ("py", "tools", "tests"))

import numbertable as nt
from numbertable.draw.scene import surface_of
from numbertable.engine.game import games
from numbertable.engine.records.links import write_link
from numbertable.features.by_link.saving import read_side
from numbertable.storage.numbers import GAME, NUMBER
from sitekit import chromium, site
from sitekit.host import Host

driving, random_games = import_module("support.driving"), import_module("support.games")

KEYS = (
    *("Tab", "Shift+Tab", "Enter", "Enter", "Space", "Escape", "Home", "End", "Backspace"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", *"uhmsper?/1<é"),
)
ADDRESSES = (
    *("#", "#games", "#games", "#puzzle", "#print", "#game/1", "#replay/2", "#nowhere"),
    *("#invite/factor-friends", "#turn=1.cut", "#people"),
    *(f"#{page}/{game}" for page in ("learn", "setup", "play", "ladder") for game in games()),
)
SIZES = ((360, 640), (390, 844), (844, 390), (1100, 700))
WEIGHTS = {
    "tap": 640,
    "double tap": 20,
    "drag": 20,
    "key": 130,
    "typing": 140,
    "back": 12,
    "forward": 6,
    "address": 14,
    "link": 15,
    "hide": 6,
    "resize": 3,
    "reload": 5,
}
# How much likelier than any other control each of these is to be tapped, so that games get played.
LIKELY = {
    "[data-action=continue], [data-arg=done], [type=submit]": 100,
    ".fits, .advised, [data-arg=suggest], [data-arg^=pass], [data-arg=end]": 25,
    "[data-closes], [data-action=rematch], a[href^='#game/'], a[href^='#setup']": 25,
    ".hand button, .slot:has(.card), .actions button, .actions a": 8,
    "#page *, dialog *": 2,
    ".bar *": 0.5,
}

PREPARE = """{
  window.print = () => {};
  window.pressed = [];
  addEventListener("click", ({ target }) => {
    pressed.push(target.closest("[data-action]")?.dataset.action);
  }, true);
}"""
INSPECT = """() => ({
  screen: document.documentElement.dataset.screen,
  address: location.hash,
  listed: document.querySelector("dialog[open] .moves li")?.value,
  hands: Boolean(document.querySelector(".hand")),
  cards: Boolean(document.querySelector(".picker, .face:not(.remembered), .advised")),
  pressed: pressed.splice(0),
  stored: JSON.stringify(localStorage),
})"""
AIM = """([luck, likely]) => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = "button, a[href^='#'], input:not([type=file]), select, textarea, summary";
  const all = [...scope.querySelectorAll(controls)].filter((each) => each.checkVisibility());
  const weigh = (each) => each.matches("[aria-disabled]") ? 0.3
    : likely.find(([selector]) => each.matches(selector))?.[1] ?? 1;
  const weights = all.map(weigh);
  let left = luck * weights.reduce((sum, weight) => sum + weight, 0);
  const target = all.find((_, index) => (left -= weights[index]) < 0) ?? document.body;
  if (target.matches("select")) {  // Its list is the browser's own, out of the mouse's reach.
    target.selectedIndex = Math.floor(luck * 1000) % target.length;
    target.dispatchEvent(new Event("input", { bubbles: true }));
    return [0, 0, target.name];
  }
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2, target.cloneNode().outerHTML.slice(0, 150)];
}"""


def random_link(chance: Random) -> str:
    """To either game, with any mix of players, at any stage."""
    game = games()[chance.choice(list(games()))]
    players = [nt.Player("", chance.choice([None, None, "easy"])) for _ in range(game.seats)]
    aids = {key: chance.choice(["on", "off"]) for key in ("hints", "memory-aid")}
    moves = chance.choice([0, 5, 15, 30, 45, 200])
    return write_link(random_games.random_game(game.name, chance, players, moves, **aids)[-1])


def moves_in(text: str) -> list[str]:
    """A game by link has its moves in its letter, and not in its record."""
    if "post" in (save := json.loads(text)):
        return [step.line.hex() for step in read_side(save["post"]).steps[1:]]
    return str(save["record"]).partition("\n\n")[2].splitlines()


def last_told(text: str) -> int:
    """The number of the latest move that has a line in the list of moves."""
    save = json.loads(text)
    view = read_side(save["post"]).view() if "post" in save else nt.load(save["record"]).view(None)
    story = surface_of(view.game).story(view, 1)
    return story[-1][0] if story else 0


class Soak:
    def __init__(self, page: Page, faults: list[str], seed: int) -> None:
        self._page, self._faults, self._chance = page, faults, Random(seed)
        self._user = driving.User(page)
        self._playing = ""  # The key of the game on show.
        self._saves: dict[str, str] = {}
        self.latest: deque[object] = deque(maxlen=50)
        self.screens: Counter[str] = Counter()

    def step(self) -> None:
        page, chance = self._page, self._chance
        (kind,) = chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.latest.append(kind)
        match kind:
            case "tap" | "double tap":
                page.mouse.click(*self._aim(), click_count=1 if kind == "tap" else 2)
            case "drag":
                for button in (page.mouse.down, page.mouse.up):
                    page.mouse.move(*self._aim())
                    button()
            case "key":
                self.latest.append(key := chance.choice(KEYS))
                page.keyboard.type(key) if len(key) == 1 else page.keyboard.press(key)
            case "typing":
                self._type()
            case "back" | "forward":
                self._playing = ""  # The address may leave the game and return between two checks.
                page.evaluate(f"navigation.canGo{kind.title()} && history.{kind}()")
            case "address" | "link":
                address = random_link(chance) if kind == "link" else chance.choice(ADDRESSES)
                page.evaluate("(address) => { location.hash = address; }", address)
            case "hide":
                self._user.set_hidden(True)
                self._check()
                self._user.set_hidden(False)
            case "resize":
                width, height = chance.choice(SIZES)
                page.set_viewport_size({"width": width, "height": height})
            case "reload":
                self._user.reload()
        self._check()

    def _aim(self) -> tuple[float, float]:
        x, y, target = self._page.evaluate(AIM, [self._chance.random(), list(LIKELY.items())])
        self.latest.append(target)
        return x, y

    def _type(self) -> None:
        """A legal move or a stored record, into whichever field is there, and then Enter."""
        records = {key: json.loads(text)["record"] for key, text in self._saves.items()}
        legal = nt.load(records[self._playing]).legal_moves() if self._playing in records else ()
        text = str(self._chance.choice(legal or ["pass", "6@b2", "<b>", *[*records.values()][-3:]]))
        self.latest.append(repr(text))
        focus = "document.querySelector('#pasted, #move, [name^=name]')"
        if self._page.evaluate(f"{focus}?.focus() ?? document.activeElement === {focus}"):
            self._page.keyboard.insert_text(text)
        self._page.keyboard.press("Enter")

    def _check(self) -> None:
        now: dict[str, Any] = self._page.evaluate(INSPECT)
        screen, address, stored = now["screen"], now["address"], json.loads(now["stored"])
        self.screens[screen] += 1
        self.latest.append(f"-> {screen} {address[:200]}")
        assert not self._faults and screen != "fault", self._faults
        self._check_saves({key: stored[key] for key in stored if key.startswith(GAME)}, now)
        number = address.split("/")[1] if address.startswith("#game/") else ""
        key = GAME + stored.get(NUMBER + number, number)
        save = self._saves.get(key, "")
        if now["cards"] or (now["hands"] and "hands: open" not in save):
            assert screen not in ("handover", "covered", "home", "games", "setup"), "a card shows"
        # The page follows a new address a moment later, so that one is checked at the next step.
        if save and key == self._playing and screen != "loading" and now["listed"]:
            assert now["listed"] == last_told(save), f"the moves listed are not those of {key}"
        self._playing = key if screen in ("handover", "turn", "look", "waiting") else ""

    def _check_saves(self, saves: dict[str, str], now: dict[str, Any]) -> None:
        for key, before in self._saves.items():
            if key not in saves:
                assert "purge-now" in now["pressed"], f"{key} is gone"
            elif saves[key] != before and not {"undo", "agree"} & set(now["pressed"]):
                had, has = moves_in(before), moves_in(saves[key])
                assert has[: len(had)] == had, f"{key} lost moves: it had {had}, and has {has}"
        self._saves = saves


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with Host(site.make_site(site.read_inputs())) as host, chromium.launch() as browser:
        context = browser.new_context(
            viewport={"width": 390, "height": 844}, accept_downloads=False
        )
        faults = chromium.watch_for_faults(context, host.origin)
        # With the usual pauses and double-tap guard, most steps would fall inside them.
        context.add_init_script(driving.SHORT_PAUSES + PREPARE)
        page = context.new_page()
        page.goto(host.url)
        chromium.wait_until_ready(page)
        soak = Soak(page, faults, args.seed)
        try:
            for _ in range(args.steps):
                soak.step()
        except AssertionError:
            print("The last steps:", *soak.latest, sep="\n")
            raise
    print(f"No error and no stored move lost. Screens seen: {dict(soak.screens.most_common())}")


if __name__ == "__main__":
    main()
