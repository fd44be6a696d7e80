"""The built-in ships and monsters. See `figures` for the language."""

from editor.painting.figures import Figure, Material, figure, hull, one

UNKNOWN = figure(
    "#a9b2c7",
    "#ff5fd2",
    hull(Material.PAINT, "M44 0 L0 40 -40 0"),
    one(Material.LENS, "O0 0 10"),
)

SHAPES: dict[str, Figure] = {}
