"""Accounts, levels, their revisions and the log."""

import sqlalchemy as sa
from alembic import op

from review.migrations import APPLICATION_ID

revision = "0001"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_DIGEST = sa.String(64)
_WORD = sa.String(32)
_TIME = sa.DateTime(timezone=True)

_APPEND_ONLY = {"blobs": ["digest"], "revisions": ["level_id", "number"], "events": ["id"]}


def upgrade() -> None:
    _table(
        "blobs",
        ["digest"],
        sa.Column("digest", _DIGEST, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    _table(
        "policy",
        ["id"],
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("uid", _WORD, nullable=False),
        sa.Column("ruleset", _DIGEST, nullable=False),
        sa.Column("ruleset_hash", _DIGEST, nullable=False),
        sa.Column("min_level", sa.Integer, nullable=False),
        sa.Column("allow_bot_proofs", sa.Boolean, nullable=False),
        sa.CheckConstraint("id = 1", name="ck_policy_one_row"),
        sa.ForeignKeyConstraint(["ruleset"], ["blobs.digest"], "fk_policy_ruleset"),
    )
    _table(
        "accounts",
        ["id"],
        sa.Column("id", _ID, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("role", _WORD, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("demo", sa.Boolean, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.UniqueConstraint("name_key", name="uq_accounts_name_key"),
    )
    _table(
        "levels",
        ["id"],
        sa.Column("id", _ID, nullable=False),
        sa.Column("kind", _WORD, nullable=False),
        sa.Column("author_id", _ID, nullable=False),
        sa.Column("latest_revision", sa.Integer, nullable=False),
        sa.Column("live_revision", sa.Integer),
        sa.Column("suspended", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["author_id"], ["accounts.id"], "fk_levels_author_id"),
    )
    _table(
        "revisions",
        ["level_id", "number"],
        sa.Column("level_id", _ID, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("manifest", _DIGEST, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("gameplay_hash", _DIGEST, nullable=False),
        sa.Column("content_hash", _DIGEST, nullable=False),
        sa.Column("pilot", _WORD, nullable=False),
        sa.Column("ticks", sa.Integer, nullable=False),
        sa.Column("ruleset_hash", _DIGEST, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(["level_id"], ["levels.id"], "fk_revisions_level_id"),
        sa.ForeignKeyConstraint(["manifest"], ["blobs.digest"], "fk_revisions_manifest"),
    )
    _table(
        "events",
        ["id"],
        sa.Column("id", _ID, nullable=False),
        sa.Column("at", _TIME, nullable=False),
        sa.Column("actor_id", _ID),
        sa.Column("action", _WORD, nullable=False),
        sa.Column("level_id", _ID),
        sa.Column("revision", sa.Integer),
        sa.Column("comment", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["actor_id"], ["accounts.id"], "fk_events_actor_id"),
        _of_a_revision("fk_events_level_id"),
    )
    _table(
        "states",
        ["level_id", "revision"],
        sa.Column("level_id", _ID, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("state", _WORD, nullable=False),
        sa.Column("event_id", _ID, nullable=False),
        sa.ForeignKeyConstraint(["event_id"], ["events.id"], "fk_states_event_id"),
        _of_a_revision("fk_states_level_id"),
    )
    op.create_index("ix_levels_author", "levels", ["author_id", "id"])
    op.create_index("ix_events_level", "events", ["level_id", "id"])
    op.create_index("ix_states_state", "states", ["state", "event_id"])
    op.create_index("ix_states_event", "states", ["event_id"])
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        _seal_sqlite()
    else:
        _seal_postgresql()


def _table(name: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(name, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _of_a_revision(name: str) -> sa.ForeignKeyConstraint:
    targets = ["revisions.level_id", "revisions.number"]
    return sa.ForeignKeyConstraint(["level_id", "revision"], targets, name)


def _seal_sqlite() -> None:
    for table, key in _APPEND_ONLY.items():
        same_key = " AND ".join(f"{column} = NEW.{column}" for column in key)
        # INSERT OR REPLACE would otherwise remove a row without firing the delete trigger.
        replacing = f"WHEN EXISTS (SELECT 1 FROM {table} WHERE {same_key})"
        for verb, condition in (("update", ""), ("delete", ""), ("insert", replacing)):
            op.execute(
                f"CREATE TRIGGER seal_{table}_{verb} BEFORE {verb} ON {table} {condition} "
                f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
            )


def _seal_postgresql() -> None:
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ "
        "BEGIN RAISE EXCEPTION USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$"
    )
    for table in _APPEND_ONLY:
        op.execute(
            f"CREATE TRIGGER seal_{table} BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
