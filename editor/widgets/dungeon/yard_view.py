"""The portal's yard, flown with the controls of a run. It keeps the store in step."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent

from editor.painting.play.dungeon.yard import YardScene
from editor.profile_link import ProfileLink
from editor.widgets.play.cockpit import Cockpit
from editor.widgets.play.crosshair import crosshair
from editor.widgets.play.helm import Helm
from runtime.i18n import tr
from runtime.items.gear import outfit
from runtime.items.holdings import Holdings
from runtime.items.inventory import receive
from runtime.items.rules import WorkshopRules
from runtime.modes.expedition.portal import RESOURCES, Portal, fire_at, supplies
from runtime.modes.expedition.rules import ExpeditionRules
from runtime.modes.expedition.yard import Yard

_SAVE_MS = 1200
"""A burst of fire is one write, and one line of the profile's history."""


def now() -> datetime:
    return datetime.now(UTC)


class YardView(Cockpit):
    changed = Signal()
    """On every tick."""
    entered = Signal()
    failed = Signal(object)

    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self.yard: Yard | None = None
        self._player = player
        self._pilot: str | None = None
        self._writes = 0
        self._driven = False
        self._saver = QTimer(self, interval=_SAVE_MS, singleShot=True)
        self._saver.timeout.connect(self.save)
        self.setAccessibleName(tr("The alliance's portal"))
        self.setCursor(crosshair(self.devicePixelRatioF()))
        player.changed.connect(self._follow)

    @property
    def is_flying(self) -> bool:
        return self.yard is not None

    @property
    def is_saved(self) -> bool:
        return not (self._writes or self._saver.isActive())

    def arrive(self) -> None:
        """The ship comes in anew, and is handed the alliance's supplies."""
        self.save()
        self.yard = self._pilot = None
        self.view.clear()
        self._follow()

    def save(self) -> None:
        self._saver.stop()
        if self.yard is not None and (hits := self.yard.take_hits()):
            self.write(tr("Charged the portal"), partial(_charge, hits, now(), self.yard.rules))

    def write(
        self, title: str, change: Callable[[Holdings, Portal], tuple[Holdings, Portal]]
    ) -> None:
        def settle(error: Exception | None) -> None:
            self._writes -= 1
            if error is not None:
                self.failed.emit(error)
            self._follow()

        name = self._pilot or self._player.name
        self._writes += 1
        self._player.send(
            lambda store: store.change_portal(name, title, lambda *both: (*change(*both), None)),
            settle,
            settle,
        )

    def advance(self, ticks: int) -> None:
        """Lets ticks go by at once. From then on only this, not real time, flies the ship."""
        self._driven = True
        self.view.clock.stop()
        for _ in range(ticks):
            self.view.advance()

    def _follow(self) -> None:
        player = self._player
        if self._pilot not in (None, player.name):
            self.arrive()
            return
        holdings, portal = player.holdings, player.portal
        if holdings is None or portal is None or not self.isVisible():
            return
        if self.yard is None:
            self._open(holdings, portal)
        elif self.is_saved:
            self.yard.portal, self.yard.rules = portal, player.expedition_rules
            self.yard.carried = {resource: holdings.amount(resource) for resource in RESOURCES}
        if not self._driven:
            self.view.clock.start()
        self.changed.emit()

    def _open(self, holdings: Holdings, portal: Portal) -> None:
        player, ruleset = self._player, self._player.queue.ruleset
        rules, today = player.expedition_rules, date.today()
        ship = outfit(ruleset.ship, holdings, player.workshop_rules)
        self.yard = Yard(portal, holdings.amounts, now, ship, rules, ruleset)
        self._pilot, self._helm = player.name, Helm()
        self.view.show_scene(YardScene(self.yard))
        if supplies(holdings, portal, today, rules).amounts:
            supply = partial(_supply, today, rules, player.workshop_rules)
            self.write(tr("The alliance's supplies"), supply)

    def _tick(self) -> None:
        yard, scene = self.yard, self.view.scene
        if yard is None or not isinstance(scene, YardScene):
            return
        yard.step([self._steer()])
        scene.follow_yard()
        scene.is_live = yard.portal.why_no_charge(now(), yard.rules) is None
        scene.caption = _advice(yard)
        if yard.spent:
            self._saver.start()
            if not yard.portal.lacks(yard.rules):
                self.save()
        self.changed.emit()
        if yard.entered:
            self.entered.emit()

    def _command(self, key: int) -> Callable[[], None] | None:
        has_door = self.yard is not None and self.yard.session.goals
        return (
            self.entered.emit if has_door and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) else None
        )

    def event(self, event: QEvent) -> bool:
        # Nothing is at stake here, so a window in the background need not animate.
        if event.type() == QEvent.Type.WindowDeactivate:
            self.view.clock.stop()
        elif event.type() == QEvent.Type.WindowActivate:
            self._follow()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.arrive()

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.clock.stop()
        self.save()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._helm.release_all()


def _advice(yard: Yard) -> str:
    if reason := yard.portal.why_no_charge(now(), yard.rules):
        return reason
    if yard.portal.lacks(yard.rules) and not any(yard.carried.values()):
        return tr("You carry nothing that the portal can use. Monsters drop its resources.")
    return yard.portal.why_no_door(now(), yard.rules) or tr("The door is open. Fly into it.")


def _charge(
    hits: int, at: datetime, rules: ExpeditionRules, holdings: Holdings, portal: Portal
) -> tuple[Holdings, Portal]:
    return fire_at(portal, holdings, hits, at, rules)


def _supply(
    today: date, rules: ExpeditionRules, workshop: WorkshopRules, holdings: Holdings, portal: Portal
) -> tuple[Holdings, Portal]:
    return receive(holdings, supplies(holdings, portal, today, rules), workshop), portal
