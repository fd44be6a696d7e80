"""Carries a rating over to a room that plays the same, but has other names or empty groups."""

from collections import Counter
from dataclasses import replace

from runtime.analysis.rating.exploits import Culprit, Exploits
from runtime.analysis.rating.results import Rating, SkillResult
from runtime.analysis.rating.runs import Run
from runtime.analysis.rating.safe_spots import SafeSpot
from runtime.levels.room import Room


def relabelled(rating: Rating, rated: Room, room: Room) -> Rating:
    """The two rooms must have the same gameplay hash."""
    groups = dict(zip(_played_groups(rated), _played_groups(room), strict=True))
    names: dict[str, str] = {}
    for (_, _, old), (_, _, new) in zip(rated.placements(), room.placements(), strict=True):
        names.setdefault(old.type, new.type)
        before, after = rated.monsters[old.type].children, room.monsters[new.type].children
        if before and after:
            names.setdefault(before.type, after.type)
    if all(old == new for old, new in (*groups.items(), *names.items())):
        return rating

    def run(old: Run) -> Run:
        starts = {groups[group]: tick for group, tick in old.group_starts.items()}
        deaths = tuple(
            replace(death, group=groups[death.group], killer=names.get(death.killer, death.killer))
            for death in old.deaths
        )
        return replace(old, group_starts=starts, deaths=deaths)

    def result(old: SkillResult) -> SkillResult:
        damage: Counter[str] = Counter()
        for name, amount in old.batch.damage_by_type.items():
            damage[names.get(name, name)] += amount
        return SkillResult(replace(old.batch, runs=[*map(run, old.runs)], damage_by_type=damage))

    def spot(old: SafeSpot) -> SafeSpot:
        group, practice = groups[old.group], old.evidence.practice
        practice = practice and practice.model_copy(update={"first_group": group})
        return SafeSpot(group, old.cell, old.evidence.model_copy(update={"practice": practice}))

    def culprits(olds: list[Culprit]) -> list[Culprit]:
        return [Culprit(groups[old.group], names[old.type], old.cell) for old in olds]

    found = rating.exploits
    return replace(
        rating,
        skills={skill: result(old) for skill, old in rating.skills.items()},
        exploits=found
        and Exploits(
            [*map(spot, found.safe_spots)],
            culprits(found.stuck),
            culprits(found.farms),
            found.ticks,
        ),
    )


def _played_groups(room: Room) -> list[int]:
    return [index for index, group in enumerate(room.groups) if group.monsters]
