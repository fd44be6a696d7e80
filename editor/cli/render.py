"""`render`: a room or a schematic as a picture."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import (
    LevelFile,
    LevelOption,
    RarityOption,
    TributesOption,
    WallsOption,
    WaveOption,
    chosen_variant,
    refuse_overwriting,
)
from editor.cli.support.qt_libraries import importing_qt
from runtime.errors import InputError
from runtime.i18n import tr

app = typer.Typer()

_CELL = 32
_USUAL_LONGEST_SIDE = 4096


@app.command("render", help=tr("Draw a room, a boss's arena or a schematic as a PNG image."))
def render(
    file: LevelFile,
    out: Annotated[Path, typer.Argument(metavar="OUT.png", readable=False)],
    cell: Annotated[
        int | None,
        typer.Option(
            metavar="PIXELS",
            min=1,
            help=tr("The width of a cell or a block: 32, or less for a large level."),
        ),
    ] = None,
    turn: Annotated[
        int,
        typer.Option(metavar="QUARTERS", help=tr("Turn a schematic clockwise, by quarter turns.")),
    ] = 0,
    top: Annotated[
        int | None,
        typer.Option(metavar="Y", min=0, help=tr("Cut a schematic away above this layer.")),
    ] = None,
    walls: WallsOption = None,
    level: LevelOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.support.opening import as_playable, blaming, open_content, refuse_variant
    from runtime.formats.files import write_atomically
    from runtime.formats.images import image_names, image_path, read_images
    from runtime.levels.schematic.model import Schematic

    content, variant = open_content(file, walls, level), chosen_variant(wave, tributes, rarity)
    refuse_overwriting(out, file)
    if out.suffix.lower() not in (".png", ""):
        raise InputError(tr("the image is a PNG, so its name must end in .png"), str(out))
    with importing_qt():
        from editor.painting.blocks.picture import schematic_picture, usual_block_width
        from editor.painting.export import ensure_gui, png_bytes, render_room

    ensure_gui()
    if isinstance(content, Schematic):
        refuse_variant(file, variant)
        pixels = cell or usual_block_width(content)
        with blaming(file):
            image = schematic_picture(content, pixels, quarters=turn % 4, top=top)
    else:
        room = as_playable(content, file, variant)
        if turn or top is not None:
            raise InputError(tr("--turn and --top are only for a schematic"), str(file), 1)
        refuse_overwriting(out, *(image_path(file.parent, name) for name in image_names(room)))
        pixels = cell or min(_CELL, _USUAL_LONGEST_SIDE // max(room.width, room.height))
        image = render_room(room, pixels, read_images(room, file.parent))
    write_atomically(out, png_bytes(image))
    width, height = image.width(), image.height()
    output.answer({"file": str(out), "size": [width, height], "cell": pixels})
    output.say(tr("Wrote {file}, {width}x{height} pixels.", file=out, width=width, height=height))
