"""Threads: the changes that moderators ask for, and what is said about each."""

from collections import defaultdict

from sqlalchemy import select

from review.records import Action, Event, Pin, PinKind, Thread
from review.store import reading, rows
from review.store.desk import Desk, Visit
from review.store.rows import AnyRow
from review.store.schema import levels, threads
from review.workflow import Refused
from runtime.i18n import mark, tr

_MESSAGES = (Action.OPEN_THREAD, Action.REPLY, Action.RESOLVE, Action.REOPEN)


class Discussing(Desk):
    def open_thread(self, id: int, revision: int, comment: str, pin: Pin | None = None) -> Thread:
        from review.pins import place

        with self._reading() as visit:
            level = visit.permit(Action.OPEN_THREAD, id, revision)
            bundle = reading.bundle(visit.sql, level, revision)
            ruleset = reading.the_ruleset(visit.sql)
        pin = place(pin or Pin(), bundle, ruleset)
        x, y, z = (*(pin.block or pin.cell or ()), None, None, None)[:3]
        phase, attack = (*(pin.part or ()), None, None)[:2]
        with self._writing() as visit:
            visit.permit(Action.OPEN_THREAD, id, revision)
            thread = rows.add(
                visit.sql,
                threads,
                level_id=id,
                revision=revision,
                kind=pin.kind,
                x=x,
                y=y,
                z=z,
                phase=phase,
                attack=attack,
                group_index=pin.group,
                monster_index=pin.index,
                tick=pin.tick,
                resolved=False,
            )
            visit.log(Action.OPEN_THREAD, comment, id, revision, subject=thread)
            rows.count_up(visit.sql, levels, id, open_threads=1)
        return self._threads(id, None, only=thread)[0]

    def reply(self, thread: int, comment: str) -> Thread:
        return self._say(Action.REPLY, thread, comment)

    def resolve(self, thread: int, comment: str = "") -> Thread:
        return self._say(Action.RESOLVE, thread, comment)

    def reopen(self, thread: int, comment: str = "") -> Thread:
        return self._say(Action.REOPEN, thread, comment)

    def threads(self, id: int, revision: int | None = None) -> tuple[Thread, ...]:
        return self._threads(id, revision)

    def _say(self, action: Action, thread: int, comment: str) -> Thread:
        with self._writing() as visit:
            level = visit.permit(action, _row(visit, thread).level_id)
            if action is not Action.REPLY:
                resolved = action is Action.RESOLVE
                if _row(visit, thread).resolved == resolved:
                    raise Refused(
                        tr("Thread {id} is already resolved.", id=thread)
                        if resolved
                        else tr("Thread {id} is still open.", id=thread)
                    )
                rows.change(visit.sql, threads, thread, resolved=resolved)
                rows.count_up(visit.sql, levels, level.id, open_threads=-1 if resolved else 1)
            visit.log(action, comment, level.id, level.revision, subject=thread)
        return self._threads(level.id, None, only=thread)[0]

    def _threads(
        self, id: int, revision: int | None, only: int | None = None
    ) -> tuple[Thread, ...]:
        with self._reading() as visit:
            level = visit.level(id)
            shown = level.revision if revision is None else revision
            reading.check_revision(level, shown)
            query = select(threads).where(threads.c.level_id == id, threads.c.revision <= shown)
            if only is not None:
                query = query.where(threads.c.id == only)
            found = visit.sql.execute(query.order_by(threads.c.id)).all()
            messages: dict[int | None, list[Event]] = defaultdict(list)
            for event in reading.events_of(visit.sql, id, *_MESSAGES):
                messages[event.subject].append(event)
            earlier = {row.revision for row in found} - {shown}
            needed = earlier | {shown} if earlier else earlier
            bundles = {number: reading.bundle(visit.sql, level, number) for number in needed}
        opened = [_thread(row, tuple(messages[row.id])) for row in found]
        if not earlier:
            return tuple(opened)
        from review.pins import follow

        before = {number: bundles[number].content() for number in earlier}
        return tuple(follow(opened, before, bundles[shown].content()))


def _row(visit: Visit, id: int) -> AnyRow:
    return rows.by_id(visit.sql, select(threads), threads, id, mark("no thread has the id {id}"))


def _thread(row: AnyRow, messages: tuple[Event, ...]) -> Thread:
    """As it stands on its own revision."""
    cell, block = (rows.cell_of(row), None) if row.z is None else (None, (row.x, row.y, row.z))
    part = tuple(index for index in (row.phase, row.attack) if index is not None) or None
    pin = Pin(PinKind(row.kind), cell, row.group_index, row.monster_index, row.tick, block, part)
    return Thread(
        row.id, row.level_id, row.revision, pin, cell, False, row.resolved, messages, block, part
    )
