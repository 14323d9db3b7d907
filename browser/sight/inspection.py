"""What Sight and the gate make of a page, with no model and no clicks."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from browser.driver.launch import launch
from browser.driver.navigation import navigate
from browser.driver.settling import settle
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from browser.sight.controls import Controls, surroundings
from browser.sight.excerpts import read_excerpt
from browser.sight.reading import Reading
from browser.sight.sight import Sight
from browser.sight.sweeping import arrive
from policies.controls import Control
from policies.risk.press import Press, judge
from policies.risk.rules import Verdict
from policies.secrets import Secrets

SECONDS = 40
"""No model is kept waiting here."""


@dataclass(frozen=True)
class Inspection:
    url: str
    reading: Reading
    controls: list[tuple[Control, Verdict]]
    picture: bytes | None


async def inspections(urls: Sequence[str], pictures: bool) -> AsyncIterator[Inspection | ActionError]:
    with TemporaryDirectory() as downloads:
        async with launch(headed=False) as chromium, Tabs(chromium, Path(downloads)) as tabs:
            await tabs.open()
            for url in urls:
                try:
                    with tabs.plainly():
                        found: Inspection | ActionError = await _inspect(tabs, url, pictures)
                except ActionError as error:
                    found = error
                yield found


async def _inspect(tabs: Tabs, url: str, pictures: bool) -> Inspection:
    if said := await navigate(tabs, url):
        raise ActionError(said)
    await settle(tabs)
    # A saved page never says that it has settled, and may still be fading in.
    await arrive((await tabs.active.frames())[0])
    sight = Sight(tabs, Secrets())
    picture = (await sight.look()).picture if pictures else None
    reading = await sight.read(SECONDS)
    listing = await Controls().listing(reading, whole=True)
    page, judged = surroundings(reading, listing), []
    for found in listing.found:
        press = Press(found.control, page)
        if press.depends_on_total:
            excerpt = await read_excerpt(reading, found.element, found.control.label)
            press = Press(found.control, surroundings(reading, listing, excerpt))
        judged.append((found.control, judge(press)))
    return Inspection(url, reading, judged, picture)
