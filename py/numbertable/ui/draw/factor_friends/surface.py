"""Choosing a move in Factor Friends: pick a hand; then a card and a cell, or a pass."""

from collections.abc import Sequence

from numbertable.factor_friends.board import SEATS
from numbertable.factor_friends.moves import (
    CELL_NAMES,
    HAND_SIZE,
    PASS,
    Hand,
    Number,
    Pick,
    Place,
)
from numbertable.factor_friends.view import MatchView, RoundView
from numbertable.flow.screen import Kind
from numbertable.game import Move
from numbertable.ui.draw.controls import button
from numbertable.ui.draw.factor_friends import plates, story
from numbertable.ui.draw.factor_friends.grid import card, grid, player
from numbertable.ui.draw.factor_friends.picking import friends_of, picker, suggestion
from numbertable.ui.draw.hand import HandCard, hand
from numbertable.ui.draw.nodes import Child, Node, h, marks
from numbertable.ui.draw.surface import Choice, Flight, Parts, Scene, Sound, Surface
from numbertable.words import Phrase

MatchScene = Scene[MatchView]


def _latest_played(view: MatchView) -> RoundView:
    """The round that the latest move belongs to."""
    return (
        view.rounds[-2] if len(view.rounds) > 1 and not view.current.hands_picked else view.current
    )


def _last_hand(view: MatchView) -> Hand | None:
    return view.rounds[-2].picked[view.seat] if view.seat is not None and view.rounds[1:] else None


class FactorFriendsSurface(Surface[MatchView]):
    example = "6@b2"
    held: Number | None

    def clear(self) -> None:
        super().clear()
        self._draft: set[Number] = set()
        self._confirming = False

    def advise(self, move: Move) -> None:
        self.clear()
        self.advised = move
        if isinstance(move, Pick):
            self._draft = set(move.hand)
        elif isinstance(move, Place):
            self.held = move.number

    def tap(self, scene: MatchScene, target: list[str]) -> Choice | None:
        view = scene.view
        confirming, self._confirming = self._confirming, False
        match target:
            case ["pick", number]:
                self._toggle(int(number))
            case ["suggest"]:
                self._draft, self.held = set(suggestion()), None
            case ["same"]:
                self._draft, self.held = set(_last_hand(view) or ()), None
            case ["done"]:
                return Choice(Pick(tuple(sorted(self._draft))))
            case ["card", number]:
                self.held = None if self.held == int(number) else int(number)
            case ["cell", name] if self.held:
                return Choice(Place(self.held, CELL_NAMES.index(name)))
            case ["cell", _]:
                self.refusal = Phrase("ff.card-first")
            case ["pass"] if view.current.board.placements(view.hand):
                self._confirming, self.held = True, None
            case ["pass"]:
                return Choice(PASS)
            case ["pass", "anyway"] if confirming:
                return Choice(PASS)
            case ["pass", "always"]:
                return Choice(PASS, keep_passing=True)
            case ["cancel"]:
                self.held = None
        return None

    def _toggle(self, number: Number) -> None:
        if number not in self._draft and len(self._draft) == HAND_SIZE:
            self.refusal = Phrase("ff.pick.full")
        else:
            self._draft ^= {number}
            self.held = number if number in self._draft else None

    def draw(self, scene: MatchScene) -> Parts:
        view, say, live = scene.view, scene.say, scene.kind is Kind.TURN
        looking_back = scene.kind in (Kind.SUMMARY, Kind.REPLAY)
        round_ = _latest_played(view) if looking_back else view.current
        if live and round_.picking:
            return self._picking(scene)
        blamed = self.refusal.data.values() if live and self.refusal else ()
        advised = self.advised.cell if live and isinstance(self.advised, Place) else None
        held = self.held if live else None
        cells = grid(say, round_.board, live=live, held=held, advised=advised, blamed=list(blamed))
        title, detail, actions = self._turn(scene) if live else (*self._news(scene, round_), None)
        tray = plates.final_score(scene, round_.board) if round_.board.over else self._hand(scene)
        return Parts(title, detail, self._top(scene, round_, cells), tray, actions)

    def _top(self, scene: MatchScene, round_: RoundView, middle: Node) -> Child:
        view = scene.view
        number = len(view.rounds) - (round_ is not view.current)
        caption = scene.say("ff.round", round=number, rounds=view.options.rounds)
        seats = (plates.plate(scene, round_, seat) for seat in SEATS)
        return h("div.plates", h("p.caption", caption), seats), h("div.space", middle)

    def _picking(self, scene: MatchScene) -> Parts:
        view, say, seat = scene.view, scene.say, scene.view.seat
        assert seat is not None
        if self.held and self.held > 1:
            detail = say("ff.pick.friends", number=self.held, friends=friends_of(self.held))
        elif self.held:
            detail = say("ff.pick.one")
        else:
            detail = say("ff.pick.how", player=player(view.current.board.starter))
        missing = HAND_SIZE - len(self._draft)
        picked = (h("span.held", card(n, seat), key=n) for n in sorted(self._draft))
        gaps = (h("span.held.gap") for _ in range(missing))
        done = say("ff.pick.more", count=missing) if missing else say("ff.pick.done")
        actions = (
            button(say("ff.pick.suggest"), "tap", "suggest"),
            button(say("ff.pick.same"), "tap", "same") if _last_hand(view) else None,
            button(done, "tap", "done", primary=True, off=bool(missing)),
        )
        return Parts(
            say("ff.pick.title", player=player(seat)),
            detail,
            self._top(scene, view.current, picker(say, seat, self._draft, self.held)),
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
                str(number),
                card(number, seat),
                str(number) if number in fitting else scene.say("ff.stuck", number=number),
                marks(stuck=number not in fitting),
            )
            for number in view.hand
        )
        return hand(scene, cards, self.held)

    def _turn(self, scene: MatchScene) -> tuple[str, str, Child]:
        say, board = scene.say, scene.view.current.board
        places = board.placements(scene.view.hand)
        ends = board.turns[-1:] == (PASS,)
        if self._confirming:
            back = button(say("ff.pass.no"), "tap", "cancel", key="pass")
            sure = button(say("ff.pass.yes"), "tap", "pass anyway", primary=True)
            return (
                say("ff.pass.title"),
                say("ff.pass.ends" if ends else "ff.pass.risk"),
                (back, sure),
            )
        if not places:
            always = not ends and button(say("ff.pass.always"), "tap", "pass always")
            once = button(
                say("ff.pass"), "tap", "pass", primary=True, key="pass", data_shortcut="p"
            )
            return "", say("ff.nothing-fits"), (always, once)
        if self.held:
            count = sum(place.number == self.held for place in places)
            detail = say("ff.goes" if count else "ff.stuck", number=self.held, count=count)
        elif ends:
            detail = say("ff.other-passed", player=player(1 - board.to_move))
        else:
            detail = say("ff.choose" if board.turns else "ff.open")
        passing = button(
            say("ff.pass"),
            "tap",
            "pass",
            primary=self.advised == PASS,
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
            return say("ff.end.title", player=winner, round=number), why
        return "", " ".join(say.say(phrase) for _, phrase in story.story(view, 1))

    def story(
        self, view: MatchView, latest: int, *, aid: bool = False
    ) -> Sequence[tuple[int, Phrase]]:
        return story.story(view, latest)

    def first_focus(self, scene: MatchScene) -> str:
        view = scene.view
        if view.current.picking:
            return ".choice"
        return ".hand button" if view.current.board.placements(view.hand) else '[data-arg="pass"]'

    def score_sheet(self, scene: MatchScene) -> Node | None:
        return plates.score_sheet(scene)

    def motion(self, view: MatchView) -> tuple[Sound | None, list[Flight]]:
        board = _latest_played(view).board
        if not board.turns:
            return "place", []
        turn = board.turns[-1]
        if not isinstance(turn, Place):
            return "flip" if board.over else "pass", []
        in_hand = f'.hand [data-arg="card {turn.number}"] .card'
        mover, other = (f".plate.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        # A card of that number in the tray is the mover's, or else the one to be discarded.
        own, theirs = (f"{in_hand}.owner-{seat}" for seat in (1 - board.to_move, board.to_move))
        return "place", [
            Flight(f'[data-arg="cell {CELL_NAMES[turn.cell]}"] .card', (own, f"{mover} .token")),
            Flight(f'{other} .discards [data-number="{turn.number}"]', (theirs, ".tray"), "late"),
        ]
