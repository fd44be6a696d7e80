"""The names of the built-in art. A room may name others: art never changes how it plays."""

GALAXIES = ("nebula", "spiral", "ember", "aurora", "frost", "toxic", "dusk", "void")

MONSTER_SPRITES = (
    "drone",
    "turret",
    "hunter",
    "sniper",
    "mite",
    "orb",
    "crab",
    "spore",
    "prism",
    "wasp",
    "bomber",
    "manta",
    "queen",
    "warden",
    "leviathan",
)

BOSS_SPRITES = (
    "dragon",
    "wither",
    "spider",
    "colossus",
    "tyrant",
    "angel",
    "scorpion",
    "volatile",
    "ghost",
)

SPRITES = (*MONSTER_SPRITES, *BOSS_SPRITES)

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")


def is_image(sprite: str) -> bool:
    """Whether a sprite names one of the creator's own images."""
    return sprite.lower().endswith(IMAGE_SUFFIXES)
