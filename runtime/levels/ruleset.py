"""The numbers of the dungeon rules. Their values live in `rulesets/dungeon.yaml`."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from runtime.errors import quoted, suggestion
from runtime.i18n import tr
from runtime.levels.fields import (
    WHOLE,
    Amount,
    FieldError,
    Model,
    Name,
    Percent,
    Positive,
    Seconds,
    choice_of,
)
from runtime.levels.hashing import canonical, digest
from runtime.levels.monster import Stats
from runtime.levels.vocabulary import Delivery, Element
from runtime.limits import MAX_ROUND

RULESET_FORMAT: Final = 1

Round = Annotated[int, Field(ge=1, le=MAX_ROUND), WHOLE]
# The engine moves a body less than a cell a tick, so that it never skips a wall.
Speed = Annotated[Positive, Field(le=19)]
Radius = Annotated[Positive, Field(le=0.95)]


class TrialRules(Model):
    round: Round
    time_limit: Annotated[Positive, Field(le=86_400)]


class RoundRules(Model):
    growth: Annotated[Positive, Field(le=10)]
    fragile_life_cap: Positive


class ArrivalRules(Model):
    protection: Seconds
    announcement: Seconds


class CombatRules(Model):
    least_chance: Percent
    critical_multiplier: Positive
    riposte_window: Seconds
    pool_warning: Seconds
    pool_pulse: Positive
    top_speed: Speed
    monster_radius: Radius
    boss_radius: Radius
    ship_radius: Radius


class WeaponRules(Model):
    delivery: Annotated[Delivery, choice_of(Delivery)]
    power: Amount
    speed: Annotated[Positive, Field(le=100)] = 10
    radius: Annotated[Amount, Field(le=512)] = 0
    warning: Seconds = 0
    count: Annotated[int, Field(ge=1, le=64), WHOLE] = 1
    arc: Annotated[Amount, Field(le=360)] = 0
    """Degrees between two neighbouring projectiles."""


class ShieldRules(Model):
    duration: Seconds
    absorbs: Amount = 0
    returns: Amount = 0


class Boost(Model):
    duration: Seconds
    factor: Positive


class BonusRules(Model):
    repair: Amount
    shield: Amount
    overdrive: Boost
    haste: Boost


class Mount(Model):
    """A weapon or shield on a ship, by its name in the ruleset."""

    type: Name
    cooldown: Seconds


class Dash(Model):
    distance: Amount
    duration: Positive
    cooldown: Seconds


class Ship(Model):
    """A player's loadout."""

    stats: Stats
    primary: Mount
    secondary: Mount
    shield: Mount
    dash: Dash
    immunities: tuple[Annotated[Element, choice_of(Element)], ...] = ()


class RatingRules(Model):
    least_expert_clears: Percent
    easy_novice_clears: Percent
    easy_novice_toll: Percent


class ModeRules(Model):
    """What every ruleset begins with. Each mode's model gives `mode` its own default."""

    format: Literal[1] = RULESET_FORMAT
    kind: Literal["ruleset"] = "ruleset"
    mode: str
    name: Name = ""


class Ruleset(ModeRules):
    mode: Literal["dungeon"] = "dungeon"
    test: TrialRules
    rounds: RoundRules
    arrival: ArrivalRules
    combat: CombatRules
    weapons: dict[Name, WeaponRules]
    shields: dict[Name, ShieldRules]
    bonuses: BonusRules
    ship: Ship
    rating: RatingRules | None = None

    @model_validator(mode="after")
    def _ship_is_equippable(self) -> Self:
        if fault := self.unknown_mount(self.ship):
            raise FieldError(str(fault), ("ship", *fault.path))
        return self

    def unknown_mount(self, ship: Ship) -> FieldError | None:
        """Why these rules cannot equip a ship, if they cannot."""
        for slot, mount, known in (
            ("primary", ship.primary, list(self.weapons)),
            ("secondary", ship.secondary, list(self.weapons)),
            ("shield", ship.shield, list(self.shields)),
        ):
            if mount.type not in known:
                hint = suggestion(mount.type, known)
                cause = tr("unknown value {value}; {hint}", value=quoted(mount.type), hint=hint)
                return FieldError(cause, (slot, "type"))
        return None


def ruleset_hash(ruleset: Ruleset) -> str:
    """Covers every number that changes how a room plays."""
    return digest("roomwright.ruleset.1", canonical(ruleset, leave_out={"name", "rating"}))
