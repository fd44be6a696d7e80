"""What moderators keep among themselves: flags, notes and saved replies."""

from sqlalchemy import ColumnElement, select

from review.records import MAX_ACCOUNT_NAME, Action, Event, Flag, FlagKind, SavedReply
from review.store import reading, rows
from review.store.desk import Desk, Visit
from review.store.rows import AnyRow
from review.store.schema import accounts, events, flags, levels, saved_replies
from review.text import comment_text, name_key, storable
from review.workflow import Refused
from runtime.errors import InputError
from runtime.i18n import mark, tr

_FLAGS = select(flags, events.c.at, events.c.comment, accounts.c.name).select_from(
    flags.join(events, events.c.id == flags.c.event_id).outerjoin(accounts)
)


class Flagging(Desk):
    def flag(self, id: int, comment: str) -> Flag:
        with self._writing() as visit:
            level = visit.permit(Action.FLAG, id)
            return _flag(visit, add(visit, id, level.revision, FlagKind.MODERATOR, comment))

    def clear_flag(self, flag: int, comment: str = "") -> Flag:
        with self._writing() as visit:
            visit.permit(Action.CLEAR_FLAG, _flag(visit, flag).level)
            if (found := _flag(visit, flag)).cleared:
                raise Refused(tr("Flag {id} is already cleared.", id=flag))
            _clear(visit, found, comment, automatic=False)
            return _flag(visit, flag)

    def flags(self, id: int) -> tuple[Flag, ...]:
        with self._reading() as visit:
            query = _FLAGS.where(flags.c.level_id == visit.level(id).id).order_by(flags.c.id)
            return tuple(map(_as_flag, visit.sql.execute(query))) if visit.moderates else ()

    def note(self, id: int, comment: str) -> Event:
        with self._writing() as visit:
            level = visit.permit(Action.NOTE, id)
            return reading.event(visit.sql, visit.log(Action.NOTE, comment, id, level.revision))

    def notes(self, id: int) -> tuple[Event, ...]:
        with self._reading() as visit:
            visit.level(id)
            return reading.events_of(visit.sql, id, Action.NOTE) if visit.moderates else ()

    def saved_replies(self) -> tuple[SavedReply, ...]:
        with self._reading() as visit:
            found = visit.sql.execute(select(saved_replies).order_by(saved_replies.c.title_key))
            return tuple(SavedReply(r.id, r.title, r.body) for r in found if visit.moderates)

    def save_reply(self, title: str, text: str) -> SavedReply:
        title, text = " ".join(storable(title).split()), comment_text(text, required=True)
        if not 0 < len(title) <= MAX_ACCOUNT_NAME:
            raise InputError(
                tr("a saved reply needs a title of at most {n} characters", n=MAX_ACCOUNT_NAME)
            )
        key = name_key(title)
        with self._writing() as visit:
            visit.permit_upkeep(Action.SAVE_REPLY)
            id = visit.sql.scalar(
                select(saved_replies.c.id).where(saved_replies.c.title_key == key)
            )
            if id is None:
                id = rows.add(visit.sql, saved_replies, title=title, title_key=key, body=text)
            else:
                rows.change(visit.sql, saved_replies, id, title=title, body=text)
            visit.log(Action.SAVE_REPLY, subject=id)
        return SavedReply(id, title, text)

    def delete_reply(self, reply: int) -> None:
        with self._writing() as visit:
            visit.permit_upkeep(Action.SAVE_REPLY)
            unknown = mark("no saved reply has the id {id}")
            rows.by_id(visit.sql, select(saved_replies), saved_replies, reply, unknown)
            visit.sql.execute(saved_replies.delete().where(saved_replies.c.id == reply))
            visit.log(Action.SAVE_REPLY, subject=reply)


def add(
    visit: Visit, id: int, revision: int, kind: FlagKind, note: str, copy_of: int | None = None
) -> int:
    """An automatic flag's note must quote no name, which an admin may have to remove."""
    flag = rows.add(
        visit.sql, flags, level_id=id, revision=revision, kind=kind, copy_of=copy_of, cleared=False
    )
    automatic = kind is not FlagKind.MODERATOR
    event = visit.log(Action.FLAG, note, id, revision, subject=flag, automatic=automatic)
    rows.change(visit.sql, flags, flag, event_id=event)
    rows.count_up(visit.sql, levels, id, open_flags=1)
    return flag


def add_once(
    visit: Visit, id: int, revision: int, kind: FlagKind, note: str, copy_of: int | None = None
) -> None:
    """What a moderator has already seen, and perhaps cleared, is not raised again."""
    same = reading.state_of(id, revision, flags) & (flags.c.kind == kind.value)
    said = (flags.c.copy_of == copy_of) if copy_of else (events.c.comment == note)
    if visit.sql.execute(_FLAGS.where(same, said)).first() is None:
        add(visit, id, revision, kind, note, copy_of)


def add_near_copy(visit: Visit, id: int, revision: int, original: int) -> None:
    note = tr("It is a near-copy of #{id}, which is approved.", id=original)
    add_once(visit, id, revision, FlagKind.NEAR_COPY, note, original)


def clear_automatic(visit: Visit, id: int, *which: ColumnElement[bool]) -> None:
    automatic = flags.c.kind != FlagKind.MODERATOR.value
    query = _FLAGS.where(flags.c.level_id == id, automatic, ~flags.c.cleared, *which)
    for row in visit.sql.execute(query).all():
        _clear(visit, _as_flag(row), "", automatic=True)


def _clear(visit: Visit, flag: Flag, comment: str, automatic: bool) -> None:
    visit.log(
        Action.CLEAR_FLAG, comment, flag.level, flag.revision, subject=flag.id, automatic=automatic
    )
    rows.change(visit.sql, flags, flag.id, cleared=True)
    rows.count_up(visit.sql, levels, flag.level, open_flags=-1)


def _flag(visit: Visit, id: int) -> Flag:
    return _as_flag(rows.by_id(visit.sql, _FLAGS, flags, id, mark("no flag has the id {id}")))


def _as_flag(row: AnyRow) -> Flag:
    return Flag(
        row.id,
        row.level_id,
        row.revision,
        FlagKind(row.kind),
        rows.utc(row.at),
        row.name or "",
        row.comment,
        row.copy_of,
        row.cleared,
        row.event_id,
    )
