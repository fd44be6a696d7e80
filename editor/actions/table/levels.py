"""A menu for each kind of level."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

_TEST = Action("room.test", mark("Test"), ("F5",), "play")
_WATCH = Action("room.watch", mark("Watch the proof"), ("F6",), "movie-open-outline")
_SUBMIT = Action("room.submit", mark("Submit…"), ("Ctrl+Return",), "send")
_RESIZE = Action("room.resize", mark("Resize…"), ("Ctrl+R",), "resize")
_TRY = Action("room.survivors", mark("Try in Survivors"), ("F9",), "ghost-outline")

ROOM = menu(
    mark("Room"),
    "create",
    (
        _TEST,
        Action("room.practice", mark("Practice…"), ("Shift+F5",), "school-outline"),
        _WATCH,
        Action("room.rate", mark("Rate the difficulty"), ("F7",), "speedometer"),
        _SUBMIT,
    ),
    (
        Action("room.monsters", mark("Monster designer…"), ("Ctrl+B",), "alien-outline"),
        Action("room.place_boss", mark("Place a boss…"), ("Ctrl+Shift+B",), "crown-outline"),
        _RESIZE,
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
    kind="room",
)

BOSS = menu(
    mark("Boss"),
    "create",
    (_TEST, _WATCH, _SUBMIT),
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
    (Action("boss.summon", mark("Summon it with allies…"), ("F8",), "account-group-outline"), _TRY),
    kind="boss",
)

SCHEMATIC = menu(
    mark("Schematic"),
    "create",
    (_TRY, _SUBMIT),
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
        _RESIZE,
        Action("schematic.crop", mark("Crop to the selection"), (), "crop"),
        Action("schematic.trim", mark("Trim the empty sides")),
        Action("schematic.flatten", mark("Flatten this layer into a room"), (), "map-outline"),
    ),
    (
        Action("schematic.left", mark("Turn the view left"), ("Shift+Q",), "restore"),
        Action("schematic.right", mark("Turn the view right"), ("Q",), "reload"),
        Action(
            "schematic.cut_away",
            mark("Cut away up to the layer"),
            ("K",),
            "layers-remove",
            True,
        ),
        Action("panel.materials", mark("Materials panel"), checkable=True),
        Action("panel.loot", mark("Loot panel"), checkable=True),
    ),
    kind="schematic",
)
