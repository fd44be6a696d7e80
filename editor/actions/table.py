"""Every action, as data. A workspace gives one its meaning with `Actions.bind`."""

from dataclasses import dataclass

from runtime.i18n import mark

_KINDS = {"group": "room", "ink": "room", "boss": "boss", "schematic": "schematic"}


@dataclass(frozen=True)
class Action:
    id: str
    """Stored in users' settings with their own shortcuts, so it never changes."""
    title: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    checkable: bool = False

    @property
    def kind(self) -> str | None:
        """The only kind of level that it serves. Two kinds may use the same key."""
        return _KINDS.get(self.id.partition(".")[0])


@dataclass(frozen=True)
class Menu:
    title: str
    workspace: str | None
    """The workspace that it belongs to, if only one. Two workspaces may use the same key."""
    sections: tuple[tuple[Action, ...], ...]


def _menu(title: str, workspace: str | None, *sections: tuple[Action, ...]) -> Menu:
    return Menu(title, workspace, sections)


MENUS = (
    _menu(
        mark("File"),
        None,
        (
            Action("file.new", mark("New room…"), ("Ctrl+N",), "plus"),
            Action("file.new_boss", mark("New boss"), ("Ctrl+Alt+N",), "crown-outline"),
            Action("file.new_schematic", mark("New schematic…"), ("Ctrl+Alt+S",), "cube-outline"),
            Action("file.new_arena", mark("New arena…"), (), "stadium-outline"),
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
    ),
    _menu(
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
            Action(
                "schematic.reach", mark("Stretch the selection to the next layer"), ("Shift+PgUp",)
            ),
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
    ),
    _menu(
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
    ),
    _menu(
        mark("Room"),
        "create",
        (
            Action("room.test", mark("Test"), ("F5",), "play"),
            Action("room.practice", mark("Practice…"), ("Shift+F5",), "school-outline"),
            Action("room.watch", mark("Watch the proof"), ("F6",), "movie-open-outline"),
            Action("room.rate", mark("Rate the difficulty"), ("F7",), "speedometer"),
            Action("room.submit", mark("Submit…"), ("Ctrl+Return",), "send"),
        ),
        (
            Action("room.monsters", mark("Monster designer…"), ("Ctrl+B",), "alien-outline"),
            Action("room.place_boss", mark("Place a boss…"), ("Ctrl+Shift+B",), "crown-outline"),
            Action("room.resize", mark("Resize…"), ("Ctrl+R",), "resize"),
            Action("room.generate", mark("Generate walls…"), ("Ctrl+Shift+G",), "dice-5-outline"),
            Action("room.raise", mark("Raise into a schematic…"), (), "cube-outline"),
        ),
        (
            Action("group.add", mark("Add a group"), ("G",), "plus"),
            Action("group.rename", mark("Rename the group"), ("F2",), "pencil-outline"),
            Action("group.remove", mark("Remove the group"), (), "delete-outline"),
            Action("group.previous", mark("Previous group"), ("PgUp",)),
            Action("group.next", mark("Next group"), ("PgDown",)),
            Action("group.earlier", mark("Move the group earlier"), ("Alt+PgUp",), "arrow-up"),
            Action("group.later", mark("Move the group later"), ("Alt+PgDown",), "arrow-down"),
        ),
    ),
    _menu(
        mark("Boss"),
        "create",
        (
            Action("boss.add_attack", mark("Add an attack"), ("A",), "target"),
            Action("boss.add_phase", mark("Add a phase"), ("Shift+A",), "flag-plus-outline"),
            Action("boss.add_minion", mark("Add a minion type"), ("N",), "alien-outline"),
            Action("boss.rename", mark("Rename"), (), "pencil-outline"),
            Action("boss.earlier", mark("Move earlier"), ("Alt+Up",), "arrow-up"),
            Action("boss.later", mark("Move later"), ("Alt+Down",), "arrow-down"),
        ),
        (
            Action("boss.dummy", mark("Move the dummy"), ("D",), "account-arrow-right", True),
            Action("boss.path", mark("Draw the dummy's path"), ("T",), "map-marker-path", True),
            Action("boss.drawn", mark("Draw the arena by hand"), (), "map-outline", True),
        ),
        (
            Action("boss.play", mark("Play or pause the preview"), ("K",), "play-pause"),
            Action("boss.step_back", mark("One tick back"), (",",), "step-backward"),
            Action("boss.step", mark("One tick forward"), (".",), "step-forward"),
            Action("boss.skip_back", mark("One second back"), ("J",), "rewind"),
            Action("boss.skip", mark("One second forward"), ("L",), "fast-forward"),
        ),
        (
            Action("panel.outline", mark("Outline panel"), checkable=True),
            Action("panel.timeline", mark("Timeline panel"), checkable=True),
            Action("panel.dodge", mark("Dodging panel"), checkable=True),
            Action("panel.essences", mark("Essences panel"), checkable=True),
        ),
        (Action("boss.summon", mark("Summon it with allies…"), ("F8",), "account-group-outline"),),
    ),
    _menu(
        mark("Schematic"),
        "create",
        (
            Action("schematic.next", mark("Next layer"), ("PgUp",), "chevron-up"),
            Action("schematic.previous", mark("Previous layer"), ("PgDown",), "chevron-down"),
            Action("schematic.top", mark("Top cut"), ("1",), checkable=True),
            Action("schematic.front", mark("Front cut"), ("2",), checkable=True),
            Action("schematic.side", mark("Side cut"), ("3",), checkable=True),
        ),
        (
            Action("schematic.fill", mark("Fill the selection"), ("Shift+F",)),
            Action("schematic.replace", mark("Replace blocks…"), ("Ctrl+H",), "find-replace"),
            Action("schematic.hollow", mark("Hollow out"), ("Shift+H",)),
            Action("schematic.cylinder", mark("Cylinder"), ("C",)),
            Action("schematic.sphere", mark("Sphere"), ("O",)),
        ),
        (
            Action("schematic.crop", mark("Crop to the selection"), (), "crop"),
            Action("schematic.trim", mark("Trim the empty sides")),
            Action("schematic.flatten", mark("Flatten this layer into a room"), (), "map-outline"),
        ),
        (
            Action(
                "schematic.left",
                mark("Turn the view left"),
                ("Shift+Q",),
                "restore",
            ),
            Action("schematic.right", mark("Turn the view right"), ("Q",), "reload"),
            Action(
                "schematic.cut_away",
                mark("Cut away above the layer"),
                ("K",),
                "layers-remove",
                True,
            ),
            Action("panel.materials", mark("Materials panel"), checkable=True),
            Action("panel.loot", mark("Loot panel"), checkable=True),
        ),
    ),
    _menu(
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
    ),
    _menu(
        mark("Review"),
        "review",
        # No bare letters: here, typing is the start of a comment.
        (
            Action("review.approve", mark("Approve"), ("Ctrl+Shift+Y",), "check"),
            Action(
                "review.request_changes",
                mark("Request changes"),
                ("Ctrl+Enter", "Ctrl+Return"),
                "comment-edit-outline",
            ),
            Action("review.reject", mark("Reject…"), ("Ctrl+Shift+N",), "close-circle-outline"),
            Action(
                "review.replies", mark("Saved replies"), ("Ctrl+I",), "message-bookmark-outline"
            ),
        ),
        (
            Action("review.claim", mark("Claim"), ("Ctrl+K",), "account-lock-outline"),
            Action(
                "review.release",
                mark("Release the claim"),
                ("Ctrl+Shift+K",),
                "account-lock-open-outline",
            ),
            Action("review.flag", mark("Flag…"), ("Ctrl+Shift+F",), "flag-outline"),
            Action("review.note", mark("Add a note…"), ("Ctrl+Shift+M",), "note-plus-outline"),
        ),
        (
            Action(
                "review.thread", mark("New thread"), ("Ctrl+Shift+T",), "map-marker-plus-outline"
            ),
            Action(
                "review.resolve",
                mark("Resolve the thread"),
                ("Ctrl+Shift+R",),
                "map-marker-check-outline",
            ),
        ),
        (
            Action("review.uphold", mark("Uphold the chosen reports"), ("Ctrl+Shift+H",)),
            Action("review.dismiss", mark("Dismiss the chosen reports"), ("Ctrl+Shift+D",)),
        ),
        (
            Action("review.suspend", mark("Suspend…"), (), "pause-octagon-outline"),
            Action("review.restore", mark("Restore…"), (), "restore"),
            Action("review.mute", mark("Mute the author…"), (), "volume-off"),
            Action("review.unmute", mark("Unmute the author…"), (), "volume-high"),
            Action("review.remove", mark("Remove a text or an image…"), (), "eraser"),
        ),
        (
            Action("review.revise", mark("Edit and send a new revision"), (), "pencil"),
            Action("review.withdraw", mark("Withdraw…"), (), "undo-variant"),
        ),
    ),
    _menu(
        mark("Queue"),
        "review",
        (
            Action("review.next", mark("Next room"), ("Alt+Down",), "arrow-down"),
            Action("review.previous", mark("Previous room"), ("Alt+Up",), "arrow-up"),
            Action(
                "review.back", mark("Back to the last decision"), ("Alt+Left",), "arrow-u-left-top"
            ),
            Action("review.search", mark("Search"), ("Ctrl+F",), "magnify"),
            Action("review.filter", mark("Choose a filter"), ("Ctrl+L",), "filter-outline"),
            Action("review.refresh", mark("Refresh"), ("Ctrl+R",), "refresh"),
        ),
        (
            Action("review.play", mark("Play it myself"), ("F5",), "gamepad-variant-outline"),
            Action("review.proof", mark("Watch the proof"), ("F6",), "movie-open-outline"),
            Action("review.room", mark("Show the room"), ("F7",), "map-outline"),
            Action("review.changes", mark("Show the changes"), ("F8",), "compare"),
        ),
        (
            Action("review.next_thread", mark("Next thread"), ("F3",)),
            Action("review.previous_thread", mark("Previous thread"), ("Shift+F3",)),
            Action("review.next_revision", mark("Next revision"), ("Alt+PgDown",)),
            Action("review.previous_revision", mark("Previous revision"), ("Alt+PgUp",)),
        ),
        (
            Action("review.next_panel", mark("Next panel"), ("Ctrl+Tab",)),
            Action("review.previous_panel", mark("Previous panel"), ("Ctrl+Shift+Tab",)),
            Action("review.next_page", mark("Next page"), ("Ctrl+PgDown",)),
            Action("review.previous_page", mark("Previous page"), ("Ctrl+PgUp",)),
        ),
    ),
    _menu(
        mark("Go"),
        None,
        (Action("app.palette", mark("Command palette…"), ("Ctrl+Shift+P",), "magnify"),),
        (
            Action("go.create", mark("Create"), ("Ctrl+1",), "pencil-ruler", True),
            Action("go.review", mark("Review"), ("Ctrl+2",), "gavel", True),
        ),
        (Action("app.about", mark("About Roomwright"), (), "information-outline"),),
    ),
)
