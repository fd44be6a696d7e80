"""What happened in a run, in words."""

from collections import Counter
from dataclasses import dataclass

from runtime.engine.events import EventKind
from runtime.engine.units import MILLI, clock
from runtime.engine.world import World
from runtime.errors import quoted
from runtime.i18n import mark, tr, trn
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.session import DungeonSession


@dataclass(frozen=True)
class Ending:
    title: str
    glyph: str
    tone: str
    """A colour of the theme."""


ENDINGS = {
    Outcome.CLEARED: Ending(mark("Room cleared"), "flag-checkered", "success"),
    Outcome.DIED: Ending(mark("Ship destroyed"), "skull-outline", "error"),
    Outcome.TIMEOUT: Ending(mark("Time ran out"), "timer-sand-complete", "warning"),
    None: Ending(mark("The recording stops"), "stop", "muted"),
}


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    title: str
    story: str
    figures: tuple[tuple[str, str], ...]


class Tally:
    """Counts what the first ship does and suffers."""

    def __init__(self) -> None:
        self.kills = 0
        self.damage: Counter[int] = Counter()
        """Life lost, by the index of the spec that took it."""
        self.killer: int | None = None

    def count(self, world: World) -> None:
        """Call after each tick."""
        ship = world.players[0].id
        for event in world.events:
            if event.kind is EventKind.HIT and event.unit == ship:
                self.damage[event.source] += event.amount
            elif event.kind is EventKind.DEATH and event.unit == ship:
                self.killer = event.source
            elif event.kind is EventKind.DEATH:
                self.kills += 1

    def report(self, session: DungeonSession) -> Report:
        outcome = session.outcome or Outcome.TIMEOUT
        waves = len(session.stage.waves)
        figures = (
            (tr("Time"), clock(session.world.tick)),
            (tr("Groups"), tr("{done} of {total}", done=session.wave, total=waves)),
            (tr("Kills"), str(self.kills)),
            (tr("Damage taken"), _points(self.damage.total())),
        )
        return Report(outcome, tr(ENDINGS[outcome].title), " ".join(self._story(session)), figures)

    def _story(self, session: DungeonSession) -> list[str]:
        world, story = session.world, []
        if self.killer is not None:
            story.append(tr("Killed by {name}.", name=quoted(world.specs[self.killer].name)))
        if session.outcome is not Outcome.CLEARED:
            story.append(_what_was_left(session))
        if self.damage:
            source, lost = self.damage.most_common(1)[0]
            if source != self.killer:
                name = quoted(world.specs[source].name)
                story.append(tr("{name} did the most damage: {n}.", name=name, n=_points(lost)))
        elif session.outcome is Outcome.CLEARED:
            story.append(tr("The ship took no damage."))
        return story


def _what_was_left(session: DungeonSession) -> str:
    if session.exit_open:
        if not session.goals:
            return tr("Every group was beaten, but the room has no exit.")
        return tr("Every group was beaten; only the exit was left.")
    return trn(
        "{n} monster was left in group {group}.",
        "{n} monsters were left in group {group}.",
        len(session.world.monsters) + len(session.incoming),
        group=session.stage.waves[session.wave].index + 1,
    )


def _points(thousandths: int) -> str:
    return str(-(-thousandths // MILLI))
