"""Reads Sponge's versions 1 to 3."""

from array import array
from typing import Final, NamedTuple

from runtime.errors import InputError, quoted
from runtime.formats.schematic import extension, fields
from runtime.formats.schematic.fields import lenient, need, optional, position_at, without
from runtime.formats.schematic.indices import Lookup, count_varints, decode_varints
from runtime.formats.schematic.kept import SPONGE, Dialect, Kept, Record, Site
from runtime.formats.schematic.palettes import Palette, check_states
from runtime.formats.schematic.things import PLACING_KEYS
from runtime.i18n import tr
from runtime.levels.schematic.box import Box, Position, shifted
from runtime.levels.schematic.edit.entities import cell_of
from runtime.levels.schematic.model import (
    Biomes,
    BlockEntity,
    Entity,
    Grid,
    Schematic,
    check_size,
)
from runtime.levels.schematic.state import BlockState
from runtime.levels.schematic.tags import Compound, Short

ROOT: Final = "Schematic"
SIDES: Final = ("Width", "Height", "Length")
_ZERO: Final = (0, 0, 0)
_FIRST_DATA_VERSION: Final = 1631
"""Minecraft 1.13.2, which WorldEdit assumes for version 1."""
_BULK: Final = (
    *("Palette", "PaletteMax", "BlockData", "Blocks", "TileEntities"),
    *("BiomePalette", "BiomePaletteMax", "BiomeData", "Biomes"),
)
_SHARED: Final = (*SIDES, "Version", "DataVersion", "Offset", "Metadata")
OFFSET_KEYS: Final = ("WEOffsetX", "WEOffsetY", "WEOffsetZ")
_SHARED_METADATA: Final = (*OFFSET_KEYS, "Name", "Author", "Date", extension.KEY)


class Wrappers(NamedTuple):
    """What version 3's compounds held besides the schematic, its blocks and its biomes."""

    root: Compound
    blocks: Compound
    biomes: Compound

    @property
    def private(self) -> tuple[str, ...]:
        prefixed = zip(self, ("", "Blocks.", "Biomes."), strict=True)
        return tuple(path for tags, p in prefixed for path in fields.private_paths(tags, (), p))


def read_sponge(root_name: str, root: Compound) -> Schematic:
    is_nested = isinstance(root.get(ROOT), dict)
    tags = root[ROOT] if is_nested else root
    version, oddities = _version(tags, is_nested)
    dialect = SPONGE[version - 1]
    width, height, length = (_side(tags, key) for key in SIDES)
    size = (width, height, length)
    check_size(size)
    holder = need(tags, "Blocks", dict) if version == 3 else tags
    palette = Palette()
    entries = [(id, text, BlockState.parse(text)) for id, text in _palette(holder, "Palette")]
    lookup = Lookup({id: palette.index(state) for id, _, state in entries})
    data = fields.array_at(holder, "Data" if version == 3 else "BlockData", "b")
    blocks = _grid(data, size, lookup)
    metadata = optional(tags, "Metadata", dict, {})
    corner, anchor = _placement(tags, metadata, version)
    counts_from_corner = version < 3 and _counts_from_corner(tags, corner, size)
    base = _ZERO if version == 3 or counts_from_corner else corner
    rest = fields.hollowed(tags, ("BlockEntities", "Entities"), _BULK)
    wrappers = Wrappers(
        without(root, [ROOT]) if is_nested else {},
        fields.hollowed(holder, ["BlockEntities"], ("Palette", "Data")) if version == 3 else {},
        without(lenient(tags, "Biomes", dict, {}), ("Palette", "Data")),
    )
    listed = fields.compounds(holder, "BlockEntities") or fields.compounds(holder, "TileEntities")
    schematic = Schematic(
        palette.states,
        blocks,
        {position_at(entry, "Pos"): _block_entity(entry, dialect) for entry in listed},
        tuple(_entity(entry, dialect, base) for entry in fields.compounds(tags, "Entities")),
        anchor,
        lenient(metadata, "Name", str, ""),
        data_version=int(optional(tags, "DataVersion", int, _FIRST_DATA_VERSION)),
        biomes=_biomes(tags, size),
        kept=Kept(
            dialect,
            root_name if is_nested else "",
            rest,
            fields.private_paths(rest, _SHARED)
            + fields.private_paths(metadata, _SHARED_METADATA, "Metadata.")
            + wrappers.private,
            {state: text for _, text, state in entries},
            lenient(metadata, "Author", str, ""),
            lenient(metadata, "Date", int, 0),
            Site(corner, anchor, size),
            wrappers,
            palette.idle((state for _, _, state in entries), blocks),
            counts_from_corner,
        ),
        oddities=oddities,
    )
    return extension.extended(schematic, metadata)


def _version(tags: Compound, is_nested: bool) -> tuple[int, tuple[str, ...]]:
    oddities = []
    guess = 3 if "Blocks" in tags else 2 if "DataVersion" in tags else 1
    version = int(optional(tags, "Version", int, guess))
    if not 1 <= version <= 3:
        cause = tr("it is version {version} of Sponge; only 1 to 3 can be read", version=version)
        raise InputError(cause)
    if "Version" not in tags:
        oddities.append(
            tr("The file gives no version, so it is read as Sponge {version}.", version=version)
        )
    if is_nested != (version == 3):
        oddities.append(
            tr("The file's tags are not nested as WorldEdit expects. Saving it mends that.")
        )
    return version, tuple(oddities)


def _side(tags: Compound, key: str) -> int:
    side = need(tags, key, int)
    return side & 0xFFFF if isinstance(side, Short) else int(side)


def _palette(tags: Compound, key: str) -> list[tuple[int, str]]:
    entries = need(tags, key, dict)
    check_states(len(entries))
    if not all(isinstance(id, int) for id in entries.values()):
        raise fields.wrong_type(key)
    if len(set(entries.values())) < len(entries):
        raise InputError(tr("the tag {tag} gives one id to two entries", tag=quoted(key)))
    return sorted((int(id), text) for text, id in entries.items())


def _grid(data: "array[int]", size: Position, lookup: Lookup) -> Grid:
    width, height, length = size
    count = count_varints(data)
    if count != width * height * length:
        cause = tr(
            "the size {size} needs {needed} entries, but its data holds {found}",
            size=f"{width}×{height}×{length}",
            needed=width * height * length,
            found=count,
        )
        raise InputError(cause)
    return decode_varints(data, count, lookup).reshape(height, length, width)


def _placement(tags: Compound, metadata: Compound, version: int) -> tuple[Position, Position]:
    """The lowest corner in its world, and the anchor from that corner."""
    offset = position_at(tags, "Offset", _ZERO)
    origin = position_at(lenient(metadata, "WorldEdit", dict, {}), "Origin", _ZERO)
    if version == 3:
        return shifted(origin, offset), fields.negated(offset)
    if OFFSET_KEYS[0] in metadata:
        return offset, fields.negated(fields.position_in(metadata, "WEOffset"))
    return offset, _ZERO


def _content(entry: Compound, dialect: Dialect) -> tuple[Compound, Record]:
    """An entry's data. Version 3 wraps it, and so do tools that misread the earlier ones."""
    wrapper = "Data" if dialect is Dialect.SPONGE_3 else "Extra"
    data = without(entry, ("Id", "Pos"))
    if isinstance(data.get(wrapper), dict):
        if dialect is Dialect.SPONGE_3:
            return data[wrapper], Record(dialect, entry, tuple(without(data, [wrapper])))
        if len(data) == 1:
            return data[wrapper], Record(dialect, {"Pos": entry.get("Pos")})
    return data, Record(dialect, entry)


def _id(entry: Compound, data: Compound) -> str:
    return optional(entry, "Id", str, lenient(data, "id", str, ""))


def _block_entity(entry: Compound, dialect: Dialect) -> BlockEntity:
    data, record = _content(entry, dialect)
    return BlockEntity(_id(entry, data), without(data, PLACING_KEYS), record)


def _counts_from_corner(tags: Compound, corner: Position, size: Position) -> bool:
    """Before version 3, WorldEdit places entities in their world, and other tools in the box."""
    entries = fields.compounds(tags, "Entities")
    around = Box((-1, -1, -1), shifted(size, (1, 1, 1)))

    def count_inside(base: Position) -> int:
        points = (fields.point_at(entry, "Pos", base) for entry in entries)
        return sum(around.holds(cell_of(Entity("", point))) for point in points)

    is_worldedits = OFFSET_KEYS[0] in tags.get("Metadata", {})
    return not is_worldedits and count_inside(_ZERO) > count_inside(corner)


def _entity(entry: Compound, dialect: Dialect, base: Position) -> Entity:
    data, record = _content(entry, dialect)
    point = fields.point_at(entry, "Pos", base)
    return Entity(_id(entry, data), point, without(data, ("id", "Pos")), record)


def _biomes(tags: Compound, size: Position) -> Biomes | None:
    if isinstance(tags.get("Biomes"), dict):
        holder, prefix = tags["Biomes"], ""
    elif "BiomeData" in tags:
        holder, prefix = tags, "Biome"
    else:
        return None
    entries = _palette(holder, prefix + "Palette")
    data = fields.array_at(holder, prefix + "Data", "b")
    width, _, length = size
    shape = (width, 1, length) if count_varints(data) == width * length else size
    lookup = Lookup({id: n for n, (id, _) in enumerate(entries)})
    return Biomes(tuple(name for _, name in entries), _grid(data, shape, lookup))
