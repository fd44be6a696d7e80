"""The ledger of rewarded runs, and the alliance's portal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, delete, insert, select

from editor.profiles import rows, schema
from editor.profiles.desk import Desk, ResultT, Visit, fresh_rng, new_id
from editor.profiles.records import Run
from runtime.engine.numbers.rng import Rng
from runtime.errors import InputError
from runtime.i18n import tr, trn
from runtime.items.gear import wear
from runtime.items.holdings import Haul, Holdings
from runtime.items.inventory import Refusal, receive
from runtime.modes.expedition.portal import Portal

_PORTAL_KEY = "portal"

AtPortal = Callable[[Holdings, Portal], tuple[Holdings, Portal, ResultT]]


class Runs(Desk):
    def portal(self) -> Portal:
        with self._database.reading() as sql:
            return _portal(sql)

    def change_portal(self, name: str, title: str, function: AtPortal[ResultT]) -> ResultT:
        """One transaction on a profile's holdings and on the portal, as they are now."""

        def work(visit: Visit) -> ResultT:
            visit.continue_history()  # A charge is saved in many small steps.
            return _at_portal(visit, function)

        return self._write(name, title, work)

    def run_of(self, name: str) -> Run | None:
        with self._database.reading() as sql:
            query = select(schema.runs.c.id).where(
                schema.runs.c.profile_id == rows.find_profile(sql, name)
            )
            id = sql.scalar(query)
            return None if id is None else _run(sql, id)

    def begin_run(self, name: str, entering: AtPortal[object] | None = None) -> Run:
        """Opens the layer. `entering` is what else a start changes: the streak, the portal."""
        id = new_id()
        self._recover_runs()

        def work(visit: Visit) -> Run | None:
            if visit.is_in_a_run():
                raise Refusal(tr("This profile is already in a dungeon run."))
            if entering is not None:
                _at_portal(visit, entering)
            held = visit.holdings
            worn = tuple(item for item in held.items if item.uid in held.equipped.values())
            loadout = Holdings(held.owner, items=worn, equipped=held.equipped)
            self._leases.take(id)
            row = {"id": id, "profile_id": visit.id, "loadout": rows.packed(loadout)}
            visit.sql.execute(insert(schema.runs), row)
            return _run(visit.sql, id)

        try:
            run = self._write(name, tr("Entered the dungeon"), work)
        except BaseException:
            self._leases.release(id)
            raise
        assert run is not None
        return run

    def bank_room(
        self, run: Run, round: int, haul: Haul, shots: int, hits: int, rng: Rng | None = None
    ) -> None:
        """Adds a room's haul and wear, once however often it is called.

        If it raises for the file's sake, the haul is kept, and banked as soon as it can be.
        """
        rules = self.rules

        def work(visit: Visit) -> None:
            stored = _run(visit.sql, run.id)
            if stored is None:
                raise Refusal(tr("That dungeon run is already over."))
            if round in stored.banked:
                visit.title = None
                return
            # What was equipped since, by a refund, was not in the fight.
            fought = replace(visit.holdings, equipped=stored.loadout.equipped)
            worn = wear(fought, shots, hits, rules, rng or fresh_rng())
            visit.keep(receive(replace(worn, equipped=visit.holdings.equipped), haul, rules))
            visit.sql.execute(insert(schema.banked_rooms), {"run_id": run.id, "round": round})

        title = tr("Room {round} of a dungeon run", round=round)
        self._owe(partial(self._write, run.profile, title, work, repeatable=True))

    def end_run(self, run: Run) -> None:
        """Drops the layer. What was banked stays."""

        def drop() -> None:
            with self._database.writing() as sql:
                sql.execute(delete(schema.runs).where(schema.runs.c.id == run.id))
            self._leases.release(run.id)

        self._owe(drop)

    def _owe(self, step: Callable[[], object]) -> None:
        self._owed.append(step)
        self._pay_what_is_owed()

    def _pay_what_is_owed(self) -> None:
        """In order. Each step looks at the ledger first, so one that failed may be tried again."""
        while self._owed:
            try:
                self._owed[0]()
            except InputError:
                raise  # The file's fault, which may pass.
            except Exception:
                self._owed.pop(0)
                raise
            self._owed.pop(0)

    def _recover_runs(self) -> None:
        def drop(id: str, visit: Visit) -> None:
            visit.title = None
            if (run := _run(visit.sql, id)) is not None:
                visit.sql.execute(delete(schema.runs).where(schema.runs.c.id == id))
                visit.tell(_interrupted(len(run.banked)))

        self._pay_what_is_owed()
        with self._database.reading() as sql:
            found = [_run(sql, id) for id in self._run_ids(sql)]
        for run in found:
            if run is not None and not self._leases.is_held(run.id):
                self._write(run.profile, "", partial(drop, run.id), repeatable=True)

    def _run_ids(self, sql: Connection) -> list[str]:
        return list(sql.scalars(select(schema.runs.c.id)))


def _interrupted(rooms: int) -> str:
    if not rooms:
        return tr("Your dungeon run was interrupted in its first room. Your gear is as it was.")
    return trn(
        "Your dungeon run was interrupted. You keep what you won in {n} room.",
        "Your dungeon run was interrupted. You keep what you won in {n} rooms.",
        rooms,
    )


def _run(sql: Connection, id: str) -> Run | None:
    loadout = sql.scalar(select(schema.runs.c.loadout).where(schema.runs.c.id == id))
    if loadout is None:
        return None
    rounds = select(schema.banked_rooms.c.round).where(schema.banked_rooms.c.run_id == id)
    holdings = rows.unpacked(Holdings, loadout)
    return Run(id, holdings.owner, holdings, tuple(sorted(sql.scalars(rounds))))


def _portal(sql: Connection) -> Portal:
    return rows.shared_value(sql, _PORTAL_KEY, Portal) or Portal()


def _at_portal(visit: Visit, function: AtPortal[ResultT]) -> ResultT:
    holdings, portal, result = function(visit.holdings, _portal(visit.sql))
    visit.keep_unless_locked(holdings)
    rows.share(visit.sql, _PORTAL_KEY, portal)
    return result
