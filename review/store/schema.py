"""The tables as they are now. Every change to them needs a migration.

Triggers refuse any change to `blobs`, `revisions` and `events` but a new row or a removal.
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
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.schema import SchemaItem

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
_Time = DateTime(timezone=True)


def _counter(name: str, start: int = 0) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default=str(start))


def _of_a_revision() -> tuple[SchemaItem, ...]:
    return (
        Column("id", _Id, primary_key=True),
        Column("level_id", _Id, nullable=False),
        Column("revision", Integer, nullable=False),
        ForeignKeyConstraint(["level_id", "revision"], ["revisions.level_id", "revisions.number"]),
    )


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
    _counter("approvals", 1),
    _counter("claim_minutes", 30),
    _counter("reports_per_hour", 60),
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
    Column("created_at", _Time, nullable=False),
    Column("muted", Boolean, nullable=False, server_default=false()),
    _counter("upheld"),
    _counter("dismissed"),
)

# Each order has an index that holds every filter's column, so the worst page is one narrow scan.
_FILTERS = ("state", "author_id", "suspended", "open_flags", "claimed_until", "kind")

levels = Table(
    "levels",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("kind", _Word, nullable=False),
    Column("author_id", _Id, ForeignKey("accounts.id"), nullable=False),
    Column("latest_revision", Integer, nullable=False),
    Column("live_revision", Integer),
    Column("suspended", Boolean, nullable=False),
    # Copied from the latest revision, for those indexes.
    Column("state", _Word, nullable=False, server_default="pending"),
    Column("event_id", _Id, nullable=False, server_default="0"),
    Column("name_key", Text, nullable=False, server_default=""),  # See `text.listing_key`.
    _counter("open_threads"),
    _counter("open_flags"),
    _counter("open_reports"),
    Column("claimed_by", _Id),
    Column("claimed_until", _Time),
    Index("ix_levels_author", "author_id", "id"),
    Index("ix_levels_age", "event_id", "id", "name_key", "open_reports", *_FILTERS),
    Index("ix_levels_name", "name_key", "id", "open_reports", *_FILTERS),
    Index("ix_levels_reports", "open_reports", "id", "name_key", *_FILTERS),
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
    Index("ix_revisions_content", "content_hash"),
)

# What happens to the queue or to an account has no level, and direct access has no actor.
# Whatever anyone says is a comment here and nowhere else, so that there is one place to remove it.
events = Table(
    "events",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("at", _Time, nullable=False),
    Column("actor_id", _Id, ForeignKey("accounts.id")),
    Column("action", _Word, nullable=False),
    Column("level_id", _Id),
    Column("revision", Integer),
    Column("comment", Text, nullable=False),
    Column("account_id", _Id),
    Column("subject", _Id),
    ForeignKeyConstraint(["level_id", "revision"], ["revisions.level_id", "revisions.number"]),
    Index("ix_events_level", "level_id", "id"),
    Index("ix_events_action", "level_id", "action", "id"),
)

# What changes about a revision. No state is without the event that caused it.
states = Table(
    "states",
    metadata,
    Column("level_id", _Id, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("state", _Word, nullable=False),
    Column("event_id", _Id, ForeignKey("events.id"), nullable=False),
    Column("submitted_at", _Time),
    # When it ceased to be pending, and whether by a moderator's decision.
    Column("settled_at", _Time),
    Column("decided", Boolean, nullable=False, server_default=false()),
    Column("proof", _Word, nullable=False, server_default="valid"),
    # The rules that the proof last held under, as `examining.rules_of` names them.
    Column("held_under", Text, nullable=False, server_default=""),
    Column("attempt", _Digest),
    ForeignKeyConstraint(["level_id", "revision"], ["revisions.level_id", "revisions.number"]),
    Index("ix_states_settled", "settled_at", "submitted_at", "decided"),
)

threads = Table(
    "threads",
    metadata,
    *_of_a_revision(),
    Column("kind", _Word, nullable=False),
    Column("x", Integer),
    Column("y", Integer),
    Column("group_index", Integer),
    Column("monster_index", Integer),
    Column("tick", Integer),
    Column("resolved", Boolean, nullable=False),
    Column("z", Integer),  # With it, x and y are a block's.
    Column("phase", Integer),
    Column("attack", Integer),
    Index("ix_threads_level", "level_id"),
)

flags = Table(
    "flags",
    metadata,
    *_of_a_revision(),
    Column("kind", _Word, nullable=False),
    Column("copy_of", _Id),
    Column("cleared", Boolean, nullable=False),
    Column("event_id", _Id),
    Index("ix_flags_level", "level_id"),
)

_OPEN = text("state = 'open'")

reports = Table(
    "reports",
    metadata,
    *_of_a_revision(),
    Column("reporter_id", _Id, ForeignKey("accounts.id"), nullable=False),
    Column("reason", _Word, nullable=False),
    Column("state", _Word, nullable=False),
    Column("at", _Time, nullable=False),
    Column("round", Integer),
    Column("x", Integer),
    Column("y", Integer),
    Column("replay", _Digest),
    Column("event_id", _Id),
    Index("ix_reports_level", "level_id", "state", "id"),
    Index("ix_reports_state", "state", "id"),
    Index("ix_reports_rate", "reporter_id", "at"),
    Index(
        "ix_reports_one_open",
        *("reporter_id", "level_id", "revision"),
        unique=True,
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    ),
)

report_groups = Table(
    "report_groups",
    metadata,
    *_of_a_revision(),
    Column("reason", _Word, nullable=False),
    _counter("open"),
    _counter("upheld"),
    _counter("dismissed"),
    _counter("score"),
    UniqueConstraint("level_id", "revision", "reason"),
    Index("ix_report_groups_score", "score", "id"),
)

# The `Handler.signature` of each live revision.
signatures = Table(
    "signatures",
    metadata,
    Column("level_id", _Id, ForeignKey("levels.id"), primary_key=True),
    Column("band", BigInteger, primary_key=True),
    Index("ix_signatures_band", "band", "level_id"),
)

saved_replies = Table(
    "saved_replies",
    metadata,
    Column("id", _Id, primary_key=True),
    Column("title", Text, nullable=False),
    Column("title_key", Text, nullable=False, unique=True),
    Column("body", Text, nullable=False),
)

# Only a blob that is listed here can be deleted, and no submission may bring it back.
removed_blobs = Table("removed_blobs", metadata, Column("digest", _Digest, primary_key=True))
