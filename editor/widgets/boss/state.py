"""What the boss designer's panels share: the boss in front, its variant and what is chosen."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from runtime.formats.images import Images
from runtime.levels.boss import Boss
from runtime.levels.edit.values import with_value
from runtime.levels.fields import KeyPath
from runtime.levels.ruleset import Ruleset
from runtime.modes.boss.encounter import PLAIN, ArenaRoom, Variant, arena_room


class BossState(QObject):
    changed = Signal()
    """The boss, its images, its rules or its variant."""
    chosen = Signal()
    """Another phase or attack."""
    edit_requested = Signal(str, object, object)
    """For the document: a title, a function from boss to boss, and a merge key."""

    def __init__(self, parent: QObject | None, boss: Boss, ruleset: Ruleset) -> None:
        super().__init__(parent)
        self.boss = boss
        self.ruleset = ruleset
        self.images: Images = {}
        self.variant = PLAIN
        self.phase = 0
        """An index into `boss.phases`, unless it has none."""
        self.attack: int | None = None
        """An index into that phase's attacks."""
        self.dummy_distance = 0.0
        """Cells from where the boss starts to the farthest stop of the preview's dummy."""

    @cached_property
    def room(self) -> ArenaRoom:
        """The boss as it is met in the chosen variant."""
        return arena_room(self.boss, self.variant)

    def show(self, boss: Boss, images: Images, ruleset: Ruleset) -> None:
        self.boss, self.images, self.ruleset = boss, images, ruleset
        self.set_variant(self.variant)

    def set_variant(self, wanted: Variant) -> None:
        """Takes as much of a variant as this boss has."""
        boss = self.boss
        self.variant = Variant(
            wave=wanted.wave if boss.wave else None,
            tributes=min(wanted.tributes, len(boss.tributes)),
            rarity=wanted.rarity if any(r.name == wanted.rarity for r in boss.rarities) else "",
        )
        self.__dict__.pop("room", None)
        has_moved = self._settle(self.phase, self.attack)
        self.changed.emit()
        if has_moved:
            self.chosen.emit()

    def choose(self, phase: int, attack: int | None = None) -> None:
        if self._settle(phase, attack):
            self.chosen.emit()

    def edit(self, title: str, change: Callable[[Boss], Boss], merge: object = None) -> None:
        """One undo step. Steps in a row with an equal `merge` key, as in a drag, become one."""
        self.edit_requested.emit(title, change, merge)

    def set_value(self, title: str, path: KeyPath, value: object, merge: object = None) -> None:
        """Such as `("phases", 0, "attacks", 1, "warning")`."""
        self.edit(title, lambda boss: with_value(boss, path, value), merge)

    def _settle(self, phase: int, attack: int | None) -> bool:
        phases, before = self.boss.phases, (self.phase, self.attack)
        self.phase = max(0, min(phase, len(phases) - 1))
        count = len(phases[self.phase].attacks) if phases else 0
        self.attack = None if attack is None or count == 0 else min(attack, count - 1)
        return (self.phase, self.attack) != before
