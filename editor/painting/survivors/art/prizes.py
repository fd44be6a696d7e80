"""What points of interest hold, in the glyphs and colours of the game's compass."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair, ring
from editor.painting.survivors.art.gear import HEART, SHIELD, STAR
from runtime.modes.survivors.vocabulary import Prize

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

PRIZES: Final[dict[Prize, Figure]] = {
    Prize.SOUL_CACHE: figure(
        "#45d6e0",
        "#e0ffff",
        hull(PAINT, "M32 0 L32 24 10 44 -42 0"),
        hull(PALE, "M32 0 L10 17 -42 0"),
        one(GROOVE, "M10 -43 L10 43"),
    ),
    Prize.EXTRA_LIFE: figure(
        "#ff4d5e", "#ffffff", hull(PAINT, HEART), one(NEON, "M8 -8 L14 2 -16 2")
    ),
    Prize.GEYSER: figure(
        "#5fe05a",
        "#eaff5e",
        hull(PAINT, "M46 0 L4 36 6 14 -42 14 -42 0"),
        pair(LAMP, "O-14 28 3.5 O-32 30 2.4"),
    ),
    Prize.SEALED_SHARD: figure(
        "#a055f0",
        "#ffd6ff",
        hull(PAINT, "M47 0 L20 24 -20 24 -47 0"),
        hull(PALE, "M34 0 L16 10 -16 10 -34 0"),
        hull(IRON, "M5 0 L5 28 -5 28 -5 0"),
        one(LENS, "O0 0 6"),
    ),
    Prize.LOST_PASSIVE: figure("#f2c037", "#fff6c0", ring(PAINT, 5, STAR)),
    Prize.FEAST: figure(
        "#ff4d5e",
        "#ffffff",
        hull(PAINT, "M42 0 L42 14 14 14 14 42 -14 42 -14 14 -42 14 -42 0"),
    ),
    Prize.ARCANE_SHARD: figure(
        "#ff7ad9",
        "#ffe0f8",
        ring(PAINT, 4, "M0 0 L9 -9 48 0 9 9Z"),
        ring(LAMP, 4, "O24 24 2.6"),
        one(LENS, "O0 0 7"),
    ),
    Prize.NUKE: figure(
        "#ffc22e",
        "#fff6c0",
        ring(PAINT, 3, "M-11 -7 L-37 -23 Q-51 0 -37 23 L-11 7Z"),
        one(LENS, "O0 0 7.5"),
    ),
    Prize.WEAPON_STONE: figure(
        "#b9c6dc",
        "#ffb14a",
        pair(PAINT, "M41 41 L37 24 -17 -28 -28 -17 24 37Z"),
        pair(IRON, "M-20 -27 L-36 -42 -42 -36 -27 -20Z"),
        pair(LAMP, "M-8 -34 L-11 -37 -37 -11 -34 -8Z"),
    ),
    Prize.PASSIVE_STONE: figure(
        "#e6ecf8", "#ffffff", hull(PAINT, SHIELD), one(GROOVE, "M34 0 L-34 0 M10 -28 L10 28")
    ),
    Prize.BANNER: figure(
        "#e6ecf8",
        "#6affe0",
        one(STEEL, "M46 -34 L46 -27 -46 -27 -46 -34Z"),
        one(PAINT, "M40 -27 Q48 6 36 42 L18 24 -4 40 Q6 6 -4 -27Z"),
        one(SOCKET, "O24 -10 4.5 O24 5 4.5"),
    ),
    Prize.TRIBUTE: figure(
        "#ffe14a",
        "#fff6c0",
        hull(PAINT, "M43 0 L43 6 32 6 32 13 43 13 43 25 18 25 12 15 -26 19 -26 0"),
        hull(SHADE, "M-24 0 L-24 25 -35 32 -44 32 -44 0"),
        hull(SOCKET, "M6 0 L2 4 -12 4 -12 0"),
    ),
}
