"""Gives the Review menu's actions on a level their meaning, and their reasons to be disabled."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from editor.actions import Actions
from editor.actions.registry import WhyNot
from editor.widgets.review.case.record import Case
from editor.widgets.review.stage.stage import Scene
from editor.widgets.review.writing.drafts import DraftBox
from editor.widgets.review.writing.reason import ReasonDialog
from editor.widgets.review.writing.removal import RemovalDialog
from editor.widgets.review.writing.replies import RepliesMenu
from review.records import Action
from review.workflow import DECISIONS, TRANSITIONS, why_cannot_manage, why_cannot_submit
from runtime.i18n import mark, tr

if TYPE_CHECKING:
    from editor.widgets.review.case.view import CaseView

_EXPLANATIONS = {
    Action.REJECT: mark(
        "Reject revision {revision} of “{name}”? Its author reads your reason. A rejected level "
        "that was never approved takes no new revision."
    ),
    Action.WITHDRAW: mark(
        "Withdraw revision {revision} of “{name}”? If it is live, it goes out of play."
    ),
    Action.FLAG: mark("Ask for a second opinion on “{name}”. Only moderators see a flag."),
    Action.NOTE: mark("Leave a note on “{name}”. Only moderators see it."),
    Action.SUSPEND: mark(
        "Take “{name}” out of play at once? Its author reads your reason. It can be restored."
    ),
    Action.RESTORE: mark("Lift the suspension of “{name}”?"),
    Action.MUTE: mark("Mute {author}? A muted account cannot submit, reply or report."),
    Action.UNMUTE: mark("Let {author} submit, reply and report again?"),
}


class CaseCommands:
    def __init__(self, view: CaseView, actions: Actions) -> None:
        self._view, self._desk, self._actions = view, view.desk, actions
        self.replies = RepliesMenu(view, view.desk)
        self._bind_acting()
        self._bind_looking()

    def _bind(self, id: str, run: Callable[[Case], object], why_not: WhyNot = lambda: None) -> None:
        def why_not_now() -> str | None:
            # Nothing is done to a level that is out of sight.
            if self._desk.case is None or self._desk.is_loading or not self._view.isVisible():
                return tr("Choose a submission from the list first.")
            return why_not()

        self._actions.bind(id, lambda: self._desk.case and run(self._desk.case), why_not_now)

    def _bind_acting(self) -> None:
        view = self._view

        def bind(name: str, action: Action, run: Callable[[Case], object]) -> None:
            self._bind(f"review.{name}", run, partial(self._why_not, action))
            # A key held down must not act on the next level too.
            self._actions[f"review.{name}"].setAutoRepeat(False)

        for action in (Action.APPROVE, Action.REQUEST_CHANGES):
            bind(action.value, action, partial(self._decide, action))
        for action in (Action.CLAIM, Action.RELEASE):
            bind(action.value, action, partial(self._do, action))
        for action in _EXPLANATIONS:
            bind(action.value, action, partial(self._ask_why, action))
        bind("remove", Action.REMOVE_TEXT, self._remove)
        bind("revise", Action.SUBMIT, view.revise_requested.emit)
        bind("replies", Action.SAVE_REPLY, self._offer_replies)
        bind("thread", Action.OPEN_THREAD, lambda _: view.start_thread())
        bind("resolve", Action.RESOLVE, lambda _: view.dossier.threads.resolve_chosen())

    def _bind_looking(self) -> None:
        view = self._view
        for id, scene in (("proof", Scene.PROOF), ("room", Scene.ROOM), ("changes", Scene.CHANGES)):
            why_not = partial(view.stage.why_not, scene)
            self._bind(f"review.{id}", partial(self._look_at, scene), why_not)
        self._bind(
            "review.play", view.play_requested.emit, partial(view.stage.why_not, Scene.PROOF)
        )
        self._bind("review.next_panel", lambda _: view.dossier.step(1))
        self._bind("review.previous_panel", lambda _: view.dossier.step(-1))
        for id, step in (("next", 1), ("previous", -1)):
            self._bind(f"review.{id}_thread", partial(self._step_thread, step), self._needs_thread)
            self._bind(
                f"review.{id}_revision",
                partial(self._step_revision, step),
                partial(self._needs_revision, step),
            )

    def _why_not(self, action: Action) -> str | None:
        case, link = self._desk.case, self._desk.link
        assert case is not None
        if action in DECISIONS:
            return self._view.decision.why_not(action)
        if action in (Action.MUTE, Action.UNMUTE):
            return why_cannot_manage(action, link.profile, case.author)
        if action is Action.SUBMIT and link.profile and link.policy:
            return why_cannot_submit(link.profile, link.policy, case.level)
        if action is Action.RESOLVE and not self._view.dossier.threads.can_resolve:
            return tr("Choose an open thread first.")
        return self._desk.why_not(action)

    def _decide(self, action: Action, case: Case) -> None:
        self._view.decision.decide(action)

    def _do(self, action: Action, case: Case) -> None:
        self._desk.send(methodcaller(action.value, case.level.id))

    def _ask_why(self, action: Action, case: Case) -> None:
        level = case.level
        target: tuple[object, ...] = (level.id,)
        if action in (Action.REJECT, Action.WITHDRAW):
            target = (level.id, case.revision)
        elif action in (Action.MUTE, Action.UNMUTE):
            target = (level.author,)
        names = {"name": case.content.name, "revision": case.revision, "author": level.author}
        rejects = action is Action.REJECT
        ReasonDialog(
            self._view,
            self._desk,
            self._actions.title(f"review.{action.value}"),
            tr(_EXPLANATIONS[action], **names),
            subject=f"{'comment' if rejects else action.value}/{level.id}",
            request=partial(methodcaller, action.value, *target),
            required=TRANSITIONS[action].needs_comment,
            done=partial(self._view.decision.decided.emit, action) if rejects else None,
        ).open()

    def _remove(self, case: Case) -> None:
        dialog = RemovalDialog(self._view, self._desk, case)
        dialog.accepted.connect(self._view.removed)
        dialog.open()

    def _offer_replies(self, case: Case) -> None:
        box = QApplication.focusWidget()
        self.replies.offer(box if isinstance(box, DraftBox) else self._view.decision.comment)

    def _look_at(self, scene: Scene, case: Case) -> None:
        self._view.stage.show_scene(scene, focus=True)

    def _step_thread(self, step: int, case: Case) -> None:
        self._view.dossier.threads.step(step)

    def _needs_thread(self) -> str | None:
        return None if self._desk.case and self._desk.case.threads else tr("It has no threads.")

    def _step_revision(self, step: int, case: Case) -> None:
        self._desk.show_revision(case.revision + step)

    def _needs_revision(self, step: int) -> str | None:
        case = self._desk.case
        exists = case and 1 <= case.revision + step <= case.level.revision
        return None if exists else tr("There is no such revision.")
