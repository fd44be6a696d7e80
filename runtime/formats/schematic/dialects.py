"""Tells the formats apart by their tags, and hands each to its reader or writer."""

from dataclasses import replace
from typing import Final

from runtime.errors import InputError, quoted
from runtime.formats.base import Written
from runtime.formats.schematic import fields, nbt
from runtime.formats.schematic.kept import Dialect, Kept, Site
from runtime.formats.schematic.litematic.layout import layout_of
from runtime.formats.schematic.litematic.reader import read_litematic
from runtime.formats.schematic.litematic.writer import write_litematic
from runtime.formats.schematic.losses import losses_of
from runtime.formats.schematic.packing import is_bedrock
from runtime.formats.schematic.sponge.reader import ROOT, read_sponge
from runtime.formats.schematic.sponge.writer import write_sponge
from runtime.formats.schematic.structure.reader import BLOCK_LIST, read_structure
from runtime.formats.schematic.structure.writer import write_structure
from runtime.i18n import mark, tr
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.tags import Compound

_FLATTENING: Final = 1451
"""The data version, on the way to Minecraft 1.13, that gave blocks their present names."""

_LEGACY_READ: Final = (
    *("Width", "Height", "Length", "Materials", "Blocks", "Data", "AddBlocks", "Add"),
    *("TileEntities", "Entities", "SchematicaMapping", "BlockIDs", "Platform"),
    *(prefix + axis for prefix in ("WEOffset", "WEOrigin") for axis in "XYZ"),
)
_OTHER_FILES: Final = {
    b"PK\x03\x04": mark("it is a zip archive, not a schematic; unpack it and open what it holds"),
    b"Rar!": mark("it is a RAR archive, not a schematic; unpack it and open what it holds"),
    b"<!doctype html": mark("it is a web page, not a schematic; download the file again"),
    b"<html": mark("it is a web page, not a schematic; download the file again"),
    b"version https://git-lfs": mark("it is a Git LFS pointer, not a schematic; run git lfs pull"),
}


def read(data: bytes, file: str) -> Schematic:
    _refuse_other_files(data)
    name, root = nbt.decode(data, {"blocks": BLOCK_LIST})
    if "Regions" in root:
        schematic = read_litematic(name, root)
    elif "size" in root and "blocks" in root:
        schematic = read_structure(name, root)
    elif "Materials" in root or ("Blocks" in root and "Data" in root):
        return _read_legacy(root, file)
    elif isinstance(root.get(ROOT), dict) or root.keys() & {"Width", "Palette", "BlockData"}:
        schematic = read_sponge(name, root)
    else:
        raise InputError(_what_else(root))
    if 0 <= schematic.data_version < _FLATTENING:
        oddity = tr("The file is older than Minecraft 1.13, so its blocks have their old names.")
        return replace(schematic, oddities=(*schematic.oddities, oddity))
    return schematic


def write(schematic: Schematic, dialect: Dialect) -> Written:
    layout = layout_of(schematic) if dialect is Dialect.LITEMATIC else None
    if layout:
        name, root = write_litematic(schematic, layout)
    elif dialect is Dialect.STRUCTURE:
        name, root = write_structure(schematic)
    else:
        name, root = write_sponge(schematic, dialect)
    return Written(nbt.encode(name, root), losses=tuple(losses_of(schematic, dialect, layout)))


def _read_legacy(root: Compound, file: str) -> Schematic:
    from runtime.formats.schematic.legacy import read_legacy

    schematic = read_legacy(root, file)
    site = None
    if "WEOriginX" in root:  # The lowest corner, despite its name.
        site = Site(fields.position_in(root, "WEOrigin"), schematic.anchor, schematic.size)
    private = fields.private_paths(root, _LEGACY_READ)
    return replace(schematic, kept=Kept(Dialect.LEGACY, private=private, site=site))


def _refuse_other_files(data: bytes) -> None:
    if not data:
        raise InputError(tr("the file is empty"))
    if is_bedrock(data):
        cause = tr(
            "it is a Bedrock Edition file, such as a .mcstructure; "
            "only Java Edition's schematics can be read"
        )
        raise InputError(cause)
    head = data[:256].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    for start, cause in _OTHER_FILES.items():
        if head.startswith(start.lower()):
            raise InputError(tr(cause))


def _what_else(root: Compound) -> str:
    if "LevelName" in fields.lenient(root, "Data", dict, {}):
        return tr("it is a world's level.dat, not a schematic; copy the build with WorldEdit")
    if "Inventory" in root and "Pos" in root:
        return tr("it is a player's saved data, not a schematic")
    tags = ", ".join(map(quoted, list(root)[:5])) or "–"
    return tr("it is NBT data, but not a schematic; its first tags are {tags}", tags=tags)
