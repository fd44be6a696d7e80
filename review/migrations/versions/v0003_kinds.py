"""Bosses and schematics: pins on their parts and blocks, and a filter by kind."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_FILTERS = ["state", "author_id", "suspended", "open_flags", "claimed_until", "kind"]
_INDEXES = {
    "ix_levels_age": ["event_id", "id", "name_key", "open_reports", *_FILTERS],
    "ix_levels_name": ["name_key", "id", "open_reports", *_FILTERS],
    "ix_levels_reports": ["open_reports", "id", "name_key", *_FILTERS],
}


def upgrade() -> None:
    for name in ("z", "phase", "attack"):
        op.add_column("threads", sa.Column(name, sa.Integer))
    op.execute("UPDATE threads SET kind = 'whole' WHERE kind = 'room'")
    for name, columns in _INDEXES.items():
        op.drop_index(name, "levels")
        op.create_index(name, "levels", columns)
