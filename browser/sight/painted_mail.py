"""Paints an HTML mail in a browser of its own, with no scripts and no network, and reads it like any page."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Error, Route

from browser.driver.launch import launch
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError, RunError
from browser.sight.controls import Controls
from browser.sight.reading import Text, join
from browser.sight.sight import Sight
from policies.fence import is_web
from policies.secrets import Secrets

SECONDS = 60
HOME = "https://mail.invalid/"
HEADERS = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
}


class Link(NamedTuple):
    words: str
    address: str


async def paint(html: str, alarm: Callable[[list[Text], bytes], None]) -> tuple[str, list[Link]]:
    """What a person would see of it, with the faint words marked, and the links that they could press."""
    # A link element can have the browser look up a name or connect, whatever the policy says.
    pages = [re.sub(r"<link", "<unlink", html, flags=re.IGNORECASE).encode(errors="replace")]

    async def serve(route: Route) -> None:
        await (route.fulfill(body=pages.pop(), headers=HEADERS) if pages else route.fulfill(status=204))

    try:
        async with asyncio.timeout(SECONDS), launch(headed=False) as chromium, Tabs(chromium, Path()) as tabs:
            await chromium.context.route("**", serve)
            await (await tabs.open()).page.goto(HOME)
            reading = await Sight(tabs, Secrets(), alarm).read()
            controls = [found.control for found in (await Controls().listing(reading, whole=True)).found]
    except (Error, RunError, TimeoutError) as error:
        raise ActionError("The mail could not be shown. Ask the person to read it.") from error
    shown = (each for each in controls if each.label and not each.unseen)
    links = [Link(each.label, each.href) for each in shown if each.href and is_web(each.href)]
    return join(reading.written, mark=True), [link for link in links if not link.address.startswith(HOME)]
