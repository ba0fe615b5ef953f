"""Which of our languages this computer's user speaks."""

import locale
import os
import re
import sys

from rokoko.messages import LANGUAGES

_WINDOWS_SPANISH = 0x0A


def locale_language() -> str:
    """Spanish where the locale prefers it, and otherwise English."""
    for name in _preferred_locales():
        code = re.split(r"[^a-z]", name.lower(), maxsplit=1)[0]
        if code in LANGUAGES:
            return code
        if code == "spanish":
            return "es"
    return "en"


def _preferred_locales() -> list[str]:
    # As in gettext, the first variable that is set decides, and LANGUAGE may hold a list.
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        primary_language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return ["es" if primary_language == _WINDOWS_SPANISH else "en"]
    try:
        return [locale.getlocale()[0] or ""]
    except ValueError:
        return []
