"""The languages that Handrail has, and which of them the person reads."""

import os
import sys
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations

from assets import ASSETS

FOLDER = ASSETS / "translations"
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)"}


def catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def spoken(choice: str, system_languages: Iterable[str]) -> str:
    """The first of the system's languages that Handrail has, unless the person chose one."""
    if choice in LANGUAGES:
        return choice
    offered = {name[:2]: name for name in LANGUAGES}
    return next((offered[tag[:2]] for tag in system_languages if tag[:2] in offered), "en")


def terminal_languages() -> list[str]:
    """In order of preference, by gettext's variables. Windows sets none of them."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tags := os.environ.get(name):
            return tags.split(":")
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "en")]
    return []
