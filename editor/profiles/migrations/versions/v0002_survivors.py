"""What Survivors keeps between runs: echoes, upgrades and leaderboards."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _of_a_profile(
        "echoes",
        ["profile_id"],
        *_required(sa.Integer(), "amount"),
        sa.CheckConstraint("amount >= 0", "ck_echoes_no_debt"),
    )
    _of_a_profile(
        "upgrades",
        ["profile_id", "name"],
        *_required(sa.Text(), "name"),
        *_required(sa.Integer(), "rank"),
    )
    _of_a_profile(
        "survivals", ["id"], *_required(sa.Text(), "id"), *_required(sa.Integer(), "banked")
    )
    _of_a_profile(
        "scores",
        ["id"],
        *_required(sa.Text(), "id", "mode", "difficulty", "calling", "preset", "seed"),
        *_required(sa.Integer(), "ticks", "wave", "level", "kills"),
        *_required(sa.DateTime(), "at"),
        sa.Column("bot", sa.Text),
        *_required(sa.LargeBinary(), "replay"),
    )


def _required(
    type: sa.Integer | sa.Text | sa.DateTime | sa.LargeBinary, *names: str
) -> list[SchemaItem]:
    return [sa.Column(name, type, nullable=False) for name in names]


def _of_a_profile(name: str, key: list[str], *parts: SchemaItem) -> None:
    op.create_table(
        name,
        *_required(sa.Integer(), "profile_id"),
        *parts,
        sa.ForeignKeyConstraint(["profile_id"], ["profiles.id"], f"fk_{name}_profile_id"),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
    )
    if "profile_id" not in key:
        op.create_index(f"ix_{name}_profile_id", name, ["profile_id"])
