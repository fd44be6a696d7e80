"""The store of profiles. Any thread may use it, and any number of programs at once."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from pathlib import Path

from sqlalchemy import delete, select, update

from editor.profiles import rows, schema
from editor.profiles.desk import ResultT, Visit
from editor.profiles.journal import Journal
from editor.profiles.records import GUEST, SYSTEMS_KEY, Difference, HistoryEntry
from editor.profiles.survivals import Survivals
from review.text import account_name, name_key
from runtime.errors import InputError
from runtime.items.holdings import Holdings
from runtime.items.inventory import Refusal
from runtime.items.item import Item


class ProfileStore(Journal, Survivals):
    def holdings(self, name: str) -> Holdings:
        with self._database.reading() as sql:
            id = rows.find_profile(sql, name)
            return self._newcomer(name) if id is None else rows.holdings_of(sql, id)

    def knows(self, name: str) -> bool:
        with self._database.reading() as sql:
            return rows.find_profile(sql, name) is not None

    def change(
        self, name: str, title: str, function: Callable[[Holdings], tuple[Holdings, ResultT]]
    ) -> ResultT:
        """One transaction, in which `function` is given the holdings as they are now."""

        def work(visit: Visit) -> ResultT:
            holdings, result = function(visit.holdings)
            visit.keep_unless_locked(holdings)
            return result

        return self._write(name, title, work)

    def history(self, name: str, limit: int = 200) -> list[HistoryEntry]:
        """The newest first."""
        history = schema.history
        with self._database.reading() as sql:
            query = select(history).where(
                history.c.profile_id == rows.find_profile(sql, name), history.c.title.is_not(None)
            )
            return [
                HistoryEntry(
                    row.at.replace(tzinfo=UTC), row.title, rows.unpacked(Difference, row.difference)
                )
                for row in sql.execute(query.order_by(history.c.id.desc()).limit(limit)).all()
            ]

    def notices(self, name: str) -> list[str]:
        """What happened in the player's absence, kept until it is dismissed."""
        notices = schema.notices
        with self._database.reading() as sql:
            query = select(notices.c.text).where(
                notices.c.profile_id == rows.find_profile(sql, name)
            )
            return list(sql.scalars(query.order_by(notices.c.id)))

    def dismiss_notices(self, name: str, texts: Iterable[str]) -> None:
        notices = schema.notices
        with self._database.writing() as sql:
            theirs = notices.c.profile_id == rows.find_profile(sql, name)
            sql.execute(delete(notices).where(theirs, notices.c.text.in_(list(texts))))

    def use_systems(self, path: Path | None) -> None:
        """Takes the enchanting odds from a server's file from now on, or stops doing so."""
        self.prefer(SYSTEMS_KEY, str(path.absolute()) if path else None)
        self.reload_catalogue()

    def recover(self) -> bool:
        """Cleans up after programs that have ended. Tells if another has something under way."""
        self._recover_enchantings()
        self._recover_runs()
        self._recover_survivals()
        if self._leases.has_strays():
            with self._database.writing():
                self._leases.sweep()
        with self._database.reading() as sql:
            under_way = [*self._unjournalled(sql), *self._run_ids(sql), *self._survival_ids(sql)]
        return any(not self._leases.is_ours(id) for id in under_way)

    def close(self) -> None:
        """Whatever is still under way counts as interrupted."""
        with suppress(InputError, Refusal):
            self._pay_what_is_owed()
        for id in self._leases.ours():
            self._leases.release(id)

    def adopt_guest(self, name: str) -> None:
        """Gives what was won as the guest to a profile that has not played yet."""
        name = account_name(name)
        with self._database.reading() as sql:
            if rows.find_profile(sql, GUEST) is None or rows.find_profile(sql, name) is not None:
                return
        with self._database.writing() as sql:
            id = rows.find_profile(sql, GUEST)
            busy = self._open_ids(sql) or self._run_ids(sql) or self._survival_ids(sql)
            if id is None or busy or rows.find_profile(sql, name) is not None:
                return
            old = rows.holdings_of(sql, id)

            def rebound(items: tuple[Item, ...]) -> tuple[Item, ...]:
                return tuple(replace(i, owner=name) if i.owner == old.owner else i for i in items)

            new = replace(old, items=rebound(old.items), overflow=rebound(old.overflow))
            rows.put_holdings(sql, id, old, new)
            renamed = {"name": name, "name_key": name_key(name)}
            sql.execute(update(schema.profiles).where(schema.profiles.c.id == id), renamed)
