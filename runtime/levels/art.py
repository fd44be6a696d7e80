"""The names of the built-in art. A room may name others: art never changes how it plays."""

GALAXIES = ("nebula", "spiral", "ember", "aurora", "frost", "toxic", "dusk", "void")

SPRITES = (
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

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")


def is_image(sprite: str) -> bool:
    """Whether a sprite names one of the creator's own images."""
    return sprite.lower().endswith(IMAGE_SUFFIXES)
