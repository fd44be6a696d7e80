"""The kinds of level that open in a tab. Each imports its editor when the first one opens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from editor.documents.boss_document import BossDocument
from editor.documents.document import RoomDocument
from editor.documents.item_document import ItemDocument
from editor.documents.schematic_document import SchematicDocument
from editor.widgets.create.item_saving import ItemSaver
from editor.widgets.create.saving import Saver
from editor.widgets.create.schematic_saving import SchematicSaver, export_schematic
from editor.widgets.create.tab import BossTab, ItemTab, RoomTab, SchematicTab, Tab

if TYPE_CHECKING:
    from editor.widgets.create.workspace import CreateWorkspace
    from editor.widgets.docked_editor import DockedEditor

Sources = tuple[Path | None, Path | None]
"""A tab's origin, and the copy that it was recovered from."""


class AnyBench(Protocol):
    """The widget that serves every tab of one kind."""

    @property
    def editor(self) -> DockedEditor: ...

    def show_tab(self, tab: Any) -> None:
        """With None, a tab of another kind is in front."""


@dataclass(frozen=True)
class Kind:
    scope: str
    """Of its bench's actions."""
    glyph: str
    """On its tabs, since a room and the schematic raised from it have one name."""
    open_tab: Callable[[CreateWorkspace, Any, bool, Sources], Tab]
    """From a file, and whether that is unsaved."""
    build_bench: Callable[[CreateWorkspace, Any], AnyBench]
    """From its first tab."""
    saver: type[Saver] = Saver
    export: Callable[[CreateWorkspace, Any, Any], None] | None = None
    """Takes the tab and its saver."""


def _room_bench(home: CreateWorkspace, tab: RoomTab) -> AnyBench:
    from editor.widgets.create.bench import Bench

    return Bench(tab, home.commands, home.settings, home.link, home.status)


def _boss_bench(home: CreateWorkspace, tab: BossTab) -> AnyBench:
    from editor.widgets.create.boss_bench import BossBench

    bench = BossBench(tab, home.commands, home.settings, home.link, home.status)
    bench.editor.open_requested.connect(home.files.open)
    return bench


def _schematic_bench(home: CreateWorkspace, tab: SchematicTab) -> AnyBench:
    from editor.widgets.create.schematic_bench import SchematicBench

    return SchematicBench(tab, home)


def _item_bench(home: CreateWorkspace, tab: ItemTab) -> AnyBench:
    from editor.widgets.create.item_bench import ItemBench

    return ItemBench(tab, home)


def _export_room(home: CreateWorkspace, tab: RoomTab, saver: Saver) -> None:
    from editor.widgets.exchange.exporting import export_tab

    export_tab(home, tab, saver)


KINDS = {
    "room": Kind(
        "",
        "map-outline",
        lambda home, file, unsaved, sources: RoomTab(
            RoomDocument(file, unsaved), home.proofs, home.link.ruleset, *sources
        ),
        _room_bench,
        export=_export_room,
    ),
    "boss": Kind(
        "boss",
        "crown-outline",
        lambda home, file, unsaved, sources: BossTab(
            BossDocument(file, unsaved), home.link.ruleset, *sources
        ),
        _boss_bench,
    ),
    "schematic": Kind(
        "schematic",
        "cube-outline",
        lambda home, file, unsaved, sources: SchematicTab(
            SchematicDocument(file, unsaved), home.link.ruleset, *sources
        ),
        _schematic_bench,
        SchematicSaver,
        export_schematic,
    ),
    "item": Kind(
        "item",
        "sword",
        lambda home, file, unsaved, sources: ItemTab(
            ItemDocument(file, unsaved), home.link.ruleset, *sources
        ),
        _item_bench,
        ItemSaver,
    ),
}
"""By `LevelFile.kind`."""


def kind_of(tab: Tab) -> Kind:
    return KINDS[tab.document.file.kind]
