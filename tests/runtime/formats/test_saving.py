import errno
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from runtime.errors import InputError
from runtime.formats.files import write_document
from runtime.formats.images import read_images
from runtime.formats.room_yaml import dump_room, load_room, parse_room, save_room
from runtime.levels.room import Room
from tests.runtime.formats.texts import CLEAN, TINY, read

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a.room.yaml"
    path.write_bytes(CLEAN.encode("cp1252"))
    return path


def test_reading_changes_nothing_and_saving_twice_gives_the_same_bytes(path):
    room = load_room(path)
    assert path.read_bytes() == CLEAN.encode("cp1252")
    save_room(room, path)
    first = path.read_bytes()
    save_room(load_room(path), path)
    assert path.read_bytes() == first
    assert "name: Café crème\n" in first.decode("utf-8")
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("owner", "call", "code", "cause"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (Path, "replace", errno.EACCES, "permission denied"),
    ],
)
def test_a_failed_save_leaves_the_old_file_and_no_draft(
    path, monkeypatch, owner, call, code, cause
):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, call, fail)
    with pytest.raises(InputError, match=f"cannot be written: {cause}"):
        save_room(read(TINY), path)
    assert path.read_bytes() == CLEAN.encode("cp1252")
    assert list(path.parent.iterdir()) == [path]


def test_a_file_too_large_to_open_again_is_not_saved(path):
    with pytest.raises(InputError, match="limit of 8 MB"):
        write_document(path, bytes(8 * 1024 * 1024 + 1))
    assert load_room(path) == read(CLEAN)


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    with pytest.raises(InputError, match="permission denied"):
        save_room(read(TINY), path)
    assert load_room(path) == read(CLEAN)


@posix_only
def test_saving_through_a_link_keeps_the_link_and_the_permissions(path):
    path.chmod(0o640)
    link = path.with_name("link.yaml")
    link.symlink_to(path)
    save_room(read(TINY), link)
    assert link.is_symlink()
    assert load_room(path).map == ("S.E",)
    assert path.stat().st_mode & 0o777 == 0o640


def test_only_images_in_the_rooms_folder_are_read_and_every_name_is_kept(tmp_path):
    png = b"\x89PNG\r\n\x1a\n"
    folder = tmp_path / "rooms"
    folder.mkdir()
    (folder / "mine.png").write_bytes(png)
    (tmp_path / "outside.png").write_bytes(png)
    sprites = ["mine.png", "gone.png", "../outside.png"]
    room = Room(map="S.E", monsters={name: {"sprite": name} for name in sprites})
    assert read_images(room, folder) == {"mine.png": png}
    assert [monster.sprite for monster in parse_room(dump_room(room)).monsters.values()] == sprites


AWKWARD = ["no", "null", "~", "010", "1:30", "<<", "a: b", "# x", "- y", "*z", "{", "'", "```", ""]
names = st.sampled_from(AWKWARD) | st.text(max_size=12) | st.text('a:,#"\\ \u00a0\n\x85\u2028😀')
amounts = st.integers(1, 10**12).map(lambda thousandths: thousandths / 1000)
cells = st.tuples(st.integers(-9, 600), st.integers(-9, 600))


@st.composite
def rooms(draw):
    width = draw(st.integers(1, 5))
    types = draw(st.lists(names.map(str.strip), min_size=1, max_size=3, unique=True))
    placements = st.fixed_dictionaries({"type": st.sampled_from(types), "at": cells})
    groups = st.fixed_dictionaries({"name": names, "monsters": st.lists(placements, max_size=2)})
    return Room(
        name=draw(names),
        map=draw(st.lists(st.text("#.SE", min_size=width, max_size=width), min_size=1, max_size=4)),
        monsters={
            name: {"sprite": draw(names), "stats": {"life": draw(amounts)}} for name in types
        },
        groups=draw(st.lists(groups, max_size=2)),
    )


@given(rooms())
def test_any_room_survives_a_save(room):
    data = dump_room(room)
    assert parse_room(data) == room
    assert dump_room(parse_room(data)) == data
    assert yaml.safe_load(data)["name"] == room.name


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_type_name_survives_a_save(name):
    group = {"monsters": [{"type": name, "at": [1, 0]}]}
    room = Room(map="S.E", monsters={name: {}}, groups=[group])
    assert parse_room(dump_room(room)) == room
