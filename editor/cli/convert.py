"""`convert`: a room or a schematic from one format to another."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import LevelOption, WallsOption, refuse_overwriting
from editor.cli.support.qt_libraries import importing_qt
from runtime.errors import InputError, quoted
from runtime.i18n import tr

if TYPE_CHECKING:
    from runtime.formats.base import Tile

app = typer.Typer()


@app.command(
    "convert", help=tr("Convert a room or a schematic, to or from the formats of other programs.")
)
def convert(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="IN", readable=False, help=tr("A room, a schematic, or a Tiled or LDtk file.")
        ),
    ],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT",
            readable=False,
            help=tr("Ends in .room.yaml, .tmx, .tmj, .json, .schem, .litematic or .nbt."),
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
    sponge: Annotated[
        int | None,
        typer.Option(
            "--sponge",
            metavar="2|3",
            min=2,
            max=3,
            help=tr("The version of a .schem to write. WorldEdit 7.2 reads only 2."),
        ),
    ] = None,
    layer: Annotated[
        int | None,
        typer.Option(
            "--layer",
            metavar="Y",
            min=0,
            help=tr("The layer of a schematic that becomes a room's walls, if not layer 1."),
        ),
    ] = None,
) -> None:
    from editor.cli.support.backups import back_up_room
    from editor.cli.support.opening import imported, tell
    from runtime.formats.exchange import as_room, export_room
    from runtime.formats.images import read_images
    from runtime.formats.registry import foreign_reader, format_named, read_raw
    from runtime.formats.text.comments import comments_of
    from runtime.levels.hashing import gameplay_hash
    from runtime.levels.room import Room
    from runtime.levels.schematic.model import Schematic

    refuse_overwriting(out, file)
    raw = read_raw(file)
    content, notes = imported(raw, walls, level, dict(map(_kind_and_role, objects or ())))
    is_ours = foreign_reader(raw) is None
    if is_ours and (walls or level or objects):
        notes = (tr("This is already a room, so --walls, --level and --object do nothing."),)
    named = format_named(out)
    stays_schematic = isinstance(content, Schematic) and not (named and named.holds is Room)
    if layer is not None and (stays_schematic or not isinstance(content, Schematic)):
        raise InputError(tr("--layer is only for making a room of a schematic"), str(file), 1)
    if isinstance(content, Schematic) and (walls or level or objects):
        notes = (tr("This is a schematic, so --walls, --level and --object do nothing."),)
    if stays_schematic or sponge or (named and named.holds is Schematic):
        from editor.cli.converting_schematics import write_schematic

        write_schematic(content, file, out, sponge, notes)
        return
    if isinstance(content, Schematic):
        from editor.cli.converting_schematics import flattened

        content, note = flattened(content, file, layer)
        notes = (*notes, note)
    room = as_room(content, file)
    images = read_images(room, file.parent)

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
