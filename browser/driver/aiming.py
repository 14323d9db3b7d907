"""Brings an element into view, and finds a point on it that nothing covers."""

from browser.driver.frames import Element, Script
from browser.driver.settling import settle
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from policies.geometry import VIEWPORT, Box, Point

AIM = Script(__file__, "aim.js")

GONE = "That element is no longer on the page. Read the page again, or click where it is on the screenshot."
TROUBLES = {
    "gone": GONE,
    "unseen": "That element is not shown on the page. Open the menu or the section that holds it first.",
    "covered": "Something covers that element. Close the banner or the box in front of it first.",
}


async def aim(tabs: Tabs, element: Element) -> Point:
    # A banner that sticks to one edge is escaped by scrolling towards the other.
    for block in (None, "center", "upper", "lower", "start", "end"):
        found = await element.frame.run(AIM, element.node, block)
        if block and found not in ("gone", "unseen"):
            # Scrolling can load pictures, shrink a header, and move the frame in a parent of another process.
            await settle(tabs)
            found = await element.frame.run(AIM, element.node, None)
        if found in ("gone", "unseen"):
            raise ActionError(TROUBLES[found])
        if found != "covered" and (point := await _on_page(tabs.active, element, Point(*found))):
            return point
    raise ActionError(TROUBLES["covered"])


async def scroll_to(tabs: Tabs, element: Element) -> None:
    if (found := await element.frame.run(AIM, element.node, "center")) in ("gone", "unseen"):
        raise ActionError(TROUBLES[found])
    await settle(tabs)


async def _on_page(tab: Tab, element: Element, local: Point) -> Point | None:
    if element.frame.parent is None:
        return local
    frame = next((frame for frame in await tab.frames() if frame.id == element.frame.id), None)
    if frame is None:
        raise ActionError(GONE)
    point = frame.to_page(Box(*local, 0, 0)).centre
    hit = await tab.element_at(point) if VIEWPORT.holds(point) else None
    return point if hit and hit.frame.id == frame.id else None
