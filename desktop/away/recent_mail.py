"""Finds, for a run, the mail that its site has just sent."""

import asyncio
import threading
import time
from collections.abc import Collection
from datetime import datetime
from functools import partial

from browser.protocol.failures import ActionError
from browser.protocol.vault import VaultError
from desktop.away.failures import AwayError
from desktop.away.imap import Imap
from desktop.away.mailboxes import opened
from desktop.vault.connections import Mailbox
from desktop.vault.system import in_background
from desktop.vault.vault import KeyringVault
from policies.fence import site_of
from policies.mail.letters import LARGEST_MAIL, Letter

PAUSE, LATEST = 2, 30
ASK = "Wait again, or ask the person."


class RecentMail:
    def __init__(self, vault: KeyringVault) -> None:
        self._vault = vault

    async def wait(self, site: str, since: datetime, read: Collection[str], seconds: float) -> Letter:
        """Each mailbox has a thread, so that one which is down delays no other."""
        search = _Search(self._vault, site, since, read, time.monotonic() + seconds)
        looking = [in_background(partial(search.through, each)) for each in self._vault.mailboxes.all()]
        try:
            for found in asyncio.as_completed(map(asyncio.wrap_future, looking)):
                if letter := await found:
                    return letter
        finally:
            search.over.set()
        raise ActionError(" ".join([f"No new mail from {site} was found.", *sorted(search.remarks), ASK]))


class _Search:
    def __init__(self, vault: KeyringVault, site: str, since: datetime, read: Collection[str], deadline: float) -> None:
        self._vault, self._site, self._since, self._read, self._deadline = vault, site, since, read, deadline
        self.over, self.remarks = threading.Event(), set[str]()

    def through(self, mailbox: Mailbox) -> Letter | None:
        pause = PAUSE
        while True:
            try:
                with opened(self._vault, mailbox) as imap:
                    folders = ["INBOX", *filter(None, [imap.client.find_special_folder(rb"\Junk")])]
                    while not (letter := self._newest(imap, folders)) and self._rested(PAUSE):
                        pass
                    return letter
            except (AwayError, VaultError) as error:
                if getattr(error, "lasting", True) or not self._rested(pause := pause * 2):
                    self.remarks.add(str(error))
                    return None

    def _rested(self, seconds: float) -> bool:
        left = self._deadline - time.monotonic()
        return left > 0 and not self.over.wait(min(seconds, left))

    def _newest(self, imap: Imap, folders: list[str]) -> Letter | None:
        """One that is older than a mail that has been read holds a code that is out of date."""
        for folder in folders:
            imap.open(folder)
            for each in reversed([*imap.listed(imap.arrived_around(self._since, "FROM", self._site)[-LATEST:])]):
                if each.arrived < self._since or site_of(each.letter.domain) != self._site or each.size > LARGEST_MAIL:
                    continue
                if each.letter.key in self._read:
                    break
                if each.letter.vouched:
                    return imap.whole(each.number)
                self.remarks.add("One claims to be from there, but the person's provider does not vouch for it.")
        return None
