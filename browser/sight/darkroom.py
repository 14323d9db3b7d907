"""Turns a screenshot into the picture for the model, on another thread."""

import asyncio
from collections.abc import Awaitable
from typing import NamedTuple, Self

from PIL import Image

from browser.sight.flatten import flattened
from browser.sight.measuring import likely_seen
from browser.sight.pictures import jpeg
from browser.sight.strays import Strays
from browser.sight.survey import Survey
from policies.geometry import Box


class Print(NamedTuple):
    image: Image.Image
    jpeg: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        return cls(image, jpeg(image))


class Darkroom:
    """Most screens hide no word, so a print is begun while the words are still being judged."""

    def __init__(self, found: Survey, strays: Strays) -> None:
        self._found, self._strays, self._likely = found, strays, likely_seen(found)
        self._early: asyncio.Task[tuple[Image.Image, Print]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._early:
            self._early.cancel()

    def begin(self, decoding: Awaitable[Image.Image]) -> None:
        async def early() -> tuple[Image.Image, Print]:
            screen = await decoding
            return screen, await asyncio.to_thread(self._print, screen, self._likely)

        self._early = self._early or asyncio.create_task(early())

    async def finish(self, screen: Image.Image, seen: list[Box]) -> Print:
        """The early print serves only if it was made from the same screenshot and the same words."""
        if self._early:
            used, made = await self._early
            if used is screen and seen == self._likely:
                return made
        return await asyncio.to_thread(self._print, screen, seen)

    def _print(self, screen: Image.Image, seen: list[Box]) -> Print:
        return Print.of(flattened(screen, self._found.pictures, self._found.fields, seen, self._strays))
