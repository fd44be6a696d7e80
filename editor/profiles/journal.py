"""The recovery journal: operations whose result was unknown, for an admin to settle once."""

from datetime import UTC
from typing import Any

from sqlalchemy import Connection, Row, select, update
from sqlalchemy.dialects.sqlite import insert

from editor.profiles import schema
from editor.profiles.desk import Visit, has_receipt
from editor.profiles.enchanting import Enchantings, find_enchanting, move
from editor.profiles.records import Enchanting, JournalEntry, Remedy, Stage
from review.store.database import Damaged
from review.text import storable
from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.items.inventory import Refusal


class Journal(Enchantings):
    def journal(self, settled_too: bool = False) -> list[JournalEntry]:
        """The oldest first."""
        self._enter_doubts()
        query = select(schema.journal).order_by(schema.journal.c.at)
        if not settled_too:
            query = query.where(schema.journal.c.remedy.is_(None))
        with self._database.reading() as sql:
            return [_entry(sql, row) for row in sql.execute(query).all()]

    def settle(self, id: str, remedy: Remedy, by: str | None = None) -> JournalEntry:
        id = storable(id).strip().lower()
        self._enter_doubts()
        with self._database.reading() as sql:
            profile = _entry_with(sql, id).profile

        def work(visit: Visit) -> JournalEntry:
            entry = _entry_with(visit.sql, id)
            if entry.remedy is not None:
                raise Refusal(tr("Entry {id} is already settled.", id=id))
            if remedy not in entry.remedies:
                raise Refusal(
                    tr("Entry {id} cannot be settled so. {finding}", id=id, finding=entry.finding)
                )
            attempt = entry.enchanting
            if attempt is not None and attempt.stage.is_open:
                if remedy is Remedy.REFUND:
                    self._refund(visit, attempt)
                elif remedy is Remedy.DELIVER:
                    self._deliver(visit, attempt)
                else:
                    move(visit, attempt, Stage.DISMISSED)
            closing = update(schema.journal).where(schema.journal.c.id == id)
            visit.sql.execute(closing.values(remedy=remedy.value, settled_by=by))
            visit.tell(tr("An admin has settled entry {id} of the recovery journal.", id=id))
            return _entry_with(visit.sql, id)

        return self._write(profile, tr("Entry {id} of the recovery journal", id=id), work)

    def _recover_enchantings(self) -> None:
        with self._database.reading() as sql:
            attempts = [find_enchanting(sql, id) for id in self._unjournalled(sql)]
        for attempt in filter(None, attempts):
            self._refund_if_abandoned(attempt)
        self._enter_doubts()

    def _enter_doubts(self) -> None:
        if doubts := self._doubts.all():
            with self._database.writing() as sql:
                for each in doubts:
                    row = insert(schema.journal).values(
                        id=each.id, profile=each.profile, at=each.at, title=each.title
                    )
                    sql.execute(row.values(cause=each.cause).on_conflict_do_nothing())
            for each in doubts:
                self._doubts.remove(each.id)


def _entry_with(sql: Connection, id: str) -> JournalEntry:
    row = sql.execute(select(schema.journal).where(schema.journal.c.id == id)).first()
    if row is None:
        raise InputError(tr("the recovery journal has no entry {id}", id=quoted(id)))
    return _entry(sql, row)


def _entry(sql: Connection, row: Row[Any]) -> JournalEntry:
    attempt = find_enchanting(sql, row.id)
    finding, remedies = _examine(attempt, has_receipt(sql, row.id))
    if row.remedy not in (None, *Remedy):
        raise Damaged
    return JournalEntry(
        id=row.id,
        profile=row.profile,
        at=row.at.replace(tzinfo=UTC),
        title=row.title,
        cause=row.cause,
        finding=finding,
        remedies=() if row.remedy else (*remedies, Remedy.DISMISS),
        enchanting=attempt,
        remedy=Remedy(row.remedy) if row.remedy else None,
        settled_by=row.settled_by,
    )


def _examine(attempt: Enchanting | None, was_kept: bool) -> tuple[str, tuple[Remedy, ...]]:
    stage = attempt and attempt.stage
    if was_kept or stage is Stage.SETTLED:
        return tr("It was carried out in full, and nothing is owed."), ()
    if stage is None:
        return tr("It never took place, and nothing is owed."), ()
    if stage is Stage.REFUNDED:
        return tr("The stake was given back, and nothing is owed."), ()
    if stage is Stage.DISMISSED:
        return tr("The stake was not given back."), ()
    if stage is Stage.DRAWN:
        finding = tr("The stake was taken, and the outcome was drawn but not delivered.")
        return finding, (Remedy.REFUND, Remedy.DELIVER)
    return tr("The stake was taken, and there is no outcome to deliver."), (Remedy.REFUND,)
