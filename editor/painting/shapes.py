"""The built-in ships and monsters, each with a silhouette of its own. See `figures`."""

from typing import Final

from editor.painting.boss_shapes import BOSS_SHAPES
from editor.painting.figures import Material, figure, hull, one, pair, ring
from editor.painting.survivors.art.enemies import ENEMY_SHAPES

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

_PLAYER = figure(
    "#35b6ff",
    "#62e6ff",
    pair(FLAME, "M-28 4 Q-38 3 -50 9 Q-38 15 -28 14Z"),
    pair(STEEL, "M-14 20 L18 21 22 22.5 18 24 -14 25Z"),
    pair(PALE, "M16 6 L-2 20 -18 39 -30 41 -23 20 -24 6Z"),
    pair(PAINT, "M-9 28 L-4 36 -28 43 -35 42 -27 34 -25 28Z"),
    pair(PAINT, "M7 9 L-6 19 -15 19 -6 9Z"),
    pair(IRON, "M-8 5 L-12 14 -31 14 -33 12 -33 6 -31 4Z"),
    hull(PALE, "M47 0 Q34 7 12 10 L-12 9 -26 3 -26 0"),
    hull(PAINT, "M-4 0 L-7 5 -22 2.5 -35 0"),
    hull(PAINT, "M47 0 L35 4 33 0"),
    hull(LENS, "M27 0 Q18 6 5 5.5 L1 0"),
    pair(LAMP, "M-13 35 L-25 38.5 -25 37Z"),
)

_ALLY = figure(
    "#3fe0a0",
    "#9dffd8",
    hull(FLAME, "M-22 0 L-22 7 Q-34 8 -48 0"),
    pair(IRON, "M2 4 L-2 24 -18 24 -20 4Z"),
    pair(PALE, "M30 22 Q16 32 -12 33 L-34 38 -25 25 -27 18 6 18Z"),
    pair(PAINT, "M2 23 L-4 30 -14 31 -32 37 -22 23Z"),
    hull(PALE, "M42 0 Q30 10 6 12 L-18 10 -27 6 -27 0"),
    hull(PAINT, "M-2 0 L-3 7 -18 6 -24 0"),
    hull(LENS, "M28 0 Q22 7 8 6.5 L5 0"),
    pair(LAMP, "M20 23 L9 26 9 22.5Z"),
)

_DRONE = figure(
    "#ff5546",
    "#ffc45c",
    ring(IRON, 4, "M0 6 L22 28 28 22 6 0Z"),
    ring(PAINT, 4, "O25 25 14"),
    ring(GROOVE, 4, "M25 12 L25 38 M12 25 L38 25"),
    ring(SOCKET, 4, "O25 25 8"),
    ring(LENS, 4, "O25 25 5.5"),
    hull(STEEL, "M34 0 L34 3 10 4 10 0"),
    hull(PAINT, "M24 0 L22 9 8 18 -12 17 -24 7 -24 0"),
    hull(SHADE, "M-8 0 L-8 10 -13 11 -20 5 -20 0"),
    one(SOCKET, "O6 0 11.5"),
    one(LENS, "O6 0 8"),
)

_TURRET = figure(
    "#f0972e",
    "#ff5a3c",
    one(IRON, "M16 -35 L26 -25 26 25 16 35 -33 35 -41 27 -41 -27 -33 -35Z"),
    pair(PAINT, "M-41 27 L-33 35 -21 35 -21 29 -29 27 -35 21 -35 15 -41 15Z"),
    pair(PAINT, "M26 25 L16 35 5 35 5 29 14 27 20 21 26 21Z"),
    one(SOCKET, "O-8 0 27"),
    pair(STEEL, "M0 4 L40 4.5 40 11.5 0 13Z"),
    pair(SHADE, "M35 3 L46 3 46 13 35 13Z"),
    hull(PAINT, "M17 0 L17 14 6 22 -18 22 -30 10 -30 0"),
    pair(GROOVE, "M-22 5 L-22 13 M-17 9 L-17 17 M8 8 L8 16"),
    one(LENS, "O-5 0 8"),
)

_HUNTER = figure(
    "#ff3d7e",
    "#ffe07a",
    hull(FLAME, "M-26 0 L-26 7 Q-38 7 -50 0"),
    pair(SHADE, "M-14 12 L-42 28 -32 6Z"),
    pair(PAINT, "M45 19 Q24 39 -8 37 L-24 20 -18 6 -4 8 Q2 26 45 19Z"),
    pair(PALE, "M45 19 Q32 31 14 35 L17 28Z"),
    pair(NEON, "M4 28 L-5 27 -13 18"),
    hull(IRON, "M-8 0 L-8 13 -26 10 -31 6 -31 0"),
    hull(PAINT, "M28 0 L8 10 -10 11 -24 0"),
    hull(LENS, "M16 0 L4 5.5 -7 0"),
)

_SNIPER = figure(
    "#8d86ff",
    "#ff4d5e",
    pair(NEON, "M-16 29 L-31 6"),
    pair(PAINT, "M10 4 Q10 26 -19 37 Q-4 22 -5 4Z"),
    pair(PALE, "M1 24 Q-6 32 -19 37 L-9 22Z"),
    hull(STEEL, "M44 0 L44 3.5 0 5 0 0"),
    hull(PAINT, "M48 0 L48 5 40 7 36 4 36 0"),
    one(NEON, "M10 0 L32 0"),
    hull(SHADE, "M-24 0 L-26 6 -46 11 -42 0"),
    hull(PAINT, "M14 0 L8 8 -12 13 -28 8 -36 0"),
    pair(GROOVE, "M-24 2 L-22 7"),
    one(LENS, "O-9 0 8"),
)

_MITE = figure(
    "#ffb08a",
    "#ff3b4e",
    pair(STEEL, "M6 8 L14 25 27 27 12 31 0 12Z"),
    pair(STEEL, "M-3 10 L-4 26 2 37 -9 28 -10 10Z"),
    pair(STEEL, "M-12 8 L-22 22 -35 26 -19 28 -8 14Z"),
    pair(PALE, "M18 4 Q29 9 35 3 Q32 15 16 11Z"),
    hull(SHADE, "M25 0 Q25 12 10 13 L4 0"),
    hull(PAINT, "M11 0 C13 22 -22 26 -29 0"),
    one(GROOVE, "M10 0 L-27 0 M-2 -16 Q2 0 -2 16 M-14 -15 Q-10 0 -14 15"),
    pair(LENS, "O18 5.5 3.6"),
)

_ORB = figure(
    "#b266ff",
    "#ff9bf2",
    one(IRON, "O0 0 30"),
    one(NEON, "O0 0 35"),
    ring(PAINT, 3, "M26 -31 C45 -15 45 15 26 31 L18 21.5 C31 10 31 -10 18 -21.5Z"),
    ring(GROOVE, 3, "M27 9 L37 13 M27 -9 L37 -13"),
    ring(LAMP, 3, "O34 0 2.2"),
    one(SOCKET, "O0 0 22"),
    one(LENS, "O0 0 18"),
    hull(SOCKET, "M14 0 Q3 9 -10 0"),
)

_CRAB = figure(
    "#ff7433",
    "#7dfff0",
    pair(SHADE, "M-8 18 L-9 37 -16 46 -16 35 -15 18Z"),
    pair(SHADE, "M-16 16 L-22 34 -33 40 -27 30 -22 13Z"),
    pair(SHADE, "M-23 10 L-34 23 -44 24 -36 18 -27 5Z"),
    pair(IRON, "M-4 18 L4 35 13 31 5 15Z"),
    pair(PALE, "M14 22 Q22 11 34 12 Q25 17 22 28Z"),
    pair(PAINT, "M4 30 C8 45 36 42 44 17 Q34 27 25 26 Q14 15 4 30Z"),
    hull(PAINT, "M13 0 L14 9 Q8 25 -6 28 Q-26 24 -33 8 L-33 0"),
    hull(SHADE, "M1 0 L-2 13 -13 18 -25 8 -27 0"),
    one(GROOVE, "M-11 -15 L-8 0 -11 15 M-19 -10 L-17 0 -19 10"),
    pair(LENS, "O11 7 4.4"),
)

_SPORE = figure(
    "#8fd633",
    "#eaff5e",
    ring(PALE, 7, "M20 -7 Q34 -2 46 0 Q34 2 20 7Z"),
    ring(SHADE, 7, "O25 12 7"),
    one(PAINT, "O0 0 26"),
    ring(GROOVE, 7, "M11 5 Q17 10 23 11"),
    ring(LENS, 7, "O18.5 0 3.4"),
    one(SHADE, "O0 0 12"),
    one(LENS, "O0 0 8"),
)

_PRISM = figure(
    "#e6b8ff",
    "#4dfff0",
    ring(SHADE, 3, "M6 4 L25 24 20 35 8 34 0 7Z"),
    ring(PALE, 3, "M5 9 L20 35 8 34Z"),
    ring(PAINT, 3, "M4 0 L28 -13 47 0 28 13Z"),
    ring(PALE, 3, "M4 0 L28 -13 47 0 29 -1Z"),
    ring(SHADE, 3, "M29 -1 L47 0 28 13Z"),
    one(SOCKET, "M17 0 L8.5 14.7 -8.5 14.7 -17 0 -8.5 -14.7 8.5 -14.7Z"),
    one(LENS, "M12 0 L6 10.4 -6 10.4 -12 0 -6 -10.4 6 -10.4Z"),
)

_WASP = figure(
    "#ffd22e",
    "#ff4a3a",
    pair(STEEL, "M6 5 C0 20 -14 34 -22 31 C-25 24 -10 10 2 4Z"),
    pair(PALE, "M13 5 C20 22 10 46 -1 45 C-8 38 0 16 7 5Z"),
    pair(GROOVE, "M10 8 Q8 26 1 41 M8 22 L12 29"),
    hull(STEEL, "M-30 0 L-30 4 -49 0"),
    hull(PAINT, "M0 0 C-2 16 -26 17 -38 0"),
    hull(SOCKET, "M-8 0 L-10 11 -15 12.3 -13 0"),
    hull(SOCKET, "M-19 0 L-21 11.6 -26 9.8 -24 0"),
    pair(STEEL, "M29 3 L38 7 46 4 39 11 27 8Z"),
    hull(IRON, "M21 0 C21 13 -1 13 -2 0"),
    hull(PAINT, "M36 0 Q33 11 22 10 L18 0"),
    pair(LENS, "O27 6.5 4.2"),
)

_BOMBER = figure(
    "#c9bd62",
    "#ff8438",
    pair(FLAME, "M-24 11 Q-36 11 -46 16 Q-36 21 -24 21Z"),
    pair(SHADE, "M13 8 L9 45 -13 45 -19 8Z"),
    pair(STEEL, "M-19 32 L12 31 Q22 32 24 37 Q22 42 12 43 L-19 42Z"),
    pair(PAINT, "M-12 31 L5 31 5 43 -12 43Z"),
    pair(LAMP, "M14 34 Q21 37 14 40Z"),
    pair(IRON, "M14 12 L14 22 10 25 -24 24 -28 20 -28 10Z"),
    pair(GROOVE, "M-18 17 L-18 22 M-13 17 L-13 22 M-8 17 L-8 22"),
    hull(PAINT, "M35 0 L35 7 26 15 -14 15 -32 8 -32 0"),
    hull(SOCKET, "M13 0 L13 8 -17 8 -17 0"),
    one(LENS, "O5 0 5"),
    one(LENS, "O-9 0 5"),
    hull(LAMP, "M31 0 L30 5 24 10 24 0"),
)

_MANTA = figure(
    "#22b8b0",
    "#d6ff7a",
    hull(PALE, "M-14 0 L-14 4 -36 1.4 -40 4.5 -49 0"),
    pair(PALE, "M24 5 Q34 9 41 6 Q38 16 22 15Z"),
    hull(SHADE, "M22 0 L10 26 -18 47 Q-10 22 -26 9 L-24 0"),
    hull(PAINT, "M29 0 Q31 18 14 30 Q0 42 -18 47 Q0 24 -12 10 L-18 0"),
    hull(SHADE, "M24 0 Q16 10 0 8 L-24 0"),
    pair(NEON, "M14 18 Q8 28 -3 35"),
    pair(GROOVE, "M8 12 L4 20 M3 11 L-1 18"),
    pair(LENS, "O22 9.5 3.6"),
    one(LAMP, "O9 0 2.2 O1 0 1.8 O-6 0 1.4"),
)

_QUEEN = figure(
    "#dc48c8",
    "#b6ff5c",
    pair(IRON, "M0 10 L-8 32 -26 42 -13 28 -8 8Z"),
    pair(IRON, "M-8 10 L-24 26 -42 29 -26 21 -14 6Z"),
    pair(SHADE, "M10 8 Q14 32 -4 48 Q-6 26 0 8Z"),
    pair(NEON, "M5 16 Q6 28 0 39"),
    pair(SHADE, "M12 8 L17 31 23 30 20 8Z"),
    pair(PALE, "M15 33 Q32 38 44 19 Q32 27 20 25Z"),
    hull(SHADE, "M0 0 C2 26 -32 25 -48 0"),
    hull(PAINT, "M-26 0 L-29 13 Q-40 7 -47 0"),
    hull(PAINT, "M-14 0 L-18 19 -29 15 -34 0"),
    hull(PAINT, "M0 0 L-3 15 -16 19 -23 0"),
    pair(LENS, "O-10 10 3.6"),
    pair(LENS, "O-24 9.5 3"),
    hull(IRON, "M20 0 L17 13 4 14 -5 6 -6 0"),
    pair(PALE, "M34 3 Q42 7 48 3 Q44 12 31 10Z"),
    hull(PALE, "M28 0 L27 11 13 21 16 10 5 11 11 4 0 0"),
    hull(PAINT, "M40 0 L33 9 23 11 16 0"),
    pair(LAMP, "M35 2.5 L31 7 26 7.5Z"),
    one(LENS, "O23 0 3"),
)

_WARDEN = figure(
    "#e8b84a",
    "#ff4438",
    ring(STEEL, 4, "M16 22 L31 35 35 35 35 31 22 16Z"),
    ring(IRON, 4, "M18 -7 L38 -9 38 9 18 7Z"),
    ring(NEON, 4, "M26 0 L33 0"),
    ring(SHADE, 4, "M32 -22 L39 -24 46 -10 46 10 39 24 32 22 35 9 35 -9Z"),
    ring(PAINT, 4, "M37 -17 L43 -10 43 10 37 17 35 8 35 -8Z"),
    ring(LAMP, 4, "M38.5 -5 L40 -5 40 5 38.5 5Z"),
    one(IRON, "M-11 -27 L11 -27 27 -11 27 11 11 27 -11 27 -27 11 -27 -11Z"),
    ring(PAINT, 4, "M8 24 L11 27 27 11 24 8 16 7 7 16Z"),
    ring(GROOVE, 4, "M20 -4 L25 -4 M20 0 L25 0 M20 4 L25 4"),
    one(STEEL, "O0 0 16"),
    one(SOCKET, "O0 0 13"),
    one(LENS, "O0 0 10.5"),
    hull(SOCKET, "M8 0 L1 2.6 -6 0"),
)

_LEVIATHAN = figure(
    "#4a6cf0",
    "#5cffe4",
    hull(SHADE, "M-28 0 L-32 5 Q-38 17 -47 19 Q-42 8 -44 0"),
    pair(SHADE, "M-8 8 Q-14 24 -32 29 L-24 17 -24 6Z"),
    pair(SHADE, "M16 12 Q12 38 -16 46 L-9 35 -14 33 -6 26 -10 22 -2 10Z"),
    pair(PALE, "M17 13 Q14 38 -16 46 Q6 34 10 13Z"),
    pair(NEON, "M4 19 L-3 31"),
    hull(PAINT, "M-20 0 L-22 9 -35 6 -41 0"),
    hull(PAINT, "M-8 0 L-10 13 -25 12 -23 6 -30 0"),
    hull(PAINT, "M6 0 L4 16 -13 17 -11 8 -19 0"),
    hull(SOCKET, "M38 0 L40 9 22 11 22 0"),
    one(LENS, "O31 0 4.5"),
    pair(PALE, "M43 8 L40 3 38 9 36 4.5 33 10Z"),
    pair(STEEL, "M48 7 Q40 20 20 21 L16 10 30 8 40 10Z"),
    hull(PAINT, "M29 0 L33 11 22 18 0 22 5 10 -6 0"),
    hull(PALE, "M22 0 L10 4 -2 0"),
    pair(LAMP, "M27 8 L21 13.5 14 14Z"),
    one(LAMP, "O-11 0 2 O-23 0 1.7 O-34 0 1.4"),
)

UNKNOWN: Final = figure(
    "#a9b2c7",
    "#ff5fd2",
    hull(PAINT, "M44 0 L0 44 -44 0"),
    hull(SOCKET, "M35 0 L0 35 -35 0"),
    one(NEON, "M9 -9 C23 -9 23 10 10 10 C2 10 4 0 -7 0"),
    one(LAMP, "O-16 0 2.6"),
)
"""Stands for a name that is not known, or an image that is missing."""

SHAPES: Final = {
    "player": _PLAYER,
    "ally": _ALLY,
    "drone": _DRONE,
    "turret": _TURRET,
    "hunter": _HUNTER,
    "sniper": _SNIPER,
    "mite": _MITE,
    "orb": _ORB,
    "crab": _CRAB,
    "spore": _SPORE,
    "prism": _PRISM,
    "wasp": _WASP,
    "bomber": _BOMBER,
    "manta": _MANTA,
    "queen": _QUEEN,
    "warden": _WARDEN,
    "leviathan": _LEVIATHAN,
    **BOSS_SHAPES,
    **ENEMY_SHAPES,
}
