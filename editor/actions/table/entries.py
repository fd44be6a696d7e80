"""What the table is made of."""

from dataclasses import dataclass

_ROOMS_ONLY = (
    *("group", "ink", "overlay", "heat", "file.export_proof", "edit.save_stamp", "view.solo"),
    *("panel.stamps", "panel.groups", "panel.difficulty"),
)
_KINDS = {
    **dict.fromkeys(_ROOMS_ONLY, "room"),
    "boss": "boss",
    "schematic": "schematic",
    "panel.tooltip": "item",
}
"""By an action's id, or by its first word."""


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
        return _KINDS.get(self.id) or _KINDS.get(self.id.partition(".")[0])


@dataclass(frozen=True)
class Menu:
    title: str
    workspace: str | None
    """The workspace that it belongs to, if only one. Two workspaces may use the same key."""
    sections: tuple[tuple[Action, ...], ...]
    kind: str | None = None
    """The kind of level that must be in front for it to show."""


def menu(
    title: str, workspace: str | None, *sections: tuple[Action, ...], kind: str | None = None
) -> Menu:
    return Menu(title, workspace, sections, kind)
