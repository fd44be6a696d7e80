import gzip
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from review import Bundle, Refused, Role, backup_queue, create_queue, migrations, open_queue
from review.records import Order
from review.store import database
from review.store.schema import metadata
from runtime import InputError
from tests.review.bundles import bundle
from tests.review.kinds import small_build


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_the_migrations_and_the_tables_agree(team):
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent))
    assert tuple(each.revision for each in scripts.walk_revisions())[::-1] == migrations.VERSIONS
    with create_engine(f"sqlite:///{team.path}", poolclass=NullPool).connect() as connection:
        options = {"version_table": migrations.VERSION_TABLE, "compare_type": True}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []


def test_heavy_packages_load_only_when_needed(team):
    script = (
        "import sys, review; assert 'sqlalchemy' not in sys.modules;"
        "review.open_queue(sys.argv[1]).levels(); assert 'alembic' not in sys.modules"
    )
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", script, team.path], cwd=root).returncode == 0


def test_the_database_itself_refuses_to_rewrite_history(team):
    team.creator.submit(bundle())
    for table, column in (("blobs", "data"), ("revisions", "name"), ("events", "comment")):
        for statement in (
            f"UPDATE {table} SET {column} = 'x'",
            f"DELETE FROM {table}",
            f"INSERT OR REPLACE INTO {table} SELECT * FROM {table}",
        ):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                sql(team.path, statement)


def test_equal_files_are_stored_once(team):
    team.creator.submit(bundle())
    team.creator.submit(bundle("Renamed"), revises=1)
    with closing(sqlite3.connect(team.path)) as connection:
        # The ruleset, one proof, two rooms and two manifests.
        assert connection.execute("SELECT count(*) FROM blobs").fetchone() == (6,)


@pytest.mark.parametrize("step", ["INSERT ON events", "UPDATE ON states", "UPDATE ON levels"])
def test_a_decision_and_its_log_row_stand_or_fall_together(team, step):
    before = team.creator.submit(bundle())
    sql(team.path, f"CREATE TRIGGER fault BEFORE {step} BEGIN SELECT RAISE(ABORT, 'fault'); END")
    with pytest.raises(InputError, match="fault"):
        team.moderator.approve(1, 1)
    assert team.queue.level(1) == before
    assert len(team.queue.log(1).items) == 1


def test_reading_creates_and_changes_nothing(team, tmp_path):
    team.creator.submit(bundle())
    before = contents(tmp_path)
    with pytest.raises(InputError, match="no review queue"):
        open_queue(tmp_path / "absent" / "queue.sqlite")
    queue = open_queue(f"sqlite:///{team.path}")
    assert (len(queue.levels().items), queue.bundle(1, 1)) == (1, bundle())
    assert contents(tmp_path) == before
    assert not (tmp_path / "absent").exists()


def truncate(path):
    path.write_bytes(path.read_bytes()[:6000])


def blank_a_late_page(path):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'ix_events_level'"
        (page,) = connection.execute(query).fetchone()
    data = bytearray(path.read_bytes())
    data[(page - 1) * 4096 : page * 4096] = bytes(4096)
    path.write_bytes(data)


def make_foreign(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL; CREATE TABLE accounts (name)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (truncate, "damaged"),
        (blank_a_late_page, "damaged"),
        (make_foreign, "not a Roomwright"),
        (lambda path: path.write_text("kind: room\n" * 50), "not a database"),
        (lambda path: path.write_text("x"), "not a Roomwright"),
        (lambda path: sql(path, "UPDATE roomwright_version SET version_num = '9999'"), "newer"),
    ],
)
def test_an_unusable_file_is_named_and_left_alone(team, tmp_path, spoil, cause):
    spoil(team.path)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=cause) as caught:
        open_queue(team.path).add_account("New", Role.CREATOR)
    assert caught.value.file == str(team.path)
    with pytest.raises((InputError, Refused)):
        create_queue(team.path)
    assert contents(tmp_path) == before


def test_a_room_that_rotted_on_disk_is_not_approved(team):
    team.creator.submit(bundle())
    team.path.write_bytes(team.path.read_bytes().replace(b"name: Corridor", b"name: Corridos"))
    with pytest.raises(InputError, match="damaged"):
        team.moderator.approve(1, 1)


def test_a_locked_queue_says_so_and_works_again_afterwards(team, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    with closing(sqlite3.connect(team.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(InputError, match="locked"):
            open_queue(team.path)
    assert team.creator.submit(bundle()).id == 1


def test_a_failed_start_leaves_room_for_another(tmp_path, monkeypatch):
    path = tmp_path / "é ?#%20" / "queue.sqlite" if sys.platform != "win32" else tmp_path / "é #%20"
    with monkeypatch.context() as patch:
        patch.setattr("review.store.blobs.put", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            create_queue(path)
    with pytest.raises(InputError, match="no review queue"):
        open_queue(path)
    assert create_queue(path).levels().items == ()


def test_an_address_is_refused_without_repeating_its_password():
    with pytest.raises(InputError, match="SQLite file") as caught:
        open_queue("postgresql://user:secret@/queue")
    assert "secret" not in str(caught.value)


@pytest.fixture
def first_format(tmp_path):
    """Written by the code of format 0001."""
    path = tmp_path / "old.sqlite"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("queue_0001.sqlite.gz").read_bytes()))
    return path


def test_a_queue_of_the_first_format_opens_whole_after_a_backup(first_format, tmp_path):
    before = dump(first_format)
    queue = open_queue(first_format, "Moderator")
    assert dump(tmp_path / "old.sqlite.format-0001.1.backup") == before
    assert [
        (each.name, each.author, each.revision, each.state, each.live_revision, each.comment)
        for each in queue.levels(order=Order.NEWEST).items
    ] == [
        ("Ünder", "Creator", 2, "changes_requested", None, "More cover."),
        ("Corridor", "Creator", 2, "pending", 1, ""),
    ]
    assert [each.state for each in queue.revisions(2)] == ["withdrawn", "changes_requested"]
    assert queue.revisions(1)[0].approved_by == ("Moderator",)
    assert [each.comment for each in queue.log(1).items] == ["", "Good.", ""]
    assert queue.bundle(2, 2).room().monsters["foe"].stats.life == 3
    assert [each.id for each in queue.levels(search="under").items] == [2]
    assert queue.figures().oldest_pending == queue.log(1).items[-1].at
    assert open_queue(first_format, "Creator").submit(bundle("Copy")).open_flags == 1
    assert queue.reject(1, 2, "No.").live_revision == 1
    assert len(list(tmp_path.glob("*.backup"))) == 1


def test_a_queue_of_the_second_format_keeps_its_threads(tmp_path):
    path = tmp_path / "old.sqlite"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("queue_0002.sqlite.gz").read_bytes()))
    pins = [(each.pin.kind, each.cell) for each in open_queue(path).threads(1)]
    assert pins == [("whole", None), ("cell", (2, 1))]
    assert (tmp_path / "old.sqlite.format-0002.1.backup").exists()
    assert open_queue(path, "Creator").submit(Bundle.of_schematic(small_build())).id == 2


def test_a_migration_that_fails_leaves_the_queue_as_it_was(first_format):
    sql(first_format, "CREATE TABLE signatures (clash)")
    before = dump(first_format)
    with pytest.raises(InputError, match="already exists"):
        open_queue(first_format)
    assert dump(first_format) == before


def test_a_damaged_queue_is_not_migrated(first_format, tmp_path):
    blank_a_late_page(first_format)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="damaged"):
        open_queue(first_format)
    assert contents(tmp_path) == before


def test_a_backup_is_whole_and_replaces_nothing(team, tmp_path):
    team.publish()
    backup_queue(team.path, copy := tmp_path / "copy.sqlite")
    assert dump(copy) == dump(team.path)
    assert len(open_queue(copy).pool().items) == 1
    for to, cause in ((team.path, "already exists"), (tmp_path / "no" / "x", "no such file")):
        with pytest.raises(InputError, match=cause):
            backup_queue(team.path, to)
    assert set(contents(tmp_path)) == {"queue.sqlite", "copy.sqlite"}
