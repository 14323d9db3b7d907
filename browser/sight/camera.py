"""Takes screenshots with some of the text left out, and puts it all back at the end."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Self

from PIL import Image
from playwright.async_api import Error

from browser.driver.frames import Frame, Script, ScriptError
from browser.driver.tab import Tab
from browser.sight.survey import Item, Survey, Word, survey

BLANK = Script(__file__, "blank.js", uses="layout.js")
PAINTED = Script(__file__, "painted.js")
NEXT_FRAME = Script(__file__, "next_frame.js")
REMOTE_PAINT_SECONDS = 0.15

Blank = tuple[Item, Word | None]
"""One word of an item, or all of it."""
Chore = Callable[[], Awaitable[None]]


class Camera:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._blanked: dict[str, tuple[Frame, list[object]]] = {}
        self._again: asyncio.Task[Survey] | None = None
        self._chores: list[asyncio.Task[None]] = []
        self.chores: list[Chore] = []
        """Work for the page, which idles during a shot. Each shot starts one, so the first is always done."""
        self.defied: set[str] = set()
        """The frames whose pages undid a blanking."""

    async def __aenter__(self) -> Self:
        self._tab.measuring = True
        return self

    async def __aexit__(self, kind: object, *_: object) -> None:
        try:
            tasks = [*self._chores, *filter(None, [self._again])]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            if kind is not asyncio.CancelledError:
                await self.restore()
        finally:
            self._tab.measuring = False

    async def restore(self) -> None:
        await asyncio.gather(*(self._blank(frame, None) for frame, _ in self._blanked.values()))
        self._blanked = {}

    def survey_again(self, frames: list[Frame]) -> asyncio.Task[Survey]:
        """The screen as it is after the last shot. The browser works on that while the shots are compared."""

        async def again() -> Survey:
            # Asked all at once, so that the page never waits for this process.
            others = asyncio.gather(self.restore(), *self._chores)
            return (await asyncio.gather(others, survey(frames, "screen")))[1]

        self._again = self._again or asyncio.create_task(again())
        return self._again

    async def shoot(self, main: Frame, without: Iterable[Blank], meanwhile: Callable[[], None] | None = None) -> bytes:
        """`meanwhile` starts work for this process, which only waits from then on."""
        if earlier := self._again:
            self._again = None
            await earlier
        frames = [main, *(frame for frame, _ in self._blanked.values())]
        wanted = {frame.id: (frame, list[object]()) for frame in frames}
        for item, word in without:
            span = (
                (word.start, word.end) if word else (item.start, item.start + len(item.text.encode("utf-16-le")) // 2)
            )
            wanted.setdefault(item.frame.id, (item.frame, []))[1].append((item.node, item.part, *span, word is None))
        changed = [entry for id, entry in wanted.items() if entry[1] != self._blanked.get(id, (None, None))[1]]
        self._blanked = wanted
        await asyncio.gather(*(self._blank(frame, texts) for frame, texts in changed))
        shot = asyncio.create_task(self._tab.capture())
        if self.chores:
            self._chores.append(asyncio.create_task(_beside(shot, main, self.chores.pop(0))))
        if meanwhile:
            meanwhile()
        return await shot

    async def _blank(self, frame: Frame, texts: list[object] | None) -> None:
        if frame.parent is None:
            intact = await frame.run(BLANK, texts)
        else:
            intact = False
            with suppress(Error, ScriptError, TimeoutError):
                intact = await asyncio.wait_for(frame.run(BLANK, texts), 2)
                if frame.cdp is not self._tab.cdp:
                    await _painted(frame)
        if not intact:
            self.defied.add(frame.id)


async def _beside(shot: asyncio.Task[bytes], main: Frame, chore: Chore) -> None:
    """Begun sooner, it would hold the shot up. Where scripts are off, the frame is never announced."""
    painted = asyncio.create_task(main.run(NEXT_FRAME))
    try:
        await asyncio.wait((shot, painted), return_when=asyncio.FIRST_COMPLETED)
    finally:
        painted.cancel()
        await asyncio.gather(painted, return_exceptions=True)
    await chore()


def decoded(png: bytes) -> asyncio.Future[Image.Image]:
    """Begins at once, on another thread."""
    return asyncio.get_running_loop().run_in_executor(None, _decode, png)


def _decode(png: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(png))
    image.load()
    return image if image.mode == "RGB" else image.convert("RGB")


async def _painted(frame: Frame) -> None:
    """A frame in another process paints in its own time. Where scripts are off, it never says when."""
    with suppress(TimeoutError):
        await asyncio.wait_for(frame.run(PAINTED), REMOTE_PAINT_SECONDS)
