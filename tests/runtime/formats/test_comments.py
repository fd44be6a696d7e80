import pytest

from runtime.formats.room_yaml import dump_room, parse_room, room_from
from runtime.formats.text.comments import comments_of, with_comments
from runtime.formats.text.source import Source
from runtime.levels.edit.groups import move_group, regroup, remove_group
from runtime.levels.edit.things import MonsterRef, add_monsters, move_things, remove_things
from runtime.levels.room import Placement

TYPED = """\
kind: room
name: "Room #1 é😀"  # not the first #
map: |
  ####
  #SE#
# between
monsters:
  ant: &small {stats: {life: 5}}  # shared
  bee: *small
groups:
  # warm-up
  - name: One
    monsters:
      - {type: ant, at: [1, 0]}  # left
      - type: bee
        at: [2, 0]  # right
  # finale
  - name: Two
"""


def rewritten(text, edit=lambda room: room):
    source = Source.parse(text.encode(), "room")
    room = edit(room_from(source))
    data = with_comments(dump_room(room), comments_of(source))
    assert parse_room(data) == room
    return data.decode()


@pytest.mark.parametrize("text", [TYPED, TYPED.replace("\n", "\r\n"), f"```yaml\n{TYPED}```\n"])
def test_comments_stay_with_their_values(text):
    saved = rewritten(text)
    assert "😀'  # not the first #\n" in saved
    assert "  #SE#\n# between\nmonsters:\n  ant:  # shared\n" in saved
    assert "at: [1, 0]}  # left\n      - {type: bee, at: [2, 0]}  # right\n" in saved
    assert rewritten(saved) == saved


def test_comments_follow_a_group_that_moves():
    saved = rewritten(TYPED, lambda room: move_group(room, 0, 1))
    assert "  # finale\n  - name: Two\n" in saved
    assert "  # warm-up\n  - name: One\n" in saved
    assert "at: [1, 0]}  # left\n" in saved


def test_comments_outlast_what_they_were_about():
    saved = rewritten(TYPED, lambda room: remove_group(remove_group(room, 0), 0))
    assert all(f"# {word}" in saved for word in ("warm-up", "left", "right", "finale"))


ANTS = """\
kind: room
map: |
  S......E
monsters:
  ant: {}
groups:
  # early
  - monsters:
      - {type: ant, at: [1, 0]}  # first
      - {type: ant, at: [2, 0]}
      - {type: ant, at: [3, 0]}
  - name: Late
    monsters:
      - {type: ant, at: [1, 0]}
"""
FIRST, SECOND = MonsterRef(0, 0), MonsterRef(0, 1)
NEW = [Placement(type="ant", at=(5, 0))]


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (lambda r: remove_things(r, [FIRST]), "    monsters:"),
        (lambda r: remove_things(r, [FIRST, SECOND]), "    monsters:"),
        (lambda r: add_monsters(remove_things(r, [FIRST]), 0, NEW), "    monsters:"),
        (lambda r: move_things(r, {FIRST: (6, 0)}), "- {type: ant, at: [6, 0]}"),
        (
            lambda r: add_monsters(move_things(r, {FIRST: (6, 0)}), 0, NEW),
            "- {type: ant, at: [6, 0]}",
        ),
        (lambda r: remove_group(r, 0), "groups:"),
    ],
    ids=["deleted", "two deleted", "replaced", "moved", "moved and added", "group deleted"],
)
def test_a_comment_never_passes_to_another_monster(edit, line):
    assert f"{line}  # first\n" in rewritten(ANTS, edit)


def test_a_comment_goes_with_its_monster_to_another_group():
    assert rewritten(ANTS, lambda room: regroup(room, [FIRST], 1)).endswith("# first\n")


def test_a_comment_on_a_deleted_group_stays_with_the_list():
    assert "# early\ngroups:" in rewritten(ANTS, lambda room: remove_group(room, 0))
