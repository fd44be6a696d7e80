"""The queue's settings, its ruleset and its accounts."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sqlalchemy import Connection, select

from review.records import (
    DEFAULT_MIN_LEVEL,
    MAX_LEVEL,
    MAX_PAGE,
    Account,
    Action,
    Page,
    Policy,
    Role,
)
from review.store import blobs, reading, rows
from review.store.desk import Desk, Visit
from review.store.schema import accounts, levels, policy
from review.text import account_name, choice, name_key, within
from review.workflow import MODERATORS, Refused, enforce, why_cannot_manage
from runtime.errors import quoted
from runtime.i18n import mark, tr

if TYPE_CHECKING:
    from runtime.levels.ruleset import Ruleset

_RANGES = {
    "approvals": (1, 2, mark("the number of approvals")),
    "level": (0, MAX_LEVEL, mark("a level")),
    "min_level": (0, MAX_LEVEL, mark("a level")),
    "claim_minutes": (1, 7 * 24 * 60, mark("a claim's length in minutes")),
    "reports_per_hour": (1, 100_000, mark("the number of reports in an hour")),
}


class Administering(Desk):
    def policy(self) -> Policy:
        with self._reading() as visit:
            return reading.the_policy(visit.sql)

    def configure(
        self,
        *,
        approvals: int | None = None,
        min_level: int | None = None,
        allow_bot_proofs: bool | None = None,
        claim_minutes: int | None = None,
        reports_per_hour: int | None = None,
    ) -> Policy:
        values = checked(
            approvals=approvals,
            min_level=min_level,
            allow_bot_proofs=allow_bot_proofs,
            claim_minutes=claim_minutes,
            reports_per_hour=reports_per_hour,
        )
        if not values:
            return self.policy()
        with self._writing() as visit:
            visit.permit_upkeep(Action.CONFIGURE)
            rows.change(visit.sql, policy, 1, **values)
            visit.log(Action.CONFIGURE, _spelt(values))
            return reading.the_policy(visit.sql)

    def ruleset(self) -> Ruleset:
        with self._reading() as visit:
            return reading.the_ruleset(visit.sql)

    def change_ruleset(self, ruleset: Ruleset) -> Policy:
        with self._writing() as visit:
            visit.permit_upkeep(Action.CHANGE_RULESET)
            stored = put_ruleset(visit.sql, ruleset)
            rows.change(visit.sql, policy, 1, **stored)
            visit.log(Action.CHANGE_RULESET, stored["ruleset_hash"])
            return reading.the_policy(visit.sql)

    def accounts(
        self, *, search: str = "", after: int | None = None, limit: int = MAX_PAGE
    ) -> Page[Account]:
        named = accounts.c.name_key.contains(name_key(search)[:MAX_PAGE], autoescape=True)
        with self._reading() as visit:
            query = select(accounts).where(named)
            return rows.page(visit.sql, query, accounts.c.id, reading.as_account, after, limit)

    def account(self, name: str) -> Account:
        with self._reading() as visit:
            return reading.account(visit.sql, name)[1]

    def add_account(self, name: str, role: Role, level: int = DEFAULT_MIN_LEVEL) -> Account:
        checked(level=level)
        account = Account(account_name(name), choice(Role, role), level)
        with self._writing() as visit:
            visit.permit_upkeep(Action.ADD_ACCOUNT)
            if taken := reading.find_account(visit.sql, account.name):
                raise Refused(
                    tr("There is already an account named {name}.", name=quoted(taken[1].name))
                )
            insert_account(visit, account)
        return account

    def change_account(
        self, name: str, *, role: Role | None = None, level: int | None = None
    ) -> Account:
        role = None if role is None else choice(Role, role)
        values = {**checked(level=level), **({} if role is None else {"role": role})}
        with self._writing() as visit:
            id, target = reading.account(visit.sql, name)
            enforce(why_cannot_manage(Action.CHANGE_ACCOUNT, visit.account, target))
            if target == visit.account and role not in (None, target.role):
                raise Refused(tr("Nobody changes their own role. Another admin must do that."))
            if not values:
                return target
            return _change(visit, Action.CHANGE_ACCOUNT, id, _spelt(values), values)

    def mute(self, name: str, comment: str = "") -> Account:
        return self._set_muted(Action.MUTE, name, comment)

    def unmute(self, name: str, comment: str = "") -> Account:
        return self._set_muted(Action.UNMUTE, name, comment)

    def _set_muted(self, action: Action, name: str, comment: str) -> Account:
        with self._writing() as visit:
            id, target = reading.account(visit.sql, name)
            enforce(why_cannot_manage(action, visit.account, target))
            return _change(visit, action, id, comment, {"muted": action is Action.MUTE})


def checked(**given: int | None) -> dict[str, int]:
    """The values that were given, each within its range."""
    values = {name: value for name, value in given.items() if value is not None}
    for name in values.keys() & _RANGES.keys():
        least, most, what = _RANGES[name]
        within(values[name], least, most, tr(what))
    return values


def put_ruleset(connection: Connection, ruleset: Ruleset) -> dict[str, str]:
    """Stores it, and returns the policy's columns that name it."""
    from runtime.formats.ruleset_yaml import dump_ruleset
    from runtime.levels.ruleset import ruleset_hash

    digest = blobs.put(connection, dump_ruleset(ruleset))
    return {"ruleset": digest, "ruleset_hash": ruleset_hash(ruleset)}


def insert_account(visit: Visit, account: Account) -> None:
    values = {"role": account.role, "level": account.level}
    id = rows.add(
        visit.sql,
        accounts,
        name=account.name,
        name_key=name_key(account.name),
        demo=account.demo,
        created_at=visit.now,
        **values,
    )
    visit.log(Action.ADD_ACCOUNT, _spelt(values), account=id)


def _change(
    visit: Visit, action: Action, id: int, comment: str, values: Mapping[str, object]
) -> Account:
    visit.log(action, comment, account=id)
    rows.change(visit.sql, accounts, id, **values)
    row = visit.sql.execute(select(accounts).where(accounts.c.id == id)).one()
    account = reading.as_account(row)
    if account.muted or account.role not in MODERATORS:  # It can no longer finish what it claimed.
        claims = levels.update().where(levels.c.claimed_by == id)
        visit.sql.execute(claims.values(claimed_by=None, claimed_until=None))
    return account


def _spelt(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name}: {value}".lower() for name, value in values.items())
