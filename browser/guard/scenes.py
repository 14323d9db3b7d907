"""Reads the page around a control, as an approval would show it."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from playwright.async_api import Error

from browser.driver.tabs import Tabs
from browser.guard.answers import Answers
from browser.protocol.failures import ActionError
from browser.sight.controls import Controls, Found
from browser.sight.excerpts import read_excerpt
from browser.sight.pictures import outlined
from browser.sight.reading import Reading
from browser.sight.sight import Sight
from policies.bill import total_in
from policies.deal import Entry
from policies.excerpt import Excerpt

READING_SECONDS, FROZEN_SECONDS = 8, 60


@dataclass(frozen=True)
class Scene:
    url: str
    found: Found | None = None
    excerpt: Excerpt = field(default_factory=Excerpt)
    opener: Excerpt | None = None
    """The excerpt of the press before."""
    whole: bool = False
    """All of the page was read, and not only the screen."""
    answers: tuple[Entry, ...] = ()
    screenshot: bytes | None = None

    @property
    def label(self) -> str:
        return self.found.control.label if self.found else ""

    @property
    def lines(self) -> set[str]:
        return {line.text if line.steady is None else line.steady for line in self.excerpt.lines}

    @property
    def picture(self) -> bytes | None:
        marks = [self.found.control.box] if self.whole and self.found and self.found.control.box else []
        return self.screenshot and outlined(self.screenshot, marks)


class Scenes:
    def __init__(self, tabs: Tabs, sight: Sight, controls: Controls, answers: Answers) -> None:
        self._tabs, self._sight, self._controls, self._answers = tabs, sight, controls, answers

    def bare(self, found: Found | None = None, opener: Excerpt | None = None) -> Scene:
        """With nothing read yet."""
        return Scene(self._sight.clean(self._tabs.active.url) if self._tabs.all else "", found, opener=opener)

    async def on_screen(self, scene: Scene, reading: Reading) -> Scene:
        """Quick: its answers are those that Handrail entered, and its picture is the last that was taken."""
        answers = tuple(await self._answers.on_page(scene.found, [], scene.url))
        return replace(await self._quoting(scene, reading), answers=answers, screenshot=self._sight.picture)

    async def whole(self, scene: Scene) -> Scene:
        reading = await self._sight.read(READING_SECONDS)
        scene = await self._quoting(scene, reading)
        answers = await self._answers_beside(scene, reading)
        return replace(scene, whole=True, answers=tuple(answers), screenshot=(await self._sight.look()).picture)

    async def again(self, scene: Scene) -> Scene | None:
        """After the press. None if its control has gone, or the page stands still behind a box or a request."""
        with suppress(ActionError, Error, TimeoutError):
            # The watchdog leaves a page alone while a request is held, even if it freezes just now.
            async with asyncio.timeout(FROZEN_SECONDS):
                if await self._tabs.active.answers():
                    found = scene.found
                    if found is None or (await self._controls.pressed(found.element, Reading())).found:
                        return await self.whole(scene)
        return None

    async def carry_answers(self, scene: Scene) -> None:
        """A middle step's answers must be on the approval, when their page is long gone."""
        assert scene.found
        form = scene.found.control.form
        answers: Iterable[Entry] = scene.answers
        if not scene.whole and form and any(field.shown and field.filled for field in form.fields):
            reading = await self._sight.read(READING_SECONDS, within=scene.found.form_box)
            answers = await self._answers_beside(scene, reading)
        self._answers.carry(answers, scene.url)

    async def _quoting(self, scene: Scene, reading: Reading) -> Scene:
        element = scene.found.element if scene.found else None
        return replace(scene, excerpt=await read_excerpt(reading, element, scene.label, scene.opener))

    async def _answers_beside(self, scene: Scene, reading: Reading) -> list[Entry]:
        pressed, priced = scene.found, total_in(scene.excerpt.lines) is not None
        listing = await self._controls.listing(reading, whole=True)
        # Beside a total, a ticked box adds to the bill wherever it stands.
        fields = [
            found
            for found in listing.found
            if (pressed and _goes_with(found, pressed, scene.excerpt)) or (priced and found.control.role == "checkbox")
        ]
        return await self._answers.on_page(pressed, fields, scene.url)


def _goes_with(field: Found, pressed: Found, excerpt: Excerpt) -> bool:
    if field.element.node == pressed.element.node:
        return True
    own, its = pressed.control.form, field.control.form
    if own is None or (excerpt.sort == "row" and field.control.untouched and field.control.repeated):
        return False
    if own.real or (its and its.real):
        return field.form == pressed.form
    return bool(pressed.form_box and field.control.box and field.control.box.within(pressed.form_box).area)
