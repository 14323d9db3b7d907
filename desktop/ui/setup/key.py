"""Getting a key from Anthropic, testing it and keeping it."""

import asyncio
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from browser.agent.faults import BAD_KEY
from browser.protocol.failures import RunError
from desktop.runs.commands import CheckKey
from desktop.runs.socket_events import KeyChecked
from desktop.runs.worker_link import NOT_BEGUN, ask_once
from desktop.ui.kit import (
    STRETCH,
    Badge,
    Banner,
    Card,
    Dialog,
    Text,
    button,
    clear,
    column,
    dollars,
    explain,
    field,
    in_background,
    row,
    tr,
)
from desktop.ui.kit.layout import add
from desktop.ui.kit.outside import link_button
from desktop.ui.services import Services
from policies.budget import Tokens, price
from policies.messages import message

CONSOLE = "https://platform.claude.com"
NOT_ACCEPTED = message(
    "Anthropic did not accept that key. It may have expired, or a part of it may be missing. "
    "Copy all of it, or make a new one."
)
A_STEP = Tokens(output=250, cache_read=20_000, cache_write=2_500)
"""An estimate: one new screenshot and a short reply, on top of a cached conversation."""
USUAL_STEPS = (10, 40)


def likely_cost(model: str) -> str:
    low, high = (dollars(max(round(steps * price(model, A_STEP), 2), 0.01)) for steps in USUAL_STEPS)
    return tr("By our estimate, a usual errand costs {low} to {high}.").format(low=low, high=high)


def check_and_keep(services: Services, key: str) -> None:
    """A key that does not work never replaces one that does. The test costs money, so the keyring is tried first."""
    services.vault.check()
    checked = asyncio.run(ask_once(services.store.home, "app", CheckKey(key=key), KeyChecked))
    if checked is None or checked.problem:
        problem = checked.problem if checked else NOT_BEGUN
        raise RunError(NOT_ACCEPTED if problem == BAD_KEY else problem)
    services.vault.set_api_key(key)


class KeyDialog(Dialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, tr("Set up your key"), width=580)
        self._services = services
        self.key = field(tr("Your key"), hint="sk-ant-…", secret=True)
        cap = tr("Handrail stops an errand at {amount}, unless you change that in Settings.")
        cap = cap.format(amount=dollars(services.settings.limits.cost_usd))
        account = link_button(tr("Open Anthropic’s site"), CONSOLE)
        keys = link_button(tr("Open the page for keys"), f"{CONSOLE}/settings/keys")
        self._testing = Text(role="muted")
        self.add(
            Text(tr("A key is a long password that lets Handrail use Claude. You pay Anthropic for what you use.")),
            _step(1, tr("Make an account with Anthropic, and add a little credit under “Billing”."), account),
            _step(2, tr("Press “Create Key”, give it any name, choose one workspace for it, and copy it."), keys),
            _step(3, tr("Paste it here. It is kept in this computer’s own password store."), self.key),
            Card(Text(f"{likely_cost(services.settings.model)} {cap}"), tone="muted", margin=12),
            self._testing,
        )
        self._testing.hide()
        self._save = self.offer(tr("Test and save"), self._test)
        self.key.setFocus()

    def _test(self) -> None:
        key = self.key.text().strip().strip("\"'")
        if not key or not all("!" <= letter <= "~" for letter in key):
            self.problem.say(tr("Paste your key first. It is one long word that begins with sk-ant-."))
            self.key.setFocus()
            return
        self._busy(True)
        # The window must learn of the key even if this dialog is closed meanwhile.
        in_background(self._services, partial(check_and_keep, self._services, key), self._kept, self._failed)

    def _kept(self, _: None) -> None:
        self._services.key_changed(True)
        if not isValid(self):
            return
        clear(self.body)
        clear(self.buttons)
        works = Banner("", "good")
        self.add(works, Text(likely_cost(self._services.settings.model)), STRETCH)
        works.say(tr("Your key works, and it is saved."))
        add(self.buttons, STRETCH, onward := button(tr("Continue"), self.accept, "primary"))
        onward.setFocus()
        QTimer.singleShot(0, self, self.adjustSize)

    def _failed(self, error: Exception) -> None:
        if not isValid(self):
            return
        self._busy(False)
        self.problem.say(explain(error))
        self.key.selectAll()
        self.key.setFocus()

    def _busy(self, busy: bool) -> None:
        self.problem.say("")
        self._testing.say(tr("Testing your key…") if busy else "")
        self._save.setEnabled(not busy)
        self.key.setReadOnly(busy)


def _step(number: int, words: str, control: QWidget) -> QLayout:
    beside = column(Text(words), row(control, STRETCH) if control.inherits("QPushButton") else control, gap=4)
    return row(column(Badge(str(number), "accent"), STRETCH), beside, gap=12, grow=beside)
