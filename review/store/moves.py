"""The only code that changes a revision's state, or which revision is live."""

from collections.abc import Iterable

from review.records import Action, Level, State
from review.store import rows
from review.store.desk import Visit
from review.store.reading import state_of
from review.store.schema import levels, signatures, states
from review.workflow import DECISIONS, TRANSITIONS


def move(visit: Visit, action: Action, level: Level, revision: int, event: int) -> None:
    """Moves the latest revision or the live one, as the table of transitions says."""
    moves = TRANSITIONS[action].moves or {}
    was = level.state if revision == level.revision else State.APPROVED
    if (state := moves[was]) is was:
        return
    settled = {"settled_at": visit.now, "decided": action in DECISIONS}
    visit.sql.execute(
        states.update()
        .where(state_of(level.id, revision))
        .values(state=state, event_id=event, **(settled if was is State.PENDING else {}))
    )
    if revision == level.revision:
        rows.change(visit.sql, levels, level.id, state=state, event_id=event)
    if state is State.APPROVED:
        rows.change(visit.sql, levels, level.id, live_revision=revision)
    elif revision == level.live_revision:
        rows.change(visit.sql, levels, level.id, live_revision=None)
        sign(visit, level.id, ())


def sign(visit: Visit, id: int, signature: Iterable[int]) -> None:
    visit.sql.execute(signatures.delete().where(signatures.c.level_id == id))
    if bands := [{"level_id": id, "band": band} for band in set(signature)]:
        visit.sql.execute(signatures.insert(), bands)


def end_claim(visit: Visit, id: int) -> None:
    rows.change(visit.sql, levels, id, claimed_by=None, claimed_until=None)
