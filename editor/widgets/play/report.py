"""What happened in a run, in words."""

from collections import Counter
from dataclasses import dataclass

from editor.painting.play.hud import readout
from runtime.engine.events import EventKind
from runtime.engine.numbers.units import MILLI, TICKS_PER_SECOND, clock
from runtime.engine.replay import Replay
from runtime.engine.world import World
from runtime.errors import quoted
from runtime.i18n import mark, tr, trn
from runtime.levels.vocabulary import Outcome, Pilot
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


def ending_title(outcome: Outcome | None, needs_exit: bool) -> str:
    is_kill = outcome is Outcome.CLEARED and not needs_exit
    return tr("Boss defeated") if is_kill else tr(ENDINGS[outcome].title)


def fine_clock(tick: int) -> str:
    return f"{clock(tick)}.{tick % TICKS_PER_SECOND * 100 // TICKS_PER_SECOND:02}"


def pilot_text(replay: Replay) -> str:
    if replay.pilot is not Pilot.BOT:
        return ""
    skills = {"novice": tr("novice"), "regular": tr("regular"), "expert": tr("expert")}
    if replay.bot in skills:
        return tr("Bot pilot ({skill})", skill=skills[replay.bot])
    return tr("Bot pilot")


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
        self.phase = 0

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
            elif event.kind is EventKind.PHASE:
                self.phase = event.amount

    def report(self, session: DungeonSession) -> Report:
        outcome = session.outcome or Outcome.TIMEOUT
        if not session.stage.needs_exit and session.stage.waves:
            return self._boss_report(session, outcome)
        waves = len(session.stage.waves)
        figures = (
            (tr("Time"), clock(session.world.tick)),
            (tr("Groups"), tr("{done} of {total}", done=session.wave, total=waves)),
            (tr("Kills"), str(self.kills)),
            (tr("Damage taken"), _points(self.damage.total())),
        )
        return Report(outcome, tr(ENDINGS[outcome].title), " ".join(self._story(session)), figures)

    def _boss_report(self, session: DungeonSession, outcome: Outcome) -> Report:
        first = session.stage.waves[0].arrivals[0].spec.phase
        phases, has_won = len(first.later) + 1 if first else 1, outcome is Outcome.CLEARED
        figures = [(tr("Time to kill") if has_won else tr("Time"), clock(session.world.tick))]
        if phases > 1:
            figures.append(
                (tr("Phase"), tr("{done} of {total}", done=self.phase + 1, total=phases))
            )
        figures.append((tr("Damage taken"), _points(self.damage.total())))
        title = ending_title(outcome, needs_exit=False)
        return Report(outcome, title, " ".join(self._story(session)), tuple(figures))

    def _story(self, session: DungeonSession) -> list[str]:
        world, story = session.world, []
        if self.killer is not None:
            story.append(tr("Killed by {name}.", name=quoted(world.specs[self.killer].name)))
        if session.outcome is not Outcome.CLEARED:
            story.append(_what_was_left(session))
        if self.damage:
            # By name, as each phase of a boss has a spec of its own.
            by_name: Counter[str] = Counter()
            for source, amount in self.damage.items():
                by_name[world.specs[source].name] += amount
            worst, lost = by_name.most_common(1)[0]
            if self.killer is None or worst != world.specs[self.killer].name:
                name = quoted(worst)
                story.append(tr("{name} did the most damage: {n}.", name=name, n=_points(lost)))
        elif session.outcome is Outcome.CLEARED:
            story.append(tr("The ship took no damage."))
        return story


def _what_was_left(session: DungeonSession) -> str:
    if not session.stage.needs_exit and (boss := readout.boss(session.world)):
        percent = -(-100 * boss.life // boss.spec.life)
        return tr("The boss had {percent}% of its life left.", percent=percent)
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
