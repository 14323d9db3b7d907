"""One look at a watched page. It goes through the door like any errand, with nobody there to say yes."""

import asyncio
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Response

from browser.guard.door import Door
from browser.guard.opening import open_door
from browser.protocol.errand import Errand
from browser.protocol.failures import ActionError, Declined, RunError
from browser.protocol.needs import Decision, Needs
from browser.protocol.records import Commit, R, Record
from browser.protocol.run_state import RunState
from desktop.runs.page_look import PageLook
from desktop.vault.vault import KeyringVault
from policies.deal import Deal
from policies.fence import is_web, site_of
from policies.messages import message
from policies.signing_in import wants_password

LONGEST_SECONDS = 90


class ThrowawayJournal:
    """A journal that is thrown away, so that nothing of a watched page is kept."""

    def __init__(self, downloads: Path) -> None:
        self.downloads, self.state = downloads, RunState()
        self._records: list[Record] = []

    def write(self, record: R) -> R:
        stamped = record.model_copy(update={"seq": len(self._records) + 1, "at": datetime.now(UTC)})
        self._records.append(stamped)
        self.state.apply(stamped)
        return stamped

    def read(self, *kinds: type[R], after: int = 0, last: int | None = None) -> list[R]:
        found = [record for record in self._records[after:] if isinstance(record, kinds)]
        return found if last is None else found[max(0, len(found) - last) :]

    def commits_elsewhere(self, site: str) -> list[Commit]:
        return []

    def keep(self, picture: bytes) -> str:
        return ""


class Nobody:
    """Refuses everything, and remembers where the page wanted to lead."""

    led_to: str | None = None

    async def approve(self, deal: Deal, picture: bytes | None = None) -> Decision:
        if deal.kind == "site":
            self.led_to = deal.site
        return Decision(allow=False)

    async def ask(self, text: str, choices: Sequence[str] = ()) -> str:
        return "No"

    async def ready(self) -> None:
        return None


async def look_at(url: str, vault: KeyringVault) -> PageLook:
    nobody = Nobody()
    errand = Errand(task="Look at a watched page", start=url, allow=(site_of(url),))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        needs = Needs(ThrowawayJournal(Path(folder)), nobody, vault)
        try:
            async with asyncio.timeout(LONGEST_SECONDS), open_door(errand, needs) as door:
                found = await _read(door, url)
        except TimeoutError:
            found = PageLook(problem=message("The page took too long to open."))
        except RunError as error:
            found = PageLook(problem=str(error))
    if nobody.led_to:
        return PageLook(problem=message("The page leads on to another site, {site}.", site=nobody.led_to))
    return found


async def _read(door: Door, url: str) -> PageLook:
    """An error page or a sign-in must not be taken for the page: "Sold out" is gone from those too."""
    answers: list[Response] = []
    door.tabs.chromium.context.on("response", answers.append)
    try:
        await _open(door, url)
        if refusal := _refusal(answers):
            return refusal
        moved = urlsplit(door.tabs.active.url).path.rstrip("/") != urlsplit(url).path.rstrip("/")
        if moved and wants_password(await door.controls(whole=False)):
            return PageLook(
                problem=message("The site wants you to sign in. Run one errand there, so that Handrail is signed in.")
            )
        text = (await door.read()).clear_text
    except ActionError as error:
        return _refusal(answers) or PageLook(problem=str(error))
    return PageLook(text) if text.strip() else PageLook(problem=message("The page shows no text."))


async def _open(door: Door, url: str) -> None:
    """A page can still be read after something that it tried to send was refused."""
    try:
        await door.open(url)
    except Declined:
        if not is_web(door.tabs.active.url):
            raise


def _refusal(answers: list[Response]) -> PageLook | None:
    pages = [each for each in answers if each.request.is_navigation_request() and each.frame.parent_frame is None]
    if not pages or (status := pages[-1].status) < 400:
        return None
    problem = {
        401: message("The site wants you to sign in."),
        403: message("The site does not let Handrail see the page."),
        404: message("The site says that there is no such page."),
        429: message("The site asked Handrail to come less often."),
    }.get(status, message("The site answered with an error."))
    return PageLook(problem=problem, wait=_asked_wait(pages[-1].headers.get("retry-after", "")))


def _asked_wait(retry_after: str) -> timedelta:
    with suppress(ValueError, OverflowError):
        return timedelta(seconds=int(retry_after))
    with suppress(ValueError, TypeError):
        return parsedate_to_datetime(retry_after) - datetime.now(UTC)
    return timedelta()
