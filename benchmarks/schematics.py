"""Loading and saving a schematic, beside a floor and two peers: `python -m benchmarks.schematics`.

The floor is gzip and numpy alone, on the blocks' bytes: no tags, no palette and no checks.
"""

import gzip
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.report import Report, median_ms, milliseconds
from runtime.formats.schematic import (
    LITEMATIC,
    SPONGE_V2,
    SPONGE_V3,
    STRUCTURE,
    dump_schematic,
    load_schematic,
)
from runtime.levels.schematic.model import Grid, Schematic
from runtime.levels.schematic.state import AIR, BlockState

SHAPE = (64, 256, 256)
STATES = 300
TIMES = 5
FILES = {"2.schem": SPONGE_V2, "3.schem": SPONGE_V3, "a.litematic": LITEMATIC, "a.nbt": STRUCTURE}

# Linux's own figure: the one from getrusage would include the parent's.
PEAK = """
import re, sys
from runtime.formats.schematic import dump_schematic, load_schematic
dump_schematic(load_schematic(sys.argv[1]))
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def terrain() -> Grid:
    """Hills of 4x4x4 patches with one odd block in twenty, under air."""
    chance = np.random.default_rng(1)
    patches = chance.integers(1, STATES, [side // 4 for side in SHAPE], np.uint16)
    blocks = patches.repeat(4, 0).repeat(4, 1).repeat(4, 2)
    is_odd = chance.random(SHAPE) < 0.05
    blocks[is_odd] = chance.integers(1, STATES, int(is_odd.sum()))
    y, z, x = np.indices(SHAPE, sparse=True)
    blocks[y > 36 + 12 * np.sin(x / 20) + 12 * np.cos(z / 27)] = 0
    return blocks


def noise() -> Grid:
    return np.random.default_rng(1).integers(0, STATES, SHAPE, np.uint16)


def build(blocks: Grid) -> Schematic:
    """A new one each time, so that nothing is cached."""
    states = (BlockState.of(f"block_{n:03}", {"axis": "y"}) for n in range(1, STATES))
    return Schematic((AIR, *states), blocks)


def floor_save(blocks: Grid) -> bytes:
    ids = blocks.ravel()
    is_long = ids >= 128
    pairs = np.empty((len(ids), 2), np.uint8)
    pairs[:, 0], pairs[:, 1] = ids & 127 | is_long * np.uint8(128), ids >> 7
    is_written = np.ones(pairs.shape, np.bool_)
    is_written[:, 1] = is_long
    return gzip.compress(pairs.ravel().compress(is_written.ravel()).tobytes(), 6)


def floor_load(data: bytes) -> Grid:
    raw = np.frombuffer(gzip.decompress(data), np.uint8)
    continues, ids = raw >= 128, raw.astype(np.uint16)
    ids[1:] += continues[:-1] * (ids[1:] * 127 + (raw[:-1] & 127))
    return ids.compress(~continues).reshape(SHAPE)


def compare(report: Report, title: str, blocks: Grid, folder: Path) -> dict[str, float]:
    """Writes the files, and gives the time to load each."""
    bare = floor_save(blocks)
    assert np.array_equal(floor_load(bare), blocks)
    load_floor = median_ms(partial(floor_load, bare), TIMES)
    save_floor = median_ms(partial(floor_save, blocks), TIMES)
    report.add(f"{title}: the floor's load and save", f"{load_floor:.0f} and {save_floor:.0f} ms")
    loads = {}
    for name, format in FILES.items():
        path, what = folder / name, f"{title}, {format.title}"
        path.write_bytes(dump_schematic(build(blocks), format).data)
        assert load_schematic(path).counts == build(blocks).counts
        # A structure file spells out 36 bytes for each block, so this floor is not its floor.
        has_target = format is not STRUCTURE
        times = TIMES if has_target else 1
        loads[name] = median_ms(partial(load_schematic, path), times)
        save = median_ms(lambda format=format: dump_schematic(build(blocks), format), times)
        for verb, time, floor, most in (
            ("load", loads[name], load_floor, 3),
            ("save", save, save_floor, 1.5),
        ):
            beside = f"{time / floor:.2f} x the floor" + f"; {most} at most" * has_target
            met = time <= most * floor if has_target else None
            report.add(f"{what}: {verb}", f"{time:.0f} ms", beside, met)
        if sys.platform == "linux":
            peak = int(subprocess.check_output([sys.executable, "-c", PEAK, path])) / 1024
            report.add(f"{what}: a process that does both", f"{peak:.0f} MB", "200 MB", peak < 200)
    return loads


def peers() -> dict[str, tuple[str, Callable[[str], object]]]:
    import litemapy
    import mcschematic

    return {
        "mcschematic": ("2.schem", mcschematic.MCSchematic),
        "litemapy": ("a.litematic", litemapy.Schematic.load),
    }


def main() -> None:
    report = Report(f"Schematics of 256x64x256 with {STATES} states")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        compare(report, "Noise", noise(), folder)
        loads = compare(report, "Terrain", terrain(), folder)
        for peer, (file, load) in peers().items():
            time = milliseconds(partial(load, str(folder / file)))
            beside = f"{time / loads[file]:.0f} x ours; 25 at least"
            report.add(f"Terrain, {peer}: load", f"{time:.0f} ms", beside, time >= 25 * loads[file])
    report.show()


if __name__ == "__main__":
    main()
