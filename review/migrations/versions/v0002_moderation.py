"""Claims, threads, flags, reports, removals, and the indexes of a long queue."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from review.text import listing_key

revision = "0002"
down_revision = "0001"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_DIGEST = sa.String(64)
_WORD = sa.String(32)
_TIME = sa.DateTime(timezone=True)

_FILTERS = ["state", "author_id", "suspended", "open_flags", "claimed_until"]
_INDEXES = {
    "ix_levels_age": ("levels", ["event_id", "id", "name_key", "open_reports", *_FILTERS]),
    "ix_levels_name": ("levels", ["name_key", "id", "open_reports", *_FILTERS]),
    "ix_levels_reports": ("levels", ["open_reports", "id", "name_key", *_FILTERS]),
    "ix_revisions_content": ("revisions", ["content_hash"]),
    "ix_events_action": ("events", ["level_id", "action", "id"]),
    "ix_states_settled": ("states", ["settled_at", "submitted_at", "decided"]),
    "ix_threads_level": ("threads", ["level_id"]),
    "ix_flags_level": ("flags", ["level_id"]),
    "ix_reports_level": ("reports", ["level_id", "state", "id"]),
    "ix_reports_state": ("reports", ["state", "id"]),
    "ix_reports_rate": ("reports", ["reporter_id", "at"]),
    "ix_report_groups_score": ("report_groups", ["score", "id"]),
    "ix_signatures_band": ("signatures", ["band", "level_id"]),
}


def upgrade() -> None:
    _add_columns()
    _add_tables()
    _fill_columns()
    _sign_the_pool()
    op.drop_index("ix_states_state", "states")
    op.drop_index("ix_states_event", "states")
    for name, (table, columns) in _INDEXES.items():
        op.create_index(name, table, columns)
    is_open = sa.text("state = 'open'")
    op.create_index(
        "ix_reports_one_open",
        "reports",
        ["reporter_id", "level_id", "revision"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
    _allow_removals()


def _required(name: str, type: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, type, nullable=False, server_default=default)


def _counters(*names: str) -> list[sa.Column[Any]]:
    return [_required(name, sa.Integer, "0") for name in names]


def _integers(*names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, sa.Integer) for name in names]


def _add_columns() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "policy": [
            _required("approvals", sa.Integer, "1"),
            _required("claim_minutes", sa.Integer, "30"),
            _required("reports_per_hour", sa.Integer, "60"),
        ],
        "accounts": [_required("muted", sa.Boolean, sa.false()), *_counters("upheld", "dismissed")],
        "levels": [
            _required("state", _WORD, "pending"),
            _required("event_id", _ID, "0"),
            _required("name_key", sa.Text, ""),
            *_counters("open_threads", "open_flags", "open_reports"),
            sa.Column("claimed_by", _ID),
            sa.Column("claimed_until", _TIME),
        ],
        "events": [sa.Column("account_id", _ID), sa.Column("subject", _ID)],
        "states": [
            sa.Column("submitted_at", _TIME),
            sa.Column("settled_at", _TIME),
            _required("decided", sa.Boolean, sa.false()),
            _required("proof", _WORD, "valid"),
            _required("held_under", sa.Text, ""),
            sa.Column("attempt", _DIGEST),
        ],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)


def _add_tables() -> None:
    _table_of_a_revision(
        "threads",
        _required("kind", _WORD),
        *_integers("x", "y", "group_index", "monster_index", "tick"),
        _required("resolved", sa.Boolean),
    )
    _table_of_a_revision(
        "flags",
        _required("kind", _WORD),
        sa.Column("copy_of", _ID),
        _required("cleared", sa.Boolean),
        sa.Column("event_id", _ID),
    )
    _table_of_a_revision(
        "reports",
        _required("reporter_id", _ID),
        _required("reason", _WORD),
        _required("state", _WORD),
        _required("at", _TIME),
        *_integers("round", "x", "y"),
        sa.Column("replay", _DIGEST),
        sa.Column("event_id", _ID),
        sa.ForeignKeyConstraint(["reporter_id"], ["accounts.id"], "fk_reports_reporter_id"),
    )
    _table_of_a_revision(
        "report_groups",
        _required("reason", _WORD),
        *_counters("open", "upheld", "dismissed", "score"),
        sa.UniqueConstraint("level_id", "revision", "reason", name="uq_report_groups_level_id"),
    )
    _table(
        "signatures",
        ["level_id", "band"],
        _required("level_id", _ID),
        _required("band", sa.BigInteger),
        sa.ForeignKeyConstraint(["level_id"], ["levels.id"], "fk_signatures_level_id"),
    )
    _table(
        "saved_replies",
        ["id"],
        _required("id", _ID),
        *(_required(name, sa.Text) for name in ("title", "title_key", "body")),
        sa.UniqueConstraint("title_key", name="uq_saved_replies_title_key"),
    )
    _table("removed_blobs", ["digest"], _required("digest", _DIGEST))


def _table(name: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(name, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _table_of_a_revision(name: str, *parts: sa.schema.SchemaItem) -> None:
    targets = ["revisions.level_id", "revisions.number"]
    _table(
        name,
        ["id"],
        _required("id", _ID),
        _required("level_id", _ID),
        _required("revision", sa.Integer),
        *parts,
        sa.ForeignKeyConstraint(["level_id", "revision"], targets, f"fk_{name}_level_id"),
    )


def _fill_columns() -> None:
    latest = "FROM states WHERE level_id = levels.id AND revision = levels.latest_revision"
    op.execute(
        f"UPDATE levels SET state = (SELECT state {latest}), event_id = (SELECT event_id {latest})"
    )
    op.execute(
        """UPDATE states SET
        submitted_at = (SELECT min(at) FROM events
            WHERE level_id = states.level_id AND revision = states.revision),
        settled_at = (SELECT at FROM events WHERE id = states.event_id AND state <> 'pending'),
        decided = state IN ('approved', 'changes_requested'),
        held_under = (SELECT CAST(rules_version AS TEXT) || ':' || ruleset_hash FROM revisions
            WHERE level_id = states.level_id AND number = states.revision)"""
    )
    connection = op.get_bind()
    names = sa.text(
        """SELECT levels.id, revisions.name, accounts.name FROM levels
        JOIN revisions ON level_id = levels.id AND number = latest_revision
        JOIN accounts ON accounts.id = author_id"""
    )
    if keys := [{"id": id, "key": listing_key(*both)} for id, *both in connection.execute(names)]:
        connection.execute(sa.text("UPDATE levels SET name_key = :key WHERE id = :id"), keys)


def _sign_the_pool() -> None:
    connection = op.get_bind()
    live = (
        "SELECT id, manifest FROM levels JOIN revisions ON level_id = id AND number = live_revision"
    )
    blob = sa.text("SELECT data FROM blobs WHERE digest = :digest")
    for id, manifest in connection.execute(sa.text(live)).all():
        from runtime.analysis.likeness import signature
        from runtime.errors import InputError
        from runtime.formats.room_yaml import parse_room

        try:
            file = json.loads(bytes(connection.scalar(blob, {"digest": manifest})))["level"]
            room = parse_room(bytes(connection.scalar(blob, {"digest": file})))
        except (InputError, ValueError, TypeError, KeyError):
            continue  # One rotten room must not keep the rest shut. `reverify` will name it.
        if bands := [{"id": id, "band": band} for band in set(signature(room))]:
            connection.execute(sa.text("INSERT INTO signatures VALUES (:id, :band)"), bands)


def _allow_removals() -> None:
    """The seals give way to a removal, and to nothing else."""
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    same = "IS" if on_sqlite else "IS NOT DISTINCT FROM"

    def kept(columns: str) -> str:
        return " AND ".join(f"NEW.{each} {same} OLD.{each}" for each in columns.split())

    listed = "IN (SELECT digest FROM removed_blobs)"
    entry = kept("id at actor_id action level_id revision account_id subject")
    play = kept("level_id number gameplay_hash pilot ticks ruleset_hash rules_version")
    for table, verb, allowed in (
        ("blobs", "delete", f"OLD.digest {listed}"),
        ("revisions", "update", f"OLD.manifest {listed} AND {play}"),
        ("events", "update", f"NEW.comment = '[removed]' AND {entry}"),
    ):
        name, message = f"seal_{table}_{verb}", f"'{table} is append-only'"
        if on_sqlite:
            op.execute(f"DROP TRIGGER {name}")
            op.execute(
                f"CREATE TRIGGER {name} BEFORE {verb} ON {table} WHEN NOT ({allowed}) "
                f"BEGIN SELECT RAISE(ABORT, {message}); END"
            )
            continue
        other, row = ("UPDATE", "OLD") if verb == "delete" else ("DELETE", "NEW")
        for statement in (
            f"DROP TRIGGER seal_{table} ON {table}",
            f"CREATE TRIGGER seal_{table} BEFORE {other} OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()",
            f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
            f"IF {allowed} THEN RETURN {row}; END IF; RAISE EXCEPTION {message}; END $$",
            f"CREATE TRIGGER {name} BEFORE {verb} ON {table} "
            f"FOR EACH ROW EXECUTE FUNCTION {name}()",
        ):
            op.execute(statement)
