"""The monster designer: a list of types, the fields of one, and that one in action."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from editor.actions import Actions
from editor.documents.bestiary import copy_type
from editor.documents.document import RoomDocument
from editor.tools.inks import MonsterInk
from editor.tools.place import Place
from editor.widgets.common import (
    Banner,
    allow,
    ask,
    button,
    column,
    framed,
    icon_button,
    label,
    row,
)
from editor.widgets.create.saving import finish_typing
from editor.widgets.forms.inputs import TextInput
from editor.widgets.forms.model_form import add_field, field_grid
from editor.widgets.monsters.arena import Arena
from editor.widgets.monsters.history import JointHistory
from editor.widgets.monsters.roster import Entry, Roster
from editor.widgets.room.drafts import keep_draft
from editor.widgets.room.panels.monster_form import MonsterForm, RoundPreview
from editor.widgets.room.state import EditorState, Home
from runtime.analysis.sparring import arena_for
from runtime.errors import quoted
from runtime.i18n import tr, trn
from runtime.levels.edit.types import (
    free_name,
    monsters_of_type,
    remove_type,
    rename_type,
    set_type,
)
from runtime.levels.monster import MonsterType, Weapon
from runtime.levels.room import Room

_USUAL_SIZE = QSize(1160, 660)


class MonsterDesigner(QDialog):
    """Edits apply at once, as undo steps. Show it with `open()`; it deletes itself afterwards."""

    def __init__(self, parent: QWidget, state: EditorState, actions: Actions, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Monster designer"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._state = state
        self._is_editing = False
        self._trail: list[Entry] = [Entry(home, name) for home in reversed(Home)]
        """The types looked at, last one last. If undo takes that away, the one before shows."""
        self._history = JointHistory(
            self, state.document.undo_stack, state.mine.document.undo_stack
        )
        self.banner = Banner()
        self.trouble = Banner()
        self._undo = self._history_button(actions, "edit.undo", self._step_back)
        self._redo = self._history_button(actions, "edit.redo", self._step_forward)
        self.addAction(actions["file.save"])
        self.keep = button(tr("Save to my bestiary"), self._keep, glyph="bookmark-plus-outline")
        self.place = button(tr("Place in the room"), self._place, "primary")
        close = button(tr("Close"), self.reject)
        panels = row(self._list_panel(), self._fields_panel(), self._arena_panel(), spacing=12)
        panels.setStretch(2, 1)
        footer = row(self._undo, self._redo, None, self.keep, close, self.place)
        # Below the list, which would otherwise jump under the mouse as a notice goes.
        body = column(panels, self.banner, footer, margin=12, spacing=10)
        self.setLayout(column(self.trouble, body, spacing=0))
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(40, 60)))

        state.changed.connect(self._refresh)
        state.view_changed.connect(self._refresh)
        state.mine.document.changed.connect(self._refresh)
        for document in (state.document, state.mine.document):
            document.refused.connect(self._warn)
        state.mine.refresh()
        self.roster.setFocus()

    @property
    def entry(self) -> Entry:
        types_in = self._state.types_in
        known = (each for each in reversed(self._trail) if each.name in types_in(each.home))
        first = (Entry(home, name) for home in Home for name in types_in(home))
        return next(known, None) or next(first)

    def choose(self, entry: Entry) -> None:
        self._trail.append(entry)
        self.banner.hide()
        self._refresh()

    def done(self, result: int) -> None:
        finish_typing()
        super().done(result)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._state.mine.refresh()

    def _list_panel(self) -> QWidget:
        self.roster = Roster(self._state)
        self.roster.chosen.connect(self.choose)
        self.new = button(tr("New"), self._new, glyph="plus")
        self.duplicate = icon_button("content-duplicate", tr("Duplicate"), self._duplicate)
        self.delete = icon_button("delete-outline", tr("Delete"), self._delete)
        tools = row(self.new, None, self.duplicate, self.delete, spacing=2)
        panel = framed(column(tools, self.roster, margin=6, spacing=6), "card")
        panel.setFixedWidth(210)
        return panel

    def _fields_panel(self) -> QWidget:
        self.name = TextInput()
        self.name.edited.connect(self._rename)
        keep_draft(self.name, self._state, self._name_in_room)
        self._scope = label(role="muted", wrap=True)
        self.form = MonsterForm(self._state)
        self.form.copied.connect(lambda name: self.choose(Entry(Home.ROOM, name)))
        naming = field_grid()
        add_field(naming, tr("Name"), self.name, 0)
        content = column(self._scope, 4, naming, self.form, None, spacing=5)
        content.setContentsMargins(0, 0, 6, 0)
        panel = QScrollArea(widgetResizable=True)
        panel.setWidget(framed(content, "panel"))
        panel.setFixedWidth(400)
        return panel

    def _arena_panel(self) -> QWidget:
        self.arena = Arena()
        self.rounds = RoundPreview(self._state, self.form)
        return framed(column(self.arena, self.rounds, spacing=4))

    def _history_button(self, actions: Actions, id: str, step: Callable[[], None]) -> QWidget:
        action = QAction(self)
        action.setShortcuts([QKeySequence(key) for key in actions.keys(id)])
        action.triggered.connect(step)
        self.addAction(action)
        return icon_button(actions.specs[id].icon, actions.title(id), step)

    def _step_back(self) -> None:
        self.banner.hide()
        self._history.to_undo.undo()
        self._refresh()

    def _step_forward(self) -> None:
        self._history.to_redo.redo()
        self._refresh()

    def _refresh(self) -> None:
        if self._is_editing:
            return
        state, (home, name) = self._state, self.entry
        self.roster.show_entry(self.entry)
        self.name.show_values([name])
        self.form.show_types([name], home)
        self._scope.setText(self._describe_scope())
        arena = arena_for(name, state.types_in(home), state.room.background)
        images = state.document_of(home).images
        self.arena.show_arena(arena, images, state.standing.ruleset, state.round)

        locked = state.mine.unreadable and tr("Your bestiary cannot be read.")
        for widget in (self.name, self.form, self.duplicate):
            widget.setEnabled(not (locked and home is Home.MINE))
        fixed = {Home.PRESETS: tr("Presets cannot be deleted."), Home.MINE: locked}
        allow(self.delete, fixed.get(home), tr("Delete"))
        kept = tr("It is in your bestiary already.") if home is Home.MINE else locked
        allow(self.keep, kept, tr("Offer it in the palette of every room"))
        back, forward = self._history.to_undo, self._history.to_redo
        why_not = None if back.canUndo() else tr("Nothing to undo.")
        allow(self._undo, why_not, tr("Undo: {step}", step=back.undoText()))
        why_not = None if forward.canRedo() else tr("Nothing to redo.")
        allow(self._redo, why_not, tr("Redo: {step}", step=forward.redoText()))
        self._show_trouble()

    def _describe_scope(self) -> str:
        home, name = self.entry
        if home is Home.PRESETS:
            return tr("A preset. Change a field, and this room gets a copy.")
        if home is Home.MINE:
            return tr("In your bestiary. Rooms that use it keep their own copy.")
        if count := len(monsters_of_type(self._state.room, name)):
            return trn("{n} monster has this type.", "{n} monsters have this type.", count)
        return tr("In this room, but not on its map yet.")

    def _show_trouble(self) -> None:
        mine = self._state.mine
        if mine.unreadable:
            text = tr(
                "Your bestiary cannot be read, so it is left as it is. {cause}",
                cause=mine.unreadable,
            )
            retry = mine.refresh
        elif mine.unsaved:
            text, retry = tr("Your bestiary is not saved. {cause}", cause=mine.unsaved), mine.save
        else:
            self.trouble.hide()
            return
        if self.trouble.isHidden() or text != self.trouble.message.text():
            self.trouble.say(text, button(tr("Try again"), retry), tone="error")

    def _warn(self, text: str) -> None:
        self.banner.say(text, tone="warning")

    def _edit(self, home: Home, title: str, change: Callable[[Room], Room], shown: str) -> bool:
        """Makes an undo step, then shows the type that it leaves."""
        self._is_editing = True
        try:
            is_done = self._state.document_of(home).edit(title, change)
        finally:
            self._is_editing = False
        self.choose(Entry(home, shown)) if is_done else self._refresh()
        return is_done

    def _free_name(self, wanted: str) -> str:
        """Free everywhere, so that it hides no other type in the palette."""
        return free_name(self._state.monster_types(), wanted)

    def _start_naming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _new(self) -> None:
        finish_typing()
        name, monster = self._free_name(tr("monster")), MonsterType(weapons=(Weapon(),))
        if self._edit(Home.ROOM, tr("New monster"), lambda r: set_type(r, name, monster), name):
            self._start_naming()

    def _duplicate(self) -> None:
        finish_typing()
        home, name = self.entry
        if self._copy_to(Home.MINE if home is Home.MINE else Home.ROOM, self._free_name(name)):
            self._start_naming()

    def _copy_to(self, home: Home, as_name: str) -> bool:
        state, (origin, name) = self._state, self.entry
        source, images = state.types_in(origin), state.document_of(origin).images
        worn = {each.sprite for each in arena_for(name, source, "").monsters.values()}
        state.document_of(home).add_images({s: images[s] for s in worn if s in images})
        title = tr("Copy {monster}", monster=name)
        return self._edit(home, title, lambda r: copy_type(r, source, name, as_name), as_name)

    def _name_in_room(self, document: RoomDocument, typed: str, room: Room) -> Room:
        home, name = self.entry
        return rename_type(room, name, typed) if home is Home.ROOM else room

    def _rename(self, typed: str) -> None:
        (home, old), new = self.entry, typed.strip()
        source = self._state.types_in(home)

        def change(room: Room) -> Room:
            if home is not Home.PRESETS:
                return rename_type(room, old, new)
            copy = self._free_name(old)
            return rename_type(copy_type(room, source, old, copy), copy, new)

        if new != old:
            self._edit(home if home is Home.MINE else Home.ROOM, tr("Rename the type"), change, new)
        self.name.show_values([self.entry.name])

    def _delete(self) -> None:
        finish_typing()
        state, entry = self._state, self.entry
        home, name = entry
        count = len(monsters_of_type(state.room, name)) if home is Home.ROOM else 0
        beside = next((other for other in state.types_in(home) if other != name), "")
        title = tr("Delete {monster}", monster=name)
        if self._edit(home, title, lambda room: remove_type(room, name), beside):
            self._trail.append(entry)  # So that undo shows it again.
            text = tr("{name} is deleted.", name=quoted(name))
            if count:
                text = trn(
                    "{name} is deleted, with its {n} monster on the map.",
                    "{name} is deleted, with its {n} monsters on the map.",
                    count,
                    name=quoted(name),
                )
            self.banner.say(text, button(tr("Undo"), self._step_back))

    def _keep(self) -> None:
        finish_typing()
        state, entry = self._state, self.entry
        state.mine.refresh()
        if state.mine.unreadable:
            return
        name = entry.name
        if state.mine.types.get(name) not in (None, state.types_in(entry.home)[name]):
            question = tr("Your bestiary has another monster named {name}.", name=quoted(name))
            answer = ask(self, tr("Save to my bestiary"), question, tr("Replace"), tr("Keep both"))
            if answer is None:
                return
            name = self._free_name(name) if answer else name
        before = state.mine.types
        if self._copy_to(Home.MINE, name):
            # The user was working on the room's type, and goes on doing so.
            self.choose(entry)
            if not state.mine.unsaved:
                text = tr("{name} is now in the palette of every room.", name=quoted(name))
                children = state.mine.types[name].children
                if children and children.type not in before:
                    text = tr(
                        "{name} is now in the palette of every room, with its child {child}.",
                        name=quoted(name),
                        child=quoted(children.type),
                    )
                self.banner.say(text, tone="success")

    def _place(self) -> None:
        finish_typing()
        state, (home, name) = self._state, self.entry
        if state.monster_types()[name] != state.types_in(home)[name]:
            name = self._free_name(name)  # Another type has its place in the palette.
            if not self._copy_to(Home.ROOM, name):
                return
        self.accept()
        state.use(Place(state.surface, MonsterInk(name, state.monster_types())))
