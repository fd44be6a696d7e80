"""A rating in words for people, and as plain data for scripts."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from runtime.analysis.rating.exploits import Culprit, Exploits
from runtime.analysis.rating.results import Ladder, Rating
from runtime.engine import is_compiled
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.engine.replay import Replay
from runtime.i18n import tr, trn
from runtime.levels.edit.groups import group_title
from runtime.levels.fields import Cell
from runtime.levels.room import Room

_DIGITS = 4


@dataclass(frozen=True)
class ExploitLine:
    kind: Literal["safe_spot", "stuck", "farm"]
    text: str
    group: int
    cell: Cell
    evidence: Replay | None = None


def percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def describe_wall(ladder: Ladder) -> str:
    if ladder.wall is None:
        return tr("No wall up to round {round}.", round=max(ladder.rounds))
    return tr("Too hard from round {round}.", round=ladder.wall)


def exploit_lines(room: Room, found: Exploits) -> list[ExploitLine]:
    """A line for each monster, and one for all the safe spots of a group."""
    lines = []
    for group, run in groupby(found.safe_spots, lambda spot: spot.group):
        spots = list(run)
        spot = spots[len(spots) // 2]
        text = trn(
            "{group} can be killed with no risk from {n} cell: {x}, {y}.",
            "{group} can be killed with no risk from {n} cells, such as ({x}, {y}).",
            len(spots),
            group=group_title(room, group),
            x=spot.cell[0],
            y=spot.cell[1],
        )
        lines.append(ExploitLine("safe_spot", text, group, spot.cell, spot.evidence))
    for each in found.stuck:
        x, y = each.cell
        text = tr("{monster} at {x}, {y} should move, but is stuck.", monster=each.type, x=x, y=y)
        lines.append(ExploitLine("stuck", text, each.group, each.cell))
    for each in found.farms:
        x, y = each.cell
        text = tr(
            "{monster} at {x}, {y} has children with no end, which can be farmed.",
            monster=each.type,
            x=x,
            y=y,
        )
        lines.append(ExploitLine("farm", text, each.group, each.cell))
    return lines


def rating_data(rating: Rating) -> dict[str, object]:
    """Times are in seconds, and groups count from 1."""
    skills, found = rating.skills.items(), rating.exploits or Exploits()
    return {
        "runs": rating.runs,
        "ticks": rating.ticks,
        "compiled": is_compiled(),
        "round": rating.round,
        "party": rating.party,
        "seed": rating.seed,
        "verdict": rating.verdict,
        "thresholds": rating.thresholds.model_dump(),
        "difficulty": round(rating.difficulty, 2),
        "clear_rate": {skill: result.clear_rate for skill, result in skills},
        "interval": {skill: [round(end, _DIGITS) for end in r.interval] for skill, r in skills},
        "clear_time": {
            skill: r.clear_ticks / TICKS_PER_SECOND if r.clear_ticks else None
            for skill, r in skills
        },
        "time_limit": rating.time_limit / TICKS_PER_SECOND,
        "safe_spots": [list(cell) for cell in found.safe_cells],
        "stuck": [_culprit_data(each) for each in found.stuck],
        "farms": [_culprit_data(each) for each in found.farms],
    }


def ladder_data(ladder: Ladder) -> dict[str, object]:
    rounds = [
        {"round": number, "clear_rate": {skill: r.clear_rate for skill, r in skills.items()}}
        for number, skills in ladder.rounds.items()
    ]
    return {"rounds": rounds, "wall": ladder.wall}


def _culprit_data(culprit: Culprit) -> dict[str, object]:
    return {"group": culprit.group + 1, "type": culprit.type, "at": list(culprit.cell)}
