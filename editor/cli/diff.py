"""`diff`: what differs between two rooms."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli import output
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.formats.images import Images
    from runtime.levels.room import Room

app = typer.Typer()


@app.command("diff", help=tr("Say what differs between two rooms."))
def diff(
    old: Annotated[Path, typer.Argument(metavar="A", readable=False, help=tr("The older room."))],
    new: Annotated[Path, typer.Argument(metavar="B", readable=False, help=tr("The newer room."))],
) -> None:
    from editor.cli.opening import open_room
    from runtime.formats.images import read_images

    was, now = open_room(old), open_room(new)
    output.answer(compare(was, now, read_images(was, old.parent), read_images(now, new.parent)))


def compare(old: Room, new: Room, old_images: Images, new_images: Images) -> dict[str, object]:
    """Says the differences, and gives them as JSON."""
    from runtime.analysis.diff import diff_rooms
    from runtime.errors import quoted

    found = diff_rooms(old, new)
    changes = [(line.text, line.at) for line in found.lines]
    changes += [
        (tr("The image {name} is another picture", name=quoted(name)), None)
        for name, data in new_images.items()
        if old_images.get(name, data) != data
    ]
    for text, _ in changes:
        output.say(text)
    if not changes:
        output.say(tr("The rooms are the same."), "green")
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
