import ctypes
import sys
from types import SimpleNamespace

import pytest

from rokoko.words import locale_language


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
        ({"LANG": "et_EE.UTF-8"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": "C"}, "en"),
        ({"LANG": "es_ES", "LC_ALL": ""}, "es"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES"}, "es"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, lang):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert locale_language() == lang


@pytest.mark.parametrize(("identifier", "lang"), [(0x0C0A, "es"), (0x080A, "es"), (0x0409, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, identifier, lang):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
        found = locale_language()
    assert found == lang
