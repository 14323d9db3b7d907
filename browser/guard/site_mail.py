"""The mail that a run's own site has just sent. Its code and its links' addresses stay here, away from the model."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from browser.driver.tabs import Tabs
from browser.guard.run_fence import RunFence
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.sight.painted_mail import Link, paint
from browser.sight.reading import Text
from policies.fence import site_of, web_address
from policies.invisible import painted
from policies.mail.codes import the_code, without_codes
from policies.secrets import Secrets

if TYPE_CHECKING:
    from policies.mail.letters import Letter

PATIENCE, FOR_A_NEWER_ONE, MOST_LETTERS, MOST_LINKS = 120, 30, 12_000, 60
JUST, CLOCKS_DIFFER = timedelta(minutes=15), timedelta(seconds=5)
ADDRESS = re.compile(
    r"""(?:https?://|(?<![\w@.-])(?:[\w-]+\.)+[a-z]{2,}/)[^\s<>"\]]*[^\s<>"\].,;:!?)']""", re.IGNORECASE
)
TOKEN = re.compile(r"(?=[\w.~%-]*\d)[\w.~%-]{6,}|[\w.~%-]{16,}")
FACT = re.compile(r"\d+\.\d\d|\d{4}-\d\d-\d\d")
NO_MAIL = "No mailbox is connected to Handrail. Ask the person for what the mail says."


class SiteMail:
    def __init__(
        self, tabs: Tabs, needs: Needs, fence: RunFence, secrets: Secrets, alarm: Callable[[list[Text], bytes], None]
    ) -> None:
        self._tabs, self._needs, self._fence, self._secrets, self._alarm = tabs, needs, fence, secrets, alarm
        self._begun = datetime.now(UTC)
        self._read: set[str] = set()
        self._typed: set[str] = set()
        self._codes: dict[str, str | None] = {}
        """That of each site's latest mail."""
        self._links: list[Link] = []
        self._shown = ""
        """What the model was told of the last mail."""

    async def wait(self, seconds: float = PATIENCE) -> str:
        """The words of the open site's newest mail that has not been read yet."""
        if self._needs.mail is None:
            raise ActionError(NO_MAIL)
        if (site := site_of(self._tabs.active.url)) not in self._fence.fence.sites:
            raise ActionError("Mail is read only for the errand's own site, while a page of it is open.")
        since = max(self._begun, datetime.now(UTC) - JUST) - CLOCKS_DIFFER
        letter = await self._needs.mail.wait(site, since, frozenset(self._read), seconds)
        self._read.add(letter.key)
        words, self._links = await self._words(letter)
        self._codes[site] = code = the_code(words)
        if code:
            self._secrets.add(code)
        self._shown = self._secrets.blank(without_codes(words, even_unlikely=True))[:MOST_LETTERS]
        return self._shown

    async def read(self, letter: "Letter", vouched: bool) -> str:
        """A mail that came with the errand. Its links open only if it is `vouched` for."""
        words, links = await self._words(letter)
        self._links = links if vouched else []
        self._shown = self._secrets.blank(without_codes(words, even_unlikely=False))[:MOST_LETTERS]
        return self._shown

    async def code_for(self, site: str) -> str:
        """A code that has been typed gives way to a newer one, if that comes soon."""
        if site == site_of(self._tabs.active.url):
            if not (code := self._codes.get(site)):
                await self.wait()
            elif code in self._typed:
                with suppress(ActionError):
                    await self.wait(FOR_A_NEWER_ONE)
        if not (code := self._codes.get(site)):
            raise ActionError("No mail from this field's site holds one clear code. Ask the person for it.")
        self._typed.add(code)
        return code

    def link(self, number: int) -> str:
        if not 1 <= number <= len(self._links):
            raise ActionError("The last mail has no such link, or the person's provider does not vouch for its sender.")
        return self._guarded(self._links[number - 1].address)

    async def link_called(self, words: str) -> str:
        """For a routine. It waits for a mail, unless the last one had that link."""
        if words not in (link.words for link in self._links):
            await self.wait()
        if len(addresses := {link.address for link in self._links if link.words == words}) != 1:
            raise ActionError("The mail does not have that one link.")
        return self._guarded(addresses.pop())

    def words_of(self, address: str) -> str | None:
        return next((link.words for link in self._links if link.address == address), None)

    def _guarded(self, address: str) -> str:
        """The tab's address would give it away, and the site may pass its token on to the next one."""
        parts = urlsplit(address)
        for secret in TOKEN.findall(rest := f"{parts.path} {parts.query} {parts.fragment}"):
            if secret not in self._shown and not FACT.fullmatch(secret):
                self._secrets.add(secret)
        if rest.strip("/ "):
            self._secrets.add(address)
        return address

    async def _words(self, letter: "Letter") -> tuple[str, list[Link]]:
        try:
            body, is_html = letter.body()
        except (LookupError, ValueError):
            raise ActionError("The mail is in an encoding that is not known. Ask the person to read it.") from None
        body, links = await paint(body, self._alarm) if is_html else (painted(body).replace("\r\n", "\n"), [])
        links = [link._replace(words=ADDRESS.sub("", link.words).strip()) for link in dict.fromkeys(links)][:MOST_LINKS]
        listed = [f"[link {number}] {link.words}" for number, link in enumerate(links, 1) if link.words]

        def numbered(found: re.Match[str]) -> str:
            if (address := web_address(found[0])) not in (addresses := [link.address for link in links]):
                links.append(Link("", address))
            return f"[link {[*addresses, address].index(address) + 1}]"

        words = f"From: {letter.sender}\nSubject: {painted(letter.subject)}\n\n{body[: MOST_LETTERS - 2000]}"
        return "\n".join([ADDRESS.sub(numbered, words), *listed]), links
