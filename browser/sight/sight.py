"""The only way to read a page. Whatever comes out of here, a person could have seen."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PIL import Image
from playwright.async_api import Error

from browser.driver.frames import Frame, ScriptError
from browser.driver.settling import settle
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from browser.sight import pictures
from browser.sight.camera import Camera, Chore, decoded
from browser.sight.darkroom import Darkroom, Print
from browser.sight.measuring import Inked, Measurement, measure, recheck, ruled_out
from browser.sight.reading import Reading, Text, View, join
from browser.sight.strays import Strays
from browser.sight.survey import Survey, survey
from browser.sight.sweeping import Known, Sweep, stands
from browser.sight.texts import assemble
from policies.geometry import VIEWPORT, Box
from policies.invisible import painted
from policies.secrets import Secrets

T = TypeVar("T")
SWEEP_SECONDS = 15.0
MOST_KNOWN = 30_000
MOST_FAINT, MOST_WITHHELD, SAMPLE = 40, 8, 160
CUT = "The page is too long to be read whole, so the rest was left out. Scroll further down and read it again."


class Sight:
    """`alarm` hears of hidden text that may be meant for an agent, with a picture on which its place is outlined."""

    def __init__(self, tabs: Tabs, secrets: Secrets, alarm: Callable[[list[Text], bytes], None] | None = None) -> None:
        self._tabs, self._secrets, self._alarm = tabs, secrets, alarm
        self._turn = asyncio.Lock()
        self._known: Known = {}
        self._inked: Inked | None = None
        self._strays = Strays()
        self._alarms: set[str] = set()
        self._pictured = ""
        self.picture: bytes | None = None
        """The latest screenshot, if it is of the same page."""

    def clean(self, text: str) -> str:
        """For what the browser shows around a page: titles, addresses, dialogs and file names."""
        return self._secrets.blank(painted(text))

    async def at_rest(self) -> None:
        """Returns once no measuring is under way."""
        async with self._turn:
            pass

    async def look(self, meanwhile: Callable[[Frame], Awaitable[None]] | None = None) -> View:
        """`meanwhile` is given the main frame if there is time to spare during a screenshot. It must change nothing."""
        return (await self._patiently(partial(self._look, meanwhile=meanwhile)))[0]

    async def zoom(self, region: Box) -> View:
        if region.width < 1 or region.height < 1 or region.within(VIEWPORT) != region:
            raise ActionError("A region is [x0, y0, x1, y1], inside the screenshot, with x1 and y1 the larger.")
        view, image = await self._patiently(self._look)
        faint = _faint([text for text in view.reading.written if text.box.within(region).area])
        return replace(view, picture=pictures.jpeg(pictures.enlarged(image, region)), faint=faint)

    async def read_view(self) -> Reading:
        """The screen's words, from memory where none of them has changed. Fields' values may be missing."""
        reading = await self._patiently(self._read_view)
        return self._note(reading) if reading else (await self.look()).reading

    async def read(self, seconds: float = SWEEP_SECONDS, within: Box | None = None) -> Reading:
        """The whole page, as far as scrolling reaches. With `within`, it scrolls only to what lies there."""
        return self._note(await self._patiently(partial(self._read, seconds=seconds, within=within)))

    def _note(self, reading: Reading, picture: bytes | None = None) -> Reading:
        page = reading.frames[0].loader
        if picture or page != self._pictured:
            self.picture, self._pictured = picture, page
        return reading

    async def _patiently(self, work: Callable[[Tab], Awaitable[T]]) -> T:
        async with self._turn:
            # The page may be just going away.
            with suppress(Error, ScriptError):
                return await work(self._tabs.active)
            await settle(self._tabs)
            with self._tabs.plainly():
                return await work(self._tabs.active)

    async def _frames(self, tab: Tab) -> list[Frame]:
        main, *inner = frames = await tab.frames()
        shown = [frame for frame in inner if frame.box.area]
        opening = (asyncio.wait_for(frame.open_closed_roots(), 2) for frame in shown)
        await asyncio.gather(main.open_closed_roots(), asyncio.gather(*opening, return_exceptions=True))
        return frames

    async def _look(
        self, tab: Tab, meanwhile: Callable[[Frame], Awaitable[None]] | None = None
    ) -> tuple[View, Image.Image]:
        frames = await self._frames(tab)
        found, far = await survey(frames, "look"), Survey()
        chores: list[Chore] = [partial(meanwhile, frames[0])] if meanwhile else []

        async def measure_far_parts() -> None:
            nonlocal far
            far = await survey(frames, "skipped")

        async with Camera(tab) as camera:
            camera.chores = [measure_far_parts, *chores] if found.skipped else [*chores]
            done, made, steady = await self._photograph(camera, frames, found)
            if not steady or far.items or far.pictures:
                camera.chores = chores
                done, made, _ = await self._photograph(camera, frames, await survey(frames, "screen"))
        # What has come onto the screen meanwhile was judged there.
        listed = {item.key for item in done.survey.items}
        done.survey.items += [i for i in (*found.items, *far.items) if i.hidden and not i.near and i.key not in listed]
        done.unsure += far.unread
        texts, _ = assemble(done.survey.items, judged := done.judged, self._secrets)
        self._remember({item.key: (item.looks, *judged[item.key]) for item in done.survey.items if item.key in judged})
        made = Print.of(pictures.painted_over(made.image, done.unsure)) if done.unsure else made
        reading = Reading(tuple(texts), tuple(frames))
        withheld = [text.text[:SAMPLE] for text in reading.written if text.verdict == "hidden" and len(text.text) > 3]
        view = View(made.jpeg, _faint(reading.written), withheld[:MOST_WITHHELD], reading)
        self._note(reading, view.picture)
        self._sound(texts)
        return view, made.image

    async def _photograph(self, camera: Camera, frames: list[Frame], found: Survey) -> tuple[Measurement, Print, bool]:
        """Also the screen without its hidden and secret words and its pale detail, and whether the page held still."""
        with Darkroom(found, self._strays) as darkroom:
            done = await measure(camera, frames, found, self._inked, darkroom.begin)
            _, blanks = assemble(found.items, done.judged, self._secrets)
            without = [*ruled_out(found.items), *blanks]
            screen = await decoded(await camera.shoot(frames[0], without)) if blanks else done.screen
            made, steady = await asyncio.gather(
                darkroom.finish(screen, done.seen), self._held_still(camera, frames, done)
            )
        return done, made, steady

    async def _held_still(self, camera: Camera, frames: list[Frame], done: Measurement) -> bool:
        steady = await recheck(camera, frames, done)
        self._inked = done.inked if steady else None
        return steady

    async def _read_view(self, tab: Tab) -> Reading | None:
        frames = await tab.frames()
        items = [item for item in (await survey(frames, "screen")).items if item.words]
        items = [item for item in items if not item.answer or stands(item, self._known)]
        judged = {}
        for item in items:
            looks, words, verdicts = self._known.get(item.key, ((), (), []))
            unseen = (word.place == "here" and not verdict for word, verdict in zip(item.words, verdicts, strict=False))
            if looks[:1] != item.looks[:1] or any(unseen) or not (stands(item, self._known) or words == item.words):
                return None
            judged[item.key] = item.words, verdicts
        return Reading(tuple(assemble(items, judged, self._secrets)[0]), tuple(frames))

    async def _read(self, tab: Tab, seconds: float, within: Box | None) -> Reading:
        frames = await self._frames(tab)
        page = await survey(frames, "page")
        sweep = Sweep(page.items, self._known)

        async def screen() -> Measurement:
            placed = await tab.frames()
            done = await measure(camera, placed, await survey(placed, "screen"), self._inked)
            await self._held_still(camera, placed, done)
            return done

        async with Camera(tab) as camera:
            whole = await sweep.run(screen, seconds, within)
        self._remember(sweep.found)
        # A text that changed on the way was judged as other words.
        same = (item.key for item in page.items if item.key in sweep.found and sweep.found[item.key][0][0] == item.text)
        texts, _ = assemble(page.items, {key: sweep.found[key][1:] for key in same}, self._secrets)
        if self._alarm and self._news(texts):
            await self._look(tab)
        self._sound(texts)
        return Reading(tuple(texts), tuple(frames), "" if whole and not page.cut else CUT)

    def _remember(self, found: Known) -> None:
        if len(self._known) > MOST_KNOWN:
            self._known.clear()
        self._known |= found

    def _news(self, texts: list[Text]) -> list[Text]:
        return [text for text in texts if text.alarm and text.text not in self._alarms]

    def _sound(self, texts: list[Text]) -> None:
        if (orders := self._news(texts)) and self.picture and self._alarm:
            self._alarms |= {text.text for text in orders}
            self._alarm(orders, pictures.outlined(self.picture, [text.box for text in orders]))


def _faint(texts: list[Text]) -> list[str]:
    lines = join((text for text in texts if text.verdict == "faint"), mark=True).split("\n")
    return [line if len(line) < 3 * SAMPLE else f"{line[: 3 * SAMPLE]}…]" for line in lines[:MOST_FAINT] if line]
