"""Each kind of item as a silhouette of its own. See `figures`: east is the item's top."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair, ring

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

_HAFT = (
    hull(IRON, "M40 0 L40 3.5 -52 3.5 -52 0"),
    hull(SHADE, "M-24 0 L-24 5 -48 5 -54 0"),
    one(GROOVE, "M-31 -4 L-31 4 M-37 -4 L-37 4 M-43 -4 L-43 4"),
)

SLANTED: Final[dict[str, Figure]] = {
    "sword": figure(
        "#b9c6dc",
        "#62e6ff",
        hull(IRON, "M-22 0 L-22 4.5 -48 4 -48 0"),
        hull(PAINT, "M60 0 L43 10 -8 8 -14 11 -22 9 -22 0"),
        one(NEON, "M-14 0 L38 0"),
        hull(SHADE, "M-17 0 L-20 11 -11 23 -22 21 -29 9 -30 0"),
        one(LENS, "O-23 0 4.5"),
        hull(STEEL, "M-45 0 L-49 7 -57 0"),
    ),
    "axe": figure(
        "#b9c6dc",
        "#ffb14a",
        *_HAFT,
        one(SHADE, "M34 3 L25 23 17 3Z"),
        one(PAINT, "M33 -3 Q33 -15 44 -22 Q24 -46 -4 -29 Q14 -18 15 -3Z"),
        one(NEON, "M36 -23 Q22 -37 5 -29"),
        hull(STEEL, "M47 0 L37 7 13 7 11 0"),
        one(LENS, "O25 0 4"),
    ),
    "pickaxe": figure(
        "#b9c6dc",
        "#ffd75e",
        *_HAFT,
        hull(PAINT, "M42 0 Q42 28 12 46 Q27 22 25 0"),
        pair(NEON, "M34 11 Q32 22 27 30"),
        hull(STEEL, "M46 0 L44 7 21 7 18 0"),
        one(LENS, "O33 0 4"),
    ),
    "shovel": figure(
        "#b9c6dc",
        "#ffd75e",
        *_HAFT,
        hull(PAINT, "M56 0 Q46 19 14 17 L12 0"),
        hull(STEEL, "M34 0 L18 5 4 5 4 0"),
    ),
    "hoe": figure(
        "#b9c6dc",
        "#9dffd8",
        *_HAFT,
        one(PAINT, "M43 6 Q48 -30 6 -48 Q30 -24 27 6Z"),
        one(NEON, "M36 -8 Q35 -22 28 -31"),
        one(LENS, "O35 0 4"),
    ),
    "mace": figure(
        "#d8642c",
        "#ffc45c",
        *_HAFT,
        hull(STEEL, "M56 0 L42 7 42 0"),
        hull(IRON, "M38 0 L38 22 43 30 7 30 12 22 12 0"),
        hull(PAINT, "M44 0 L44 14 39 19 11 19 6 14 6 0"),
        pair(NEON, "M14 26 L36 26"),
        one(LENS, "O25 0 8"),
    ),
    "trident": figure(
        "#3fc9b4",
        "#b8fff2",
        *_HAFT,
        pair(PAINT, "M8 0 Q8 24 28 23 L50 18 32 12 33 16 Q19 17 18 0Z"),
        hull(PAINT, "M60 0 L40 7 41 3.5 10 4 2 0"),
        one(LENS, "O14 0 5"),
    ),
    "spear": figure(
        "#b9c6dc",
        "#62e6ff",
        *_HAFT,
        hull(PAINT, "M62 0 L28 12 16 4 16 0"),
        one(LENS, "O16 0 5"),
    ),
    "rod": figure(
        "#f0a52e",
        "#ffe27a",
        *_HAFT,
        pair(PAINT, "M12 0 Q18 22 48 13 Q27 13 24 0Z"),
        one(LENS, "O38 0 9"),
    ),
    "bow": figure(
        "#c98a4b",
        "#62e6ff",
        one(NEON, "M-10 -50 L-30 0 -10 50"),
        hull(PAINT, "M22 0 Q24 28 -3 43 L-8 54 -14 50 -10 38 Q12 24 11 0"),
        hull(STEEL, "M34 0 L34 2 -32 2 -32 0"),
        hull(IRON, "M25 0 L24 9 9 9 8 0"),
        hull(LENS, "M50 0 L32 7 34 0"),
    ),
    "crossbow": figure(
        "#7d8fd6",
        "#ff8a5c",
        one(NEON, "M6 -42 L-14 0 6 42"),
        hull(PAINT, "M34 0 Q32 28 3 47 L1 39 Q21 22 21 0"),
        hull(IRON, "M40 0 L40 6 -24 6 -32 9 -50 9 -50 0"),
        hull(STEEL, "M54 0 L42 5 42 2.5 -14 2.5 -14 0"),
        one(LENS, "O-24 0 4.5"),
    ),
    "scroll": figure(
        "#c9a56b",
        "#e06bff",
        hull(SHADE, "M52 0 L50 6 -50 6 -52 0"),
        hull(PALE, "M41 0 L41 15 -41 15 -41 0"),
        one(GROOVE, "M33 -14 L33 14 M-33 -14 L-33 14"),
        one(SHADE, "M-2 10 L-14 36 -5 33 0 40 4 18 12 35 15 28 21 29 6 8Z"),
        hull(PAINT, "M7 0 L7 16.5 -7 16.5 -7 0"),
        one(LENS, "O0 0 9"),
    ),
}
"""Drawn along the diagonal, which gives them more room."""

UPRIGHT: Final[dict[str, Figure]] = {
    "shield": figure(
        "#4d7cfe",
        "#9fe8ff",
        hull(STEEL, "M45 0 L35 17 35 36 Q-22 39 -46 0"),
        hull(PAINT, "M36 0 L28 15 28 29 Q-16 30 -36 0"),
        one(NEON, "M24 0 L4 17 -22 0 4 -17Z"),
        one(LENS, "O3 0 7"),
    ),
    "helmet": figure(
        "#b9c6dc",
        "#62e6ff",
        pair(IRON, "M10 30 L30 41 -14 41 -20 30Z"),
        hull(PAINT, "M38 0 Q38 34 0 34 L-26 31 -40 13 -38 0"),
        hull(SHADE, "M44 0 L42 6 16 5 13 0"),
        hull(LENS, "M5 0 L11 26 -6 24 -16 6 -16 0"),
        pair(GROOVE, "M-23 4 L-32 4 M-22 11 L-31 11"),
    ),
    "chestplate": figure(
        "#b9c6dc",
        "#62e6ff",
        hull(IRON, "M0 0 L0 23 -40 21 -43 0"),
        hull(SHADE, "M-14 0 L-14 22 -27 21 -34 0"),
        hull(PAINT, "M22 0 Q23 11 37 13 L34 29 -8 27 -22 0"),
        pair(PAINT, "M38 23 Q38 45 8 46 L12 29Z"),
        one(SOCKET, "O4 0 11"),
        one(LENS, "O4 0 7.5"),
    ),
    "leggings": figure(
        "#b9c6dc",
        "#62e6ff",
        pair(SHADE, "M-4 8 L-4 29 -43 32 -43 12Z"),
        pair(PAINT, "M32 1 L32 26 -6 32 -12 8 14 1Z"),
        pair(STEEL, "M2 19 L-7 31 -19 20 -8 8Z"),
        pair(NEON, "M-25 21 L-36 22"),
        hull(IRON, "M41 0 L41 27 29 28 25 0"),
        one(LENS, "O33 0 5.5"),
    ),
    "boots": figure(
        "#b9c6dc",
        "#62e6ff",
        pair(FLAME, "M-22 8 Q-34 7 -49 17 Q-34 27 -22 26Z"),
        pair(PAINT, "M32 7 L32 27 2 27 Q-2 45 -17 46 L-17 6Z"),
        pair(IRON, "M-15 5 L-15 47 -24 46 -24 5Z"),
        pair(SHADE, "M38 4 L41 31 25 29 25 5Z"),
        pair(LENS, "O1 16 4.5"),
    ),
    "wings": figure(
        "#8f7fe0",
        "#d9c9ff",
        pair(SHADE, "M22 4 L6 26 -44 20 -14 5Z"),
        pair(PAINT, "M30 3 Q50 40 -2 46 L-34 42 -12 32 -20 25 10 6Z"),
        pair(NEON, "M24 16 Q24 36 -6 39"),
        one(LENS, "O22 0 7"),
    ),
    "book": figure(
        "#7a4fd8",
        "#ffd75e",
        one(SHADE, "M36 -30 L36 33 -42 33 -42 -28 -36 -33Z"),
        one(PALE, "M-26 -27 L-26 30 -37 30 -37 -27Z"),
        one(PAINT, "M42 -28 L42 33 -28 33 -28 -33 37 -33Z"),
        one(SHADE, "M42 -28 L42 -22 -28 -22 -28 -33 37 -33Z"),
        one(NEON, "M30 5 L7 23 -16 5 7 -13Z"),
        one(LENS, "O7 5 7"),
        one(LAMP, "M-32 12 L-32 21 -47 21 -43 16.5 -47 12Z"),
    ),
    "ticket": figure(
        "#f2b632",
        "#fff3b0",
        one(PAINT, "M26 -45 L26 45 8 45 Q0 33 -8 45 L-26 45 -26 -45 -8 -45 Q0 -33 8 -45Z"),
        one(SHADE, "M19 -32 L19 16 -19 16 -19 -32Z"),
        one(GROOVE, "M22 25 L15 25 M10 25 L3 25 M-3 25 L-10 25 M-15 25 L-22 25"),
        one(LAMP, "M15 -8 L5 -4 4 7 -3 -2 -13 1 -7 -8 -13 -17 -3 -14 4 -23 5 -12Z"),
    ),
    "star": figure(
        "#f2d56b",
        "#fff6c9",
        ring(SHADE, 4, "M0 0 L20 6 27 27 6 20Z"),
        ring(PAINT, 4, "M0 0 L12 -11 47 0 12 11Z"),
        one(LENS, "O0 0 11"),
    ),
    "gem": figure(
        "#45d6c8",
        "#e2fffb",
        hull(PAINT, "M32 0 L32 22 11 41 -40 0"),
        pair(SHADE, "M11 16 L11 41 -40 0Z"),
        hull(PALE, "M32 0 L32 9 11 16 11 0"),
    ),
    "ingot": figure(
        "#b9c6dc",
        "#ffffff",
        hull(SHADE, "M6 0 L6 36 -24 45 -24 0"),
        hull(PAINT, "M22 0 L22 27 2 36 2 0"),
        one(NEON, "M15 -20 L15 4"),
    ),
    "flask": figure(
        "#9fb8dc",
        "#ff5fa8",
        hull(PALE, "M34 0 L34 9 14 9 Q4 32 -18 31 Q-43 27 -43 0"),
        hull(LENS, "M-6 0 L-6 23 Q-36 28 -37 0"),
        hull(IRON, "M44 0 L44 12 32 12 32 0"),
    ),
    "dust": figure(
        "#e8823a",
        "#ffe27a",
        hull(SHADE, "M-6 0 Q-12 30 -30 44 Q-40 20 -38 0"),
        hull(PAINT, "M14 0 Q10 12 -28 30 Q-35 14 -34 0"),
        one(LAMP, "O30 4 3.5 O16 -22 2.5 O10 27 3 O38 -13 2"),
    ),
    "charm": figure(
        "#e0b04a",
        "#ff6b8a",
        one(NEON, "M12 0 Q34 -34 44 -12 Q48 0 44 12 Q34 34 12 0"),
        hull(PAINT, "M20 0 L4 27 -24 24 -46 0"),
        hull(SOCKET, "M10 0 L-1 18 -20 16 -34 0"),
        one(LENS, "O-10 0 11"),
    ),
}

_NUT = (one(PAINT, "M2 -19 L20 -9 20 11 2 21 -16 11 -16 -9Z"), one(SOCKET, "O2 1 8"))
_BOLT = (
    one(STEEL, "M-22 -26 L-22 30 -32 30 -32 -26Z"),
    one(GROOVE, "M-23 8 L-31 11 M-23 15 L-31 18 M-23 22 L-31 25"),
    one(IRON, "M-16 -34 L-16 -23 -38 -23 -38 -34Z"),
)
_PLATE = (
    one(SHADE, "M36 -30 L31 4 21 8 26 17 13 33 -24 28 -19 -37Z"),
    one(SOCKET, "O27 -23 2.5 O-11 -28 2.5 O-15 21 2.5"),
)
_COG = (ring(STEEL, 10, "M28 -7 L42 -4.5 42 4.5 28 7Z"), one(IRON, "O0 0 33"))
_GIRDER = (
    one(STEEL, "M46 30 L32 45 -46 -30 -32 -45Z"),
    one(STEEL, "M46 -30 L32 -45 -46 30 -32 45Z"),
)

SCRAP: Final = (
    figure("#b9c6dc", "#ffffff", *_NUT),
    figure("#5fcf7f", "#ffffff", *_BOLT, *_NUT),
    figure("#45c4e6", "#ffffff", *_PLATE, *_BOLT, *_NUT),
    figure("#d070e8", "#ffffff", *_COG, *_BOLT, *_NUT),
    figure("#f2a632", "#ffe27a", *_GIRDER, *_COG, *_NUT, one(LENS, "O2 1 6")),
)
"""By tier."""
