"""The one exception to a log that only grows: an admin erases, and the erasing is logged."""

from collections.abc import Callable, Iterable
from itertools import count

from sqlalchemy import select

from review.bundle import Bundle
from review.records import REMOVED, Account, Action, Event
from review.store import blobs, reading, rows, schema
from review.store.desk import Desk, Visit
from review.store.rows import AnyRow
from review.store.schema import accounts, events, levels, revisions
from review.text import listing_key, name_key, storable
from review.workflow import Refused
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr


class Removing(Desk):
    def remove_text(self, event: int, comment: str = "") -> Event:
        with self._writing() as visit:
            visit.permit_upkeep(Action.REMOVE_TEXT)
            entry = reading.event(visit.sql, event)
            if entry.comment in ("", REMOVED):
                raise Refused(tr("Entry {id} of the log has no text to remove.", id=event))
            # Closing reports in bulk says the same thing once for each.
            said = select(events.c.at).where(events.c.id == event).scalar_subquery()
            same = (events.c.action == entry.action.value) & (events.c.comment == entry.comment)
            bulk = entry.action in (Action.UPHOLD, Action.DISMISS)
            erased = events.update().where(
                (events.c.at == said) & same if bulk else events.c.id == event
            )
            visit.sql.execute(erased.values(comment=REMOVED))
            mark = visit.log(
                Action.REMOVE_TEXT, comment, entry.level, entry.revision, subject=event
            )
            return reading.event(visit.sql, mark)

    def remove_name(
        self, id: int, revision: int, name: str | None = None, comment: str = ""
    ) -> Event:
        from review.redacting import without_name

        with self._writing() as visit:
            visit.permit_upkeep(Action.REMOVE_NAME)
            bundle = reading.bundle(visit.sql, visit.level(id), revision)
            gone = bundle.content().name if name is None else name
            if gone == REMOVED:
                raise Refused(tr("That name is already removed."))
            if not gone or without_name(bundle, gone) is bundle:
                raise InputError(tr("nothing in this revision is named {name}", name=quoted(gone)))
            # Another level with the same content shares the very file.
            contents = select(revisions.c.content_hash).where(revisions.c.level_id == id)
            holders = select(revisions).where(revisions.c.content_hash.in_(contents))
            found = visit.sql.execute(holders).all()
            changed = _rewrite(visit, found, lambda each: without_name(each, gone))
            return _log(visit, Action.REMOVE_NAME, changed, id, revision, comment)

    def remove_image(self, id: int, revision: int, image: str, comment: str = "") -> Event:
        from review.redacting import REMOVED_IMAGE, without_image

        with self._writing() as visit:
            visit.permit_upkeep(Action.REMOVE_IMAGE)
            files = reading.bundle(visit.sql, visit.level(id), revision).files
            if (data := files.get(image)) is None:
                hint = suggestion(image, files)
                raise InputError(
                    tr("no image is named {name}; {hint}", name=quoted(image), hint=hint)
                )
            if data == REMOVED_IMAGE:
                raise Refused(tr("That image is already removed."))
            digest = blobs.digest_of(data)
            manifests = visit.sql.execute(select(revisions, schema.blobs.c.data).join(schema.blobs))
            found = [row for row in manifests if digest.encode() in row.data]
            changed = _rewrite(visit, found, lambda each: without_image(each, data))
            blobs.erase(visit.sql, digest)
            return _log(visit, Action.REMOVE_IMAGE, changed, id, revision, comment)

    def remove_account_name(self, name: str, comment: str = "") -> Account:
        with self._writing() as visit:
            visit.permit_upkeep(Action.REMOVE_ACCOUNT_NAME)
            id, _ = reading.account(visit.sql, name)
            names = (f"{REMOVED} {number}" for number in count(id))
            new = next(each for each in names if not reading.find_account(visit.sql, each))
            visit.log(Action.REMOVE_ACCOUNT_NAME, comment, account=id)
            rows.change(visit.sql, accounts, id, name=new, name_key=name_key(new))
            for level in visit.sql.scalars(
                select(levels.c.id).where(levels.c.author_id == id)
            ).all():
                _list_again(visit, level)
            return reading.account(visit.sql, new)[1]


def _rewrite(
    visit: Visit, found: Iterable[AnyRow], redact: Callable[[Bundle], Bundle]
) -> dict[int, int]:
    """Returns each level that changed, with the last of its revisions that did."""
    changed, manifests, files = {}, set(), set()
    for row in sorted(found, key=lambda row: (row.level_id, row.number)):
        old = blobs.get_bundle(visit.sql, row.manifest)
        if (new := redact(old)) == old:
            continue
        level = new.content()
        played = new.handler.gameplay_hash(level)
        assert played == row.gameplay_hash, "a removal must not change what was proved"
        blobs.mark_removed(visit.sql, row.manifest)
        visit.sql.execute(
            revisions.update()
            .where(reading.revision_of(row.level_id, row.number))
            .values(
                manifest=blobs.put_bundle(visit.sql, new),
                name=storable(level.name),
                content_hash=new.handler.content_hash(level),
            )
        )
        _list_again(visit, row.level_id)
        changed[row.level_id] = row.number
        manifests.add(row.manifest)
        if new.level != old.level:
            files.add(blobs.digest_of(old.level))
    for digest in manifests | files:
        blobs.erase(visit.sql, digest)
    return changed


def _list_again(visit: Visit, id: int) -> None:
    level = visit.level(id)
    rows.change(visit.sql, levels, id, name_key=listing_key(level.name, level.author))


def _log(
    visit: Visit, action: Action, changed: dict[int, int], id: int, revision: int, comment: str
) -> Event:
    for other, number in changed.items():
        if other != id:
            visit.log(action, "", other, number)
    return reading.event(visit.sql, visit.log(action, comment, id, revision))
