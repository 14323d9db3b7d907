"""The actions that only read the page."""

from browser.driver.tabs import Tabs
from browser.protocol import actions
from browser.sight import outline
from browser.sight.controls import Controls
from browser.sight.reading import Reading
from browser.sight.sight import Sight


async def read_out(
    action: actions.ReadPage | actions.Find | actions.PageText, tabs: Tabs, sight: Sight, controls: Controls
) -> tuple[str, Reading]:
    if isinstance(action, actions.PageText):
        reading = await sight.read()
        return outline.page_text(reading, action.characters), reading
    if isinstance(action, actions.Find):
        reading = await sight.read()
        return outline.find(reading, await controls.listing(reading, whole=True), action.query), reading
    around = await controls.element(tabs.active, action.ref) if action.ref else None
    whole = action.filter == "all" or around is not None
    reading = await sight.read() if whole else (await sight.look()).reading
    listing = await controls.listing(reading, whole, around)
    return outline.outline(reading, listing, with_text=action.filter != "interactive"), reading
