"""Schematic files built and read with nbtlib, which shares no code with ours."""

import gzip
import io

import nbtlib
import numpy as np

from runtime.formats.schematic import LITEMATIC, SPONGE_V2, SPONGE_V3, STRUCTURE

WRITABLE = {"v2": SPONGE_V2, "v3": SPONGE_V3, "litematic": LITEMATIC, "structure": STRUCTURE}
AIRS = ("minecraft:air", "minecraft:cave_air", "minecraft:void_air")


def raw_of(snbt, name=""):
    stream = io.BytesIO()
    nbtlib.File(nbtlib.parse_nbt(snbt), root_name=name).write(stream)
    return stream.getvalue()


def file_of(snbt, name=""):
    return gzip.compress(raw_of(snbt, name), mtime=0)


def tree_of(data):
    return nbtlib.File.parse(io.BytesIO(gzip.decompress(data)))


def typed(tag):
    """Plain values that are equal only if the tags' types are too."""
    if isinstance(tag, dict):
        return {key: typed(value) for key, value in tag.items()}
    if isinstance(tag, list):
        return [tag.subtype.tag_id, *map(typed, tag)]
    return tag.tag_id, tag.tobytes() if isinstance(tag, np.ndarray) else tag.unpack()


def longs(ids, bits):
    """Litematica's packing, as one long number."""
    number = sum(id << n * bits for n, id in enumerate(ids))
    raw = number.to_bytes(-(-len(ids) * bits // 64) * 8, "little")
    return "[L;" + ",".join(f"{n}L" for n in np.frombuffer(raw, "<i8")) + "]"


def blocks_of(schematic):
    """Our reading, in the form that `blocks_in` gives."""
    is_block = np.array([not state.is_air for state in schematic.palette])[schematic.blocks]
    texts = [str(state) for state in schematic.palette]
    cells = zip(np.argwhere(is_block).tolist(), schematic.blocks[is_block].tolist(), strict=True)
    return {(x, y, z): texts[n] for (y, z, x), n in cells}


def blocks_in(data):
    """Each block that is not air, by its position from the lowest corner."""
    tree = tree_of(data)
    if "Regions" in tree:
        cells = _litematic_cells(tree)
    elif "size" in tree:
        texts = [_text(e["Name"], e.get("Properties", {})) for e in tree["palette"]]
        cells = ((tuple(map(int, e["pos"])), texts[e["state"]]) for e in tree["blocks"])
    else:
        cells = _sponge_cells(tree.get("Schematic", tree))
    return {at: text for at, text in cells if text not in AIRS}


def _text(name, properties):
    listed = ",".join(f"{key}={str.__str__(value)}" for key, value in sorted(properties.items()))
    return str.__str__(name) + (f"[{listed}]" if listed else "")


def _sponge_cells(tags):
    holder = tags.get("Blocks", tags)
    texts = {}
    for text, id in holder["Palette"].items():
        name, _, listed = text.rstrip("]").partition("[")
        texts[id] = _text(name, dict(pair.split("=") for pair in listed.split(",") if pair))
    width, length = int(tags["Width"]), int(tags["Length"])
    n = value = shift = 0
    for byte in holder.get("Data", holder.get("BlockData")).tolist():
        value, shift = value | (byte & 127) << shift, shift + 7
        if byte >= 0:
            yield (n % width, n // (width * length), n // width % length), texts[value]
            n, value, shift = n + 1, 0, 0


def _litematic_cells(tree):
    import litemapy

    regions = litemapy.Schematic.from_nbt(tree).regions.values()
    x0, y0, z0 = (min(getattr(r, f"min_schem_{axis}")() for r in regions) for axis in "xyz")
    for region in regions:
        for x, y, z in region.block_positions():
            if (block := region[x, y, z]).id not in AIRS:
                at = (region.x + x - x0, region.y + y - y0, region.z + z - z0)
                yield at, _text(block.id, dict(block.properties()))


SPONGE_2 = """{Version: 2, DataVersion: 3465, Width: 3s, Height: 1s, Length: 2s,
    Offset: [I; 1000, 64, -2000], Modded: {Mana: 3.5f, None: []},
    Metadata: {WEOffsetX: -1, WEOffsetY: 0, WEOffsetZ: -2, Author: "Ada", Licence: "CC0"},
    PaletteMax: 4, Palette: {"minecraft:chest[type=single,facing=north]": 0, "minecraft:air": 1,
        "create:cogwheel[axis=y]": 2, "minecraft:dirt": 3},
    BlockData: [B; 0b, 1b, 2b, 1b, 1b, 2b],
    BlockEntities: [{Id: "minecraft:chest", Pos: [I; 0, 0, 0],
        Items: [{Slot: 0b, id: "minecraft:book", Count: 1b, tag: {title: "TITLE!"}}]}],
    Entities: [{Id: "minecraft:item_frame", Pos: [1001.5d, 64.5d, -1999.03125d], Facing: 2b,
        Rotation: [180f, 0f], TileX: 1001, TileY: 64, TileZ: -2000}],
    BiomePaletteMax: 2, BiomePalette: {"minecraft:plains": 0, "minecraft:desert": 1},
    BiomeData: [B; 0b, 0b, 1b, 0b, 1b, 1b]}"""

SPONGE_3 = """{Beside: 1b, Schematic: {Version: 3, DataVersion: 4189, Width: 1s, Height: 2s,
    Length: 1s, Offset: [I; -1, 0, -2], Metadata: {WorldEdit: {Origin: [I; 10, 70, 20]}},
    Blocks: {Light: [B; 1b], Palette: {"minecraft:chest": 0, "minecraft:air": 1}, Data: [B; 0b, 1b],
        BlockEntities: [{Id: "minecraft:chest", Pos: [I; 0, 0, 0], Owner: "Ada",
            Data: {id: "minecraft:chest", x: 9, y: 70, z: 18, Lock: "key"}}]},
    Biomes: {Palette: {"minecraft:plains": 0, "minecraft:desert": 1}, Data: [B; 0b, 1b]},
    Entities: [{Id: "minecraft:pig", Pos: [0.1d, 1d, 0.7d],
        Data: {Pos: [9.1d, 71d, 18.7d], Rotation: [0f, 0f]}}]}}"""

# Along x: West holds cells 0 to 2, East 2 and 3, and Far 6. East's chest covers West's barrel.
LITEMATIC_3 = f"""{{Version: 6, SubVersion: 1, MinecraftDataVersion: 3465,
    Metadata: {{Name: "Row", Author: "Ada", Description: "Three parts", RegionCount: 3,
        TimeCreated: 5L, TimeModified: 6L, TotalBlocks: 5, TotalVolume: 6,
        EnclosingSize: {{x: 7, y: 1, z: 1}}}},
    Regions: {{
        West: {{Position: {{x: 0, y: 0, z: 0}}, Size: {{x: -3, y: 1, z: 1}},
            BlockStatePalette: [{{Name: "minecraft:air"}}, {{Name: "minecraft:water"}},
                {{Name: "minecraft:barrel"}}], BlockStates: {longs([1, 0, 2], 2)},
            TileEntities: [{{x: 2, y: 0, z: 0, Lock: "barrel"}}], PendingBlockTicks: [],
            Entities: [{{id: "minecraft:pig", Pos: [-0.7d, 0d, 0.5d], Rotation: [0f, 0f]}}],
            PendingFluidTicks: [{{x: 0, y: 0, z: 0, Fluid: "minecraft:water", Time: 3}}]}},
        East: {{Position: {{x: 0, y: 0, z: 0}}, Size: {{x: 2, y: 1, z: 1}},
            BlockStatePalette: [{{Name: "minecraft:air"}}, {{Name: "minecraft:chest"}},
                {{Name: "minecraft:stone"}}], BlockStates: {longs([1, 2], 2)},
            TileEntities: [{{x: 0, y: 0, z: 0, Lock: "chest"}}], Entities: [],
            PendingBlockTicks: [], PendingFluidTicks: []}},
        Far: {{Position: {{x: 4, y: 0, z: 0}}, Size: {{x: 1, y: 1, z: 1}}, Colour: 7,
            BlockStatePalette: [{{Name: "minecraft:air"}}, {{Name: "minecraft:glass"}}],
            BlockStates: {longs([1], 2)}, TileEntities: [], Entities: [],
            PendingBlockTicks: [], PendingFluidTicks: []}}}}}}"""

WRECK = """{size: [4, 1, 2], DataVersion: 3465, author: "Ada",
    palettes: [
        [{Name: "minecraft:oak_planks"}, {Name: "minecraft:oak_planks"}, {Name: "minecraft:chest"},
            {Name: "minecraft:oak_stairs", Properties: {facing: "north"}}],
        [{Name: "minecraft:birch_planks"}, {Name: "minecraft:jungle_planks"},
            {Name: "minecraft:chest"},
            {Name: "minecraft:birch_stairs", Properties: {facing: "north"}}]],
    blocks: [{pos: [1, 0, 0], state: 1}, {state: 0, pos: [0, 0, 0]}, {pos: [3, 0, 1], state: 3},
        {nbt: {id: "minecraft:chest", Lock: "key"}, pos: [2, 0, 0], state: 2}],
    entities: [{pos: [0.5d, 0d, 1.5d], blockPos: [0, 0, 1],
        nbt: {id: "minecraft:pig", Pos: [100.5d, 64d, 1.5d], Rotation: [0f, 0f]}}]}"""

SAMPLES = {
    "v2": (SPONGE_2, "Schematic"),
    "v3": (SPONGE_3, ""),
    "litematic": (LITEMATIC_3, ""),
    "structure": (WRECK, ""),
}
