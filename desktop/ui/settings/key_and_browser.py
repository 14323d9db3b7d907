"""What a real errand needs: a key and a browser."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar

from browser.driver.installed import fetch_browser, find_browser
from desktop.language.formats import translated
from desktop.ui.kit import STRETCH, Section, Text, button, confirm, explain, in_background, row, tr
from desktop.ui.kit.layout import add
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog

if TYPE_CHECKING:
    from browser.driver.trial import Trial


class KeySection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(tr("Your Anthropic key"))
        self._services = services
        self._state = Text(role="muted")
        self._set = button("", lambda: KeyDialog(self, services).open())
        self._remove = button(tr("Remove"), self._ask_to_remove, "danger")
        add(self.body, self._state, row(self._set, self._remove, STRETCH))
        services.settings_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        given, saved = bool(os.environ.get("HANDRAIL_API_KEY", "").strip()), self._services.has_key
        if given:
            words = tr("Handrail was started with a key, which it uses and does not save.")
        elif saved:
            words = tr("Your key is saved in this computer’s password store.")
        else:
            words = tr("For real errands, Handrail needs a key from Anthropic, the maker of Claude.")
        self._state.say(words, "muted")
        self._set.change(tr("Use another key") if saved else tr("Set up your key"), "key")
        self._set.setVisible(not given)
        self._remove.setVisible(saved and not given)

    def _ask_to_remove(self) -> None:
        words = tr("Handrail cannot start real errands until you paste a key again.")
        confirm(self, tr("Remove your key?"), words, tr("Remove"), self._remove_key)

    def _remove_key(self) -> None:
        in_background(
            self,
            self._services.vault.remove_api_key,
            lambda _: self._services.key_changed(False),
            lambda error: self._state.say(explain(error), "error"),
        )


class BrowserSection(Section):
    def __init__(self) -> None:
        super().__init__(tr("Browser"))
        self._state, self._busy = Text(role="muted"), QProgressBar(minimum=0, maximum=0)
        self._busy.setAccessibleName(tr("Progress"))
        self._fetch = button(tr("Download a browser"), self._download, "primary", "download")
        self._check = button(tr("Check the browser"), self._try)
        add(self.body, self._state, self._busy, row(self._fetch, self._check, STRETCH))
        self._busy.hide()
        self._fetch.hide()
        in_background(self, find_browser, self._found)

    def _found(self, browser: Path | None) -> None:
        self._busy.hide()
        self._fetch.setVisible(browser is None)
        self._check.setVisible(browser is not None)
        if browser:
            words = tr("Handrail uses {name} in a window of its own. It never sees your own tabs or history.")
            self._state.say(words.format(name=_name(browser)), "muted")
        else:
            self._state.say(tr("No Chrome, Edge or Chromium was found. Handrail can download one for itself."), "error")

    def _download(self) -> None:
        self._wait(tr("Downloading. This can take a few minutes."))
        in_background(self, fetch_browser, lambda _: self._try(), self._failed)

    def _try(self) -> None:
        self._wait(tr("Trying the browser…"))
        in_background(self, _trial, self._works, self._failed)

    def _wait(self, words: str) -> None:
        self._fetch.hide()
        self._check.hide()
        self._busy.show()
        self._state.say(words, "muted")

    def _works(self, trial: "Trial") -> None:
        self._found(trial.browser)
        works = tr("{name} works, and errands will use it.").format(name=_name(trial.browser))
        self._state.say(f"{works} {translated(trial.remarks)}".strip(), "muted")

    def _failed(self, error: Exception) -> None:
        self._found(None)
        self._check.show()
        self._state.say(explain(error), "error")


def _trial() -> "Trial":
    """Playwright is slow to import, and the window has no other use for it."""
    import asyncio

    from browser.driver.trial import try_browser

    return asyncio.run(try_browser())


def _name(browser: Path) -> str:
    names = {"edge": "Microsoft Edge", "google": "Google Chrome"}
    return next((name for word, name in names.items() if word in str(browser).lower()), "Chromium")
