"""Carries out one action on the active tab. Whether it may be done is for the door to say."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from playwright.async_api import Error

from browser.driver import aiming, entries, keyboard, keys
from browser.driver.choosing import FORMATS
from browser.driver.fields import Fields
from browser.driver.frames import Element, Script
from browser.driver.navigation import navigate
from browser.driver.settling import settle
from browser.driver.tabs import Tabs
from browser.driver.uploads import upload
from browser.protocol import actions
from browser.protocol.failures import ActionError
from policies.geometry import HEIGHT, VIEWPORT, WIDTH, Point

PICKERS = Script(__file__, "pickers.js")
HOVERED = Script(__file__, "hovered.js")
NOTCH = 100
DRAG_STEPS = 12
LONGEST_WAIT = 30
MOST_REPEATS = 100
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

ERROR_PAGE = "This is the browser's own error page, and Handrail uses nothing on it. Go back, or open an address."


class Hands:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs
        self._fields = Fields(tabs)
        self._pressed = False

    async def aim(self, element: Element) -> Point:
        """Scrolls the element into view, clear of sticky banners, and gives a point where a click reaches it."""
        with self._tabs.plainly():
            return await aiming.aim(self._tabs, element)

    async def perform(self, action: actions.Action, element: Element | None = None) -> str:
        """Gives what the model should know beyond the screenshot. That may quote the page, so clean it.

        A pointer's target must already be a point. `element` is the target of a ref, or what lies under a click.
        """
        with self._tabs.plainly():
            if isinstance(action, actions.Wait):
                await asyncio.sleep(min(max(action.seconds, 0), LONGEST_WAIT))
                return ""
            self._tabs.traffic.acted()
            if isinstance(action, actions.Moving):
                return await self._move(action)
            tab = self._tabs.active
            # Its buttons would send a form again, or wave a bad certificate through.
            if tab.failed:
                raise ActionError(ERROR_PAGE)
            try:
                if isinstance(action, actions.Pointing):
                    return await self._point(action, element)
                return await self._enter(action, element)
            except Error:
                # A pop-up may close itself before the click or the key has been acknowledged.
                if tab.page.is_closed() and self._tabs.chromium.alive:
                    return ""
                raise
            finally:
                self._tabs.stay_hidden()

    async def _move(self, action: actions.Moving) -> str:
        match action:
            case actions.Navigate(url):
                return await navigate(self._tabs, url)
            case actions.NewTab():
                await self._tabs.open()
            case actions.SwitchTab(tab):
                await self._tabs.switch(tab)
            case actions.CloseTab(tab):
                await self._tabs.close(tab)
        return ""

    async def _point(self, action: actions.Pointing, element: Element | None) -> str:
        mouse = self._tabs.active.page.mouse
        match action:
            case actions.Click():
                return await self._click(action, element)
            case actions.Hover(target):
                await mouse.move(*_on_screen(target), steps=DRAG_STEPS if self._pressed else 1)
            case actions.MouseDown(target):
                await mouse.move(*_on_screen(target))
                await mouse.down()
                self._pressed = True
            case actions.MouseUp(target):
                await self._release_at(_on_screen(target))
            case actions.Drag(start, target):
                start, target = _on_screen(start), _on_screen(target)
                await mouse.move(*start)
                await mouse.down()
                await self._release_at(target)
            case actions.Scroll(target, direction, notches):
                across, down = DIRECTIONS[direction]
                await mouse.move(*_on_screen(target))
                await mouse.wheel(across * notches * NOTCH, down * notches * NOTCH)
            case actions.ScrollTo():
                await aiming.scroll_to(self._tabs, _given(element))
        return ""

    async def _enter(self, action: actions.Action, element: Element | None) -> str:
        match action:
            case actions.Type(text):
                return await self._fields.type(text)
            case actions.Key():
                return await self._press(action)
            case actions.SetValue(_, value):
                return await self._fields.set(_given(element), value)
            case actions.Upload(_, paths):
                return await upload(self._tabs.active, _given(element), self._tabs.chromium.readable(paths))
        raise TypeError(f"{type(action).__name__} is not for the hands")

    async def _click(self, click: actions.Click, element: Element | None) -> str:
        tab, point, held = self._tabs.active, _on_screen(click.target), keys.modifiers(click.modifiers)
        element = element or await tab.element_at(point)
        await tab.page.mouse.move(*point)
        picker = await _ready_for(click, element) if element else None
        self._tabs.traffic.acted()
        async with self._holding(held):
            await tab.page.mouse.click(*point, button=click.button, click_count=click.count)
        if picker == "select":
            return "This list cannot be clicked. Choose with form_input, or with the arrow keys and Return."
        return f"Type this field's whole value, written like {FORMATS[picker]}." if picker else ""

    async def _release_at(self, point: Point) -> None:
        mouse = self._tabs.active.page.mouse
        # Drag libraries start only after some movement, and find their drop target on the move after they arrive.
        await mouse.move(*point, steps=DRAG_STEPS)
        await settle(self._tabs)
        await mouse.move(*point)
        self._pressed = False
        await mouse.up()

    async def _press(self, action: actions.Key) -> str:
        tab, chords = self._tabs.active, keys.chords(action.text)
        if not 1 <= action.repeat <= MOST_REPEATS or not 0 <= action.hold_seconds <= LONGEST_WAIT:
            raise ActionError(f"Repeat a key at most {MOST_REPEATS} times, and hold it at most {LONGEST_WAIT} seconds.")
        focused = await tab.focused()
        before = await entries.held(focused) if focused else None
        for chord in chords * action.repeat:
            self._tabs.traffic.acted()
            async with self._holding(chord.modifiers):
                await keyboard.press(tab, chord, action.hold_seconds)
        if not focused or not before or chords[-1].key in ("Tab", "Escape"):
            return ""
        tab.entries.get(focused.frame.id, {}).pop(focused.node, None)
        if not await settle(self._tabs) or not (now := await entries.held(focused)):
            return ""
        entries.remember(tab, focused, now)
        self._tabs.news.field_values.add(now.value)
        return "" if now == before else entries.read_back(now.value, now, whole=True)

    @asynccontextmanager
    async def _holding(self, modifiers: Sequence[str]) -> AsyncIterator[None]:
        page = self._tabs.active.page
        try:
            for modifier in modifiers:
                await page.keyboard.down(modifier)
            yield
        finally:
            with suppress(Error):
                for modifier in reversed(modifiers):
                    await page.keyboard.up(modifier)


async def _ready_for(click: actions.Click, element: Element) -> str | None:
    """Gives the kind of a field whose pop-up no click can reach."""
    scripts = (HOVERED, PICKERS) if click.button == "left" else (HOVERED,)
    answers: list[str | None] = await asyncio.gather(*(element.frame.run(script, element.node) for script in scripts))
    return answers[-1]


def _on_screen(target: actions.Target) -> Point:
    if isinstance(target, str):
        raise TypeError("A ref must be aimed at first")
    if not VIEWPORT.holds(target):
        raise ActionError(f"That point is outside the screenshot, which is {WIDTH} by {HEIGHT} pixels.")
    return target


def _given(element: Element | None) -> Element:
    if element is None:
        raise TypeError("This action needs its element")
    return element
