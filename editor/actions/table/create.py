"""The menus that the editors share."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

EDIT = menu(
    mark("Edit"),
    "create",
    (
        Action("edit.undo", mark("Undo"), ("Ctrl+Z",), "undo"),
        Action("edit.redo", mark("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), "redo"),
    ),
    (
        Action("edit.cut", mark("Cut"), ("Ctrl+X",), "content-cut"),
        Action("edit.copy", mark("Copy"), ("Ctrl+C",), "content-copy"),
        Action("edit.paste", mark("Paste"), ("Ctrl+V",), "content-paste"),
        Action("edit.duplicate", mark("Duplicate"), ("Ctrl+D",), "content-duplicate"),
        Action("edit.delete", mark("Delete"), ("Del", "Backspace"), "delete-outline"),
    ),
    (
        Action("edit.select_all", mark("Select all"), ("Ctrl+A",), "select-all"),
        Action("edit.select_none", mark("Select none"), ("Ctrl+Shift+A",), "select-off"),
    ),
    (
        Action("schematic.reach", mark("Stretch the selection to the next layer"), ("Shift+PgUp",)),
        Action(
            "schematic.reach_back",
            mark("Stretch the selection to the previous layer"),
            ("Shift+PgDown",),
        ),
        Action("schematic.through", mark("Select through every layer"), ("Shift+A",)),
        Action("schematic.lift", mark("Move the selection to the next layer"), ("Alt+PgUp",)),
        Action(
            "schematic.lower", mark("Move the selection to the previous layer"), ("Alt+PgDown",)
        ),
    ),
    (
        Action("edit.flip_x", mark("Flip horizontally"), ("X",), "flip-horizontal"),
        Action("edit.flip_y", mark("Flip vertically"), ("Y",), "flip-vertical"),
        Action("edit.rotate", mark("Rotate right"), ("Z",), "rotate-right"),
        Action("edit.rotate_back", mark("Rotate left"), ("Shift+Z",), "rotate-left"),
    ),
    (Action("edit.save_stamp", mark("Save as a stamp…"), ("Ctrl+Shift+D",), "stamper"),),
)

TOOLS = menu(
    mark("Tools"),
    "create",
    (
        Action("tool.select", mark("Select and move"), ("V", "S"), "cursor-default", True),
        Action("tool.box", mark("Box select"), ("R",), "selection", True),
        Action("tool.wand", mark("Wand"), ("W",), "auto-fix", True),
    ),
    (
        Action("tool.brush", mark("Brush"), ("B",), "brush", True),
        Action("tool.eraser", mark("Eraser"), ("E",), "eraser", True),
        Action("tool.fill", mark("Fill"), ("F",), "format-color-fill", True),
        Action("tool.rectangle", mark("Rectangle"), ("P",), "rectangle-outline", True),
        Action("tool.ellipse", mark("Ellipse"), ("Shift+P",), "ellipse-outline", True),
    ),
    (
        Action("mirror.x", mark("Mirror left and right"), ("M",), "arrow-split-vertical", True),
        Action(
            "mirror.y",
            mark("Mirror top and bottom"),
            ("Shift+M",),
            "arrow-split-horizontal",
            True,
        ),
    ),
    (
        Action("ink.wall", mark("Draw walls"), ("1",)),
        Action("ink.spawn", mark("Place the spawn"), ("2",)),
        Action("ink.exit", mark("Place the exit"), ("3",)),
        Action("ink.bonus", mark("Place bonuses"), ("4",)),
        Action("ink.monster", mark("Place monsters"), ("5",)),
    ),
    (
        Action("schematic.find", mark("Find a block"), ("Ctrl+F",), "magnify"),
        Action("schematic.turn_block", mark("Turn the block in hand"), ("T",), "rotate-right"),
        Action("schematic.line", mark("Line"), ("L",), "vector-line", True),
        Action("schematic.anchor", mark("Place the paste anchor"), ("A",), "anchor", True),
    ),
)

VIEW = menu(
    mark("View"),
    "create",
    (
        Action("view.zoom_in", mark("Zoom in"), ("Ctrl++", "Ctrl+="), "magnify-plus-outline"),
        Action("view.zoom_out", mark("Zoom out"), ("Ctrl+-",), "magnify-minus-outline"),
        Action("view.fit", mark("Fit the view"), ("Ctrl+0",), "fit-to-screen-outline"),
        Action("view.grid", mark("Grid"), ("Ctrl+G",), "grid", True),
    ),
    (
        Action("view.solo", mark("Show one group alone"), ("H",), "eye-outline", True),
        Action("overlay.range", mark("Range and sight"), ("6",), "radar", True),
        Action("overlay.patrols", mark("Patrol paths"), ("7",), "swap-horizontal", True),
        Action("overlay.route", mark("Route to the exit"), ("8",), "map-marker-path", True),
        Action("overlay.danger", mark("Danger per cell"), ("9",), "fire", True),
    ),
    (
        Action("heat.deaths", mark("Heat map of deaths"), (), "skull-outline", True),
        Action("heat.damage", mark("Heat map of damage"), (), "heart-broken-outline", True),
        Action("heat.paths", mark("Heat map of paths"), (), "shoe-print", True),
    ),
    (
        Action("panel.palette", mark("Palette panel"), checkable=True),
        Action("panel.stamps", mark("Stamps panel"), checkable=True),
        Action("panel.inspector", mark("Inspector panel"), checkable=True),
        Action("panel.groups", mark("Groups panel"), checkable=True),
        Action("panel.tooltip", mark("In-game panel"), checkable=True),
        Action("panel.problems", mark("Problems panel"), checkable=True),
        Action("panel.difficulty", mark("Difficulty panel"), checkable=True),
        Action("panel.history", mark("History panel"), checkable=True),
    ),
    (
        Action("view.panels", mark("Hide the panels"), ("Tab",), "dock-window", True),
        Action("view.reset", mark("Reset the panels")),
    ),
    (
        Action("view.next_tab", mark("Next tab"), ("Ctrl+Tab",)),
        Action("view.previous_tab", mark("Previous tab"), ("Ctrl+Shift+Tab",)),
    ),
)
