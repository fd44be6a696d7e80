from runtime.checks.items import check_item
from runtime.engine.numbers.rng import stream
from runtime.formats.boss_yaml import load_boss
from runtime.formats.items import load_item
from runtime.formats.items.installing import deliver, plan_delivery
from runtime.items import enchantments
from runtime.items.definition import Availability, Consumable, ConsumableType
from runtime.items.drops import random_drop
from runtime.items.gear import form_of, slot_of
from runtime.items.item import Slot
from runtime.items.library import library_faults, load_library
from runtime.items.rules import standard_workshop_rules
from runtime.items.shop import offers
from sample_levels import boss_paths, item_paths


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_the_shipped_items_have_no_problem_and_their_enchantments_fit():
    assert [problem for path in item_paths() for problem in check_item(load_item(path))] == []
    for each in load_library().values():
        assert each.is_book or all(enchantments.fits(id, form_of(each)) for id in each.enchantments)


def test_the_shipped_items_serve_every_slot_tier_and_boss():
    library = load_library()
    sold = [each for each in library.values() if each.availability is Availability.CUSTOM]
    assert {slot_of(each) for each in sold} == {*Slot, None}
    for tier, size in enumerate(["tiny", "small", "medium", "large", "huge"], 1):
        scrap = Consumable(ConsumableType.REPAIR_SCRAP, tier)
        assert library[f"elite_scrap_{size}"].consumable == scrap
    gear = [d.id for path in boss_paths() for d in load_boss(path).loot if d.kind == "gear"]
    assert {library[id].availability for id in gear} == {Availability.UNIQUE}


def test_a_users_file_wins_and_a_bad_one_is_only_reported(tmp_path):
    put(tmp_path / "lucky_ticket.yml", "material: PAPER\nname: Mine")
    put(tmp_path / "old/lucky_ticket.yml", "material: PAPER\nname: Twin")
    put(tmp_path / "torn.yml", "material: PAPER\nname: 'Torn")
    assert load_library(tmp_path, tmp_path / "absent")["lucky_ticket"].name == "Mine"
    torn, twin = library_faults(tmp_path)
    assert (torn.file, torn.line) == (str(tmp_path / "torn.yml"), 2)
    assert twin.cause == "'lucky_ticket.yml' has the same id"


def test_a_droppable_item_drops_and_is_not_sold(tmp_path):
    put(tmp_path / "find.yml", "material: BOW\nitemType: DROPPABLE")
    library, rules = {"find": load_library(tmp_path)["find"]}, standard_workshop_rules()
    assert random_drop(library, 1, stream(0, "drop"), rules).definition == "find"
    assert offers(library, 1, rules) == []


def test_a_servers_items_are_installed_and_nothing_is_replaced_unasked(tmp_path):
    plugin, mine = tmp_path / "server/plugins/EliteMobs", tmp_path / "mine"
    for name in ("customitems/pack/new", "customitems/same", "customitems/edited", "menus/shop"):
        put(plugin / f"{name}.yml", "material: BOW")
    put(plugin / "customitems/notes.yml", "todo: more bows")
    put(mine / "same.yml", "material: BOW")
    put(mine / "edited.yml", "material: MACE")
    delivery = plan_delivery([tmp_path / "server"], mine)
    assert (deliver(delivery, replace=False), delivery.unchanged, delivery.faults) == (1, 1, [])
    assert sorted(path.stem for path in mine.iterdir()) == ["edited", "new", "same"]
    assert (mine / "edited.yml").read_text() == "material: MACE"
    deliver(delivery, replace=True)
    assert (mine / "edited.yml").read_text() == "material: BOW"
