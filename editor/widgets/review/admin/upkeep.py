"""Changing the rules, verifying the pool again, backing up and exporting."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from editor.folders import workspace_path
from editor.jobs import run_job
from editor.queue_link import QueueLink
from editor.widgets.common import (
    Banner,
    ElidedLabel,
    allow,
    ask,
    button,
    clear_layout,
    column,
    label,
    row,
)
from editor.widgets.review.admin.chore import Chore
from editor.widgets.review.admin.page import MARGIN, act, card, why_not
from review import Queue, backup_queue, open_queue
from review.exports import export_approved, export_log
from review.records import Action, Reverified
from review.wording import proof_name
from runtime.formats.ruleset_yaml import load_ruleset, standard_ruleset
from runtime.i18n import tr, trn
from runtime.levels.ruleset import Ruleset, ruleset_hash

_MOST_FAILURES_LISTED = 8


class Upkeep(QWidget):
    def __init__(self, link: QueueLink, banner: Banner) -> None:
        super().__init__()
        self._link, self._banner = link, banner
        self._folder = Path.home()
        self.chore = Chore(banner)
        self.rules = ElidedLabel(role="muted")
        self.change_rules = button(tr("Change…"), self._choose_rules)
        self.standard_rules = button(tr("Use the standard"), self._use_standard, "flat")
        self.verify = button(tr("Verify the pool again"), self._verify, glyph="shield-refresh")
        self.back_up = button(tr("Back up…"), self._back_up)
        self.export_pool = button(tr("Export pool…"), self._export_pool)
        self.export_log = button(tr("Export log…"), self._export_log)
        self._failures = column(spacing=2)
        rules = card(
            tr("Ruleset"),
            row(self.rules, None, self.standard_rules),
            row(self.change_rules, self.verify),
            self._failures,
        )
        copies = card(tr("Copies"), row(self.back_up, self.export_pool, self.export_log))
        self.setLayout(column(rules, copies, self.chore, spacing=MARGIN))
        self.chore.busy_changed.connect(self.follow)

    def follow(self) -> None:
        link = self._link
        hash = link.policy.ruleset_hash if link.policy else ""
        is_standard = hash == ruleset_hash(standard_ruleset())
        name = tr("The standard rules") if is_standard else link.ruleset.name or tr("Custom rules")
        self.rules.setText(f"{name} · {hash[:8]}")
        self.standard_rules.setVisible(not is_standard)
        busy = tr("Wait for the task in hand, or cancel it.") if self.chore.is_busy else None
        for control, action, tip in (
            (self.change_rules, Action.CHANGE_RULESET, tr("Choose a ruleset file.")),
            (self.standard_rules, Action.CHANGE_RULESET, ""),
            (self.verify, Action.REVERIFY, tr("Play every approved proof, and flag what fails.")),
            (self.back_up, Action.CONFIGURE, tr("Copy the whole queue to a new file.")),
        ):
            allow(control, why_not(link, action) or busy, tip)
        allow(self.export_pool, busy, tr("Write the approved levels into a new folder."))
        allow(self.export_log, busy, tr("Write the log as CSV, for a spreadsheet."))

    def _opener(self) -> Callable[[], Queue]:
        profile = self._link.profile
        return partial(open_queue, workspace_path(), profile.name if profile else "")

    def _choose_rules(self) -> None:
        filters = tr("Rulesets (*.yaml *.yml);;All files (*)")
        if name := QFileDialog.getOpenFileName(self, tr("Ruleset"), str(self._folder), filters)[0]:
            run_job(self, partial(load_ruleset, name), self._confirm_rules, self._failed)

    def _use_standard(self) -> None:
        self._confirm_rules(standard_ruleset())

    def _confirm_rules(self, rules: Ruleset) -> None:
        text = tr(
            "From now on, every proof must hold under these rules. The pool will be verified "
            "again: a level whose proof no longer clears is flagged, and stays live."
        )
        if ask(self, tr("Change the ruleset"), text, tr("Change the ruleset")) == 0:
            act(self._link, lambda q: q.change_ruleset(rules), self._rules_changed, self._failed)

    def _rules_changed(self, _: object) -> None:
        if not self.chore.is_busy:
            self._verify()

    def _verify(self) -> None:
        queue = self._opener()
        clear_layout(self._failures)
        self.chore.run(
            tr("Playing the proofs…"),
            lambda progress, cancel: queue().reverify(progress=progress, cancel=cancel),
            self._verified,
        )

    def _verified(self, result: Reverified) -> None:
        text = tr(
            "Proofs in the pool: {valid} valid, {outdated} outdated, {invalid} invalid.",
            valid=result.valid,
            outdated=result.outdated,
            invalid=result.invalid,
        )
        self._banner.say(text, tone="warning" if result.failures else "success")
        for failure in result.failures[:_MOST_FAILURES_LISTED]:
            line = f"{proof_name(failure.status)} · #{failure.id} {failure.name} · {failure.reason}"
            self._failures.addWidget(ElidedLabel(line, "warning"))
        if result.failures:
            advice = tr("Every level that failed is flagged in the queue.")
            self._failures.addWidget(label(advice, "muted", wrap=True))
        self._link.refresh()

    def _back_up(self) -> None:
        # No offer to replace a file, since a backup never does.
        options = QFileDialog.Option.DontConfirmOverwrite
        if file := self._new_file(tr("Back up the queue"), "queue", ".sqlite", options):
            self.chore.run(
                tr("Backing up…"),
                lambda *_: backup_queue(workspace_path(), file),
                lambda _: self._tell(tr("Backed the queue up to {file}.", file=file)),
                tr("A backup cannot be stopped halfway."),
            )

    def _export_log(self) -> None:
        queue = self._opener()
        if file := self._new_file(tr("Export the log"), "log", ".csv", QFileDialog.Option(0)):
            self.chore.run(
                tr("Exporting the log…"),
                lambda _, cancel: export_log(queue(), file, cancel),
                lambda n: self._tell(
                    trn("Wrote {n} entry to {file}.", "Wrote {n} entries to {file}.", n, file=file)
                ),
            )

    def _export_pool(self) -> None:
        title, queue = tr("Choose where to make the pool's folder"), self._opener()
        if parent := QFileDialog.getExistingDirectory(self, title, str(self._folder)):
            self._folder = Path(parent)
            folder = self._folder / _stamped("pool")
            self.chore.run(
                tr("Exporting the pool…"),
                lambda progress, cancel: export_approved(queue(), folder, progress, cancel),
                lambda n: self._tell(
                    trn("Wrote {n} level to {file}.", "Wrote {n} levels to {file}.", n, file=folder)
                ),
            )

    def _new_file(
        self, title: str, stem: str, suffix: str, options: QFileDialog.Option
    ) -> Path | None:
        suggested = str(self._folder / (_stamped(stem) + suffix))
        name = QFileDialog.getSaveFileName(self, title, suggested, f"*{suffix}", "", options)[0]
        if not name:
            return None
        self._folder = Path(name).parent
        return Path(name)

    def _tell(self, text: str) -> None:
        self._banner.say(text, tone="success")

    def _failed(self, error: Exception) -> None:
        self._banner.say(str(error), tone="error")


def _stamped(stem: str) -> str:
    return f"{stem}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
