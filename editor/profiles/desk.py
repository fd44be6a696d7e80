"""What every part of the store shares: its file, and writes that are all or nothing."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, insert, select, update

from editor.profiles import rows, schema
from editor.profiles.catalogue import Catalogue, load_catalogue
from editor.profiles.doubts import Doubt, Doubts
from editor.profiles.leases import Leases
from editor.profiles.migrations import PROFILES
from editor.profiles.records import SYSTEMS_KEY, Difference, Enchanting, Unresolved
from review.places import NoQueue
from review.store.database import Database
from review.text import account_name, storable
from review.workflow import Refused
from runtime.engine.numbers.rng import Rng, stream
from runtime.i18n import mark, tr
from runtime.items.holdings import Currency, Holdings
from runtime.items.inventory import Refusal, starting_holdings
from runtime.items.rules import WorkshopRules

ResultT = TypeVar("ResultT")


def new_id() -> str:
    """Short enough to read out to an admin."""
    return secrets.token_hex(6)


def fresh_rng() -> Rng:
    return stream(secrets.randbits(64), "workshop")


class ProfileDatabase(Database):
    history = PROFILES
    if_foreign = mark("is not a Roomwright store of profiles, and was left as it is")

    def _vacancy(self) -> NoQueue:
        return NoQueue(tr("was removed or emptied while it was open"), str(self._path))


class Visit:
    """One profile, within a transaction that writes."""

    def __init__(self, sql: Connection, id: int, leases: Leases) -> None:
        self.sql = sql
        self.id = id
        self.holdings = self._logged = rows.holdings_of(sql, self.id)
        self.title: str | None = None
        """For the history. A step that has none is not shown there."""
        self._leases = leases

    def keep(self, holdings: Holdings) -> None:
        rows.put_holdings(self.sql, self.id, self.holdings, holdings)
        self.holdings = holdings

    def keep_unless_locked(self, holdings: Holdings) -> None:
        old = self.holdings
        worn = [item for item in old.items if item.uid in old.equipped.values()]
        touched = holdings.equipped != old.equipped or any(i not in holdings.items for i in worn)
        if touched and self.is_in_a_run():
            raise Refusal(tr("Equipped items are locked until the dungeon run ends."))
        self.keep(holdings)

    def is_in_a_run(self) -> bool:
        query = select(schema.runs.c.id).where(schema.runs.c.profile_id == self.id)
        return any(map(self._leases.is_held, self.sql.scalars(query).all()))

    def tell(self, notice: str) -> None:
        self.sql.execute(insert(schema.notices), {"profile_id": self.id, "text": storable(notice)})

    def continue_history(self) -> None:
        """If the latest line has the same title and moved no item, this write takes it over."""
        history = schema.history
        shown = select(history).where(history.c.profile_id == self.id, history.c.title.is_not(None))
        last = self.sql.execute(shown.order_by(history.c.id.desc()).limit(1)).first()
        if last is None or last.title != self.title:
            return
        earlier = rows.unpacked(Difference, last.difference)
        if not earlier.items:
            self.sql.execute(update(history).where(history.c.id == last.id).values(title=None))
            amounts = {c: self._logged.amount(c) - earlier.amounts.get(c, 0) for c in Currency}
            self._logged = replace(self._logged, amounts=amounts)

    def log(self, receipt: str) -> None:
        row = {
            "profile_id": self.id,
            "receipt": receipt,
            "at": datetime.now(UTC),
            "title": storable(self.title) if self.title else None,
            "difference": rows.packed(rows.difference(self._logged, self.holdings)),
        }
        self.sql.execute(insert(schema.history), row)


class Desk:
    def __init__(self, path: Path) -> None:
        self.path = path = path.resolve()
        try:
            self._database = ProfileDatabase.open(path)
        except NoQueue:
            with suppress(Refused), ProfileDatabase(path).creating():  # Another may be first.
                pass
            self._database = ProfileDatabase.open(path)
        folder = path.with_name(f"{path.name}.pending")
        self._leases = Leases(folder)
        self._doubts = Doubts(folder)
        self._challenges: dict[str, Enchanting] = {}
        self._owed: list[Callable[[], object]] = []
        self.catalogue: Catalogue = load_catalogue(self.preference(SYSTEMS_KEY))

    @property
    def rules(self) -> WorkshopRules:
        return self.catalogue.workshop_rules

    def reload_catalogue(self) -> None:
        self.catalogue = load_catalogue(self.preference(SYSTEMS_KEY))

    def preference(self, key: str) -> str | None:
        """A choice that the window and the commands share."""
        with self._database.reading() as sql:
            return rows.shared_value(sql, f"preference/{key}", str)

    def prefer(self, key: str, value: str | None) -> None:
        if self.preference(key) != value:
            with self._database.writing() as sql:
                rows.share(sql, f"preference/{key}", value)

    def _newcomer(self, name: str) -> Holdings:
        return starting_holdings(account_name(name), self.catalogue.library, self.rules)

    def _write(
        self,
        name: str,
        title: str,
        work: Callable[[Visit], ResultT],
        entry: str | None = None,
        repeatable: bool = False,
    ) -> ResultT:
        """Returns if the work was kept, and raises if it was not.

        When there is no telling which, it raises `Unresolved`, journalled under the id `entry`,
        unless the work is `repeatable`: it does nothing the second time.
        """
        receipt = new_id()
        results: list[ResultT] = []
        try:
            with self._database.writing() as sql:
                id = rows.find_profile(sql, name) or rows.add_profile(sql, self._newcomer(name))
                visit = Visit(sql, id, self._leases)
                visit.title = title
                result = work(visit)
                visit.log(receipt)
                results.append(result)
        except Exception as error:
            if not results or repeatable:
                raise
            try:
                with self._database.reading() as sql:
                    kept = has_receipt(sql, receipt)
            except Exception:
                raise self._doubt(entry or receipt, name, title, error) from error
            if not kept:
                raise
        return results[0]

    def _doubt(self, id: str, name: str, title: str, error: Exception) -> Unresolved:
        cause = storable(str(error) or type(error).__name__)
        self._doubts.add(Doubt(id, name, datetime.now(UTC), storable(title), cause))
        return Unresolved(id)


def has_receipt(sql: Connection, receipt: str) -> bool:
    query = select(schema.history.c.id).where(schema.history.c.receipt == receipt)
    return sql.scalar(query) is not None
