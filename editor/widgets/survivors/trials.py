"""Where a run starts, for a designer who wants to meet their own structure."""

from editor.widgets.survivors.design.choices import RunChoices
from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.modes.survivors.play.run import FINAL_WORLD
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import SiteKind
from runtime.modes.survivors.worlds.layout import Layout

_CELLS_SEARCHED = 3
_STEP_BACK = 2
"""Blocks. A world keeps more than that clear around a structure."""


def beside_lent_structure(choices: RunChoices) -> Shortcut:
    """At the foot of the one that stands nearest to the spawn, with the seed in use."""
    piece = choices.content.lent
    assert piece is not None
    if (footprint := piece.footprint) is None:
        raise InputError(
            tr("{name} cannot be tried. {cause}", name=quoted(piece.name), cause=piece.fault)
        )
    world, kind, sites = footprint.world or 1, SiteKind(footprint.purpose.value), []
    if world < FINAL_WORLD:
        layout = Layout(
            choices.seed, world - 1, world, tables_for(choices.rules), choices.structures
        )
        reach = _CELLS_SEARCHED * layout.cell_size(kind)
        sites = layout.sites_of_kind(kind, (-reach, -reach, reach, reach))
    if not sites:
        raise InputError(tr("These rules leave no place for {name}.", name=quoted(piece.name)))
    site = min(sites, key=lambda each: each.x**2 + each.y**2)
    # To its west, since the view is wider than it is high.
    west = site.x - (site.footprint or footprint).width // 2
    return Shortcut(world=world, position=(west - _STEP_BACK, site.y))
