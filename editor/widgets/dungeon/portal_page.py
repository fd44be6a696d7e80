"""The alliance's portal: its yard, what the player carries, and the alliance's controls."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QGridLayout, QProgressBar, QWidget

from editor.actions import Actions
from editor.painting.play.dungeon.treasure import treasure_name
from editor.profile_link import ProfileLink
from editor.widgets.common import column, framed, label, row
from editor.widgets.dungeon.hauls import treasure_picture
from editor.widgets.dungeon.yard_view import YardView, now
from editor.widgets.play.helm import control_hints
from editor.widgets.workshop.parts.figures import grouped
from runtime.i18n import mark, tr
from runtime.modes.expedition.portal import RESOURCES, PortalState, rate_of

_SIDE_WIDTH = 310
_STATES = {
    PortalState.ACTIVE: mark("Active"),
    PortalState.MOVING: mark("Being moved"),
    PortalState.UNAVAILABLE: mark("Unavailable"),
}


class PortalPage(QWidget):
    def __init__(self, player: ProfileLink, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._why_no_door: str | None = tr("Opening the profile…")
        self.yard_view = YardView(player)
        self.life = label(role="strong")
        self._gauge = QProgressBar(textVisible=False)
        self.status = label(role="muted", wrap=True)
        self.status.setMinimumHeight(2 * self.status.fontMetrics().lineSpacing())
        self.enter = actions.push_button("dungeon.enter", "primary")
        self.enter.setMinimumHeight(34)
        self.carried = {resource: label(role="strong") for resource in RESOURCES}
        self._rates = {resource: label(role="muted") for resource in RESOURCES}
        self.state = QComboBox()
        self.state.addItems([tr(title) for title in _STATES.values()])
        self.state.setAccessibleName(tr("The portal's state"))
        self.state.activated.connect(self._change_state)
        side = column(
            label(tr("The alliance's portal"), "title"),
            row(label(tr("Life"), "muted"), None, self.life),
            self._gauge,
            self.status,
            self.enter,
            10,
            label(tr("You carry"), "heading"),
            self._cargo(),
            10,
            label(tr("Alliance controls"), "heading"),
            row(label(tr("The portal's state"), "muted"), self.state),
            None,
            *(row(label(what, "muted"), None, label(how)) for what, how in control_hints()[:2]),
            margin=14,
        )
        panel = framed(side, "card")
        panel.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(self.yard_view, panel))
        self.setFocusProxy(self.yard_view)
        self.yard_view.changed.connect(self._show_yard)

    def why_no_door(self) -> str | None:
        return self._why_no_door

    def _cargo(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(3, 48)
        for line, resource in enumerate(RESOURCES):
            grid.addWidget(treasure_picture(resource, 28), line, 0)
            grid.addWidget(label(treasure_name(resource)), line, 1)
            grid.addWidget(self._rates[resource], line, 2)
            grid.addLayout(row(None, self.carried[resource]), line, 3)
        return grid

    def _show_yard(self) -> None:
        if (yard := self.yard_view.yard) is None:
            return
        portal, full = yard.portal, yard.rules.portal.life
        self.life.setText(f"{grouped(portal.life)} / {grouped(full)}")
        self._gauge.setValue(min(100, 100 * portal.life // full))
        for resource in RESOURCES:
            self.carried[resource].setText(grouped(yard.carried[resource]))
            self._rates[resource].setText(
                tr("{life} life each", life=rate_of(resource, yard.rules))
            )
        if self.yard_view.is_saved and not self.state.view().isVisible():
            self.state.setCurrentIndex(list(_STATES).index(portal.state))
        why = portal.why_no_door(now(), yard.rules)
        self.status.setText(why or tr("Fly into the door, or press Enter."))
        if why != self._why_no_door:
            self._why_no_door = why
            self._actions.refresh()

    def _change_state(self, index: int) -> None:
        state = list(_STATES)[index]
        self.yard_view.save()
        self.yard_view.write(
            tr("Changed the portal's state"),
            lambda holdings, portal: (holdings, replace(portal, state=state)),
        )
        self.yard_view.setFocus()
