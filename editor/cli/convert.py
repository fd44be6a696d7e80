"""`convert`: a room from one format to another."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli import output
from editor.cli.options import LevelOption, WallsOption, refuse_overwriting
from editor.cli.qt_libraries import importing_qt
from runtime.errors import InputError, quoted
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.formats.base import Tile

app = typer.Typer()


@app.command("convert", help=tr("Import from Tiled or LDtk, or export to Tiled or a game server."))
def convert(
    file: Annotated[
        Path,
        typer.Argument(metavar="IN", readable=False, help=tr("A room, or a Tiled or LDtk file.")),
    ],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", readable=False, help=tr("Ends in .room.yaml, .tmx, .tmj or .json.")
        ),
    ],
    walls: WallsOption = None,
    level: LevelOption = None,
    objects: Annotated[
        list[str] | None,
        typer.Option(
            "--object",
            metavar="KIND=ROLE",
            help=tr(
                "Make a kind of object the spawn, the exit, a bonus, a monster preset or "
                "nothing, as in Enemy=drone. Repeat it for each kind."
            ),
        ),
    ] = None,
) -> None:
    from editor.cli.backups import back_up_room
    from editor.cli.opening import imported, tell
    from runtime.formats.comments import comments_of
    from runtime.formats.exchange import as_room, export_room
    from runtime.formats.images import read_images
    from runtime.formats.registry import foreign_reader, read_raw
    from runtime.levels.hashing import gameplay_hash

    refuse_overwriting(out, file)
    raw = read_raw(file)
    content, notes = imported(raw, walls, level, dict(map(_kind_and_role, objects or ())))
    room = as_room(content, file)
    images = read_images(room, file.parent)
    is_ours = foreign_reader(raw) is None
    if is_ours and (walls or level or objects):
        notes = (tr("This is already a room, so --walls, --level and --object do nothing."),)

    def paint_sheet(tiles: Sequence[Tile], side: int, columns: int) -> bytes:
        with importing_qt():
            from editor.painting.export import ensure_gui
            from editor.widgets.exchange.tile_sheet import tile_sheet

        ensure_gui()
        return tile_sheet(room.background, images, tiles, side, columns)

    comments = comments_of(raw.source) if is_ours else ()
    if backup := back_up_room(out, room, comments):
        tell(out, [tr("It held a different room, which is kept as {file}.", file=backup)])
    losses = export_room(room, out, images=images, comments=comments, paint_sheet=paint_sheet)
    tell(file, notes)
    tell(out, losses)
    output.answer(
        {
            "file": str(out),
            "kind": room.kind,
            "gameplay_hash": gameplay_hash(room),
            "notes": [*notes, *losses],
            "backup": backup and str(backup),
        }
    )
    output.say(tr("Wrote {file}.", file=out))


def _kind_and_role(typed: str) -> tuple[str, str]:
    kind, sign, role = typed.rpartition("=")
    if not sign:
        cause = tr("--object needs KIND=ROLE, as in Enemy=drone, not {value}", value=quoted(typed))
        raise InputError(cause)
    return kind.strip(), role.strip()
