"""Every sprite and galaxy that a room names can be drawn."""

from collections.abc import Iterator

from runtime.checks.problem import Problem, Severity
from runtime.checks.survey import Survey
from runtime.errors import quoted, suggestion
from runtime.i18n import tr
from runtime.levels.art import GALAXIES, SPRITES, is_image


def check(survey: Survey) -> Iterator[Problem]:
    room = survey.room
    if room.background not in GALAXIES:
        message = tr(
            "The galaxy {name} is not built in, so one is made from its name; {hint}",
            name=quoted(room.background),
            hint=suggestion(room.background, GALAXIES),
        )
        yield Problem("unknown-art", Severity.WARNING, message)
    types = room.monsters.values()
    minions = [
        each for monster in types if monster.fight for each in monster.fight.monsters.values()
    ]
    for sprite in sorted({monster.sprite for monster in (*types, *minions)}):
        if not is_image(sprite) and sprite not in SPRITES:
            hint = suggestion(sprite, SPRITES)
            message = tr("There is no sprite {name}; {hint}", name=quoted(sprite), hint=hint)
            yield Problem("unknown-art", Severity.WARNING, message)
        elif is_image(sprite) and survey.images is not None and sprite not in survey.images:
            message = tr(
                "The image {name} cannot be read. It must be a PNG or JPEG of at most 1 MB, "
                "in the room's folder or below it.",
                name=quoted(sprite),
            )
            yield Problem("missing-image", Severity.WARNING, message)
