"""A round arena with pillars. Its default is the game's final one."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from runtime.i18n import mark, tr
from runtime.levels.arena import Pillars, disc_spans
from runtime.levels.edit.arena import SMALLEST_RADIUS
from runtime.levels.fields import WHOLE, FieldError, Model
from runtime.levels.schematic.edit.palette import extended
from runtime.levels.schematic.edit.plans import BlockText
from runtime.levels.schematic.model import Grid, Purpose, Schematic, check_size
from runtime.levels.schematic.state import AIR, BlockState
from runtime.limits import MAX_ARENA_RADIUS


class ArenaPlan(Model):
    radius: Annotated[int, Field(ge=SMALLEST_RADIUS, le=MAX_ARENA_RADIUS), WHOLE] = Field(
        default=33, title=mark("Radius")
    )
    margin: Annotated[int, Field(ge=0, le=64), WHOLE] = Field(
        default=1, title=mark("Margin"), description=mark("Blocks of floor beyond the disc")
    )
    pillars: Annotated[int, Field(ge=0, le=64), WHOLE] = Field(default=10, title=mark("Pillars"))
    pillar_inset: Annotated[int, Field(ge=0, le=MAX_ARENA_RADIUS), WHOLE] = Field(
        default=2,
        title=mark("Pillar inset"),
        description=mark("Blocks from the disc's edge to a pillar's middle"),
    )
    pillar_size: Annotated[int, Field(ge=1, le=16), WHOLE] = Field(
        default=2, title=mark("Pillar width")
    )
    pillar_height: Annotated[int, Field(ge=1, le=128), WHOLE] = Field(
        default=8, title=mark("Pillar height"), description=mark("Without its cap")
    )
    disc_block: BlockText = Field(default="sculk", title=mark("Disc block"))
    outer_block: BlockText = Field(default="coal_block", title=mark("Outer block"))
    pillar_block: BlockText = Field(default="netherrack", title=mark("Pillar block"))
    cap_block: BlockText = Field(default="glowstone", title=mark("Cap block"))

    @property
    def blocks(self) -> tuple[str, str, str, str]:
        return self.disc_block, self.outer_block, self.pillar_block, self.cap_block

    @model_validator(mode="after")
    def _pillars_have_a_circle(self) -> Self:
        if self.pillars and self.radius - self.pillar_inset < SMALLEST_RADIUS:
            cause = tr(
                "the pillars' inset must be at least {least} less than the radius",
                least=SMALLEST_RADIUS,
            )
            raise FieldError(cause, ("pillar_inset",))
        return self


def generate_arena(plan: ArenaPlan | None = None) -> Schematic:
    """The floor is layer 0, and the anchor stands on its middle."""
    plan = plan or ArenaPlan()
    footprint = []
    if plan.pillars:
        circle = plan.radius - plan.pillar_inset
        footprint = list(Pillars(count=plan.pillars, radius=circle, size=plan.pillar_size).cells())
    centre = max([plan.radius + plan.margin, *(abs(n) for cell in footprint for n in cell)])
    side, height = 2 * centre + 1, plan.pillar_height + 2 if footprint else 1
    check_size((side, height, side))

    palette, (disc, outer, pillar, cap) = extended((AIR,), map(BlockState.parse, plan.blocks))
    blocks: Grid = np.zeros((height, side, side), np.uint16)
    blocks[0] = outer
    for z, span in disc_spans(plan.radius).items():
        blocks[0, centre + z, centre - span : centre + span + 1] = disc
    for x, z in footprint:
        blocks[1:-1, centre + z, centre + x] = pillar
        blocks[-1, centre + z, centre + x] = cap
    return Schematic(palette, blocks, anchor=(centre, 1, centre), purpose=Purpose.ARENA)
