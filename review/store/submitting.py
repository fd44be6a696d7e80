"""Taking in a level or a new revision.

Playing a proof is slow, so it is done between two transactions. The rules are asked before it,
to refuse early, and again under the write lock, where their answer counts.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from review.bundle import Bundle
from review.records import Action, FlagKind, Level, ProofStatus, State
from review.store import blobs, flagging, moves, reading, rows
from review.store.desk import Desk, Visit
from review.store.schema import flags, levels, revisions, signatures, states
from review.text import listing_key, storable
from review.workflow import Refused, enforce, why_cannot_submit
from runtime.engine.numbers.units import RULES_VERSION
from runtime.i18n import tr

if TYPE_CHECKING:
    from review.examining import Findings

_COPIES_COMPARED = 8


class Submitting(Desk):
    def submit(self, bundle: Bundle, *, revises: int | None = None) -> Level:
        from review.examining import examine

        with self._reading() as visit:
            previous = self._may_submit(visit, bundle, revises)
            ruleset = reading.the_ruleset(visit.sql)
            allow_bots = self._allows_bot_proofs(visit)
        if borrows := not bundle.proof and bundle.handler.needs_proof:
            bundle = replace(bundle, proof=self._earlier_proof(bundle, previous))
        findings = examine(bundle, ruleset, allow_bot_proofs=allow_bots or borrows, again=borrows)
        original = self._original_of(bundle, findings, revises)
        with self._writing() as visit:
            previous = self._may_submit(visit, bundle, revises)
            insist_on_same_rules(visit, findings)
            _refuse_repeat(visit, bundle, findings, revises)
            level = _add_revision(visit, previous, bundle, findings)
            # What was found in a revision that will never be live no longer needs a look.
            flagging.clear_automatic(
                visit, level.id, flags.c.revision != (level.live_revision or 0)
            )
            if findings.warnings:
                checks = ", ".join(findings.warnings)
                flagging.add(visit, level.id, level.revision, FlagKind.CHECKS, checks)
            if original is not None:
                flagging.add_near_copy(visit, level.id, level.revision, original)
            return visit.level(level.id)

    def _allows_bot_proofs(self, visit: Visit) -> bool:
        return reading.the_policy(visit.sql).allow_bot_proofs

    def _why_cannot_submit(self, visit: Visit, previous: Level | None) -> str | None:
        if visit.who[1].demo:
            return tr("A demo account submits only the demo's levels.")
        return why_cannot_submit(visit.who[1], reading.the_policy(visit.sql), previous)

    def _may_submit(self, visit: Visit, bundle: Bundle, revises: int | None) -> Level | None:
        previous = None if revises is None else visit.level(revises)
        enforce(self._why_cannot_submit(visit, previous))
        if previous is not None and previous.kind != bundle.kind:
            raise Refused(tr("A new revision must be of the same kind as the submission."))
        for data in (bundle.level, *bundle.files.values()):
            if blobs.was_removed(visit.sql, blobs.digest_of(data)):
                raise Refused(tr("This submission holds a name or an image that an admin removed."))
        return previous

    def _earlier_proof(self, bundle: Bundle, previous: Level | None) -> bytes:
        if previous is None:
            raise Refused(tr("A new room or boss needs a proof. Beat it in a test first."))
        query = select(func.max(revisions.c.number)).where(
            revisions.c.level_id == previous.id,
            revisions.c.gameplay_hash == bundle.handler.gameplay_hash(bundle.content()),
        )
        with self._reading() as visit:
            if (number := visit.sql.scalar(query)) is None:
                raise Refused(tr("This revision plays differently, so it needs a new proof."))
            return reading.bundle(visit.sql, previous, number).proof

    def _original_of(self, bundle: Bundle, findings: Findings, id: int | None) -> int | None:
        """Another approved level of which this is a near-copy."""
        likeliest = (
            select(signatures.c.level_id)
            .join(levels)
            .where(signatures.c.band.in_(findings.signature), levels.c.id != id)
            .where(reading.IS_LIVE, levels.c.kind == bundle.kind)
            .group_by(signatures.c.level_id)
            .order_by(func.count().desc(), signatures.c.level_id)
            .limit(_COPIES_COMPARED)
        )
        with self._reading() as visit:
            ids = visit.sql.scalars(likeliest).all()
            others = {other: reading.live_bundle(visit.sql, other) for other in ids}
        for other, live in others.items():
            if live is not None and bundle.handler.is_near_copy(findings.level, live.content()):
                return int(other)
        return None


def insist_on_same_rules(visit: Visit, findings: Findings) -> None:
    if findings.ruleset_hash != reading.the_policy(visit.sql).ruleset_hash:
        raise Refused(tr("The queue's rules changed while the proof was played. Try again."))


def _refuse_repeat(visit: Visit, bundle: Bundle, findings: Findings, revises: int | None) -> None:
    from review.examining import rules_of

    standing = (states.c.state == State.PENDING.value) | (
        revisions.c.number == levels.c.live_revision
    )
    # `+ 0`: the hash is the narrow way in, however many levels its author has.
    query = (
        select(revisions.c.manifest, states)
        .select_from(revisions.join(states).join(levels, levels.c.id == revisions.c.level_id))
        .where(revisions.c.content_hash == findings.content_hash, standing)
        .where(levels.c.author_id + 0 == visit.who[0])
    )
    for row in visit.sql.execute(query).all():
        proven = row.proof == ProofStatus.VALID and row.held_under == rules_of(
            findings.ruleset_hash
        )
        if row.level_id == revises and not proven:
            continue  # The same level may come again with a proof for today's rules.
        if blobs.get_bundle(visit.sql, row.manifest).files == bundle.files:
            raise Refused(
                tr(
                    "This very level is already submitted, as revision {revision} of #{id}.",
                    revision=row.revision,
                    id=row.level_id,
                )
            )


def _add_revision(visit: Visit, previous: Level | None, bundle: Bundle, found: Findings) -> Level:
    from review.examining import rules_of

    if previous is None:
        author, number = visit.who[0], 1
        id = rows.add(
            visit.sql,
            levels,
            kind=bundle.kind,
            author_id=author,
            latest_revision=1,
            suspended=False,
        )
    else:
        id, number = previous.id, previous.revision + 1
    visit.sql.execute(
        revisions.insert().values(
            level_id=id,
            number=number,
            manifest=blobs.put_bundle(visit.sql, bundle),
            name=storable(found.name),
            gameplay_hash=found.gameplay_hash,
            content_hash=found.content_hash,
            pilot=found.pilot,
            ticks=found.ticks,
            ruleset_hash=found.ruleset_hash,
            rules_version=RULES_VERSION,
        )
    )
    event = visit.log(Action.SUBMIT, "", id, number)
    if previous is not None:
        moves.move(visit, Action.SUBMIT, previous, previous.revision, event)
    pending = {"state": State.PENDING, "event_id": event}
    visit.sql.execute(
        states.insert().values(
            level_id=id,
            revision=number,
            submitted_at=visit.now,
            held_under=rules_of(found.ruleset_hash),
            **pending,
        )
    )
    key = listing_key(found.name, visit.who[1].name)
    rows.change(visit.sql, levels, id, latest_revision=number, name_key=key, **pending)
    return visit.level(id)
