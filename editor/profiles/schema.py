"""The tables as they are now. Every change to them, or to the JSON in them, needs a migration."""

from sqlalchemy import (
    CheckConstraint,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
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
        "ix": "ix_%(column_0_label)s",
    }
)


def _profile(primary_key: bool = False) -> Column[int]:
    return Column(
        "profile_id",
        Integer,
        ForeignKey("profiles.id"),
        nullable=False,
        primary_key=primary_key,
        index=not primary_key,
    )


profiles = Table(
    "profiles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("streak", Integer, nullable=False),
    Column("last_run", Date),
)
balances = Table(
    "balances",
    metadata,
    _profile(primary_key=True),
    Column("currency", Text, primary_key=True),
    Column("amount", Integer, nullable=False),
    CheckConstraint("amount >= 0", "no_debt"),
)
# `place` is "inventory" or "overflow".
items = Table(
    "items",
    metadata,
    _profile(primary_key=True),
    Column("place", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("slot", Text),
    Column("item", Text, nullable=False),
)
# A row for every write: its `receipt` tells whether a commit that raised went through.
history = Table(
    "history",
    metadata,
    Column("id", Integer, primary_key=True),
    _profile(),
    Column("receipt", Text, nullable=False, unique=True),
    Column("at", DateTime, nullable=False),
    Column("title", Text),
    Column("difference", Text, nullable=False),
)
enchantings = Table(
    "enchantings",
    metadata,
    Column("id", Text, primary_key=True),
    _profile(),
    Column("stage", Text, nullable=False, index=True),
    Column("stake", Text, nullable=False),
    Column("outcome", Text),
)
# `id` is an enchanting's or a receipt. No key says so, as either may never have been written.
journal = Table(
    "journal",
    metadata,
    Column("id", Text, primary_key=True),
    Column("profile", Text, nullable=False),
    Column("at", DateTime, nullable=False),
    Column("title", Text, nullable=False),
    Column("cause", Text, nullable=False),
    Column("remedy", Text),
    Column("settled_by", Text),
)
runs = Table(
    "runs",
    metadata,
    Column("id", Text, primary_key=True),
    _profile(),
    Column("loadout", Text, nullable=False),
)
banked_rooms = Table(
    "banked_rooms",
    metadata,
    Column("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
)
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    _profile(),
    Column("text", Text, nullable=False),
)
# What belongs to no one profile: the portal, and the choices that commands share with the window.
shared = Table(
    "shared",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
echoes = Table(
    "echoes",
    metadata,
    _profile(primary_key=True),
    Column("amount", Integer, nullable=False),
    CheckConstraint("amount >= 0", "no_debt"),
)
upgrades = Table(
    "upgrades",
    metadata,
    _profile(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("rank", Integer, nullable=False),
)
# Survivors runs under way. `banked` is how many of a run's echoes its profile already has.
survivals = Table(
    "survivals",
    metadata,
    Column("id", Text, primary_key=True),
    _profile(),
    Column("banked", Integer, nullable=False),
)
# `id` is the run's. `seed` is text, as it may outgrow an integer. `replay` is the file, in zlib.
scores = Table(
    "scores",
    metadata,
    Column("id", Text, primary_key=True),
    _profile(),
    Column("mode", Text, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("calling", Text, nullable=False),
    Column("preset", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("ticks", Integer, nullable=False),
    Column("wave", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    Column("kills", Integer, nullable=False),
    Column("at", DateTime, nullable=False),
    Column("bot", Text),
    Column("replay", LargeBinary, nullable=False),
)
