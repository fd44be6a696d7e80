"""The history of the tables. Alembic is slow to import, so it is loaded only to migrate.

To change the tables, edit `review/store/schema.py`, add a script to `versions/`, and add its
number to `VERSIONS`. A test fails until the three agree.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from sqlalchemy import Connection

VERSIONS: Final = ("0001", "0002", "0003")
VERSION_TABLE: Final = "roomwright_version"
APPLICATION_ID: Final = int.from_bytes(b"RmWq")
"""In the header of every SQLite file that is a queue."""


@dataclass(frozen=True)
class History:
    """The formats that one kind of database has had."""

    scripts: Path
    """The folder that holds `versions/`."""
    versions: tuple[str, ...]
    application_id: int

    def upgrade(self, connection: Connection) -> None:
        """Brings the tables up to date, within the caller's transaction."""
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(self.scripts).replace("%", "%%"))
        command.upgrade(config, "head")


QUEUE: Final = History(Path(__file__).parent, VERSIONS, APPLICATION_ID)
