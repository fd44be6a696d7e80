"""The libraries that Qt needs from Linux itself, and a font. Other systems have them all."""

import os
import sys
from pathlib import Path

from environment import tell

_INSTALLERS = {
    "apt-get": ("apt-get update", "apt-get install -y --no-install-recommends"),
    "dnf": ("dnf install -y",),
    "pacman": ("pacman -S --needed --noconfirm",),
    "zypper": ("zypper --non-interactive install",),
}

_FONT = "a font"

# What Qt loads, then the package that holds it for each installer, in the order above.
_PACKAGES = {
    "libEGL.so.1": "libegl1 libglvnd-egl libglvnd libglvnd",
    "libGL.so.1": "libgl1 libglvnd-glx libglvnd libglvnd",
    "libX11.so.6": "libx11-6 libX11 libx11 libX11-6",
    "libX11-xcb.so.1": "libx11-xcb1 libX11-xcb libx11 libX11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3 dbus-libs dbus libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1 fontconfig fontconfig fontconfig",
    "libfreetype.so.6": "libfreetype6 freetype freetype2 libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0 glib2 glib2 libglib-2_0-0",
    "libgthread-2.0.so.0": "libglib2.0-0 glib2 glib2 libgthread-2_0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0 xcb-util-cursor xcb-util-cursor libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4 xcb-util-wm xcb-util-wm libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0 xcb-util-image xcb-util-image libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1 xcb-util-keysyms xcb-util-keysyms libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0 libxcb libxcb libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0 libxcb libxcb libxcb-render0",
    "libxcb-render-util.so.0": (
        "libxcb-render-util0 xcb-util-renderutil xcb-util-renderutil libxcb-render-util0"
    ),
    "libxcb-shape.so.0": "libxcb-shape0 libxcb libxcb libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0 libxcb libxcb libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1 libxcb libxcb libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1 xcb-util xcb-util libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0 libxcb libxcb libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1 libxcb libxcb libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0 libxkbcommon libxkbcommon libxkbcommon0",
    "libxkbcommon-x11.so.0": (
        "libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11 libxkbcommon-x11-0"
    ),
    _FONT: "fonts-dejavu-core dejavu-sans-fonts ttf-dejavu dejavu-fonts",
}

_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def ensure() -> None:
    """Installs what is missing, or says how to. It never stops the command that follows."""
    if sys.platform != "linux" or not (missing := find_missing()):
        return
    import shutil

    installer = next(filter(shutil.which, _INSTALLERS), None)
    if installer is None:
        tell(f"Qt needs these from your system's packages: {', '.join(missing)}")
        return
    commands = install_commands(installer, missing)
    if os.geteuid() == 0 and _install(commands):
        return
    prefix = "" if os.geteuid() == 0 else "sudo "
    tell("Qt needs some system packages. Install them with:")
    tell("  " + " && ".join(prefix + command for command in commands))


def find_missing() -> list[str]:
    return [need for need in _PACKAGES if not (_has_font() if need == _FONT else _loads(need))]


def install_commands(installer: str, missing: list[str]) -> list[str]:
    column = list(_INSTALLERS).index(installer)
    packages = sorted({_PACKAGES[need].split()[column] for need in missing})
    *preparation, install = _INSTALLERS[installer]
    return [*preparation, " ".join([install, *packages])]


def _install(commands: list[str]) -> bool:
    import subprocess

    tell("Installing the system packages that Qt needs...")
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One broken source fails an update, yet the install may work: only its status counts.
    statuses = [
        subprocess.call(command.split(), stdin=subprocess.DEVNULL, stdout=2, env=quiet)
        for command in commands
    ]
    return statuses[-1] == 0


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    return any(
        next(Path(folder).expanduser().rglob("*.[ot]t[fc]"), None) for folder in _FONT_FOLDERS
    )
