"""`samples` and `ruleset`: the files that come with Roomwright."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.support import output
from runtime.errors import InputError, quoted, suggestion
from runtime.formats.files import read_bytes, reason_for, write_atomically
from runtime.i18n import tr, trn

app = typer.Typer()


@app.command("samples", help=tr("List the sample levels, or copy them to a folder."))
def samples(
    copy: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", readable=False, help=tr("Copy them into this folder.")),
    ] = None,
) -> None:
    from sample_levels import boss_paths, item_paths, sample_paths, schematic_paths

    kinds = {"room": sample_paths(), "boss": boss_paths(), "schematic": schematic_paths()}
    kinds["item"] = item_paths()
    paths = {path: kind for kind, listed in kinds.items() for path in listed}
    if copy is not None:
        # Items go apart, as a folder that a server or the library can take whole.
        targets = {path: copy / ("items" * (paths[path] == "item")) / path.name for path in paths}
        _copy(targets)
        paths = {targets[path]: kind for path, kind in paths.items()}
    rows = [_sample_row(path, kind) for path, kind in paths.items()]
    output.answer([{"kind": kind, "name": name, "file": file} for name, kind, _, _, file in rows])
    output.table([tr("Name"), tr("Kind"), tr("Size"), tr("Monsters"), tr("File")], rows)
    if copy is not None:
        output.say(trn("Copied {n} sample.", "Copied {n} samples.", len(paths)))


@app.command("ruleset", help=tr("Print the standard ruleset, or copy it to a file to edit."))
def ruleset(
    copy: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help=tr("Copy it to this file."))
    ] = None,
    mode: Annotated[
        str,
        typer.Option(
            "--mode",
            metavar="MODE",
            help=tr("Whose rules: dungeon, boss, structures, expedition, workshop or survivors."),
        ),
    ] = "dungeon",
) -> None:
    from runtime.formats.ruleset_yaml import MODES, model_of, standard_path, standard_rules
    from runtime.levels.fields import keyword

    if (mode := keyword(mode)) not in MODES:
        hint = suggestion(mode, MODES)
        raise InputError(tr("unknown mode {mode}; {hint}", mode=quoted(mode), hint=hint))
    if copy is None:
        for line in standard_path(mode).read_text(encoding="utf-8").splitlines():
            output.say(line)
    else:
        _copy({standard_path(mode): copy})
        output.say(tr("Wrote {file}.", file=copy))
    output.answer(standard_rules(model_of(mode)).model_dump(mode="json"))


@app.command("schema", help=tr("Print the JSON Schema of a room file."))
def schema() -> None:
    from runtime.formats.schema import room_schema
    from runtime.formats.text.json_text import dump_json

    value = room_schema()
    output.answer(value)
    for line in dump_json(value).decode().splitlines():
        output.say(line)


def _sample_row(path: Path, kind: str) -> tuple[str, str, str, int | None, str]:
    from editor.cli.support.opening import open_playable
    from runtime.formats.items import load_item
    from runtime.formats.schematic import load_schematic
    from runtime.items.colours import plain
    from runtime.modes.boss.encounter import PLAIN

    if kind == "item":
        return plain(load_item(path).name), kind, "", None, str(path)
    if kind == "schematic":
        schematic = load_schematic(path)
        return schematic.name, kind, "x".join(map(str, schematic.size)), None, str(path)
    room = open_playable(path, PLAIN)
    return room.name, kind, f"{room.width}x{room.height}", room.monster_count, str(path)


def _copy(targets: dict[Path, Path]) -> None:
    """Copies every file, or none if one would replace a file that differs from it."""
    contents = {target: read_bytes(source) for source, target in targets.items()}
    try:
        for target, data in contents.items():
            if target.exists() and read_bytes(target) != data:
                cause = tr("already exists and differs; nothing was copied")
                raise InputError(cause, str(target))
        for target in contents:
            target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = tr("cannot be written: {reason}", reason=reason_for(error))
        raise InputError(cause, str(error.filename)) from error
    for target, data in contents.items():
        write_atomically(target, data)
