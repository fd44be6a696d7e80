import shutil

from runtime.levels.hashing import gameplay_hash
from sample_levels import boss_paths
from tests.rooms import make_room, open_map


def place_angel(app, wave):
    app.key("Ctrl+Shift+B")
    dialog = app.dialog()
    app.click_item(dialog.shelf, "Angel of Death")
    app.type(dialog.wave, str(wave))
    app.type(dialog.tributes, "1")
    app.click(dialog.confirm)
    app.activate()


def test_a_boss_is_embedded_in_its_variant_and_placing_it_again_updates_it(app):
    app.edit(make_room(open_map()))
    place_angel(app, 10)
    app.drag((14, 5))
    [placed] = app.room.groups[0].monsters
    angel = app.room.monsters[placed.type]
    assert (angel.stats.life, angel.fight.phases[0].every) == (375, 2.5)

    before = gameplay_hash(app.room)
    place_angel(app, 20)
    assert (app.room.monster_count, app.room.monsters[placed.type].stats.life) == (1, 775)
    assert gameplay_hash(app.room) != before
    app.key("Ctrl+Z")
    assert gameplay_hash(app.room) == before


def test_a_copy_is_told_from_its_sample(app, tmp_path):
    angel = boss_paths()[0].with_name("angel_of_death.boss.yaml")
    app.open(shutil.copy(angel, tmp_path / "mine.boss.yaml"))
    app.edit(make_room(open_map()))
    app.key("Ctrl+Shift+B")
    dialog = app.dialog()
    captions = {dialog.shelf.item(n).text() for n in range(dialog.shelf.count())}
    dialog.reject()
    assert {"Angel of Death\nmine.boss.yaml", "Angel of Death\nSample"} <= captions
