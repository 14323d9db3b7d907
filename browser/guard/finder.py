"""The door's ways of finding controls, for a routine. None of them makes an input."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from playwright.async_api import Error

from browser.driver.frames import Element, ScriptError
from browser.driver.tabs import Tabs
from browser.sight.arranging import Arranged, arrange, with_meaning
from browser.sight.controls import BY_WORDS, Controls
from browser.sight.reading import Reading
from browser.sight.sight import Sight
from policies.controls import Control


class Finder:
    def __init__(self, tabs: Tabs, sight: Sight, controls: Controls, read: Callable[[], Awaitable[Reading]]) -> None:
        self._tabs, self._sight, self._controls, self._read = tabs, sight, controls, read

    async def controls(self, whole: bool = True) -> list[Control]:
        reading = await self._reading(whole)
        with self._tabs.plainly():
            return [found.control for found in (await self._controls.listing(reading, whole)).found]

    async def arranged(self, whole: bool) -> Arranged:
        reading = await self._reading(whole)
        with self._tabs.plainly():
            return await arrange((await self._controls.listing(reading, whole)).found, reading.frames[:1])

    async def describe(self, element: Element) -> Control | None:
        """What a press on it would activate."""
        reading = await self._sight.read_view()
        with self._tabs.plainly():
            found = (await self._controls.pressed(element, reading)).found
            return await with_meaning(found[0], reading) if found else None

    async def by_words(self, words: str, id: str = "", hidden: bool = False) -> list[Control]:
        """Also what is no control. With `hidden`, the boxes on show in which the words wait for the pointer."""
        reading, found = await self._reading(whole=not hidden), []
        for frame in reading.frames:
            with suppress(Error, ScriptError):
                for node in (await frame.run(BY_WORDS, words, id))[hidden]:
                    found += (await self._controls.pressed(Element(frame, node), reading)).found
        return list({each.control.ref: each.control for each in found}.values())

    async def _reading(self, whole: bool) -> Reading:
        return await self._read() if whole else await self._sight.read_view()
