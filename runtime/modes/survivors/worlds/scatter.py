"""The rocks and outcrops between the sites.

Each is a small lump with no hollow, in a plot of its own with a clear rim. So there is always a
way between two of them, and nothing that walks straight at the player is caught in one.
"""

from typing import Final

from runtime.engine.numbers.native import i64
from runtime.modes.survivors.worlds.footprints import Footprint, quarter_turns
from runtime.modes.survivors.worlds.layout import CHUNK, Layout, chunk_box
from runtime.modes.survivors.worlds.noise import NOISE_RANGE, bits_at, noise_at, pick
from runtime.modes.survivors.worlds.sites import Claim, Stand

_ROUGH_SHIFT: Final = 6
_SMOOTHEST: Final = NOISE_RANGE // 3
_RIM: Final = 1
_PLOT: Final = CHUNK // 2
_OUTCROP_ODDS: Final = 4
_ROCK_ODDS: Final = 2
"""One plot in that many has one, where the ground is roughest."""


def _shapes(*drawings: str) -> list[Footprint]:
    built = [Footprint(cells=tuple(drawing.split())) for drawing in drawings]
    return [turn for footprint in built for turn in quarter_turns(footprint)]


ROCKS: Final = _shapes("-", "--", "-- -.", "-- --", "--. .--", "--- --.", ".-- --- --.")
OUTCROPS: Final = _shapes(
    ".## ### ##.",
    ".##. #### #### .##-",
    "-##.. ####. ##### .###.",
    "..##. .#### ##### ####- .##..",
    ".###.. #####- ###### .####. ..#-..",
)


class Scatter:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._salt: i64 = layout.salt("scatter")
        self._rough_salt: i64 = layout.salt("rough")

    def standing_in(self, chunk_x: i64, chunk_y: i64) -> list[Claim]:
        """All that has a footprint and claims some of a chunk: structures, rocks and outcrops."""
        stands = self._layout.stands_in(chunk_box(chunk_x, chunk_y))
        claims = [stand.claim for stand in stands if stand.claim.footprint is not None]
        if not self._layout.is_arena:
            claims += [lump for lump in self._lumps(chunk_x, chunk_y) if _is_clear(lump, stands)]
        return claims

    def _lumps(self, chunk_x: i64, chunk_y: i64) -> list[Claim]:
        left, top = chunk_x * CHUNK, chunk_y * CHUNK
        roughness = max(_SMOOTHEST, noise_at(self._rough_salt, left, top, _ROUGH_SHIFT))
        bits = bits_at(self._salt, chunk_x, chunk_y)
        if pick(bits, 0, _OUTCROP_ODDS * NOISE_RANGE) < roughness:
            return [_lump(OUTCROPS, bits, left, top, CHUNK)]
        lumps: list[Claim] = []
        for y in (top, top + _PLOT):
            for x in (left, left + _PLOT):
                plot_bits = bits_at(bits, x, y)
                if pick(plot_bits, 0, _ROCK_ODDS * NOISE_RANGE) < roughness:
                    lumps.append(_lump(ROCKS, plot_bits, x, y, _PLOT))
        return lumps


def _lump(shapes: list[Footprint], bits: i64, left: i64, top: i64, plot: i64) -> Claim:
    shape = shapes[pick(bits, 1, len(shapes))]
    width: i64 = shape.width
    height: i64 = shape.height
    x = left + _RIM + pick(bits, 2, plot - 2 * _RIM - width + 1) + width // 2
    y = top + _RIM + pick(bits, 3, plot - 2 * _RIM - height + 1) + height // 2
    return Claim(x, y, _RIM, shape)


def _is_clear(lump: Claim, stands: list[Stand]) -> bool:
    return not any(stand.claim.touches(lump.box) for stand in stands)
