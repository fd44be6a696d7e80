"""The enemies of a wave that no other mode has. These face east."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

ENEMY_SHAPES: Final[dict[str, Figure]] = {
    "slime": figure(
        "#9a62e8",
        "#f4ff8a",
        one(SHADE, "O-40 14 6 O-42 -12 4.5"),
        hull(SHADE, "M38 0 C40 34 8 44 -12 36 Q-34 36 -30 16 Q-40 8 -35 0"),
        hull(PAINT, "M35 0 C36 34 -22 42 -24 0"),
        one(PALE, "M-12 -6 Q-12 -22 4 -23 Q-4 -16 -6 -5Z"),
        pair(SOCKET, "O18 12 8"),
        pair(LAMP, "O20 12 3.8"),
    ),
    "artillery": figure(
        "#f0972e",
        "#ff5a3c",
        pair(IRON, "M26 22 L26 40 -36 40 -40 31 -36 22Z"),
        pair(GROOVE, "M16 24 L16 39 M4 30 L4 39 M-10 30 L-10 39 M-24 26 L-24 39"),
        hull(PAINT, "M16 0 L14 26 -24 28 -38 14 -38 0"),
        hull(STEEL, "M30 0 L30 16 -14 11 -20 0"),
        one(SHADE, "O27 0 19"),
        one(SOCKET, "O28 0 13"),
        one(LENS, "O28 0 6.5"),
    ),
    "sentinel": figure(
        "#dfe8f8",
        "#ff3b5c",
        pair(IRON, "M0 8 L-22 44 -40 40 -22 6Z"),
        pair(NEON, "M-16 22 L-27 37"),
        pair(PAINT, "M48 6 L-6 30 -26 14 4 10Z"),
        hull(SHADE, "M22 0 L0 17 -26 10 -38 0"),
        one(SOCKET, "O-2 0 14"),
        one(LENS, "O-2 0 10.5"),
        one(NEON, "M16 0 L42 0"),
    ),
}
