"""The tables as they are now. Every change to them needs a migration.

Triggers refuse any change to `blobs`, `revisions` and `events` but a new row.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    DateTime,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

# SQLite can alter only the constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

# SQLite numbers rows by itself only in a column that is spelt INTEGER, which has 64 bits there.
_Id = BigInteger().with_variant(Integer(), "sqlite")
_Digest = String(64)
_Word = String(32)

blobs = Table(
    "blobs",
    metadata,
    Column("digest", _Digest, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

policy = Table(
    "policy",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("uid", _Word, nullable=False),
    Column("ruleset", _Digest, ForeignKey("blobs.digest"), nullable=False),
    Column("ruleset_hash", _Digest, nullable=False),
    Column("min_level", Integer, nullable=False),
    Column("allow_bot_proofs", Boolean, nullable=False),
    CheckConstraint("id = 1", name="one_row"),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("role", _Word, nullable=False),
    Column("level", Integer, nullable=False),
    Column("demo", Boolean, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

levels = Table(
    "levels",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("kind", _Word, nullable=False),
    Column("author_id", _Id, ForeignKey("accounts.id"), nullable=False),
    Column("latest_revision", Integer, nullable=False),
    Column("live_revision", Integer),
    Column("suspended", Boolean, nullable=False),
    Index("ix_levels_author", "author_id", "id"),
)

revisions = Table(
    "revisions",
    metadata,
    Column("level_id", _Id, ForeignKey("levels.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("manifest", _Digest, ForeignKey("blobs.digest"), nullable=False),
    Column("name", Text, nullable=False),
    Column("gameplay_hash", _Digest, nullable=False),
    Column("content_hash", _Digest, nullable=False),
    Column("pilot", _Word, nullable=False),
    Column("ticks", Integer, nullable=False),
    # The rules that the proof held under, which tell an outdated proof from an invalid one.
    Column("ruleset_hash", _Digest, nullable=False),
    Column("rules_version", Integer, nullable=False),
)

# What happens to the queue or to an account has no level, and direct access has no actor.
events = Table(
    "events",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("actor_id", _Id, ForeignKey("accounts.id")),
    Column("action", _Word, nullable=False),
    Column("level_id", _Id),
    Column("revision", Integer),
    Column("comment", Text, nullable=False),
    ForeignKeyConstraint(["level_id", "revision"], ["revisions.level_id", "revisions.number"]),
    Index("ix_events_level", "level_id", "id"),
)

# The one thing about a revision that changes. No state is without the event that caused it.
states = Table(
    "states",
    metadata,
    Column("level_id", _Id, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("state", _Word, nullable=False),
    Column("event_id", _Id, ForeignKey("events.id"), nullable=False),
    ForeignKeyConstraint(["level_id", "revision"], ["revisions.level_id", "revisions.number"]),
    Index("ix_states_state", "state", "event_id"),
    Index("ix_states_event", "event_id"),
)
