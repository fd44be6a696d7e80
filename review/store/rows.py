"""What every query needs: rows by id, pages, counters and times."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, literal, tuple_

from review.records import MAX_PAGE, Cell, ItemT, Page
from runtime.errors import InputError
from runtime.i18n import tr

if TYPE_CHECKING:
    AnyRow: TypeAlias = Row[*tuple[Any, ...]]
    Query: TypeAlias = Select[*tuple[Any, ...]]
else:
    AnyRow, Query = Row, Select

LARGEST_ID: Final = 2**63 - 1
RANK_STEP: Final = 2**32
"""A cursor in a ranking is a rank times this, plus an id."""


def add(connection: Connection, table: Table, **values: object) -> int:
    key = connection.execute(table.insert(), values).inserted_primary_key
    assert key is not None
    return int(key[0])


def change(connection: Connection, table: Table, id: int, **values: object) -> None:
    connection.execute(table.update().where(table.c.id == id).values(**values))


def count_up(connection: Connection, table: Table, id: int, **steps: int) -> None:
    change(connection, table, id, **{name: table.c[name] + step for name, step in steps.items()})


def by_id(connection: Connection, query: Query, table: Table, id: int, unknown: str) -> AnyRow:
    """`unknown` is a marked template that takes the id."""
    if 0 < id <= LARGEST_ID and (row := connection.execute(query.where(table.c.id == id)).first()):
        return row
    raise InputError(tr(unknown, id=id))


def page(
    connection: Connection,
    query: Query,
    key: ColumnElement[int],
    record: Callable[[AnyRow], ItemT],
    after: int | None,
    limit: int,
    backwards: bool = False,
) -> Page[ItemT]:
    """Goes by key, not by offset: a late page costs no more, and a decision shifts no row."""
    if after is not None:
        query = query.where(key < bounded(after) if backwards else key > bounded(after))
    query = query.add_columns(key.label("cursor")).order_by(key.desc() if backwards else key)
    return first_page(connection, query, record, limit, lambda row: row.cursor)


def ranked_page(
    connection: Connection,
    query: Query,
    keys: Sequence[ColumnElement[int]],
    record: Callable[[AnyRow], ItemT],
    after: int | None,
    limit: int,
) -> Page[ItemT]:
    """Highest first. The keys are a rank and an id, and the cursor holds both: ranks change."""
    rank, id = keys
    if after is not None:
        last = map(literal, divmod(bounded(after), RANK_STEP))
        query = query.where(tuple_(rank, id) < tuple_(*last))
    query = query.add_columns(rank.label("rank"), id.label("cursor"))
    query = query.order_by(rank.desc(), id.desc())
    return first_page(connection, query, record, limit, lambda r: r.rank * RANK_STEP + r.cursor)


def first_page(
    connection: Connection,
    query: Query,
    record: Callable[[AnyRow], ItemT],
    limit: int,
    cursor: Callable[[AnyRow], int],
) -> Page[ItemT]:
    limit = max(1, min(limit, MAX_PAGE))
    rows = connection.execute(query.limit(limit + 1)).all()
    following = cursor(rows[limit - 1]) if len(rows) > limit else None
    return Page(tuple(record(row) for row in rows[:limit]), following)


def bounded(number: int) -> int:
    return max(0, min(number, LARGEST_ID))


def utc(time: datetime) -> datetime:
    """SQLite gives times back without their zone."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def cell_of(row: AnyRow) -> Cell | None:
    return None if row.x is None else (row.x, row.y)
