"""The queue's settings, as a form."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QFrame, QSpinBox, QWidget

from editor.queue_link import QueueLink
from editor.widgets.common import Banner, allow, button, column, label, row, set_role
from editor.widgets.review.admin.page import MARGIN, act, why_not
from review.records import MAX_LEVEL, Action, Policy
from runtime.i18n import tr

_LONGEST_CLAIM = 7 * 24 * 60
_MOST_REPORTS = 100_000


class PolicyCard(QFrame):
    def __init__(self, link: QueueLink, banner: Banner) -> None:
        super().__init__()
        self._link, self._banner = link, banner
        self._shown: Policy | None = None
        self.approvals = QComboBox()
        self.approvals.addItems([tr("One moderator"), tr("Two moderators")])
        self.min_level = QSpinBox(maximum=MAX_LEVEL)
        self.claim_minutes = QSpinBox(minimum=1, maximum=_LONGEST_CLAIM)
        self.reports_per_hour = QSpinBox(minimum=1, maximum=_MOST_REPORTS)
        self.bot_proofs = QCheckBox(tr("Accept bots' proofs"))
        self.save = button(tr("Save"), self._save, "primary")
        self._fields: dict[str, QWidget] = {
            tr("Approval by"): self.approvals,
            tr("Level needed to submit"): self.min_level,
            tr("Minutes that a claim lasts"): self.claim_minutes,
            tr("Reports per player and hour"): self.reports_per_hour,
        }
        form = QFormLayout(verticalSpacing=6, horizontalSpacing=MARGIN)
        for title, field in self._fields.items():
            form.addRow(title, field)
        foot = row(self.bot_proofs, None, self.save)
        self.setLayout(column(label(tr("Queue settings"), "strong"), form, foot, margin=MARGIN))
        set_role(self, "card")
        self.approvals.currentIndexChanged.connect(self._allow)
        self.bot_proofs.toggled.connect(self._allow)
        for box in (self.min_level, self.claim_minutes, self.reports_per_hour):
            box.valueChanged.connect(self._allow)

    def follow(self) -> None:
        """Takes the stored settings only when they change, so that typing is not lost."""
        policy = self._link.policy
        if policy is not None and policy != self._shown:
            self._shown = policy
            self.approvals.setCurrentIndex(policy.approvals - 1)
            self.bot_proofs.setChecked(policy.allow_bot_proofs)
            for box, value in (
                (self.min_level, policy.min_level),
                (self.claim_minutes, policy.claim_minutes),
                (self.reports_per_hour, policy.reports_per_hour),
            ):
                box.setRange(min(box.minimum(), value), max(box.maximum(), value))
                box.setValue(value)
        self._allow()

    def _changes(self) -> dict[str, Any]:
        typed = {
            "approvals": self.approvals.currentIndex() + 1,
            "min_level": self.min_level.value(),
            "claim_minutes": self.claim_minutes.value(),
            "reports_per_hour": self.reports_per_hour.value(),
            "allow_bot_proofs": self.bot_proofs.isChecked(),
        }
        return {key: new for key, new in typed.items() if new != getattr(self._shown, key, new)}

    def _allow(self) -> None:
        blocker = why_not(self._link, Action.CONFIGURE)
        for field in (*self._fields.values(), self.bot_proofs):
            allow(field, blocker)
        allow(self.save, blocker or (None if self._changes() else tr("Change a setting first.")))

    def _save(self) -> None:
        changes = self._changes()
        allow(self.save, tr("Sending…"))
        act(
            self._link,
            lambda queue: queue.configure(**changes),
            lambda _: self._banner.say(tr("The settings are saved."), tone="success"),
            lambda error: self._banner.say(str(error), tone="error"),
        )
