"""How a boss is being looked at, which its tab keeps while another is in front."""

from dataclasses import dataclass, field

from runtime.levels.fields import KeyPath
from runtime.modes.boss.encounter import PLAIN, Variant
from runtime.modes.boss.rehearsal import Script


@dataclass(frozen=True)
class Viewpoint:
    variant: Variant = PLAIN
    part: KeyPath = ()
    script: Script = field(default_factory=Script)
    playhead: int | None = None
    """None for the first use of the chosen attack."""
