"""Weapons and passives."""

from typing import Final

from editor.painting.figures import Figure, Material, figure, hull, one, pair, ring
from runtime.modes.survivors.vocabulary import Gear

PAINT, SHADE, PALE = Material.PAINT, Material.SHADE, Material.PALE
STEEL, IRON, SOCKET = Material.STEEL, Material.IRON, Material.SOCKET
LAMP, LENS, FLAME = Material.LAMP, Material.LENS, Material.FLAME
GROOVE, NEON = Material.GROOVE, Material.NEON

HEART: Final = "M20 0 C50 12 38 52 4 40 Q-18 30 -40 0"
SHIELD: Final = "M44 0 Q33 16 34 35 Q-20 40 -45 0"
STAR: Final = "M0 0 L15 -11 46 0 15 11Z"
_BOOT = "M36 -20 L36 10 -6 8 Q-12 36 -32 38 L-32 -22 -6 -17Z"

GEAR: Final[dict[Gear, Figure]] = {
    Gear.SCYTHE: figure(
        "#3fb8e8",
        "#b9fbff",
        one(SHADE, "M41 24 L38 32 -46 4 -43 -3Z"),
        one(PALE, "M42 30 Q52 -22 0 -45 Q28 -16 22 24Z"),
        one(NEON, "M34 14 Q36 -12 20 -28"),
        one(LENS, "O32 26 6"),
    ),
    Gear.CENSER: figure(
        "#a877f0",
        "#ffe07a",
        pair(NEON, "M40 0 L2 25 M14 36 Q24 44 32 34"),
        one(STEEL, "O40 0 6"),
        hull(SHADE, "M-30 0 L-34 6 -45 15 -45 0"),
        hull(PAINT, "M26 0 C18 36 -32 42 -36 0"),
        hull(STEEL, "M-6 0 L-6 31 -13 31 -13 0"),
        pair(LENS, "O3 15 4"),
        one(LENS, "O7 0 5.5"),
    ),
    Gear.WHIP: figure(
        "#f2564a",
        "#ffe9a8",
        one(
            PAINT,
            "M-14 -24 C60 -46 52 34 6 14 C-14 6 -22 26 -40 42 C-28 18 -18 -4 8 5"
            " C42 20 44 -34 -12 -17Z",
        ),
        one(STEEL, "M-8 -28 L-4 -15 -42 -8 -45 -19Z"),
        one(GROOVE, "M-18 -25 L-15 -14 M-26 -23 L-23 -12 M-34 -21 L-31 -11"),
        one(NEON, "M32 34 L14 28 14 40 -8 33"),
    ),
    Gear.CROSSBOW: figure(
        "#3fd48a",
        "#f4ffb0",
        pair(NEON, "M2 43 L-18 0"),
        hull(IRON, "M28 0 L28 5 -24 5 -45 9 -45 0"),
        hull(PAINT, "M30 0 Q30 30 0 46 Q17 26 17 0"),
        hull(PALE, "M49 0 L33 8 35 2 -16 2 -16 0"),
    ),
    Gear.EBONY_HEART: figure(
        "#6a55a8",
        "#e08bff",
        hull(SHADE, HEART),
        one(NEON, "M18 0 L6 -9 -4 7 -14 -4 -28 0"),
        pair(PALE, "M28 28 L46 40 18 38Z"),
    ),
    Gear.BONUS_LIFE: figure(
        "#ff4d5e",
        "#ffffff",
        hull(PAINT, HEART),
        hull(PALE, "M14 0 L14 5 3 5 3 16 -7 16 -7 5 -18 5 -18 0"),
    ),
    Gear.SHADOW_FLIGHT: figure(
        "#8d86ff",
        "#d9d6ff",
        pair(SHADE, "M8 3 L14 38 -16 40 -12 28 -30 26 -22 16 -38 8Z"),
        pair(PAINT, "M4 3 Q14 22 38 46 Q10 50 2 36 L-4 24 -12 6Z"),
        one(LENS, "O-4 0 7"),
    ),
    Gear.SHADOW_JUMP: figure(
        "#62e6c8",
        "#d6fff4",
        hull(IRON, "M-34 0 L-34 30 -43 34 -43 0"),
        one(NEON, "M-33 -16 L-26 16 -19 -16 -12 16 -6 -10"),
        hull(PAINT, "M46 0 L12 32 12 13 -5 13 -5 0"),
    ),
    Gear.SHADOW_STEP: figure(
        "#4a8cf0",
        "#c9e6ff",
        one(NEON, "M16 -28 L16 -44 M0 -26 L0 -46 M-16 -28 L-16 -42"),
        one(PAINT, _BOOT),
        one(PALE, "M39 -23 L39 13 26 13 26 -23Z"),
        one(IRON, "M-29 -23 L-29 40 -38 40 -38 -23Z"),
    ),
    Gear.EXPERIENCE: figure(
        "#8fd633",
        "#eaff5e",
        hull(STEEL, "M30 0 L30 9 12 9 Q2 34 -22 33 Q-44 28 -44 0"),
        hull(PAINT, "M-2 0 L-2 20 Q-38 42 -39 0"),
        hull(SHADE, "M44 0 L44 12 30 12 30 0"),
        one(LAMP, "O-16 8 4 O-26 -8 3 O-10 -9 2"),
    ),
    Gear.LUCK: figure(
        "#3fc860",
        "#eaffb0",
        ring(PAINT, 4, "M0 0 C20 -34 56 -18 34 0 C56 18 20 34 0 0Z"),
        ring(GROOVE, 4, "M6 0 L26 0"),
        one(LENS, "O0 0 5"),
    ),
    Gear.DODGE: figure(
        "#a9c8f0",
        "#6affe0",
        one(NEON, "M30 -44 L0 -28 -30 -44"),
        one(SHADE, "M38 -28 L38 -12 0 12 -38 -12 -38 -28 0 -6Z"),
        one(PALE, "M38 0 L38 18 0 44 -38 18 -38 0 0 24Z"),
    ),
    Gear.CRITICAL: figure(
        "#ff8a1f",
        "#fff0a0",
        ring(PAINT, 8, "M0 0 L20 -9 46 0 20 9Z"),
        one(SOCKET, "O0 0 21"),
        one(LAMP, "M15 -3.5 L15 3.5 -4 2 -4 -2Z O-12 0 2.6"),
    ),
    Gear.SHIELDS: figure(
        "#4a9cff",
        "#d6f0ff",
        hull(STEEL, SHIELD),
        hull(PAINT, "M34 0 Q26 14 26 27 Q-16 30 -34 0"),
        one(LENS, "O4 0 8"),
    ),
    Gear.ATTACK_SPEED: figure(
        "#ffd22e",
        "#fff6c0",
        one(PAINT, "M46 -4 L46 24 12 8 12 30 -47 -16 -6 -4 -6 -27Z"),
    ),
    Gear.VAMPIRISM: figure(
        "#d9264a",
        "#ff9baa",
        hull(PAINT, "M36 0 Q42 22 20 46 Q2 30 2 0"),
        hull(SOCKET, "M25 0 Q29 18 20 36 Q12 22 12 0"),
        pair(PALE, "M26 9 L26 27 -24 17Z"),
        one(LENS, "M-26 17 Q-46 29 -46 17 Q-46 5 -26 17Z"),
    ),
    Gear.CHRONOMANCER_TOKEN: figure(
        "#e8b84a",
        "#62e6ff",
        ring(SHADE, 8, "M30 -8 L45 -6 45 6 30 8Z"),
        one(PAINT, "O0 0 36"),
        one(SOCKET, "O0 0 27"),
        one(NEON, "M20 0 L0 0 -9 13"),
        ring(LAMP, 4, "O23 0 1"),
    ),
    Gear.TWILIGHT_COIN: figure(
        "#c08bff",
        "#fff0c0",
        one(PAINT, "O0 0 40"),
        one(SHADE, "O0 0 31"),
        one(PALE, "M23 4 C22 -34 -32 -28 -21 11 C-12 -12 10 -14 23 4Z"),
        one(LAMP, "O3 13 3.5"),
    ),
}
