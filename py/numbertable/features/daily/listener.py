"""The daily page's part in a game: it counts the turns of a day's deal, and notes its result."""

from numbertable.draw.controls import link
from numbertable.draw.scene import AnyScene
from numbertable.draw.surface import Parts, Prompt
from numbertable.engine.addresses import Route
from numbertable.features.play.device import DeviceSource
from numbertable.flow.screen import Kind
from numbertable.storage.save import Save

from .scoring import day_address, note_deal, turns_taken


class DealListener:
    def moved(self, game: DeviceSource, before: Save) -> None:
        if before.daily:
            note_deal(game.shell.achievements, before, game.sitting.save, game.shell.clock.now())

    def prompt(self, game: DeviceSource, scene: AnyScene, parts: Parts) -> Prompt | None:
        say, sitting, day = scene.say, game.sitting, game.sitting.save.daily
        if day and scene.live and not parts.title:
            turn = turns_taken(sitting.table, 0) + (not sitting.is_mid_turn)
            return Prompt(say("daily.turn", number=day, turn=turn))
        if not day or scene.kind is not Kind.OVER:
            return None
        won = sitting.table.winner == 0
        actions = (
            link(say("games.review"), Route.REVIEW.at(game.number)),
            link(say("daily.results"), day_address(day), primary=won),
            not won and link(say("daily.retry"), day_address(day, game.game), primary=True),
        )
        score = say("daily.scored", count=turns_taken(sitting.table, 0))
        if not game.shell.achievements.is_kept(day, game.game):
            score = f"{score} {say('daily.unsaved')}"
        return Prompt(detail=score if won else None, actions=actions)
