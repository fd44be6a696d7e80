"""Enchanting, in steps that are each durable: the stake, the outcome, a challenge, the settling.

A lease is held from the first to the last. An attempt that is open with no lease was interrupted,
and whoever finds it gives its stake back.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection, insert, select, update

from editor.profiles import rows, schema
from editor.profiles.desk import Desk, Visit, fresh_rng, new_id
from editor.profiles.records import Enchanting, Stage, Unresolved
from review.store.database import Damaged
from runtime.engine.numbers.rng import Rng
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.items.inventory import Refusal, name_of
from runtime.items.workshop import enchant
from runtime.items.workshop.challenge import verdict
from runtime.items.workshop.enchant import Stake
from runtime.items.workshop.odds import Outcome

_OPEN = [stage.value for stage in Stage if stage.is_open]


class Enchantings(Desk):
    def enchant(
        self,
        name: str,
        item: str,
        book: str,
        ticket: str | None = None,
        *,
        has_challenge: bool | None = None,
        rng: Rng | None = None,
    ) -> Enchanting:
        """Takes uids. The attempt comes back settled, or at the stage of its challenge."""
        id, library, rules = new_id(), self.catalogue.library, self.rules
        if has_challenge is None:
            has_challenge = bool(self.catalogue.challenges.bosses)

        def pay(visit: Visit) -> Enchanting:
            holdings, stake = enchant.pay(visit.holdings, item, book, ticket, library, rules)
            visit.keep_unless_locked(holdings)
            visit.title = tr("Paid to enchant {item}", item=name_of(stake.item))
            self._leases.take(id)
            row = {"id": id, "profile_id": visit.id, "stage": Stage.PAID.value}
            visit.sql.execute(insert(schema.enchantings), {**row, "stake": rows.packed(stake)})
            return Enchanting(id, holdings.owner, Stage.PAID, stake)

        try:
            paid = self._write(name, tr("Enchanting"), pay, id)
        except BaseException:
            self._leases.release(id)
            raise
        with self._refunding_on_error(paid):
            outcome = enchant.roll(paid.stake, rng or fresh_rng(), can_challenge=has_challenge)
            if outcome is Outcome.CHALLENGE:
                return self._record(paid, Stage.CHALLENGE, outcome)
            return self._conclude(paid, outcome)

    def finish_challenge(self, id: str, won: bool, rng: Rng | None = None) -> Enchanting:
        waiting = self._challenge(id)
        with self._refunding_on_error(waiting):
            outcome = verdict(won, self.rules, rng or fresh_rng())
            return self._conclude(waiting, outcome)

    def leave_challenge(self, id: str, losing: bool, rng: Rng | None = None) -> Enchanting:
        """To quit while losing is a defeat. Otherwise the stake comes back."""
        if losing:
            return self.finish_challenge(id, False, rng)
        return self._refund_or_journal(self._challenge(id))

    def _challenge(self, id: str) -> Enchanting:
        waiting = self._challenges.pop(id, None)
        if waiting is None or not self._leases.is_ours(id):
            raise Refusal(tr("That challenge is already over."))
        return waiting

    def _record(self, attempt: Enchanting, stage: Stage, outcome: Outcome) -> Enchanting:
        def work(visit: Visit) -> Enchanting:
            visit.title = None
            return move(visit, attempt, stage, outcome)

        recorded = self._write(attempt.profile, _title(attempt), work, attempt.id)
        if stage is Stage.CHALLENGE:
            self._challenges[attempt.id] = recorded
        return recorded

    def _conclude(self, attempt: Enchanting, outcome: Outcome) -> Enchanting:
        drawn = self._record(attempt, Stage.DRAWN, outcome)
        settled = self._step(drawn, self._deliver)
        self._leases.release(attempt.id)
        return settled

    def _step(
        self, attempt: Enchanting, step: Callable[[Visit, Enchanting], Enchanting]
    ) -> Enchanting:
        return self._write(
            attempt.profile, _title(attempt), lambda visit: step(visit, attempt), attempt.id
        )

    def _deliver(self, visit: Visit, attempt: Enchanting) -> Enchanting:
        assert attempt.outcome is not None
        holdings, result = enchant.settle(
            visit.holdings, attempt.stake, attempt.outcome, self.rules
        )
        if result.refusal:
            return replace(self._refund(visit, attempt), settlement=result)
        visit.keep(holdings)
        visit.title = outcome_sentence(attempt)
        return replace(move(visit, attempt, Stage.SETTLED), settlement=result)

    def _refund(self, visit: Visit, attempt: Enchanting) -> Enchanting:
        visit.keep(enchant.refund(visit.holdings, attempt.stake, self.rules))
        item = name_of(attempt.stake.item)
        visit.title = tr("Refunded for enchanting {item}", item=item)
        visit.tell(
            tr("Enchanting {item} was interrupted. All that it took was given back.", item=item)
        )
        return move(visit, attempt, Stage.REFUNDED)

    @contextmanager
    def _refunding_on_error(self, attempt: Enchanting) -> Iterator[None]:
        try:
            yield
        except Unresolved:
            self._leases.release(attempt.id)
            raise
        except BaseException:
            self._refund_or_journal(attempt)
            raise

    def _refund_or_journal(self, attempt: Enchanting) -> Enchanting:
        def refund(visit: Visit, _: Enchanting) -> Enchanting:
            visit.title = None
            stored = find_enchanting(visit.sql, attempt.id) or attempt
            return self._refund(visit, stored) if stored.stage.is_open else stored

        try:
            return self._step(attempt, refund)
        except Unresolved:
            raise
        except Exception as error:
            raise self._doubt(attempt.id, attempt.profile, _title(attempt), error) from error
        finally:
            self._leases.release(attempt.id)

    def _refund_if_abandoned(self, attempt: Enchanting) -> None:
        def refund(visit: Visit, _: Enchanting) -> Enchanting:
            # Looked at again, now that nobody else can write. Its holder notes a doubt before it
            # lets go of the lease, so no doubt can be missed here.
            visit.title = None
            doubted = attempt.id in {each.id for each in self._doubts.all()}
            if doubted or attempt.id not in self._unjournalled(visit.sql):
                return attempt
            return self._refund(visit, find_enchanting(visit.sql, attempt.id) or attempt)

        if self._leases.is_held(attempt.id):
            return
        try:
            self._step(attempt, refund)
        except Unresolved:
            pass
        except InputError:
            raise  # The file is at fault, and nothing has changed: the next look tries again.
        except Exception as error:
            self._doubt(attempt.id, attempt.profile, _title(attempt), error)

    def _open_ids(self, sql: Connection) -> list[str]:
        table = schema.enchantings
        return list(sql.scalars(select(table.c.id).where(table.c.stage.in_(_OPEN))))

    def _unjournalled(self, sql: Connection) -> list[str]:
        """The open attempts that are not waiting for an admin."""
        waiting = set(sql.scalars(select(schema.journal.c.id)))
        return [id for id in self._open_ids(sql) if id not in waiting]


def find_enchanting(sql: Connection, id: str) -> Enchanting | None:
    table = schema.enchantings
    query = select(table, schema.profiles.c.name).join(schema.profiles).where(table.c.id == id)
    if (row := sql.execute(query).first()) is None:
        return None
    try:
        outcome = Outcome(row.outcome) if row.outcome else None
        return Enchanting(id, row.name, Stage(row.stage), rows.unpacked(Stake, row.stake), outcome)
    except ValueError as error:
        raise Damaged from error


def move(
    visit: Visit, attempt: Enchanting, stage: Stage, outcome: Outcome | None = None
) -> Enchanting:
    """Only from the stage that the caller saw, so that no step is ever taken twice."""
    table, outcome = schema.enchantings, outcome or attempt.outcome
    still = update(table).where(table.c.id == attempt.id, table.c.stage == attempt.stage.value)
    values = {"stage": stage.value, "outcome": outcome and outcome.value}
    if visit.sql.execute(still.values(values)).rowcount != 1:
        raise Refusal(tr("Another program has already settled that enchanting."))
    return replace(attempt, stage=stage, outcome=outcome)


def outcome_sentence(attempt: Enchanting) -> str:
    item = name_of(attempt.stake.item)
    if attempt.outcome is Outcome.SUCCESS:
        return tr("Enchanted {item}", item=item)
    if attempt.outcome is Outcome.FAILURE:
        return tr("Failed to enchant {item}", item=item)
    return tr("Lost {item} to a critical failure", item=item)


def _title(attempt: Enchanting) -> str:
    return tr("Enchanting {item}", item=name_of(attempt.stake.item))
