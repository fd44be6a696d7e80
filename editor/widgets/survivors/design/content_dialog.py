"""Chooses the structures and bosses. Each change counts at once."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QGridLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from editor.theme import icon
from editor.vocabulary import word_for
from editor.widgets.common import allow, button, label, row, set_role, tooltip
from editor.widgets.dialog import Dialog
from editor.widgets.survivors.design.choices import RunChoices
from editor.widgets.survivors.design.content import Post
from editor.widgets.survivors.design.pieces import APPROVED, FILE, LENT, SAMPLE, SUFFIXES, Piece
from runtime.i18n import mark, tr, trn
from runtime.modes.survivors.worlds.footprints import Footprint, sample_structures

_KEY = Qt.ItemDataRole.UserRole
_ORIGINS = {
    SAMPLE: mark("Sample"),
    FILE: mark("Your file"),
    APPROVED: mark("Approved"),
    LENT: mark("From Create"),
}
_POSTS = {
    Post.PORTAL: (mark("Portal boss"), mark("The game's scorpion")),
    Post.FINAL: (mark("Final boss"), mark("The game's Angel of Death")),
}


class ContentDialog(Dialog):
    def __init__(self, parent: QWidget, choices: RunChoices) -> None:
        super().__init__(parent, tr("Structures and bosses"), tr("Done"))
        self._content, self._settings = choices.content, choices.settings
        self.list = set_role(QTreeWidget(), "rows")
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(tr("Structures"))
        self.list.setHeaderLabels([tr("Name"), tr("From"), tr("In a run")])
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.list.setColumnWidth(0, 200)
        self.list.currentItemChanged.connect(self._follow_selection)
        self.add_files = button(tr("Add files…"), self._add_files, glyph="file-plus-outline")
        self.add_folder = button(tr("Add a folder…"), self._add_folder, glyph="folder-plus-outline")
        self.remove = button(tr("Remove"), self._remove)
        self.approved = QCheckBox(tr("Place the queue's approved schematics"))
        self.approved.clicked.connect(self._content.use_approved)
        self.samples = QCheckBox(tr("Keep the samples beside mine"))
        self.samples.setToolTip(
            tooltip(tr("Otherwise a sample only stands in where a world has none of its kind."))
        )
        self.samples.clicked.connect(self._content.mix_samples)
        self.bosses = {post: QComboBox() for post in Post}
        self.note = label(role="warning", wrap=True)
        self.cancel.hide()
        self.set_content(
            label(tr("Towers, walls and trees"), "heading"),
            self.list,
            row(self.add_files, self.add_folder, self.remove, None),
            row(self.approved, 12, self.samples, None),
            6,
            label(tr("Bosses"), "heading"),
            self._boss_rows(),
            self.note,
        )
        self.resize(800, 590)
        self._content.changed.connect(self._follow)
        self._content.browse()
        self._follow()

    def _boss_rows(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (post, box) in enumerate(self.bosses.items()):
            title = tr(_POSTS[post][0])
            box.setAccessibleName(title)
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.activated.connect(partial(self._choose_boss, post))
            grid.addWidget(label(title, "muted"), line, 0)
            grid.addWidget(box, line, 1)
            grid.addWidget(button(tr("Open a file…"), partial(self._open_boss, post)), line, 2)
        return grid

    def _follow(self) -> None:
        content = self._content
        self.approved.setChecked(content.uses_approved)
        self.samples.setChecked(content.mixes_samples)
        self._list_structures()
        for post, box in self.bosses.items():
            box.clear()
            box.addItem(tr(_POSTS[post][1]), "")
            for each in content.boss_pieces:
                name = " ".join(each.name.split())
                box.addItem(f"{name} · {_origin(each)}", each.key)
            box.setCurrentIndex(max(0, box.findData(content.boss_key(post))))
        notes = [*map(content.why_no_boss, Post), content.queue_error]
        if content.is_reading:
            notes = [tr("Reading the structures and bosses…")]
        elif content.uses_approved and not any(e.key.startswith(APPROVED) for e in content.builds):
            notes[-1] = notes[-1] or tr("The queue has no approved schematic.")
        self.note.setText("\n".join(each for each in notes if each))

    def _list_structures(self) -> None:
        self.list.clear()
        placed = set(self._content.structures().footprints)
        samples = [Piece(SAMPLE, each.name, each) for each in sample_structures().footprints]
        for piece in (*self._content.builds, *samples):
            is_placed = piece.footprint in placed
            if piece.footprint and is_placed:
                use, glyph = _described(piece.footprint), icon("check", "success")
            elif piece.fault:
                use, glyph = piece.fault, icon("alert", "warning")
            else:
                use, glyph = tr("Not placed: another takes its place."), icon("minus", "disabled")
            item = QTreeWidgetItem(self.list, [" ".join(piece.name.split()), _origin(piece), use])
            item.setIcon(0, glyph)
            item.setData(0, _KEY, piece.key)
            item.setToolTip(2, tooltip(use))
            if piece.key.startswith(FILE):
                item.setToolTip(0, tooltip(piece.key.removeprefix(FILE)))
        self._follow_selection()

    def _selected(self) -> str:
        item = self.list.currentItem()
        return str(item.data(0, _KEY)) if item else ""

    def _follow_selection(self) -> None:
        key = self._selected()
        place = self._content.place_of(key)
        is_in_folder = place is not None and FILE + place != key
        self.remove.setText(tr("Remove its folder") if is_in_folder else tr("Remove"))
        why_not = None if place or key == LENT else tr("Select one of your own structures.")
        allow(self.remove, why_not, tr("Takes it off this list. No file is deleted."))

    def _remove(self) -> None:
        if place := self._content.place_of(self._selected()):
            self._content.remove(place)
        else:
            self._content.give_back()

    def _add_files(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = tr("Schematics ({patterns});;All files (*)", patterns=patterns)
        folder = str(self._settings.folder())
        if names := QFileDialog.getOpenFileNames(self, tr("Add files"), folder, kinds)[0]:
            self._settings.remember_folder(Path(names[0]))
            self._content.add([Path(name) for name in names])

    def _add_folder(self) -> None:
        folder = str(self._settings.folder())
        if name := QFileDialog.getExistingDirectory(self, tr("Add a folder"), folder):
            self._content.add([Path(name)])

    def _choose_boss(self, post: Post, index: int) -> None:
        self._content.choose_boss(post, self.bosses[post].itemData(index))

    def _open_boss(self, post: Post) -> None:
        kinds, folder = tr("Bosses (*.boss.yaml);;All files (*)"), str(self._settings.folder())
        if name := QFileDialog.getOpenFileName(self, tr(_POSTS[post][0]), folder, kinds)[0]:
            self._settings.remember_folder(Path(name))
            self._content.choose_boss(post, FILE + name)


def _origin(piece: Piece) -> str:
    return next(tr(title) for start, title in _ORIGINS.items() if piece.key.startswith(start))


def _described(footprint: Footprint) -> str:
    world = tr("World {n}", n=footprint.world) if footprint.world else tr("Every world")
    size = f"{footprint.width}\N{MULTIPLICATION SIGN}{footprint.height}"
    chests = trn("{n} chest", "{n} chests", len(footprint.chests))
    return " · ".join((word_for(footprint.purpose), world, size, chests))
