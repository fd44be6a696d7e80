"""The four classes, standing."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair
from runtime.modes.survivors.vocabulary import Calling

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

_BOOTS = pair(IRON, "M-22 3 L-22 12 -41 11 -46 16 -46 3Z")

CALLINGS: Final[dict[Calling, Figure]] = {
    Calling.REAPER: figure(
        "#3fb8e8",
        "#b9fbff",
        one(IRON, "M44 29 L44 34 -46 30 -46 26Z"),
        one(PALE, "M43 36 Q58 -8 27 -42 Q42 -6 33 35Z"),
        hull(SHADE, "M10 0 L6 17 -44 25 -37 15 -47 9 -39 4 -46 0"),
        one(PAINT, "M6 10 L-6 28 -18 24 -10 8Z M6 -10 L-14 -27 -27 -21 -10 -8Z"),
        hull(PAINT, "M4 0 L2 12 -34 9 -28 0"),
        one(PALE, "O-9 29 4.5"),
        hull(PAINT, "M39 0 Q28 20 6 19 L-6 0"),
        hull(SOCKET, "M28 0 Q21 13 9 12 L2 0"),
        pair(LAMP, "M14 2.5 L18 9 12 8Z"),
    ),
    Calling.MYSTIC: figure(
        "#f4e3b8",
        "#ffe07a",
        hull(SHADE, "M4 0 L0 13 Q-26 16 -45 27 L-46 0"),
        hull(PALE, "M0 0 L-2 5 -45 8 -45 0"),
        pair(PAINT, "M0 9 L-6 30 -22 25 -12 8Z"),
        one(NEON, "M-9 31 L-24 37"),
        one(STEEL, "O-33 38 9"),
        one(LENS, "O-33 38 5"),
        one(SOCKET, "O8 0 12"),
        pair(LAMP, "O6 5 2.2"),
        hull(SHADE, "M22 0 Q21 24 12 33 Q11 14 13 0"),
        one(PAINT, "M19 -15 Q38 -8 48 12 Q34 8 19 15Z"),
        one(LENS, "O24 0 3.6"),
    ),
    Calling.DUELIST: figure(
        "#f2564a",
        "#ffe9a8",
        one(SHADE, "M8 -6 Q-2 -36 -34 -42 L-28 -26 -36 -14 -20 8Z"),
        _BOOTS,
        one(NEON, "M-4 29 C26 56 44 24 24 30 C8 38 -20 52 -42 32"),
        one(PAINT, "M4 9 L-2 28 -10 27 -8 8Z"),
        hull(PAINT, "M8 0 L5 16 -16 10 -28 16 -24 0"),
        hull(PALE, "M6 0 L5 6 -12 0"),
        hull(IRON, "M-15 0 L-15 11 -20 12 -20 0"),
        one(PALE, "O16 0 11.5"),
        hull(SOCKET, "M19 0 L20 12 12 10 14 0"),
        pair(LAMP, "O16 5.5 1.6"),
        one(PALE, "M32 -4 Q52 -12 44 -36 Q40 -20 28 -12Z"),
        hull(PAINT, "M39 0 L31 13 33 27 22 16 21 0"),
    ),
    Calling.MARKSMAN: figure(
        "#3fd48a",
        "#f4ffb0",
        one(STEEL, "M6 12 L36 27 43 25 42 33 36 33 3 19Z"),
        _BOOTS,
        hull(SHADE, "M10 0 L6 19 -26 22 -22 10 -30 0"),
        hull(PAINT, "M12 0 L7 22 -4 18 -10 0"),
        one(PAINT, "M6 -15 Q26 -22 44 -22 Q44 14 14 16 L2 0Z"),
        hull(SOCKET, "M26 0 Q24 11 14 11 L7 0"),
        one(LENS, "O18 5 4.4"),
        one(LAMP, "O18 -5 1.7"),
        one(NEON, "M8 29 L-14 2 -36 29"),
        one(IRON, "M-10 -24 L-11 36 -17 36 -22 -24Z"),
        one(PALE, "M10 28 Q-14 52 -38 28 Q-14 41 10 28Z"),
        one(LAMP, "M-10 41 L-14 49 -18 41Z"),
    ),
}
