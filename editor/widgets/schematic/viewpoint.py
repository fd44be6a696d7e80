"""Where the user was in a schematic, which its tab keeps while another is in front."""

from dataclasses import dataclass

from editor.tools.layer import Cut
from runtime.levels.schematic.box import Position


@dataclass(frozen=True)
class LayerView:
    cut: Cut
    focus: Position
    cuts_away: bool | None
    quarters: int = 0
    """How far the isometric view is turned."""
