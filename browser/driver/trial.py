"""Tries the browser as an errand uses it: with its window and its sandbox, a tab, a click and a picture."""

from pathlib import Path
from typing import NamedTuple

from browser.driver.beats import ends
from browser.driver.launch import launch
from browser.driver.net_internals import Internals
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError, RunError
from policies.messages import joined, message

PAGE = "data:text/html,<button style='position:fixed;inset:0;width:100vw' onclick='this.id=`pressed`'>Handrail</button>"
SECONDS = 15.0
DOES_NOT_WORK = message("The browser starts, but does not show a page or take a click. Install Chrome again.")
LOCKED_DOWN = message(
    "This browser keeps its network page from Handrail, perhaps by a rule of your workplace. Errands work, "
    "but Handrail cannot stop the browser from sending an order twice when a connection breaks."
)


class Trial(NamedTuple):
    browser: Path
    """The one that errands get."""
    version: str
    remarks: str


async def try_browser() -> Trial:
    """Raises `RunError` with what to mend."""
    async with launch() as chromium, Tabs(chromium, Path()) as tabs:
        try:
            with tabs.plainly():
                tab = await tabs.open()
                await tab.page.goto(PAGE)
                await tab.capture()
                await tab.page.mouse.click(100, 10)
                await tab.page.wait_for_selector("#pressed", timeout=SECONDS * 1000)
        except ActionError as error:
            raise RunError(DOES_NOT_WORK) from error
        dropping = tabs.spawn(Internals(chromium.cdp).drop_connections())
        drops = await ends(dropping, SECONDS) and not dropping.cancelled() and not dropping.exception()
        passed_over = (message("{browser} would not start.", browser=path) for path in chromium.passed_over)
        remarks = joined(*passed_over, None if drops else LOCKED_DOWN)
        return Trial(chromium.executable, chromium.browser.version, remarks)
