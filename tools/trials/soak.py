"""Use the built site at random: no error may come out, and no stored move may be lost.

Run it with the test tools: .venv/bin/python tools/trials/soak.py
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter, deque
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Page

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "py"))

import numbertable as nt
from numbertable.draw.surface import surface_of
from numbertable.engine.game import games
from numbertable.engine.players import Player
from numbertable.engine.records.links import write_link
from numbertable.features.by_link.saving import read_side
from numbertable.flow.seating import chosen_at_set_up
from numbertable.storage.numbers import GAME, NUMBER
from sitekit import chromium, site
from sitekit.host import Host

KEYS = (
    *("Tab", "Shift+Tab", "Enter", "Enter", "Space", "Escape", "Home", "End", "Backspace"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", *"uhmsper?/1<é"),
)
ADDRESSES = (
    *("#", "#games", "#games", "#puzzle", "#print", "#game/1", "#replay/2", "#nowhere"),
    *("#invite/factor-friends", "#turn=1.cut"),
    *(f"#{page}/{game}" for page in ("learn", "setup", "play", "ladder") for game in games()),
)
SIZES = ((360, 640), (390, 844), (844, 390), (1100, 700))
PATIENCE = 10  # Failures before it gives up.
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

# Pauses and the double-tap guard run 20 times as fast, or most steps would fall inside them.
PREPARE = """{
  window.numberTableTempo = 1 / 20;
  window.print = () => {};
  window.soak = { pressed: [], stored: {} };
  addEventListener("click", ({ target }) => {
    soak.pressed.push(target.closest("[data-action]")?.dataset.action);
  }, true);
}"""
INSPECT = """([prefix, numbers]) => {
  const [, page, number] = /^#(\\w*)\\/?(.*)/.exec(location.hash) ?? [];
  const root = document.documentElement;
  const games = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  const changed = games.filter(([key, text]) => soak.stored[key] !== text);
  soak.stored = Object.fromEntries(games);
  return {
    screen: root.dataset.screen,
    address: location.hash,
    key: page === "game" ? prefix + (localStorage[numbers + number] ?? number) : "",
    listed: document.querySelector(".side .moves li")?.value ?? 0,
    guided: Boolean(document.querySelector(".table.tips")),
    hands: Boolean(document.querySelector(".hand")),
    cards: Boolean(document.querySelector(".picker, .face:not(.remembered), .advised")),
    pressed: soak.pressed.splice(0),
    keys: games.map(([key]) => key).join(" "),
    changed: changed.map(([key, text]) => `${key} ${text}`).join("\\n"),
  };
}"""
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
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Broken(Exception):
    """A promise that the page did not keep."""


def random_table(chance: Random) -> nt.Table:
    """Either game, with any mix of players, at any stage."""
    game = games()[chance.choice(list(games()))]
    players = [Player("", chance.choice([None, None, "easy"])) for _ in range(game.seats)]
    options = {each.key: chance.choice(each.values[:3]) for each in chosen_at_set_up(game.name)}
    if options.get("hands") == "open":
        options["discards"] = "open"
    aids = {key: chance.choice(["on", "off"]) for key in ("hints", "memory-aid")}
    table = nt.new(game.name, players, seed=chance.getrandbits(30), **options, **aids)
    for _ in range(chance.choice([0, 5, 15, 30, 45, 200])):
        if table.to_move is not None:
            table = table.play(nt.choose(table.view(table.to_move), "easy", 1))
    return table


class Soak:
    def __init__(self, page: Page, faults: list[str], seed: int) -> None:
        self._page, self._faults, self._chance = page, faults, Random(seed)
        self._input = page.context.new_cdp_session(page)
        self._game: str | None = None  # The key of the one on show.
        self.records: dict[str, str] = {}
        self._played: dict[str, list[str]] = {}
        self._told: dict[str, int] = {}
        self.latest: deque[str] = deque(maxlen=15)
        self.steps: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self.pages: Counter[str] = Counter()
        self.moves = 0

    def step(self) -> None:
        (kind,) = self._chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.steps[kind] += 1
        self.latest.append(kind)
        self._do(kind)
        self._check()

    def recover(self) -> None:
        """Start again from home, so that one run can find several faults."""
        self._page.evaluate("history.replaceState(null, '', '#')")
        self._do("reload")
        self._faults.clear()
        self.records.clear()
        self._played.clear()

    def _note(self, detail: object) -> None:
        self.latest[-1] += f" {str(detail)[:200]}"

    def _do(self, kind: str) -> None:
        page, chance = self._page, self._chance
        match kind:
            case "tap" | "double tap":
                place = self._aim()
                for count in range(1, 2 if kind == "tap" else 3):
                    self._mouse("mousePressed", place, count)
                    self._mouse("mouseReleased", place, count)
            case "drag":
                self._mouse("mousePressed", self._aim())
                self._mouse("mouseMoved", place := self._aim())
                self._mouse("mouseReleased", place)
            case "key":
                self._note(key := chance.choice(KEYS))
                page.keyboard.type(key) if len(key) == 1 else page.keyboard.press(key)
            case "typing":
                self._type()
            case "back" | "forward":
                self._game = None  # The address may leave the game and return between two checks.
                page.evaluate(f"navigation.canGo{kind.title()} && history.{kind}()")
            case "address" | "link":
                link = kind == "link" and write_link(random_table(chance))
                self._note(address := link or chance.choice(ADDRESSES))
                page.evaluate("(address) => { location.hash = address; }", address)
            case "hide":
                page.evaluate(HIDE, True)
                self._check()
                page.evaluate(HIDE, False)
            case "resize":
                width, height = chance.choice(SIZES)
                page.set_viewport_size({"width": width, "height": height})
            case "reload":
                page.reload(wait_until="domcontentloaded")
                chromium.wait_until_ready(page)

    def _aim(self) -> tuple[float, float]:
        x, y, target = self._page.evaluate(AIM, [self._chance.random(), list(LIKELY.items())])
        self._note(target)
        return x, y

    def _mouse(self, event: str, place: tuple[float, float], count: int = 1) -> None:
        where = {"x": place[0], "y": place[1], "button": "left", "clickCount": count}
        self._input.send("Input.dispatchMouseEvent", {"type": event, **where})

    def _type(self) -> None:
        """A legal move or a stored record, into whichever field is there, and then Enter."""
        text = self._chance.choice(["pass", "6@b2", "<b>", *list(self.records.values())[-3:]])
        if self._game in self.records and (
            legal := nt.load(self.records[self._game]).legal_moves()
        ):
            text = str(self._chance.choice(legal))
        self._note(repr(text))
        focus = "document.querySelector('#pasted, #move, [name^=name]')"
        if self._page.evaluate(f"{focus}?.focus() ?? document.activeElement === {focus}"):
            self._page.keyboard.insert_text(text)
        self._page.keyboard.press("Enter")

    def _check(self) -> None:
        now = self._page.evaluate(INSPECT, [GAME, NUMBER])
        screen, address = now["screen"], now["address"]
        self.screens[screen] += 1
        self.pages[address.partition("/")[0].partition("=")[0] or "#"] += 1
        self.latest[-1] += f" -> {screen} {address[:40]}"
        if self._faults or screen == "fault":
            raise Broken("\n".join(self._faults) or "the fault screen is up")
        self._check_storage(now)
        in_the_open = "\nhands: open\n" in self.records.get(now["key"], "")
        private = now["cards"] or (now["hands"] and not in_the_open)
        if private and screen in ("handover", "covered", "home", "games", "setup"):
            raise Broken(f"a card is drawn on the {screen} screen")
        playing = address.startswith("#game/") and screen in ("handover", "turn", "look", "waiting")
        self._game = now["key"] if playing else None

    def _check_storage(self, now: dict[str, Any]) -> None:
        for key in self.records.keys() - now["keys"].split():
            if "purge-now" not in now["pressed"]:
                raise Broken(f"{key} is gone")
            del self.records[key], self._played[key]
        for line in now["changed"].splitlines():
            key, _, text = line.partition(" ")
            save = json.loads(text)
            before, after = self._played.get(key, []), moves_in(save)
            if after[: len(before)] != before and not {"undo", "agree"} & set(now["pressed"]):
                raise Broken(f"{key} lost moves: it had {before}, and has {after}")
            self.records[key], self._played[key] = save["record"], after
            self._told[key] = last_told(save)
            self.moves += max(0, len(after) - len(before))
        key = now["key"]
        # The page follows a new address a moment later, so that one is checked at the next step.
        settled = key == self._game and key in self.records and now["screen"] != "loading"
        if settled and not now["guided"] and now["listed"] != self._told[key]:
            raise Broken(f"the page shows {now['listed']} moves, which is not what {key} holds")


def moves_in(save: dict[str, Any]) -> list[str]:
    """A game by link has its moves in its letter, and not in its record."""
    if "post" in save:
        return [step.line.hex() for step in read_side(save["post"]).steps[1:]]
    return str(save["record"]).partition("\n\n")[2].splitlines()


def last_told(save: dict[str, Any]) -> int:
    """The number of the latest move that has a line in the log."""
    view = read_side(save["post"]).view() if "post" in save else nt.load(save["record"]).view(None)
    story = surface_of(view.game).story(view, 1)
    return story[-1][0] if story else 0


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())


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
        context.add_init_script(PREPARE)
        page = context.new_page()
        page.goto(host.url)
        chromium.wait_until_ready(page)
        soak, failures = Soak(page, faults, args.seed), 0
        for step in range(1, args.steps + 1):
            try:
                soak.step()
            except Broken as broken:
                print(*soak.latest, f"Failed at step {step}: {broken}\n", sep="\n", flush=True)
                failures += 1
                if failures == PATIENCE:
                    sys.exit(f"Stopped after {failures} failures.")
                soak.recover()
            if step % 500 == 0:
                print(f"{step} steps, {len(soak.records)} games, {soak.moves} moves", flush=True)
        tables = map(nt.load, soak.records.values())
        played = Counter(f"{t.game} {'finished' if t.to_move is None else 'open'}" for t in tables)
    print(f"Steps: {tally(soak.steps)}\nPages: {tally(soak.pages)}")
    print(f"Screens: {tally(soak.screens)}\nGames: {tally(played)}")
    if failures:
        sys.exit(f"{failures} of {args.steps} steps failed.")
    print(f"No error and no stored move lost, in {args.steps} steps that made {soak.moves} moves.")


if __name__ == "__main__":
    main()
