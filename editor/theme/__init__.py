"""The dark and the light theme: named colours, icons and the style sheet."""

from functools import cache
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

THEMES = {
    "dark": {
        "window": "#12141a",
        "panel": "#1a1d25",
        "surface": "#252934",
        "hover": "#2f3442",
        "border": "#313646",
        "text": "#e6e9f0",
        "muted": "#9aa3b6",
        "disabled": "#646c7e",
        "accent": "#4d7cfe",
        "accent_hover": "#668fff",
        "accent_text": "#8fadff",
        "on_accent": "#ffffff",
        "selection": "#283a68",
        "error": "#ff6b72",
        "warning": "#f5b544",
        "success": "#4cd08a",
    },
    "light": {
        "window": "#e9ecf2",
        "panel": "#f7f8fb",
        "surface": "#ffffff",
        "hover": "#dde2ed",
        "border": "#c5ccda",
        "text": "#1b2030",
        "muted": "#59637a",
        "disabled": "#8a93a6",
        "accent": "#3563e9",
        "accent_hover": "#2a54d0",
        "accent_text": "#2a54d0",
        "on_accent": "#ffffff",
        "selection": "#cddafc",
        "error": "#bd2230",
        "warning": "#8a5700",
        "success": "#146c3d",
    },
}

_FOLDER = Path(__file__).parent
_FAMILIES = ["Inter", "Segoe UI", ".AppleSystemUIFont", "Noto Sans", "Cantarell", "DejaVu Sans"]
_PALETTE_ROLES = {
    QPalette.ColorRole.Window: "panel",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "surface",
    QPalette.ColorRole.AlternateBase: "panel",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "disabled",
    QPalette.ColorRole.Button: "surface",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.ToolTipBase: "surface",
    QPalette.ColorRole.ToolTipText: "text",
    QPalette.ColorRole.Link: "accent_text",
    QPalette.ColorRole.Mid: "border",
}

# A change of theme repaints these very objects, so every icon that holds one follows it.
_colours = {role: QColor(value) for role, value in THEMES["dark"].items()}


def colour(role: str) -> QColor:
    """A colour of the current theme. Ask when painting, since the theme may change."""
    return QColor(_colours[role])


@cache
def icon(name: str, role: str = "text") -> QIcon:
    """A Material Design icon by its name, such as `brush`, in one of the theme's colours."""
    import qtawesome

    qtawesome.reset_cache()
    glyph: QIcon = qtawesome.icon(
        f"mdi6.{name}", color=_colours[role], color_disabled=_colours["disabled"]
    )
    return glyph


def apply_theme(app: QApplication, name: str) -> None:
    values = THEMES.get(name, THEMES["dark"])
    for role, value in values.items():
        _colours[role].setRgba(QColor(value).rgba())
    palette = QPalette(colour("surface"), colour("panel"))
    for palette_role, role in _PALETTE_ROLES.items():
        palette.setColor(palette_role, colour(role))
        if role == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, palette_role, colour("disabled"))
    if not app.styleSheet():
        app.setStyle("Fusion")
        font = app.font()
        font.setFamilies(_FAMILIES)
        font.setPixelSize(13)
        app.setFont(font)
    app.setPalette(palette)
    sheet = Template((_FOLDER / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(sheet.substitute(values, folder=_FOLDER.as_posix()))
