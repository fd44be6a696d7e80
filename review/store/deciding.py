"""Decisions, claims and suspensions. Each is one transaction with its entry in the log."""

from datetime import timedelta

from review.records import Action, Level
from review.store import flagging, moves, reading, rows
from review.store.desk import Visit
from review.store.reading import state_of
from review.store.schema import flags, levels, states
from review.store.submitting import Submitting, insist_on_same_rules
from review.text import comment_text


class Deciding(Submitting):
    def approve(self, id: int, revision: int, comment: str = "") -> Level:
        from review.examining import examine, rules_of

        comment = comment_text(comment, required=False)
        with self._reading() as visit:
            bundle = reading.bundle(visit.sql, visit.permit(Action.APPROVE, id, revision), revision)
            ruleset = reading.the_ruleset(visit.sql)
        # Who may be the pilot was settled when it was submitted.
        findings = examine(bundle, ruleset, allow_bot_proofs=True, again=True)
        # Its original may have entered the pool while it waited.
        original = self._original_of(bundle, findings, id)
        with self._writing() as visit:
            level = visit.permit(Action.APPROVE, id, revision)
            insist_on_same_rules(visit, findings)
            if original is not None:
                flagging.add_near_copy(visit, id, revision, original)
            if len({*level.approved_by, visit.who[1].name}) < level.approvals_needed:
                visit.log(Action.APPROVE, comment, id, revision)
                moves.end_claim(visit, id)
                return visit.level(id)
            held = states.update().values(held_under=rules_of(findings.ruleset_hash))
            visit.sql.execute(held.where(state_of(id, revision)))
            moves.sign(visit, id, findings.signature)
            flagging.clear_automatic(visit, id, flags.c.revision < revision)
            return _settle(visit, Action.APPROVE, level, revision, comment)

    def request_changes(self, id: int, revision: int, comment: str) -> Level:
        with self._writing() as visit:
            level = visit.permit(Action.REQUEST_CHANGES, id, revision)
            return _settle(visit, Action.REQUEST_CHANGES, level, revision, comment)

    def reject(self, id: int, revision: int, comment: str) -> Level:
        with self._writing() as visit:
            level = visit.permit(Action.REJECT, id, revision)
            flagging.clear_automatic(visit, id, flags.c.revision == revision)
            return _settle(visit, Action.REJECT, level, revision, comment)

    def withdraw(self, id: int, revision: int | None = None, comment: str = "") -> Level:
        with self._writing() as visit:
            level = visit.permit(Action.WITHDRAW, id, revision)
            revision = revision or level.revision
            flagging.clear_automatic(visit, id, flags.c.revision == revision)
            return _settle(visit, Action.WITHDRAW, level, revision, comment)

    def claim(self, id: int) -> Level:
        with self._writing() as visit:
            visit.log(Action.CLAIM, "", id, visit.permit(Action.CLAIM, id).revision)
            until = visit.now + timedelta(minutes=reading.the_policy(visit.sql).claim_minutes)
            rows.change(visit.sql, levels, id, claimed_by=visit.who[0], claimed_until=until)
            return visit.level(id)

    def release(self, id: int) -> Level:
        with self._writing() as visit:
            visit.log(Action.RELEASE, "", id, visit.permit(Action.RELEASE, id).revision)
            moves.end_claim(visit, id)
            return visit.level(id)

    def suspend(self, id: int, comment: str) -> Level:
        return self._set_suspended(Action.SUSPEND, id, comment)

    def restore(self, id: int, comment: str = "") -> Level:
        return self._set_suspended(Action.RESTORE, id, comment)

    def _set_suspended(self, action: Action, id: int, comment: str) -> Level:
        with self._writing() as visit:
            level = visit.permit(action, id)
            visit.log(action, comment, id, level.live_revision or level.revision)
            rows.change(visit.sql, levels, id, suspended=action is Action.SUSPEND)
            return visit.level(id)


def _settle(visit: Visit, action: Action, level: Level, revision: int, comment: str) -> Level:
    moves.move(visit, action, level, revision, visit.log(action, comment, level.id, revision))
    if revision == level.revision:
        moves.end_claim(visit, level.id)
    return visit.level(level.id)
