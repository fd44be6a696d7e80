"""`diff`: what differs between two rooms, bosses or schematics."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.formats.images import Images
    from runtime.levels.boss import Boss
    from runtime.levels.room import Room
    from runtime.levels.schematic.model import Schematic

app = typer.Typer()


@app.command("diff", help=tr("Say what differs between two rooms, bosses or schematics."))
def diff(
    old: Annotated[Path, typer.Argument(metavar="A", readable=False, help=tr("The older file."))],
    new: Annotated[Path, typer.Argument(metavar="B", readable=False, help=tr("The newer file."))],
) -> None:
    from editor.cli.support.opening import open_boss, open_content, open_room, open_schematic
    from runtime.formats.exchange import as_room
    from runtime.formats.images import read_images
    from runtime.levels.boss import Boss
    from runtime.levels.schematic.model import Schematic
    from runtime.modes.boss.encounter import arena_room

    content = open_content(old)
    if isinstance(content, Schematic):
        output.answer(compare_schematics(content, open_schematic(new)))
        return
    is_boss = isinstance(content, Boss)
    was = content if isinstance(content, Boss) else as_room(content, old)
    now = open_boss(new) if is_boss else open_room(new)
    images = (
        read_images(arena_room(each) if isinstance(each, Boss) else each, file.parent)
        for each, file in ((was, old), (now, new))
    )
    output.answer(compare(was, now, *images))


def compare(
    old: Room | Boss | Schematic,
    new: Room | Boss | Schematic,
    old_images: Images,
    new_images: Images,
) -> dict[str, object]:
    """Says the differences between two of a kind, and gives them as JSON."""
    from review.kinds import handler_of
    from runtime.analysis.diff import RoomDiff
    from runtime.errors import quoted
    from runtime.levels.schematic.model import Schematic

    if isinstance(old, Schematic) and isinstance(new, Schematic):
        return compare_schematics(old, new)
    found = handler_of(old.kind).diff(old, new)
    assert isinstance(found, RoomDiff)
    changes = [(line.text, line.at) for line in found.lines]
    changes += [
        (tr("The image {name} is another picture", name=quoted(name)), None)
        for name, data in new_images.items()
        if old_images.get(name, data) != data
    ]
    for text, _ in changes:
        output.say(text)
    if not changes:
        same = (
            tr("The bosses are the same.") if old.kind == "boss" else tr("The rooms are the same.")
        )
        output.say(same, "green")
    elif found.same_gameplay:
        output.say(tr("They play the same, so a proof of one holds for the other."), "green")
    return {
        "same": not changes,
        "same_gameplay": found.same_gameplay,
        "changes": [{"text": text, "at": at} for text, at in changes],
        "walls_added": list(found.walls_added),
        "walls_removed": list(found.walls_removed),
        "things": [asdict(change) for change in found.things],
    }


def compare_schematics(old: Schematic, new: Schematic) -> dict[str, object]:
    """Says the differences, and gives them as JSON."""
    from runtime.analysis.schematic_diff import diff_schematics

    found = diff_schematics(old, new)
    for line in found.lines:
        output.say(line.text)
    if found.is_empty:
        output.say(tr("The schematics are the same."), "green")
    return {
        "same": found.is_empty,
        "changes": [{"text": line.text, "at": line.block} for line in found.lines],
        "added": found.added_count,
        "removed": found.removed_count,
        "changed": found.changed_count,
        "offset": found.offset,
    }
