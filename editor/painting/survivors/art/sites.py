"""What stands in a world, and what lies on its ground."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair
from editor.painting.survivors.art.prizes import PRIZES
from runtime.modes.survivors.vocabulary import DropKind, Prize, SiteKind

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

_PLINTH = hull(IRON, "M-30 0 L-30 26 -38 26 -38 34 -46 34 -46 0")
_HORSESHOE = (
    hull(PAINT, "M-10 0 Q-10 14 8 14 L26 14 26 32 6 32 Q-30 32 -30 0"),
    pair(PALE, "M26 14 L42 14 42 32 26 32Z"),
)
_COFFER = (
    hull(SHADE, "M0 0 L0 38 -34 36 -34 0"),
    hull(PAINT, "M26 0 L26 28 Q22 40 -2 40 L-2 0"),
    pair(STEEL, "M27 20 L27 28 -35 28 -35 20Z"),
    hull(STEEL, "M6 0 L6 9 -12 9 -17 0"),
    one(LENS, "O-4 0 5"),
)

VASES: Final = (
    figure(
        "#d9895a",
        "#ffe0b0",
        hull(PAINT, "M38 0 L38 18 24 11 C12 46 -26 34 -42 14 L-42 0"),
        one(GROOVE, "M2 -29 L-8 -18 2 -9 -8 0 2 9 -8 18 2 29"),
        hull(SHADE, "M43 0 L43 20 35 20 35 0"),
    ),
    figure(
        "#5aa8c8",
        "#d6f4ff",
        pair(SHADE, "M32 8 Q40 40 4 24 L8 20 Q30 30 26 8Z"),
        hull(PAINT, "M44 0 L44 13 22 8 C6 36 -18 20 -36 7 L-44 16 -44 0"),
        hull(PALE, "M2 0 L2 22 -6 22 -6 0"),
    ),
    figure(
        "#c9b47a",
        "#fff0c0",
        hull(PAINT, "M16 0 L16 20 C4 48 -34 42 -42 20 L-42 0"),
        hull(SHADE, "M34 0 L30 6 26 6 18 26 12 26 12 0"),
        one(SOCKET, "O-14 0 4 O-14 -18 4 O-14 18 4"),
    ),
)

SITES: Final[dict[SiteKind, Figure]] = {
    SiteKind.TOWER: figure(
        "#98a2b8",
        "#ffc45c",
        hull(PAINT, "M44 0 L44 6 35 6 35 14 44 14 44 26 22 26 16 19 -45 23 -45 0"),
        hull(SOCKET, "M-20 0 Q-22 9 -32 9 L-45 9 -45 0"),
        hull(LAMP, "M12 0 L8 3 -4 3 -4 0"),
    ),
    SiteKind.WALL: figure(
        "#b08a78",
        "#ffc45c",
        hull(PAINT, "M24 0 L24 9 12 9 12 26 24 26 24 44 -28 44 -28 0"),
        one(GROOVE, "M0 -44 L0 44 M-14 -44 L-14 44 M0 0 L-14 0"),
        pair(GROOVE, "M12 18 L0 18 M0 30 L-14 30 M-14 15 L-28 15"),
    ),
    SiteKind.TREE: figure(
        "#3fa86a",
        "#eaffb0",
        hull(IRON, "M-10 0 L-10 6 -45 8 -45 0"),
        hull(SHADE, "M20 0 L-28 38 -24 0"),
        hull(PAINT, "M46 0 L-2 28 2 0"),
    ),
    SiteKind.VASE: VASES[0],
    SiteKind.CHEST: figure("#c08040", "#5fe08a", *_COFFER),
    SiteKind.RARE_CHEST: figure("#4a8cf0", "#d6f0ff", hull(PALE, "M44 0 L32 10 22 0"), *_COFFER),
    SiteKind.LEGENDARY_CHEST: figure(
        "#ffb02e", "#ff5470", hull(PALE, "M47 0 L34 9 44 22 24 18 24 0"), *_COFFER
    ),
    SiteKind.POINT_OF_INTEREST: figure(
        "#e6ecf8",
        "#ff8df5",
        pair(PAINT, "M6 34 L38 47 30 30 20 26Z"),
        *_COFFER,
    ),
    SiteKind.SHRINE: figure(
        "#3fc8a8",
        "#b6ffe8",
        _PLINTH,
        pair(STEEL, "M16 16 L16 24 -30 24 -30 16Z"),
        hull(PAINT, "M46 0 Q26 16 26 44 L13 34 13 0"),
        hull(LENS, "M6 0 L-9 9 -24 0"),
    ),
    SiteKind.HOURGLASS: figure(
        "#e8b84a",
        "#ffe9a8",
        hull(STEEL, "M36 0 L36 22 Q12 22 0 4 Q-12 22 -36 22 L-36 0"),
        hull(LAMP, "M20 0 L20 13 2 1 -20 1 -33 17 -33 0"),
        hull(PAINT, "M45 0 L45 30 35 30 35 0"),
        hull(PAINT, "M-35 0 L-35 30 -45 30 -45 0"),
    ),
    SiteKind.PORTAL: figure(
        "#8a55e8",
        "#e08bff",
        hull(SHADE, "M47 0 L40 20 46 32 22 33 -38 35 -38 0"),
        hull(SOCKET, "M34 0 Q32 23 6 23 L-38 23 -38 0"),
        one(NEON, "M-4 0 C4 -2 6 10 -6 10 C-22 8 -18 -14 -2 -14 C22 -12 22 16 2 18"),
        pair(LAMP, "O12 28.5 1.8 O-6 29 1.8 O-24 29 1.8"),
        hull(IRON, "M-36 0 L-36 41 -46 44 -46 0"),
        one(LENS, "O40 0 4"),
    ),
    SiteKind.BLOOD_ALTAR: figure(
        "#c8283c",
        "#ff4d5e",
        _PLINTH,
        pair(PALE, "M-6 26 Q6 46 30 36 Q10 36 0 18Z"),
        hull(SHADE, "M-10 0 L-10 16 -30 12 -30 0"),
        hull(PAINT, "M0 0 L0 36 Q-16 30 -16 0"),
        hull(LENS, "M42 0 Q4 28 6 0"),
    ),
    SiteKind.MAGNET_SHRINE: figure("#ff4d5e", "#9de4ff", _PLINTH, *_HORSESHOE),
    SiteKind.TIME_STOP: figure(
        "#8fdcff",
        "#e0ffff",
        _PLINTH,
        pair(PALE, "M20 20 L42 36 28 12Z"),
        one(PAINT, "O6 0 33"),
        one(SOCKET, "O6 0 25"),
        pair(LAMP, "M19 4 L19 10 -7 10 -7 4Z"),
    ),
}

DROPS: Final[dict[DropKind, Figure]] = {
    DropKind.SHARD: figure(
        "#b98bff", "#f0e0ff", hull(PAINT, "M47 0 L4 24 -47 0"), hull(PALE, "M34 0 L4 10 -26 0")
    ),
    DropKind.EMERALD: figure(
        "#2fd872",
        "#d6ffe0",
        hull(PAINT, "M40 0 L40 14 22 31 -22 31 -40 14 -40 0"),
        hull(PALE, "M22 0 L14 13 -14 13 -22 0"),
    ),
    DropKind.POWDER: figure(
        "#ff3b3b",
        "#ff6a5a",
        hull(PAINT, "M16 0 Q-4 14 -30 40 L-36 0"),
        pair(LAMP, "O20 24 5"),
        one(LAMP, "O36 0 5"),
    ),
    DropKind.CHICKEN: figure(
        "#d9893a",
        "#fff0c0",
        one(PALE, "M-6 -14 L-26 -34 -34 -26 -14 -6Z O-28 -37 7 O-37 -28 7"),
        one(PAINT, "M-16 -8 C-14 52 50 48 38 10 Q28 -16 -8 -16Z"),
        one(GROOVE, "M20 6 L26 14 M10 14 L16 22"),
    ),
    DropKind.MAGNET: figure("#ff4d5e", "#9de4ff", *_HORSESHOE),
    DropKind.NUKE: figure("#ffc22e", "#fff6c0", one(IRON, "O0 0 46"), *PRIZES[Prize.NUKE].parts),
    DropKind.ECHO: figure(
        "#45d6e0",
        "#e0ffff",
        one(PAINT, "M47 8 Q24 4 10 24 C-40 56 -62 -30 -8 -28 Q12 -26 22 -12 Q36 -12 47 8Z"),
        pair(SOCKET, "O-12 10 5.5"),
    ),
}
