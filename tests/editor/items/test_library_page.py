from dataclasses import replace

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QInputDialog

from editor.folders import items_folder
from editor.painting.items.icons import item_icon
from editor.widgets.items.library_page import LibraryPage
from editor.widgets.items.tooltip import ItemCard, item_tooltip
from runtime.items.definition import Definition
from runtime.items.library import load_library
from sample_levels import item_paths


@pytest.fixture
def page(qtbot):
    page = LibraryPage()
    qtbot.addWidget(page)
    page.show()
    qtbot.waitUntil(lambda: page.catalogue is not None)
    return page


def test_a_shipped_item_is_found_and_copied_before_it_is_edited(page, qtbot):
    page.search.setText("thorns leggings")
    assert page.preview.card.text().startswith("Chitin Greaves")
    with qtbot.waitSignal(page.changed), qtbot.waitSignal(page.open_requested) as opening:
        page.edit_button.click()
    [shipped] = [path for path in item_paths() if path.stem == "chitin_greaves"]
    assert opening.args == [items_folder() / shipped.name]
    assert opening.args[0].read_bytes() == shipped.read_bytes()
    assert page.origin.text() == "Yours: chitin_greaves.yml"
    page.search.setText("no such thing")
    assert not page.edit_button.isEnabled()


def test_a_new_item_never_takes_anothers_id(page, qtbot, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("&bIon ../Sabre", True))
    with qtbot.waitSignal(page.changed):
        page.commands.new_item()
    assert page.chosen.path == items_folder() / "ion_sabre_2.yml"


def test_adding_a_folder_says_what_was_left_out(page, qtbot, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/good.yml").write_text("material: BOW\nname: Good")
    (tmp_path / "pack/torn.yml").write_text("material: BOW\nname: 'Torn")
    with qtbot.waitSignal(page.changed):
        page.commands.add([tmp_path / "pack"])
    assert page.banner.message.text() == "Added 1 item. 1 was left out."
    assert page.chosen.definition.name == "Good"


def test_scrambled_text_moves_and_markup_stays_text(qtbot):
    thing = Definition("x", "<img src=x> & <h1>", "BOW", ("&f&kthe hidden words",))
    shown = QTextDocumentFragment.fromHtml(item_tooltip(thing)).toPlainText()
    assert "<img src=x> & <h1>" in shown
    assert "hidden" not in shown
    card = ItemCard()
    qtbot.addWidget(card)
    card.show_item(thing)
    assert card.grab().toImage() != card.grab().toImage()
    card.show_item(replace(thing, lore=("&fplain words",)))
    assert card.grab().toImage() == card.grab().toImage()


def test_each_kind_of_shipped_item_has_its_own_silhouette(qapp):
    def silhouette(definition):
        image = item_icon(replace(definition, enchantments={}), 32)
        return tuple(image.pixelColor(x, y).alpha() > 200 for x in range(32) for y in range(32))

    library = load_library().values()
    kinds = {each.consumable or each.material.rpartition("_")[2]: each for each in library}
    assert len({silhouette(each) for each in kinds.values()}) == len(kinds)
