"""The part of `convert` that writes a schematic, or makes a room of one."""

from pathlib import Path

from editor.cli.support import output
from editor.cli.support.backups import back_up_schematic
from editor.cli.support.opening import blaming, tell
from runtime.formats.exchange import as_room
from runtime.formats.files import write_atomically
from runtime.formats.registry import Content
from runtime.formats.schematic import dump_schematic, format_for
from runtime.i18n import tr, trn
from runtime.levels.room import Room
from runtime.levels.schematic.edit.rooms import flatten_layer, raise_room
from runtime.levels.schematic.hashing import schematic_hash
from runtime.levels.schematic.model import Schematic


def write_schematic(
    content: Content, file: Path, out: Path, sponge: int | None, notes: tuple[str, ...]
) -> None:
    if isinstance(content, Schematic):
        schematic, losses = content, []
    else:
        room = as_room(content, file)
        with blaming(file):
            schematic, losses = raise_room(room), _left_behind(room)
    format = format_for(schematic, out, sponge)
    with blaming(out):
        written = dump_schematic(schematic, format)
    if backup := back_up_schematic(out, written.data):
        tell(out, [tr("It held something else, which is kept as {file}.", file=backup)])
    write_atomically(out, written.data)
    notes += schematic.oddities
    losses += written.losses
    tell(file, notes)
    tell(out, losses)
    output.answer(
        {
            "file": str(out),
            "kind": schematic.kind,
            "content_hash": schematic_hash(schematic),
            "notes": [*notes, *losses],
            "backup": backup and str(backup),
        }
    )
    output.say(tr("Wrote {file}.", file=out))


def flattened(schematic: Schematic, file: Path, layer: int | None) -> tuple[Room, str]:
    """The room, and what is left out. The usual layer is the one above the floor."""
    layer = min(1, schematic.size[1] - 1) if layer is None else layer
    with blaming(file):
        room = flatten_layer(schematic, layer)
    note = tr(
        "Only the walls of layer {layer} are kept: the other layers, the kinds of block and "
        "the entities are left out. Choose another layer with --layer.",
        layer=layer,
    )
    return room, note


def _left_behind(room: Room) -> list[str]:
    losses = [tr("The galaxy is left out.")]
    if count := room.monster_count:
        losses.append(trn("{n} monster is left out.", "{n} monsters are left out.", count))
    if count := len(room.bonuses):
        losses.append(trn("{n} bonus is left out.", "{n} bonuses are left out.", count))
    return losses
