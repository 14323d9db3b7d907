"""Notices the passwords and card numbers that the person types while they are in control."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from playwright.async_api import Error
from pydantic import SecretStr

from browser.driver.frames import Frame, Script
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from browser.protocol.vault import Login
from policies.fence import host_of, site_of
from policies.secret_fields import is_protected
from policies.secrets import is_card_number

TYPED = Script(__file__, "typed_by_hand.js")
USERNAME = re.compile(
    r"user|login|e-?mail|account|identifier|usu[aá]rio|cpf|benutzer|gebruiker|utente|identifiant", re.I
)
NO_PASSWORD = re.compile(r"\bcc-|one-time-code|cv[cv]|csc|\bt?otp|card", re.I)
SHORT_CODE = re.compile(r"one-time-code|cv[cv]|csc|\bt?otp|\bpin\b|security.?code|c[oó]digo de segur", re.I)
SECONDS_BETWEEN_LOOKS = 0.2


class TypedSecrets:
    """Watches from when it is made until `stop`. What it sees stays in memory."""

    def __init__(self, tabs: Tabs) -> None:
        self.logins: dict[str, Login] = {}
        """The last one typed on each site."""
        self._usernames: dict[str, str] = {}
        self._secrets: dict[int, str] = {}
        self._watchers: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._task = asyncio.create_task(self._watch(tabs))

    @property
    def secrets(self) -> list[str]:
        """Each secret field's last value."""
        return list(self._secrets.values())

    async def stop(self) -> None:
        tasks = [self._task, *self._watchers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _watch(self, tabs: Tabs) -> None:
        while True:
            self._watchers = {key: task for key, task in self._watchers.items() if not task.done()}
            for tab in list(tabs.all):
                with suppress(Error, ActionError):
                    for frame in await tab.frames():
                        if (key := (frame.id, frame.loader)) not in self._watchers:
                            self._watchers[key] = asyncio.create_task(self._follow(frame))
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def _follow(self, frame: Frame) -> None:
        # The last keystroke may fall between two answers, and by the next the page is gone. So a second listener
        # waits through the typing for its end.
        await asyncio.gather(self._listen(frame, ["input"]), self._listen(frame, ["change", "beforeunload"]))

    async def _listen(self, frame: Frame, events: list[str]) -> None:
        with suppress(Error, ActionError):
            while True:
                if typed := await frame.run(TYPED, events):
                    self._note(typed["origin"], typed["fields"])

    def _note(self, origin: str, fields: list[dict[str, Any]]) -> None:
        for field in fields:
            code = field["value"].isdigit() and SHORT_CODE.search(field["hint"])
            if code or field["type"] == "password" or is_card_number(re.sub(r"[ -]", "", field["value"])):
                self._secrets[field["node"]] = field["value"]
        site, host = site_of(origin), host_of(origin).removeprefix("www.")
        passwords = [f for f in fields if f["type"] == "password" and not NO_PASSWORD.search(f["hint"])]
        before = fields[: fields.index(passwords[0])] if passwords else fields
        plain = [field for field in before if field["node"] not in self._secrets]
        # The username may be asked on a page of its own, before the password.
        named = [field for field in plain if field["type"] == "email" or USERNAME.search(field["hint"])]
        if candidates := named or (plain if passwords else []):
            self._usernames[site] = candidates[-1]["value"].strip()
        if passwords and is_protected(origin):
            # A form that changes a password has the new one last.
            password, username = SecretStr(passwords[-1]["value"]), self._usernames.get(site, "")
            self.logins[site] = Login(
                site=site, host="" if host == site else host, username=username, password=password
            )
