"""`storyboard`: every attack of a boss on one sheet."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import RulesetOption, chosen_ruleset, refuse_overwriting
from editor.cli.support.qt_libraries import importing_qt
from runtime.errors import InputError
from runtime.i18n import tr

app = typer.Typer()


@app.command("storyboard", help=tr("Draw each attack of a boss as a row of frames."))
def storyboard(
    file: Annotated[Path, typer.Argument(metavar="BOSS", readable=False, help=tr("A boss file."))],
    out: Annotated[Path, typer.Argument(metavar="OUT.png", readable=False)],
    light: Annotated[bool, typer.Option("--light", help=tr("Draw on white, for print."))] = False,
    ruleset: RulesetOption = None,
) -> None:
    from runtime.formats.boss_yaml import load_boss
    from runtime.formats.files import write_atomically
    from runtime.formats.images import image_names, image_path, read_images
    from runtime.modes.boss.encounter import arena_room

    boss, rules = load_boss(file), chosen_ruleset(ruleset)
    room = arena_room(boss)
    sprites = (image_path(file.parent, name) for name in image_names(room))
    refuse_overwriting(out, file, ruleset, *sprites)
    if out.suffix.lower() not in (".png", ""):
        raise InputError(tr("the image is a PNG, so its name must end in .png"), str(out))

    with importing_qt():
        from editor.painting.export import ensure_gui, png_bytes
        from editor.painting.play.rehearsal import storyboard as sheets

    ensure_gui()
    paper = sheets.LIGHT if light else sheets.DARK
    try:
        image = sheets.storyboard(boss, rules, images=read_images(room, file.parent), paper=paper)
    except InputError as error:
        raise InputError(str(error), str(file)) from None
    write_atomically(out, png_bytes(image))
    width, height = image.width(), image.height()
    output.answer({"file": str(out), "size": [width, height]})
    output.say(tr("Wrote {file}, {width}x{height} pixels.", file=out, width=width, height=height))
