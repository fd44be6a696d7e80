"""The languages that Roomwright speaks. Commands use this too, so it imports no Qt."""

import os
import re
import sys
from gettext import NullTranslations
from pathlib import Path

from runtime.i18n import current_catalogue, use_catalogue

LANGUAGES = {"en": "English", "fr": "Français"}
"""Each by its own name. All but English have a .po file here, and a rule in `catalogue.py`."""
LANGUAGE_VARIABLE = "ROOMWRIGHT_LANGUAGE"
SETTINGS_FILE = "settings.ini"


def install_language() -> None:
    """The environment variable chooses it, or else Settings, or else the system."""
    forced = _first_spoken([os.environ.get(LANGUAGE_VARIABLE, "")])
    language = forced or _chosen_language() or system_language()
    if language == "en":
        use_catalogue(NullTranslations())
    elif language != current_language():
        from editor.translations.catalogue import Catalogue

        text = Path(__file__).with_name(f"{language}.po").read_text(encoding="utf-8")
        use_catalogue(Catalogue(language, text))


def current_language() -> str:
    return current_catalogue().info().get("language", "en")


def system_language() -> str:
    """The first of the system's preferred languages that Roomwright speaks."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, named), "")
    if locale in ("C", "POSIX"):
        return "en"
    preferred = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return _first_spoken(preferred if any(preferred) else _desktop_languages()) or "en"


def _first_spoken(locales: list[str]) -> str | None:
    codes = (re.split(r"[-_.@]", locale.strip().lower())[0] for locale in locales)
    return next((code for code in codes if code in LANGUAGES), None)


def _chosen_language() -> str | None:
    from editor.folders import data_folder

    try:
        text = (data_folder() / SETTINGS_FILE).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return _first_spoken(re.findall(r'(?m)^language\s*=[ "]*([\w-]+)', text))


def _desktop_languages() -> list[str]:
    """Windows and macOS start applications with no locale in the environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(stored).get("AppleLanguages", []))
        except (OSError, ValueError):
            return []
    return []
