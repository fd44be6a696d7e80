"""Playing every live proof again, a batch at a time, with no lock held while they play."""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from review.records import Action, FlagKind, ProofStatus, Recheck, Reverified
from review.store import blobs, flagging, reading
from review.store.desk import Desk, Visit
from review.store.reading import revision_of, state_of
from review.store.rows import AnyRow
from review.store.schema import flags, levels, revisions, states
from review.workflow import Refused
from runtime.i18n import tr

if TYPE_CHECKING:
    from review.rechecking import Rechecked

_BATCH = 200
_WORTH_PROCESSES = 16
_LIVE = (
    select(states, revisions.c.name)
    .join(levels, state_of(levels.c.id, levels.c.live_revision))
    .join(revisions, revision_of(states.c.level_id, states.c.revision))
    .order_by(levels.c.id)
)


class Reverifying(Desk):
    def reverify(
        self,
        *,
        jobs: int | None = None,
        progress: Callable[[int, int], object] | None = None,
        cancel: threading.Event | None = None,
    ) -> Reverified:
        from review.examining import rules_of
        from review.rechecking import recheck
        from runtime.workers import Workers, usable_cores

        with self._reading() as visit:
            visit.permit_upkeep(Action.REVERIFY)
            ruleset = reading.the_ruleset(visit.sql)
            rules = rules_of(reading.the_policy(visit.sql).ruleset_hash)
            total = visit.sql.execute(select(func.count(levels.c.live_revision))).scalar_one()
        if jobs is None:
            jobs = usable_cores() if total >= _WORTH_PROCESSES else 0
        counts: Counter[ProofStatus] = Counter()
        failures, last = [], 0

        def advance(done: int, _: int) -> None:
            if progress is not None:
                progress(min(counts.total() + done, total), total)

        with Workers(jobs) as workers:
            while True:
                with self._reading() as visit:
                    batch = visit.sql.execute(_LIVE.where(levels.c.id > last).limit(_BATCH)).all()
                    bundles = [reading.live_bundle(visit.sql, row.level_id) for row in batch]
                if not batch:
                    break
                tasks = [
                    partial(recheck, bundle, ruleset, row.held_under != rules)
                    for row, bundle in zip(batch, bundles, strict=True)
                ]
                results = list(zip(batch, workers.run_all(tasks, advance, cancel), strict=True))
                with self._writing() as visit:
                    if rules_of(reading.the_policy(visit.sql).ruleset_hash) != rules:
                        raise Refused(tr("The queue's rules changed meanwhile. Verify again."))
                    for row, found in results:
                        _record(visit, row, found, rules)
                counts.update(found.status for _, found in results)
                failures += [
                    Recheck(row.level_id, row.revision, row.name, r.status, r.reason, r.bot_cleared)
                    for row, r in results
                    if r.status is not ProofStatus.VALID
                ]
                last = batch[-1].level_id
        with self._writing() as visit:
            visit.log(Action.REVERIFY, ", ".join(f"{s}: {counts[s]}" for s in ProofStatus))
        valid, outdated, invalid = (counts[status] for status in ProofStatus)
        return Reverified(valid, outdated, invalid, tuple(failures))


def _record(visit: Visit, row: AnyRow, found: Rechecked, rules: str) -> None:
    id, revision, holds = row.level_id, row.revision, found.status is ProofStatus.VALID
    if holds and not found.errors and (row.proof, row.held_under) == (found.status, rules):
        return
    if visit.level(id).live_revision != revision:
        return  # It was replaced or withdrawn while its proof played.
    this = state_of(id, revision)
    was = visit.sql.scalar(select(states.c.proof).where(this))
    visit.sql.execute(
        states.update()
        .where(this)
        .values(
            proof=found.status,
            held_under=rules if holds else row.held_under,
            attempt=found.attempt and blobs.put(visit.sql, found.attempt),
        )
    )
    if was != found.status:
        of_proofs = flags.c.kind.in_((FlagKind.OUTDATED, FlagKind.INVALID))
        flagging.clear_automatic(visit, id, of_proofs)
        if not holds:
            flagging.add(visit, id, revision, FlagKind(found.status.value), found.reason)
    if found.errors:
        flagging.add_once(visit, id, revision, FlagKind.CHECKS, ", ".join(found.errors))
