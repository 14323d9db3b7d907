"""The browser's real windows: out of sight while Handrail works, and in front when the person takes over."""

from contextlib import suppress

from playwright.async_api import Error

from browser.driver.tab import Tab


async def minimise(tab: Tab) -> None:
    await _set(tab, {"windowState": "minimized"})


async def bring_forward(tab: Tab) -> None:
    await _set(tab, {"windowState": "normal"})
    await _set(tab, {"left": 40, "top": 40})
    with suppress(Error):
        await tab.page.bring_to_front()


async def _set(tab: Tab, bounds: dict[str, object]) -> None:
    # A pop-up can close at any moment.
    with suppress(Error):
        window = (await tab.cdp.send("Browser.getWindowForTarget"))["windowId"]
        await tab.cdp.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})
