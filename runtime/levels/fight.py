"""How a boss fights: its phases, their attacks, and its minions.

A boss file holds these, and so does a room into which the boss is placed. The defaults are part of
both formats, so they may never change.
"""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from runtime.errors import quoted, suggestion
from runtime.i18n import mark, tr
from runtime.levels.creature import Creature
from runtime.levels.fields import (
    WHOLE,
    Amount,
    Degrees,
    FieldError,
    KeyPath,
    Model,
    Name,
    Percent,
    Position,
    Positive,
    Seconds,
    at_most,
    choice_of,
)
from runtime.levels.vocabulary import Aim, Choice, Element, Movement, ShapeType
from runtime.limits import MAX_ATTACKS, MAX_CHILDREN, MAX_MARKS, MAX_PHASES, MAX_ROOM_SIDE

Distance = Annotated[Amount, Field(le=2 * MAX_ROOM_SIDE)]
Extent = Annotated[Positive, Field(le=MAX_ROOM_SIDE)]
Factor = Annotated[Positive, Field(le=100)]
Delay = Annotated[Seconds, Field(le=60)]


def up_to(limit: int) -> BeforeValidator:
    return at_most(limit, lambda: tr("more than the limit of {limit}", limit=limit))


class Band(Model):
    """The player's distances from the boss at which an attack is used."""

    within: Distance | None = Field(default=None, title=mark("Within"))
    """Inclusive."""
    beyond: Distance | None = Field(default=None, title=mark("Beyond"))


class Shape(Model):
    """Each type reads only its own measures, which `MEASURES` lists."""

    type: Annotated[ShapeType, choice_of(ShapeType)] = Field(
        default=ShapeType.CIRCLE, title=mark("Shape")
    )
    radius: Extent = Field(default=3, title=mark("Radius"), description=mark("Cells"))
    inner: Distance = Field(
        default=2, title=mark("Inner radius"), description=mark("The hole of a ring is safe")
    )
    angle: Annotated[Positive, Field(le=360)] = Field(
        default=60, title=mark("Opening"), description=mark("Degrees")
    )
    length: Extent = Field(
        default=12, title=mark("Length"), description=mark("Of a line, or of each arm of a cross")
    )
    width: Extent = Field(default=2, title=mark("Width"), description=mark("Cells"))
    rotation: Degrees = Field(
        default=0, title=mark("Rotation"), description=mark("Degrees clockwise from where it aims")
    )

    @model_validator(mode="after")
    def _ring_has_a_band(self) -> Self:
        if self.type is ShapeType.RING and self.inner >= self.radius:
            raise FieldError(tr("a ring's inner radius must be less than its radius"), ("inner",))
        return self


MEASURES = {
    ShapeType.CIRCLE: ("radius",),
    ShapeType.RING: ("radius", "inner"),
    ShapeType.CONE: ("radius", "angle", "rotation"),
    ShapeType.LINE: ("length", "width", "rotation"),
    ShapeType.CROSS: ("length", "width", "rotation"),
}


class Attack(Model):
    name: Name = Field(default="", title=mark("Name"))
    when: Band = Field(default_factory=Band, title=mark("Used when"))
    shape: Shape = Field(default_factory=Shape, title=mark("Shape"))
    aim: Annotated[Aim, choice_of(Aim)] = Field(default=Aim.PLAYER, title=mark("Aimed at"))
    lead: Annotated[tuple[Delay, ...], up_to(MAX_MARKS)] = (1.0,)
    """With `predicted`: a mark for each, where the player will be after that many seconds."""
    points: Annotated[tuple[Position, ...], up_to(MAX_MARKS)] = ()
    """With `fixed`: a mark on each, in cells from where the boss first stood."""
    warning: Delay = Field(
        default=2, title=mark("Warning"), description=mark("Seconds from the mark to the strike")
    )
    damage: Amount = Field(default=10, title=mark("Damage"))
    stagger: Delay = Field(
        default=0,
        title=mark("Stagger"),
        description=mark("Each further mark strikes this much later than the one before"),
    )
    repeat: Annotated[int, Field(ge=1, le=MAX_MARKS), WHOLE] = Field(
        default=1, title=mark("Volleys"), description=mark("It aims anew for each")
    )
    interval: Delay = Field(
        default=0.5, title=mark("Interval"), description=mark("Seconds between two volleys")
    )
    turn: Degrees = Field(
        default=0, title=mark("Turn"), description=mark("Degrees added for each further volley")
    )
    cooldown: Seconds = Field(
        default=0,
        title=mark("Cooldown"),
        description=mark("Seconds from its start until it may be chosen again"),
    )
    weight: Annotated[int, Field(ge=1, le=1000), WHOLE] = Field(
        default=1,
        title=mark("Weight"),
        description=mark("Its odds, in a phase that picks by weight"),
    )
    element: Annotated[Element, choice_of(Element)] = Field(
        default=Element.PHYSICAL, title=mark("Element")
    )
    pierce: Percent = Field(
        default=0,
        title=mark("Pierce"),
        description=mark("Percent of the damage that an immune player still takes"),
    )
    cover: bool = Field(
        default=False, title=mark("Cover"), description=mark("Walls shield whoever is behind them")
    )

    @field_validator("lead", mode="before")
    @classmethod
    def _one_lead_needs_no_list(cls, given: Any) -> Any:
        return given if isinstance(given, list | tuple) else [given]

    @model_validator(mode="after")
    def _has_somewhere_to_aim(self) -> Self:
        if self.aim is Aim.FIXED and not self.points:
            raise FieldError(tr("a fixed aim needs points, such as 'points: [[0, 5]]'"), ("aim",))
        if self.aim is Aim.PREDICTED and not self.lead:
            raise FieldError(tr("a predicted aim needs a lead, such as 'lead: [1]'"), ("lead",))
        return self


class Summon(Model):
    type: Name = Field(title=mark("Minion"))
    count: Annotated[int, Field(ge=1, le=MAX_CHILDREN), WHOLE] = Field(
        default=1, title=mark("Count")
    )
    every: Seconds = Field(
        default=0, title=mark("Every"), description=mark("0 brings them once, at the start")
    )


Summons = Annotated[tuple[Summon, ...], up_to(MAX_ATTACKS)]


class Phase(Model):
    """It begins at its life or its time, whichever comes first. The first begins at once."""

    name: Name = Field(default="", title=mark("Name"))
    from_life: Percent | None = Field(default=None, title=mark("From life"))
    from_time: Seconds | None = Field(default=None, title=mark("From time"))
    movement: Annotated[Movement, choice_of(Movement)] = Field(
        default=Movement.STILL, title=mark("Movement")
    )
    propulsion: Amount = Field(
        default=2, title=mark("Propulsion"), description=mark("Cells per second")
    )
    range: Distance = Field(
        default=5, title=mark("Range"), description=mark("The distance that its movement keeps")
    )
    every: Seconds = Field(
        default=5, title=mark("Every"), description=mark("Seconds between two attacks")
    )
    choose: Annotated[Choice, choice_of(Choice)] = Field(
        default=Choice.ORDER, title=mark("Picks attacks")
    )
    attacks: Annotated[tuple[Attack, ...], up_to(MAX_ATTACKS)] = ()
    minions: Summons = Field(default=(), title=mark("Minions"))


class Burst(Model):
    """It stops beside its target, warns, and blows itself up."""

    radius: Extent = Field(default=3, title=mark("Radius"), description=mark("Cells"))
    warning: Delay = Field(default=1.5, title=mark("Warning"))
    power: Amount = Field(
        default=3, title=mark("Power"), description=mark("Damage, in multiples of its attack")
    )


class Minion(Creature):
    """It dies with its boss."""

    contact: Amount = Field(
        default=0,
        title=mark("Contact"),
        description=mark("Damage of its touch each second, in multiples of its attack"),
    )
    ghostly: bool = Field(
        default=False,
        title=mark("Ghostly"),
        description=mark("Flies straight at its target, through walls"),
    )
    indestructible: bool = Field(default=False, title=mark("Indestructible"))
    burst: Burst | None = Field(default=None, title=mark("Bursts"))


class Enrage(Model):
    after: Seconds = Field(default=180, title=mark("After"))
    damage: Factor = Field(default=2, title=mark("Damage ×"))
    pace: Factor = Field(default=2, title=mark("Pace ×"))


class CatchUp(Model):
    """Its speed rises evenly with the player's distance, up to `factor` times."""

    beyond: Distance = Field(default=50, title=mark("Beyond"))
    full_at: Distance = Field(default=200, title=mark("Full at"))
    factor: Annotated[Positive, Field(le=8)] = Field(default=4, title=mark("Speed ×"))


class Fight(Model):
    phases: Annotated[tuple[Phase, ...], up_to(MAX_PHASES)] = ()
    minions: Summons = Field(default=(), title=mark("Minions in every phase"))
    monsters: Annotated[dict[Name, Minion], up_to(MAX_ATTACKS)] = Field(default_factory=dict)
    contact: Amount = Field(
        default=0, title=mark("Contact"), description=mark("Damage of its touch each second")
    )
    immune_to_clears: bool = Field(
        default=True,
        title=mark("Immune to clears"),
        description=mark("Effects that clear the room do not kill it"),
    )
    scale: Annotated[Positive, Field(le=4)] = Field(
        default=1, title=mark("Drawn size"), description=mark("Changes only how it looks")
    )
    enrage: Enrage | None = Field(default=None, title=mark("Enrage timer"))
    catch_up: CatchUp | None = Field(default=None, title=mark("Catches up"))

    @model_validator(mode="after")
    def _minions_are_defined(self) -> Self:
        self.check_summons(self.minions, ("minions",))
        for n, phase in enumerate(self.phases):
            self.check_summons(phase.minions, ("phases", n, "minions"))
        return self

    def check_summons(self, summons: tuple[Summon, ...], path: KeyPath) -> None:
        for n, summon in enumerate(summons):
            if summon.type not in self.monsters:
                hint = suggestion(summon.type, self.monsters)
                cause = tr(
                    "unknown monster type {name}; {hint}", name=quoted(summon.type), hint=hint
                )
                raise FieldError(cause, (*path, n, "type"))


def phase_title(fight: Fight, index: int) -> str:
    return fight.phases[index].name or tr("Phase {number}", number=index + 1)


def attack_title(phase: Phase, index: int) -> str:
    return phase.attacks[index].name or tr("Attack {number}", number=index + 1)
