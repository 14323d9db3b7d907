"""Pages that are kept for the person: on request, or in place of being printed."""

from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.protocol.records import PageKept
from policies.fence import site_of
from policies.secrets import Secrets

ASKED = "The page asked to print, and Handrail opened no dialog."


class KeptPages:
    def __init__(self, tabs: Tabs, journal: Journal, secrets: Secrets) -> None:
        self._tabs, self._journal, self._secrets = tabs, journal, secrets
        self._printed_at = -1
        tabs.on_print = self._print

    async def keep(self, tab: Tab, name: str) -> str:
        from browser.guard.page_pdf import as_pdf  # It loads PDFium, which most runs never need.

        self._tabs.downloaded.append(path := await as_pdf(tab, self._journal.downloads, name, self._secrets))
        self._journal.write(PageKept(name=path.name))
        return f"It was kept for the person as “{path.name}”."

    async def _print(self, tab: Tab) -> None:
        """Once a step, or a page that prints in a loop would fill the disk."""
        if self._printed_at == (step := self._journal.state.steps):
            return
        self._printed_at = step
        try:
            kept = await self.keep(tab, self._tabs.clean(await tab.title()) or site_of(tab.url))
        except ActionError as error:
            kept = str(error)
        self._tabs.news.add(f"{ASKED} {kept}")
