"""What a table has on show: the one screen that its viewer may see, as a scene and as a drawing."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from numbertable.draw.naming import face_of
from numbertable.draw.nodes import Node
from numbertable.draw.scene import AnyScene, Flat, Reply, Scene, Story
from numbertable.engine.players import Player
from numbertable.engine.protocols import Move, Seat
from numbertable.engine.steps import Steps
from numbertable.flow.screen import LEADS_ON, Kind, Screen
from numbertable.flow.seating import people_at, seated
from numbertable.storage.people import FIRST
from numbertable.ui.page import Drawing
from numbertable.ui.tasks import patiently
from numbertable.words import game_name
from numbertable.words.names import is_usual

from . import draw, flat
from .advice import Advice
from .grips import Grips
from .pace import Pace
from .peeks import Peeks
from .reactions import reactions
from .source import Source

IN_DIALOG = 500  # Moves listed.
Records = dict[Seat, list[tuple[str, Seat]]]  # See `Scene.earlier`.
Answer = Callable[[Reply[Move, object]], None]


def _who(game: str, seat: Seat, player: Player) -> object:
    """None for a person with no name, who could be anybody."""
    if player.level:
        return "computer", player.style or player.level
    return None if is_usual(game, seat, player.name) else " ".join(player.name.casefold().split())


class Stage:
    def __init__(
        self, source: Source, grips: Grips, advice: Advice, pace: Pace, tap: Answer
    ) -> None:
        self._source, self._shell, self._tap = source, source.shell, tap
        self._grips, self._advice, self._pace = grips, advice, pace
        self.hidden = source.secret and source.shell.browser.hidden  # Its tab is out of sight.
        self._earlier: Records = {}
        self.peeks = Peeks(source)

    def screen(self) -> Screen:
        screen = self._source.screen()
        if self.hidden and screen.view.seat is not None:
            return Screen(Kind.COVERED, self._source.public_view(), near=screen.near)
        return screen

    def story(self, latest: int = IN_DIALOG, *, aid: bool = False) -> Story:
        source = self._source
        view = source.public_view() if self.hidden else source.story_view()
        unasked = save.unasked if (save := source.save()) else ()
        return source.surface.story(view, latest, aid=aid, unasked=unasked)

    def scene(self, moves: int = 0, faces: Mapping[Seat, Node] | None = None) -> AnyScene:
        """With that many of the latest moves in its story."""
        screen, source, advice = self.screen(), self._source, self._advice
        return Scene(
            say=source.say(),
            levels=tuple(player.level for player in source.players),
            kind=screen.kind,
            view=screen.view,
            seat=screen.seat,
            story=self.story(moves, aid=screen.aid) if moves else (),
            grip=self._grips[screen.view.seat],
            answer=self._tap,
            faces=faces or {},
            since=screen.since,
            near=screen.near,
            advised=advice.move or screen.marked,
            said=(advice.words if screen.kind is Kind.TURN else None) or screen.said,
            refusal=advice.refusal,
            tips=self._shell.settings["tips"] in source.tips and screen.kind is not Kind.OVER,
            aid=screen.aid,
            beat=self._pace.beat,
            flat=screen.flat and Flat(screen.flat == "face down", self._grips.lifted, self._lift),
            note=self._grips.note,
            earlier=self._earlier,
        )

    def _lift(self, place: int) -> None:
        self._tap(Reply(self._grips[None]))
        self._grips.lift(place)

    def at_pad(self, scene: AnyScene, seat: Seat) -> AnyScene:
        """A flat table's scene, as one seat has it under their hand."""
        assert scene.flat
        view, luck = self._source.sitting.view(seat), self._source.sitting.save.seed
        own = scene.flat._replace(luck=luck, looks=self.peeks.looks)

        def keep(reply: Reply[Move, object]) -> None:
            self._grips[seat] = reply.grip

        return replace(scene, view=view, flat=own, grip=self._grips[seat], answer=keep)

    def _edge(self, scene: AnyScene, seat: Seat) -> flat.Edge:
        source = self._source
        has_pad = scene.blind and not scene.levels[seat]
        peeking = has_pad and seat == self.peeks.seat
        cards = source.surface.holding(self.at_pad(scene, seat) if peeking else scene, seat)
        return flat.Edge(cards, len(source.sitting.pad_looks(seat)) if has_pad else None, peeking)

    def draw(self, *, typing: bool) -> Drawing:
        source, surface, settings = self._source, self._source.surface, self._shell.settings
        people = seated(save, self._shell.people) if (save := source.save()) else {}
        faces, remarks = reactions(surface, source.public_view(), source.players)
        scene = self.scene(1, {seat: face_of(who) for seat, who in people.items()} | faces)
        # A first game has enough to read.
        if remarks and source.secret and not scene.tips and settings["remarks"] == "on":
            scene = replace(scene, remarks=remarks)
        may_skip = scene.tips and "off" not in source.tips
        parts = surface.draw(scene)
        prompt = source.prompt(scene, parts)
        alert = scene.say.say(self._advice.alert(live=scene.live) or "")
        tools, seat = source.tools(scene, parts), scene.view.seat
        if scene.flat:
            edges = [self._edge(scene, each) for each in range(len(scene.levels))]
            node = flat.frame(scene, parts, prompt, edges, alert, tools)
            seat = self.peeks.seat if any(edge.peeking for edge in edges) else seat
        else:
            skip = may_skip and draw.skip_tips(scene.say, self._skip_tips)
            node = draw.frame(scene, parts, prompt, alert, tools, skip)
        if scene.live:
            focus = "#move" if typing else parts.focus
        else:
            focus = '[data-action="continue"]' if scene.kind in LEADS_ON else "#title"
        return Drawing(
            prompt.screen or scene.kind,
            node,
            title=scene.say.say(game_name(source.game)),
            seat=seat,
            focus=focus,
            insist=scene.kind in (*LEADS_ON, Kind.OVER),
            layout="table flat" if scene.flat else source.layout,
        )

    def _skip_tips(self) -> None:
        self._shell.settings["tips"] = "off"

    async def recall(self) -> None:
        """Once the table is on show, so that it opens as soon however many games are stored."""
        await self._shell.clock.painted()
        self._earlier = await patiently(self._finished_games())

    def _finished_games(self) -> Steps[Records]:
        """Those that this table's players have played. They have no secrets left."""
        game, players, found = self._source.game, self._source.players, Records()
        seats = {who: seat for seat, each in enumerate(players) if (who := _who(game, seat, each))}
        keys = {key: seat for seat, key in enumerate(self._shell.people.seated)}  # They sit first.
        here = set(keys) or {self._shell.people.playing}
        for entry in self._shell.shelf.entries():
            # Games from before there were people name only the first.
            met = here <= set(entry.people) or (entry.people == (FIRST,) and FIRST in here)
            own = met and entry.over and entry.whole and not entry.guest
            if own and (table := entry.set_up) and table.game == game:
                # Two people may share a name, so that counts only where nothing else is known.
                known = dict(zip(people_at(table), entry.people, strict=False))
                for sat, player in enumerate(table.players):
                    named = seats.get(_who(game, sat, player))
                    by_key = keys and len(entry.people) > 1 and sat in known
                    if (seat := keys.get(known[sat]) if by_key else named) is not None:
                        found.setdefault(seat, []).append((entry.record, sat))
                yield 0.0
        return found
