"""The `Queue` interface, on a database. Each of its parts has a module beside this one."""

from __future__ import annotations

import uuid
from pathlib import Path
from typing import TYPE_CHECKING, Self

from review.store.administering import Administering, checked, put_ruleset
from review.store.database import Database
from review.store.deciding import Deciding
from review.store.discussing import Discussing
from review.store.figures import Figuring
from review.store.flagging import Flagging
from review.store.listing import Listing
from review.store.removing import Removing
from review.store.reporting import Reporting
from review.store.reverifying import Reverifying
from review.store.schema import policy

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset


class StoredQueue(
    Listing,
    Deciding,
    Discussing,
    Flagging,
    Reporting,
    Administering,
    Removing,
    Reverifying,
    Figuring,
):
    @classmethod
    def create(
        cls, path: Path, ruleset: Ruleset, min_level: int, allow_bot_proofs: bool, approvals: int
    ) -> Self:
        settings = checked(
            min_level=min_level, allow_bot_proofs=allow_bot_proofs, approvals=approvals
        )
        database = Database(path)
        with database.creating() as connection:
            rules = put_ruleset(connection, ruleset)
            connection.execute(
                policy.insert().values(id=1, uid=uuid.uuid4().hex, **rules, **settings)
            )
        return cls(database)
