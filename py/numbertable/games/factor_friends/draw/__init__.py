"""The table top of Factor Friends."""

from numbertable.draw.controls import button
from numbertable.draw.hand import HandCard, hand
from numbertable.draw.nodes import Child, Node, h, marks
from numbertable.draw.surface import Flight, Parts, Sound, Story, Surface
from numbertable.flow.screen import Kind

from ..rules import CELL_NAMES, HAND_SIZE, PASS, SEATS, Hand, Move, Pick, Place, friends_of
from ..view import MatchView, RoundView
from . import plates, story, taps
from .grid import card, grid, player
from .picking import picker
from .taps import Grip, MatchScene


def _latest_played(view: MatchView) -> RoundView:
    """The round that the latest move belongs to."""
    return view.rounds[-2] if view.between_rounds else view.current


def _last_hand(view: MatchView) -> Hand | None:
    return view.rounds[-2].picked[view.seat] if view.seat is not None and view.rounds[1:] else None


class MatchSurface(Surface[MatchView, Move, Grip]):
    empty = Grip()
    example = "6@b2"
    shortcuts = ("factor-friends.keys.pass",)

    def let_go(self, grip: Grip) -> Grip:
        return Grip(draft=grip.draft)

    def advise(self, grip: Grip, move: Move) -> Grip:
        if isinstance(move, Pick):
            return Grip(draft=frozenset(move.hand))
        return Grip(move.number if isinstance(move, Place) else None)

    def draw(self, scene: MatchScene) -> Parts:
        view, live = scene.view, scene.live
        looking_back = scene.kind in (Kind.SUMMARY, Kind.REPLAY)
        round_ = _latest_played(view) if looking_back else view.current
        if live and round_.picking:
            return self._picking(scene)
        cells = grid(scene, round_.board)
        title, detail, actions = self._turn(scene) if live else (*self._news(scene, round_), None)
        tray = plates.final_score(scene, round_.board) if round_.board.over else self._hand(scene)
        return Parts(title, detail, self._top(scene, round_, cells), tray, actions)

    def _top(self, scene: MatchScene, round_: RoundView, middle: Node) -> Child:
        view = scene.view
        number = len(view.rounds) - (round_ is not view.current)
        caption = scene.say("factor-friends.table.round", round=number, rounds=view.options.rounds)
        seats = (plates.plate(scene, round_, seat) for seat in SEATS)
        return h("div.plates", h("p.caption", caption), seats), h("div.space", middle)

    def _picking(self, scene: MatchScene) -> Parts:
        view, say, seat = scene.view, scene.say, scene.view.seat
        assert seat is not None
        if scene.grip.held and scene.grip.held > 1:
            detail = say(
                "factor-friends.pick.friends",
                number=scene.grip.held,
                friends=friends_of(scene.grip.held),
            )
        elif scene.grip.held:
            detail = say("factor-friends.pick.one")
        else:
            detail = say("factor-friends.pick.how", player=player(view.current.board.starter))
        missing = HAND_SIZE - len(scene.grip.draft)
        picked = (h("span.held", card(n, seat), key=n) for n in sorted(scene.grip.draft))
        gaps = (h("span.held.gap") for _ in range(missing))
        done = (
            say("factor-friends.pick.more", count=missing)
            if missing
            else say("factor-friends.pick.done")
        )
        last = _last_hand(view)
        actions = (
            button(say("factor-friends.pick.suggest"), scene.tap("suggest", taps.suggest)),
            button(say("factor-friends.pick.same"), scene.tap("same", taps.draft_hand, last))
            if last
            else None,
            button(done, scene.tap("done", taps.pick), primary=True, off=bool(missing)),
        )
        return Parts(
            say("factor-friends.pick.title", player=player(seat)),
            detail,
            self._top(scene, view.current, picker(scene, seat)),
            h("div.hand", picked, gaps, key="draft"),
            actions,
        )

    def _hand(self, scene: MatchScene) -> Node | None:
        view, seat = scene.view, scene.view.seat
        if seat is None or not view.hand:
            return None
        fitting = {place.number for place in view.current.board.placements(view.hand)}
        cards = (
            HandCard(
                card(number, seat),
                scene.tap(f"card {number}", taps.take, number),
                number == scene.grip.held,
                str(number)
                if number in fitting
                else scene.say("factor-friends.table.stuck", number=number),
                marks(stuck=number not in fitting),
            )
            for number in view.hand
        )
        return hand(scene, cards)

    def _turn(self, scene: MatchScene) -> tuple[str, str, Child]:
        say, board = scene.say, scene.view.current.board
        places = board.placements(scene.view.hand)
        ends = board.turns[-1:] == (PASS,)
        if scene.grip.confirming:
            back = button(
                say("factor-friends.pass.no"), scene.tap("cancel", taps.keep_playing), key="pass"
            )
            sure = button(
                say("factor-friends.pass.yes"), scene.tap("pass anyway", taps.pass_), primary=True
            )
            return (
                say("factor-friends.pass.title"),
                say("factor-friends.pass.ends" if ends else "factor-friends.pass.risk"),
                (back, sure),
            )
        if not places:
            always = not ends and button(
                say("factor-friends.pass.always"),
                scene.tap("pass always", taps.pass_, standing=True),
            )
            once = button(
                say("factor-friends.pass.button"),
                scene.tap("pass", taps.pass_),
                primary=True,
                key="pass",
                data_shortcut="p",
            )
            return "", say("factor-friends.table.nothing-fits"), (always, once)
        if scene.grip.held:
            count = sum(place.number == scene.grip.held for place in places)
            detail = say(
                "factor-friends.table.goes" if count else "factor-friends.table.stuck",
                number=scene.grip.held,
                count=count,
            )
        elif ends:
            detail = say("factor-friends.table.other-passed", player=player(1 - board.to_move))
        else:
            detail = say(
                "factor-friends.table.choose" if board.turns else "factor-friends.table.open"
            )
        passing = button(
            say("factor-friends.pass.button"),
            scene.tap("pass", taps.ask_about_passing),
            primary=scene.advised == PASS,
            off=not board.turns,
            key="pass",
            data_shortcut="p",
        )
        return "", detail, passing

    def _news(self, scene: MatchScene, round_: RoundView) -> tuple[str, str]:
        say, view = scene.say, scene.view
        if view.to_move is None:
            title, detail = story.match_result(view)
            return say.say(title), say.say(detail)
        if round_.board.over:
            winner, number = player(round_.board.leader), len(view.rounds) - 1
            why = say.say(story.why_round_ended(round_.board))
            return say("factor-friends.end.title", player=winner, round=number), why
        return "", " ".join(say.say(phrase) for _, phrase in story.story(view, 1))

    def story(self, view: MatchView, latest: int, *, aid: bool = False) -> Story:
        return story.story(view, latest)

    def first_focus(self, view: MatchView) -> str:
        if view.current.picking:
            return ".choice"
        return ".hand button" if view.current.board.placements(view.hand) else '[data-arg="pass"]'

    def score_sheet(self, scene: MatchScene) -> Node | None:
        return plates.score_sheet(scene)

    def motion(self, view: MatchView) -> tuple[Sound | None, list[Flight]]:
        board = _latest_played(view).board
        if not board.turns:
            return "tick", []
        turn = board.turns[-1]
        if not isinstance(turn, Place):
            return "flip" if board.over else "knock", []
        in_hand = f'.hand [data-arg="card {turn.number}"] .card'
        mover, other = (f".plate.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        # A card of that number in the tray is the mover's, or else the one to be discarded.
        own, theirs = (f"{in_hand}.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        return "tick", [
            Flight(f'[data-arg="cell {CELL_NAMES[turn.cell]}"] .card', (own, f"{mover} .token")),
            Flight(f'{other} .discards [data-number="{turn.number}"]', (theirs, ".tray"), "late"),
        ]


SURFACE = MatchSurface()
