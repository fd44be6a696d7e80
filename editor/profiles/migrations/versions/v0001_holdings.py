"""Profiles, what they hold, and what they have under way."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

from editor.profiles.migrations import PROFILES

revision = "0001"
down_revision = None


def upgrade() -> None:
    _table(
        "profiles",
        ["id"],
        *_required(id=sa.Integer(), name=sa.Text(), name_key=sa.Text(), streak=sa.Integer()),
        sa.Column("last_run", sa.Date),
        sa.UniqueConstraint("name_key", name="uq_profiles_name_key"),
    )
    _of_a_profile(
        "balances",
        ["profile_id", "currency"],
        *_required(currency=sa.Text(), amount=sa.Integer()),
        sa.CheckConstraint("amount >= 0", "ck_balances_no_debt"),
    )
    _of_a_profile(
        "items",
        ["profile_id", "place", "position"],
        *_required(place=sa.Text(), position=sa.Integer(), item=sa.Text()),
        sa.Column("slot", sa.Text),
    )
    _of_a_profile(
        "history",
        ["id"],
        *_required(id=sa.Integer(), receipt=sa.Text(), at=sa.DateTime(), difference=sa.Text()),
        sa.Column("title", sa.Text),
        sa.UniqueConstraint("receipt", name="uq_history_receipt"),
    )
    _of_a_profile(
        "enchantings",
        ["id"],
        *_required(id=sa.Text(), stage=sa.Text(), stake=sa.Text()),
        sa.Column("outcome", sa.Text),
    )
    op.create_index("ix_enchantings_stage", "enchantings", ["stage"])
    _table(
        "journal",
        ["id"],
        *_required(id=sa.Text(), profile=sa.Text(), at=sa.DateTime()),
        *_required(title=sa.Text(), cause=sa.Text()),
        sa.Column("remedy", sa.Text),
        sa.Column("settled_by", sa.Text),
    )
    _of_a_profile("runs", ["id"], *_required(id=sa.Text(), loadout=sa.Text()))
    _table(
        "banked_rooms",
        ["run_id", "round"],
        *_required(run_id=sa.Text(), round=sa.Integer()),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], "fk_banked_rooms_run_id", ondelete="CASCADE"
        ),
    )
    _of_a_profile("notices", ["id"], *_required(id=sa.Integer(), text=sa.Text()))
    _table("shared", ["key"], *_required(key=sa.Text(), value=sa.Text()))
    op.execute(f"PRAGMA application_id = {PROFILES.application_id}")


def _required(**types: sa.Integer | sa.Text | sa.DateTime) -> list[SchemaItem]:
    return [sa.Column(name, type, nullable=False) for name, type in types.items()]


def _table(name: str, key: list[str], *parts: SchemaItem) -> None:
    op.create_table(name, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _of_a_profile(name: str, key: list[str], *parts: SchemaItem) -> None:
    owner = sa.ForeignKeyConstraint(["profile_id"], ["profiles.id"], f"fk_{name}_profile_id")
    _table(name, key, *_required(profile_id=sa.Integer()), *parts, owner)
    if "profile_id" not in key:
        op.create_index(f"ix_{name}_profile_id", name, ["profile_id"])
