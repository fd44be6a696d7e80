import sqlite3
import struct
import zlib
from contextlib import closing

import pytest

from review import Refused, Role
from review.records import REMOVED, Reason
from review.redacting import REMOVED_IMAGE
from runtime import InputError
from tests.review.bundles import PNG, bundle, proved, small_room
from tests.rooms import make_room, monster, open_map


@pytest.fixture
def admin(team):
    return team.join("Admin", Role.ADMIN)


def on_disk(team):
    return b"".join(file.read_bytes() for file in team.path.parent.glob("queue*")).lower()


def test_any_text_can_be_removed_from_the_very_file(team, admin):
    team.publish()
    thread = team.moderator.open_thread(1, 1, "Vile opening.")
    team.creator.reply(thread.id, "Vile reply. " * 800)
    team.moderator.flag(1, "Vile flag.")
    team.moderator.note(1, "Vile note.")
    ids = [queue.report(1, Reason.OTHER, "Vile report.").id for queue in (team.creator, admin)]
    team.moderator.dismiss(ids, "Vile dismissal.")
    team.creator.submit(bundle(life=2), revises=1)
    team.moderator.reject(1, 2, "Vile decision.")
    vile = [each.id for each in team.queue.log(1).items if "Vile" in each.comment]
    with pytest.raises(Refused, match="Only an admin"):
        team.moderator.remove_text(vile[0])
    del vile[-2]  # One comment closed both reports, and goes in one removal.
    marks = [admin.remove_text(id, "Abuse.") for id in vile]
    assert [(each.actor, each.subject) for each in marks] == [("Admin", id) for id in vile]
    assert b"vile" not in on_disk(team)
    assert team.queue.level(1).comment == team.queue.reports(1).items[0].comment == REMOVED
    assert [each.comment for each in team.creator.threads(1)[0].messages] == [REMOVED] * 2
    with pytest.raises(Refused, match="no text"):
        admin.remove_text(vile[0])


def test_a_name_goes_from_every_revision_and_copy_and_the_room_still_plays(team, admin):
    team.publish(bundle("Vile"))
    team.creator.submit(bundle("Vile", life=2), revises=1)
    team.join("Copier", Role.CREATOR).submit(bundle("Vile"))
    admin.remove_name(1, 2)
    assert b"vile" not in on_disk(team)
    assert team.queue.pool().items[0].name == team.queue.bundle(2, 1).room().name == REMOVED
    assert team.creator.log(2).items[-1].action == "remove_name"
    assert team.moderator.approve(1, 2).live_revision == 2
    with pytest.raises(Refused, match="admin removed"):
        team.creator.submit(bundle("Vile"))


def test_names_within_a_room_can_go_too(team, admin):
    types = {
        "vile boss": monster(life=1, sprite="vile.png", children={"type": "vile child"}),
        "vile child": monster(life=1),
    }
    room = make_room(open_map(8, 3, (1, 1), (6, 1)), types, [[("vile boss", 4, 1)]])
    room = room.model_copy(update={"groups": (room.groups[0].model_copy(update={"name": "vile"}),)})
    team.creator.submit(proved(room, images={"vile.png": PNG}))
    for name in (*types, "vile.png", "vile"):
        admin.remove_name(1, 1, name)
    assert b"vile" not in on_disk(team)
    assert team.queue.bundle(1, 1).files == {"removed-1.png": PNG}
    assert team.moderator.approve(1, 1).state == "approved"
    with pytest.raises(InputError, match="nothing in this revision"):
        admin.remove_name(1, 1, "vile")


def test_an_image_goes_from_every_room_and_cannot_come_back(team, admin):
    def drawn(name):
        return proved(small_room(name, sprite=f"{name}.png"), images={f"{name}.png": PNG + b"vile"})

    team.publish(drawn("a"))
    team.creator.submit(drawn("b"))
    assert admin.remove_image(1, 1, "a.png").action == "remove_image"
    assert b"vile" not in on_disk(team)
    assert team.queue.bundle(2, 1).files == {"b.png": REMOVED_IMAGE}
    assert team.queue.reverify().valid == 1
    with pytest.raises(Refused, match="admin removed"):
        team.creator.submit(drawn("c"))


def test_the_mark_for_an_image_is_a_whole_png():
    assert struct.unpack(">II", REMOVED_IMAGE[16:24]) == (32, 32)
    assert len(zlib.decompress(REMOVED_IMAGE[41:-16])) == 32 * 33


def test_an_account_s_name_goes_and_its_work_stays(team, admin):
    team.join("Vile", Role.CREATOR).submit(bundle())
    team.moderator.mute("Vile")
    assert admin.remove_account_name("vile").name == team.queue.level(1).author == "[removed] 4"
    assert b"vile" not in on_disk(team)


def test_a_removal_is_no_way_to_rewrite_the_log(team):
    team.publish()
    with (
        closing(sqlite3.connect(team.path)) as connection,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        connection.execute("UPDATE events SET comment = '[removed]', actor_id = NULL")
