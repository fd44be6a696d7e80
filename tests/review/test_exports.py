import csv
import io
import json
import threading

import pytest

from review import Bundle
from review.exports import as_text_cell, export_log, export_pool
from runtime import gameplay_hash, load_replay, load_room
from runtime.errors import InputError
from runtime.formats.images import read_images
from runtime.workers import Cancelled
from tests.review.bundles import PNG, bundle, clear_of, small_room


def approved(team, submitted):
    level = team.creator.submit(submitted)
    return team.moderator.approve(level.id, 1)


def names_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_the_pool_holds_live_revisions_only_and_no_name_makes_a_path(team, tmp_path):
    approved(team, bundle("../../CON"))
    team.creator.submit(bundle("Its successor", life=2), revises=1)
    team.moderator.suspend(approved(team, bundle("Suspended", life=3)).id, "Broken")
    team.creator.submit(bundle("Pending", life=4))
    folder = tmp_path / "out" / "pool"

    assert export_pool(team.queue, folder) == 1
    assert names_in(tmp_path / "out") == [
        "pool/1.proof.json",
        "pool/1.room.yaml",
        "pool/index.json",
        "pool/ruleset.json",
    ]
    index = json.loads((folder / "index.json").read_bytes())
    (entry,) = index["levels"]
    assert (index["format"], entry["name"], entry["revision"]) == (1, "../../CON", 1)
    assert load_room(folder / entry["file"]) == small_room("../../CON")
    assert load_replay(folder / entry["proof"]).gameplay_hash == entry["gameplay_hash"]


def test_images_are_named_by_content_and_the_room_finds_them(team, tmp_path):
    room = small_room(sprite="art/aux.png")
    approved(team, Bundle.of_room(room, clear_of(room), {"art/aux.png": PNG}))
    export_pool(team.queue, tmp_path / "pool")
    exported = load_room(tmp_path / "pool/1.room.yaml")
    assert read_images(exported, tmp_path / "pool") == {exported.monsters["foe"].sprite: PNG}
    assert gameplay_hash(exported) == gameplay_hash(room)
    assert not any("aux" in name for name in names_in(tmp_path / "pool"))


def test_a_folder_in_use_is_left_alone(team, tmp_path):
    kept = tmp_path / "pool" / "index.json"
    kept.parent.mkdir()
    kept.write_text("mine")
    for place in (kept.parent, kept):
        with pytest.raises(InputError, match="new or empty folder"):
            export_pool(team.queue, place)
    with pytest.raises(InputError, match="cannot be written"):
        export_pool(team.queue, kept / "below")
    assert kept.read_text() == "mine"


def test_a_cancelled_export_leaves_nothing(team, tmp_path):
    approved(team, bundle())
    approved(team, bundle(life=2))
    cancel = threading.Event()
    with pytest.raises(Cancelled):
        export_pool(team.queue, tmp_path / "pool", lambda *_: cancel.set(), cancel)
    assert not (tmp_path / "pool").exists()


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (" \t\r=1", "'=1"),
        ("\uff1d1", "'\uff1d1"),
        ("a;=1", "a;'=1"),
        ('a; "=1', "a;' \"=1"),
        ("a\n=1\t=2", "a\n'=1\t'=2"),
        ("a\r=1\x1b[2J", "a\\r=1\\x1b[2J"),
        ("2 + 2 = 4; a well-made room", "2 + 2 = 4; a well-made room"),
    ],
)
def test_no_formula_starts_a_cell(typed, cell):
    assert as_text_cell(typed) == cell


def test_the_log_reads_back_as_a_spreadsheet_would(team, tmp_path):
    team.creator.submit(bundle())
    team.join("=Zoé", "moderator").request_changes(1, 1, 'Trop dur, "vraiment"\nMerci')
    count = export_log(team.queue, tmp_path / "log.csv")
    data = (tmp_path / "log.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfentry,at_utc,") and data.endswith(b"\r\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    last = [rows[-1][key] for key in ("actor", "action", "level", "revision", "comment")]
    assert last == ["'=Zoé", "request_changes", "1", "1", 'Trop dur, "vraiment"\nMerci']
    assert count == len(rows)


def test_the_log_never_replaces_a_database(team):
    before = team.path.read_bytes()
    with pytest.raises(InputError, match="database"):
        export_log(team.queue, team.path)
    assert team.path.read_bytes() == before
