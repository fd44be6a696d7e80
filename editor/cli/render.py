"""`render`: a room as a picture."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli import output
from editor.cli.options import (
    LevelFile,
    LevelOption,
    RarityOption,
    TributesOption,
    WallsOption,
    WaveOption,
    chosen_variant,
    refuse_overwriting,
)
from editor.cli.qt_libraries import importing_qt
from runtime.errors import InputError
from runtime.i18n import tr

app = typer.Typer()

_CELL = 32
_USUAL_LONGEST_SIDE = 4096


@app.command("render", help=tr("Draw a room, or a boss's arena, as a PNG image."))
def render(
    file: LevelFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png", readable=False)],
    cell: Annotated[
        int | None,
        typer.Option(
            metavar="PIXELS",
            min=1,
            help=tr("The width of a cell: 32, or less for a room over 128 cells across."),
        ),
    ] = None,
    walls: WallsOption = None,
    level: LevelOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.opening import open_playable
    from runtime.formats.files import write_atomically
    from runtime.formats.images import image_names, image_path, read_images

    room = open_playable(file, chosen_variant(wave, tributes, rarity), walls, level)
    refuse_overwriting(out, file, *(image_path(file.parent, name) for name in image_names(room)))
    if out.suffix.lower() not in (".png", ""):
        raise InputError(tr("the image is a PNG, so its name must end in .png"), str(out))
    cell = cell or min(_CELL, _USUAL_LONGEST_SIDE // max(room.width, room.height))

    with importing_qt():
        from editor.painting.export import ensure_gui, png_bytes, render_room

    ensure_gui()
    image = render_room(room, cell, read_images(room, file.parent))
    write_atomically(out, png_bytes(image))
    width, height = image.width(), image.height()
    output.answer({"file": str(out), "size": [width, height], "cell": cell})
    output.say(tr("Wrote {file}, {width}x{height} pixels.", file=out, width=width, height=height))
