"""The sample bosses and their minions. See `figures`."""

from typing import Final

from editor.painting.figures import Material, figure, hull, one, pair, ring

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

_DRAGON = figure(
    "#7a4fd6",
    "#ff8df5",
    hull(SHADE, "M-12 0 L-14 6 -36 2 -39 7 -49 0"),
    pair(SHADE, "M12 5 L22 27 -2 48 Q0 37 -15 37 Q-8 27 -22 22 Q-10 16 -12 5Z"),
    pair(GROOVE, "M20 26 L-14 36 M20 26 L-20 22"),
    pair(PAINT, "M14 4 L25 27 -2 48 18 26 7 6Z"),
    pair(PALE, "M22 24 L32 27 22 30Z"),
    hull(PAINT, "M32 0 L30 4 16 4 Q2 13 -16 6 L-22 0"),
    hull(PALE, "M16 0 L8 2.5 4 1 -2 3 -6 1 -12 2.5 -20 0"),
    pair(PALE, "M34 5 L21 13 29 3Z"),
    hull(PAINT, "M49 0 L47 3.5 39 5 33 8 27 0"),
    pair(LAMP, "M40 2.5 L35 5.5 34 3Z"),
)

_WITHER = figure(
    "#6b7391",
    "#7de9ff",
    hull(IRON, "M10 0 L10 4 -34 3 -48 0"),
    pair(PALE, "M-4 3 Q-2 20 -13 23 L-10 3Z"),
    pair(PALE, "M-16 3 Q-15 16 -24 18 L-21 3Z"),
    pair(PALE, "M-27 2 Q-27 11 -34 12 L-32 2Z"),
    hull(IRON, "M13 0 L13 36 3 34 1 0"),
    pair(SHADE, "M24 26 L33 28 33 40 24 42Z"),
    pair(PAINT, "M6 34 Q6 22 18 22 L27 25 27 43 18 46 Q6 46 6 34Z"),
    pair(SOCKET, "O20 29 4"),
    pair(SOCKET, "O20 39 4"),
    pair(LAMP, "O20 29 1.8"),
    pair(LAMP, "O20 39 1.8"),
    hull(SHADE, "M44 0 L43 9 30 11 30 0"),
    hull(PAINT, "M37 0 L35 13 22 17 Q6 16 6 0"),
    pair(SOCKET, "M31 2 L29 12 20 12 25 3Z"),
    pair(LAMP, "O26.5 7.5 2.4"),
    pair(GROOVE, "M38 2 L43 2 M37 6 L42 6"),
)

_SPIDER = figure(
    "#5fae3c",
    "#ff5470",
    pair(SHADE, "M14 5 L28 23 48 21 27 29 9 9Z"),
    pair(SHADE, "M10 7 L16 33 33 44 11 37 4 9Z"),
    pair(SHADE, "M5 8 L-3 34 -12 48 -9 32 -1 7Z"),
    pair(SHADE, "M0 6 L-21 31 -44 37 -24 26 -4 3Z"),
    hull(PAINT, "M0 0 C-2 25 -42 24 -44 0"),
    hull(SOCKET, "M-9 0 L-10 8 -21 2 -33 8 -35 0"),
    hull(LAMP, "M-12 0 L-12 4 -21 0.8 -31 4 -31 0"),
    pair(PALE, "M22 3 L38 2 Q34 10 21 9Z"),
    hull(PAINT, "M27 0 Q26 12 10 12 L-2 6 -3 0"),
    pair(LENS, "O20 4 3"),
    pair(LAMP, "O14 8 1.5"),
)

_COLOSSUS = figure(
    "#b8553a",
    "#ffd24a",
    pair(FLAME, "M-28 6 Q-40 5 -49 12 Q-40 19 -28 18Z"),
    pair(IRON, "M-14 5 L-14 19 -33 19 -33 5Z"),
    pair(IRON, "M-8 26 L26 28 26 42 -8 42Z"),
    pair(STEEL, "M20 23 L41 23 45 28 45 42 41 47 20 47Z"),
    pair(GROOVE, "M35 29 L44 29 M35 35 L44 35 M35 41 L44 41"),
    hull(SHADE, "M14 0 L12 28 -18 28 -24 14 -24 0"),
    pair(PAINT, "O-4 32 15"),
    pair(NEON, "M-12 25 L-5 32 -10 39 M-5 32 L5 33"),
    hull(PAINT, "M22 0 L19 13 0 17 -16 12 -18 0"),
    one(SOCKET, "O-3 0 11"),
    one(LENS, "O-3 0 8"),
    pair(LAMP, "M18 3 L16 10 13 9 14 3Z"),
)

_TYRANT = figure(
    "#d9362b",
    "#ffb02e",
    hull(FLAME, "M0 0 L2 26 -30 38 -19 22 -44 20 -28 9 -50 0"),
    pair(PALE, "M2 14 Q10 32 46 22 Q24 48 -4 32 L-10 18Z"),
    pair(GROOVE, "M8 25 L4 34 M17 27 L16 36 M27 27 L28 33"),
    pair(IRON, "M0 12 L-6 30 -22 24 -16 8Z"),
    hull(SHADE, "M36 0 L28 9 10 14 8 0"),
    hull(PAINT, "M25 0 L20 15 4 22 -14 15 -22 0"),
    pair(SOCKET, "M18 2 L14 14 3 15Z"),
    pair(LAMP, "M15 6 L13 12 7 13Z"),
    one(NEON, "M6 0 L-4 0 -12 6 M-4 0 L-12 -6"),
    pair(PALE, "M27 3 L37 6 26 8Z"),
)

_ANGEL = figure(
    "#4d5470",
    "#c9f4ff",
    pair(STEEL, "M6 8 L6 30 -34 44 -24 32 -36 30 -24 22 -32 16 -10 8Z"),
    pair(PALE, "M10 6 Q28 30 -16 48 L-6 36 -18 35 -6 26 -15 22 -2 8Z"),
    pair(GROOVE, "M10 22 L-5 36 M7 15 L-5 26"),
    hull(PAINT, "M12 0 L8 13 -40 12 -33 6 -47 0"),
    pair(GROOVE, "M-2 5 L-29 6"),
    one(NEON, "O22 0 15"),
    hull(SHADE, "M32 0 Q28 12 12 11 L2 0"),
    hull(SOCKET, "M29 0 Q26 8 17 7 L13 0"),
    pair(LAMP, "O22 3.4 1.7"),
    one(IRON, "M-6 19 L44 19 44 22 -6 22Z"),
    one(PALE, "M42 24 Q54 0 38 -22 Q44 0 37 19Z"),
)

_SCORPION = figure(
    "#d9a03a",
    "#7dff9a",
    pair(SHADE, "M4 8 L2 24 -4 29 -2 8Z M-4 8 L-9 23 -17 27 -10 7Z M-11 6 L-19 18 -28 20 -16 4Z"),
    pair(SHADE, "M12 6 L14 26 24 27 18 6Z"),
    pair(PAINT, "M16 26 Q26 40 48 27 L33 26 45 17 Q24 12 16 26Z"),
    one(SHADE, "O-24 0 6"),
    one(PAINT, "O-33 -2 5.5"),
    one(SHADE, "O-40 -8 5.5"),
    one(PAINT, "O-41 -17 5"),
    one(PALE, "M-36 -32 Q-22 -36 -15 -27 L-32 -24Z"),
    one(LENS, "O-36 -27 6"),
    hull(PAINT, "M24 0 L22 7 8 12 -10 10 -21 4 -21 0"),
    one(GROOVE, "M7 -11 L9 0 7 11 M-2 -10 L0 0 -2 10 M-11 -9 L-9 0 -11 9"),
    pair(LENS, "O18 4 2.6"),
)

_VOLATILE = figure(
    "#58c24a",
    "#ffb02e",
    ring(IRON, 4, "M10 20 L24 34 34 24 20 10Z"),
    one(FLAME, "M-34 -6 L-50 -9 -44 0 -50 9 -34 6Z"),
    hull(STEEL, "M-20 0 L-20 6 -35 5 -35 0"),
    one(PAINT, "O0 0 24"),
    pair(NEON, "M-20 6 L-11 9 -8 17 M-11 9 L-5 2"),
    pair(SOCKET, "M12 3 L10 16 0 14Z"),
    pair(LAMP, "O8 11 2.4"),
    hull(SOCKET, "M16 0 L16 8 20 9 21 0"),
)

_GHOST = figure(
    "#a9c8f0",
    "#6affe0",
    pair(SHADE, "M4 16 Q14 34 30 33 Q8 46 -10 18Z"),
    hull(SHADE, "M0 0 L0 20 -42 24 -26 11 -49 0"),
    hull(PALE, "M36 0 C36 26 2 24 -32 15 L-18 7 -34 0"),
    pair(SOCKET, "M24 3 Q26 15 13 15 Q12 6 24 3Z"),
    pair(LAMP, "O19 10 2.2"),
    pair(GROOVE, "M4 8 L-12 9"),
)

BOSS_SHAPES: Final = {
    "dragon": _DRAGON,
    "wither": _WITHER,
    "spider": _SPIDER,
    "colossus": _COLOSSUS,
    "tyrant": _TYRANT,
    "angel": _ANGEL,
    "scorpion": _SCORPION,
    "volatile": _VOLATILE,
    "ghost": _GHOST,
}
