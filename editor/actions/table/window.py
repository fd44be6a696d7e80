"""The menus of every workspace."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

FILE = menu(
    mark("File"),
    None,
    (
        Action("file.new", mark("New room…"), ("Ctrl+N",), "plus"),
        Action("file.new_boss", mark("New boss"), ("Ctrl+Alt+N",), "crown-outline"),
        Action("file.new_schematic", mark("New schematic…"), ("Ctrl+Alt+S",), "cube-outline"),
        Action("file.new_arena", mark("New arena…"), (), "stadium-outline"),
        Action("file.new_item", mark("New item"), ("Ctrl+Alt+I",), "sword"),
        Action("file.new_book", mark("New book"), (), "book-outline"),
        Action("file.open", mark("Open…"), ("Ctrl+O",), "folder-open-outline"),
        Action("file.start", mark("Start page"), ("Ctrl+T",), "home-outline"),
    ),
    (
        Action("file.save", mark("Save"), ("Ctrl+S",), "content-save-outline"),
        Action("file.save_as", mark("Save as…"), ("Ctrl+Shift+S",)),
        Action("file.export", mark("Export…"), ("Ctrl+E",), "export"),
        Action("file.export_proof", mark("Export the proof…")),
    ),
    (Action("app.settings", mark("Settings…"), ("Ctrl+,",), "cog-outline"),),
    (
        Action("file.close", mark("Close tab"), ("Ctrl+W",)),
        Action("app.quit", mark("Quit"), ("Ctrl+Q",)),
    ),
)

GO = menu(
    mark("Go"),
    None,
    (Action("app.palette", mark("Command palette…"), ("Ctrl+Shift+P",), "magnify"),),
    (
        Action("go.create", mark("Create"), ("Ctrl+1",), "pencil-ruler", True),
        Action("go.review", mark("Review"), ("Ctrl+2",), "gavel", True),
        Action("go.dungeon", mark("Dungeon"), ("Ctrl+3",), "orbit", True),
        Action("go.survivors", mark("Survivors"), ("Ctrl+4",), "ghost-outline", True),
        Action("go.workshop", mark("Workshop"), ("Ctrl+5",), "anvil", True),
    ),
    (Action("app.about", mark("About Roomwright"), (), "information-outline"),),
)
