import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from editor.profiles import open_profiles
from editor.profiles.migrations import PROFILES
from editor.profiles.records import GUEST, Difference, Remedy, Stage
from editor.profiles.schema import metadata
from review import create_queue
from review.migrations import VERSION_TABLE
from review.store import database
from runtime.errors import InputError
from runtime.items.holdings import Currency, Haul
from runtime.items.inventory import Refusal, discard, equip, unequip
from runtime.items.item import Slot
from runtime.modes.expedition.portal import Portal, fire_at
from tests.editor.profiles.things import (
    COINS,
    HELM,
    PRICE,
    SHARPNESS,
    SWORD,
    drawing,
    earn,
    stock,
    tally,
)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_and_the_tables_agree(store):
    scripts = ScriptDirectory(str(PROFILES.scripts))
    assert tuple(each.revision for each in scripts.walk_revisions())[::-1] == PROFILES.versions
    with create_engine(f"sqlite:///{store.path}", poolclass=NullPool).connect() as connection:
        options = {"version_table": VERSION_TABLE, "compare_type": True}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []


def test_a_file_of_the_first_format_opens_whole(tmp_path):
    """Its program died with Ada in a challenge and Bo in a run. Cy waits for an admin."""
    path = tmp_path / "old.sqlite"
    path.write_bytes(
        gzip.decompress(Path(__file__).with_name("profiles_0001.sqlite.gz").read_bytes())
    )
    store = open_profiles(path)
    assert store.run_of("Bo").loadout.items == (SWORD,)
    store.recover()
    (entry,) = store.journal()
    store.settle(entry.id, Remedy.DELIVER)
    ada, bo, cy = map(store.holdings, ("Ada", "Bo", "Cy"))
    assert tally(ada) == {"coins": 100_000, "sword": 1, "book": 3, "lucky_ticket": 2, "helm": 1}
    assert (ada.items[0], ada.equipped) == (SWORD, {Slot.WEAPON: "sword"})
    assert (bo.amount(COINS), bo.streak, bo.last_run) == (100_007, 3, date(2026, 5, 1))
    assert bo.overflow == (replace(HELM, uid="spare", owner="Bo", soulbound=True, prestige=2),)
    assert (cy.amount(COINS), cy.items[0].enchantments) == (100_000 - PRICE, {SHARPNESS: 11})
    assert "1 room" in store.notices("Bo")[0]
    assert store.history("Bo")[0].difference == Difference({COINS: 7}, {})
    assert store.portal() == Portal(40, cools_until=datetime(2026, 5, 1, tzinfo=UTC))
    assert store.preference("profile") == "Bo"


def test_holdings_come_back_as_they_were_kept(store):
    odd = replace(HELM, name="'; DROP TABLE items; 铁\0", level=49.5, owner="Zoë", prestige=1)
    kept = replace(stock(store), overflow=(odd,), streak=2, last_run=date(2026, 1, 2))
    store.change("Ada", "Odd", lambda _: (kept, None))
    assert open_profiles().holdings("  ADA ") == kept


def test_a_newcomer_gets_the_starting_things_once(store):
    start = store.holdings("Bo")
    store.change("Bo", "Gift", earn(1))
    assert start.items and store.holdings("Bo").items == start.items
    assert [(each.title, each.difference) for each in store.history("Bo")] == [
        ("Gift", Difference({COINS: 1}, {}))
    ]


@pytest.mark.parametrize("coins", [-100_001, 2**70])
def test_an_impossible_amount_changes_nothing(store, coins):
    before = store.holdings("Ada")
    with pytest.raises(InputError):
        store.change("Ada", "Too much", lambda held: earn(coins)(discard(held, "helm")))
    assert store.holdings("Ada") == before and len(store.history("Ada")) == 1


def test_programs_that_start_and_write_at_once_lose_nothing(tmp_path):
    def work(_):
        store = open_profiles(tmp_path / "new.sqlite")
        for _ in range(10):
            store.change("Ada", "Gift", earn(1))
        return store

    with ThreadPoolExecutor(4) as threads:
        store, *_ = threads.map(work, range(4))
    assert store.holdings("Ada").amount(COINS) == store.holdings("Bo").amount(COINS) + 40


def test_unusable_files_are_named_and_left_alone(store, tmp_path, monkeypatch):
    queue, junk = tmp_path / "queue.sqlite", tmp_path / "junk.sqlite"
    create_queue(queue)
    junk.write_bytes(b"not a database" * 99)
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    with closing(sqlite3.connect(store.path)) as other, pytest.raises(InputError, match="locked"):
        other.execute("BEGIN IMMEDIATE")
        store.change("Ada", "Gift", earn(1))
    execute(store.path, "UPDATE items SET item = '{}'")
    with pytest.raises(InputError, match="damaged"):
        store.holdings("Ada")
    execute(store.path, f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    for path, cause in ((queue, "store of profiles"), (junk, "damaged"), (store.path, "newer")):
        before = path.read_bytes()
        with pytest.raises(InputError, match=cause):
            open_profiles(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize(("outcome", "level"), [("success", 11), ("failure", 10), ("critical", 0)])
def test_each_outcome_takes_the_book_and_the_coins(store, outcome, level):
    attempt = store.enchant("Ada", "sword", "books", rng=drawing(outcome))
    held = store.holdings("Ada")
    assert (attempt.stage, attempt.settlement.outcome) == (Stage.SETTLED, outcome)
    assert (held.amount(COINS), tally(held)["book"]) == (100_000 - PRICE, 2)
    assert sum(i.enchantments[SHARPNESS] for i in held.items if i.uid == "sword") == level


def test_with_no_challenge_installed_it_succeeds_at_once(store):
    luck = drawing("challenge")
    assert (
        store.enchant("Ada", "sword", "books", has_challenge=False, rng=luck).outcome == "success"
    )


def test_a_challenge_is_its_windows_until_that_closes(store):
    before, other = store.holdings("Ada"), open_profiles()
    attempt = store.enchant("Ada", "sword", "books", rng=drawing("challenge"))
    assert other.recover() and not store.recover()
    assert "sword" not in tally(other.holdings("Ada"))
    with pytest.raises(Refusal):
        other.finish_challenge(attempt.id, won=True)
    store.close()
    other.recover()
    with pytest.raises(Refusal, match="already over"):
        store.finish_challenge(attempt.id, won=True)
    assert other.holdings("Ada") == before
    assert "given back" in other.notices("Ada")[0]


@pytest.mark.parametrize(("losing", "coins"), [(True, 100_000 - PRICE), (False, 100_000)])
def test_quitting_a_challenge_is_a_defeat_when_losing(store, losing, coins):
    attempt = store.enchant("Ada", "sword", "books", rng=drawing("challenge"))
    left = store.leave_challenge(attempt.id, losing)
    assert (left.outcome in ("failure", "critical")) == losing
    assert store.holdings("Ada").amount(COINS) == coins


def test_a_run_locks_what_is_equipped_and_nothing_else(store):
    run, other = store.begin_run("Ada"), open_profiles()
    assert run.loadout.items == (SWORD,) and other.run_of("Ada") == run
    for change in (
        lambda held: unequip(held, Slot.WEAPON),
        lambda held: equip(held, "helm"),
        lambda held: discard(held, "sword"),
    ):
        with pytest.raises(Refusal, match="locked"):
            other.change("Ada", "", lambda held, change=change: (change(held), None))
    with pytest.raises(Refusal, match="locked"):
        other.enchant("Ada", "sword", "books")
    with pytest.raises(Refusal, match="already in"):
        other.begin_run("Ada")
    other.change("Ada", "", lambda held: (discard(held, "helm"), None))
    store.end_run(run)
    other.change("Ada", "", lambda held: (unequip(held, Slot.WEAPON), None))
    assert other.run_of("Ada") is None and other.notices("Ada") == []


def test_a_room_is_banked_once(store):
    run, haul = store.begin_run("Ada"), Haul({COINS: 5}, (replace(HELM, uid="loot"),))
    store.bank_room(run, 1, haul, 200, 0)
    once = store.holdings("Ada")
    store.bank_room(run, 1, haul, 200, 0)
    store.end_run(run)
    with pytest.raises(Refusal):
        store.bank_room(run, 2, haul, 200, 0)
    assert store.holdings("Ada") == once
    assert (once.amount(COINS), tally(once)["helm"]) == (100_005, 2)
    assert once.items[0].durability < SWORD.durability


def test_charging_moves_resources_and_life_together(store, saboteur):
    def charge(held, portal):
        return *fire_at(portal, held, 1, datetime.now(UTC)), None

    store.change("Ada", "", lambda held: (replace(held, amounts={Currency.CRYSTAL: 1}), None))
    saboteur.arm(1, "commit")
    with pytest.raises(InputError):
        store.change_portal("Ada", "Charged", charge)
    assert (store.holdings("Ada").amount(Currency.CRYSTAL), store.portal().life) == (1, 0)
    store.change_portal("Ada", "Charged", charge)
    assert store.holdings("Ada").amount(Currency.CRYSTAL) == 0 < open_profiles().portal().life


def test_a_charge_in_steps_is_one_line_of_history(store):
    for coins in (-1, -2, -4):
        store.change_portal("Ada", "Charged", lambda h, p, n=coins: (earn(n)(h)[0], p, None))
    charged, stocked = store.history("Ada")
    assert (charged.difference, stocked.title) == (Difference({COINS: -7}, {}), "Stocked")


def test_only_a_newcomer_takes_the_guests_things(store):
    bound = replace(HELM, owner=GUEST)
    store.change(GUEST, "Won", lambda held: (replace(held, items=(bound,), equipped={}), None))
    store.adopt_guest("Ada")
    store.adopt_guest("Bo")
    assert store.holdings("Ada").items[0] == SWORD
    assert store.holdings("Bo").items == (replace(bound, owner="Bo"),)
    assert store.history(GUEST) == []
