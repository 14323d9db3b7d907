"""Records what the person does in the browser, as the same records that the door writes."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

from playwright.async_api import Error

from browser.driver.frames import Element, Frame, Script
from browser.driver.hands import DRAG_STEPS
from browser.driver.tab import Tab
from browser.guard.door import Door
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.records import Acted
from browser.routines.references import vault_field
from policies.controls import Control
from policies.fence import is_web, site_of
from policies.geometry import Box
from policies.secrets import is_card_number

SHOWING = Script(__file__, "showing.js")
SECONDS_BETWEEN_LOOKS = 0.1
BY_ADDRESS = ("typed", "address_bar", "auto_bookmark", "generated", "keyword")
Event = dict[str, Any]


class Typed(NamedTuple):
    element: Element
    event: Event
    url: str


@asynccontextmanager
async def showing(door: Door, needs: Needs) -> AsyncIterator["Recorder"]:
    """Hands the browser to the person for as long as the block lasts."""
    await door.take_over()
    recorder = Recorder(door, needs)
    try:
        yield recorder
    finally:
        await recorder.stop()
    await door.hand_back()


class Recorder:
    def __init__(self, door: Door, needs: Needs) -> None:
        self._door, self._needs = door, needs
        self._controls: dict[Element, Control] = {}
        self._typed: list[Typed] = []
        """Written down only at the next press, so that half a card number never is."""
        self._pressed: Control | None = None
        self._turn = asyncio.Lock()
        self._followed: dict[tuple[str, str], tuple[Frame, asyncio.Task[None]]] = {}
        self._loaded = {tab.id: tab.url for tab in door.tabs.all}
        self._task = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        async with self._turn:
            tasks = [self._task, *(task for _, task in self._followed.values())]
            for task in tasks:
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for frame, _ in self._followed.values():
            with suppress(Error, ActionError, TimeoutError):
                await asyncio.wait_for(frame.run(SHOWING, "stop"), 1)
        await self._write_fields()

    async def _watch(self) -> None:
        while True:
            self._followed = {key: pair for key, pair in self._followed.items() if not pair[1].done()}
            for tab in list(self._door.tabs.all):
                with suppress(Error, ActionError):
                    for frame in await tab.frames():
                        if (key := (frame.id, frame.loader)) not in self._followed:
                            self._followed[key] = frame, asyncio.create_task(self._follow(tab, frame))
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def _follow(self, tab: Tab, frame: Frame) -> None:
        with suppress(Error, ActionError):
            events = await frame.run(SHOWING, "now")
            if frame.parent is None:
                await self._arrived(tab)
            while True:
                async with self._turn:
                    while events:
                        # What a press causes comes before whatever the person did while it was held.
                        events[:1] = await self._note(tab, frame, events[0])
                events = await frame.run(SHOWING, "wait")

    async def _arrived(self, tab: Tab) -> None:
        """A page that the person opened by its address has no press that would lead there again."""
        history = await tab.cdp.send("Page.getNavigationHistory")
        place, entries = history["currentIndex"], history["entries"]
        went_back = place < len(entries) - 1
        if self._loaded.get(tab.id) != tab.url and is_web(tab.url):
            self._loaded[tab.id] = tab.url
            if went_back or entries[place]["transitionType"] in BY_ADDRESS:
                async with self._turn:
                    await self._write_fields()
                    self._write(Acted(action="open", value=tab.url))

    async def _note(self, tab: Tab, frame: Frame, event: Event) -> list[Event]:
        kind, element, url = event["type"], Element(frame, event["node"]), tab.url
        if tab is not self._door.tabs.active:
            await self._write_fields()
            await self._door.tabs.switch(tab.id)
            self._write(Acted(action="tab", value="switch"))
        if kind in ("focus", "fill"):
            if kind == "fill":
                again = bool(self._typed) and self._typed[-1].element == element
                self._typed[len(self._typed) - again :] = [Typed(element, event, url)]
            await self._describe(element, "where")
            return []
        await self._write_fields()
        if kind in ("click", "drag", "moved"):
            self._controls.pop(element, None)
        control = await self._describe(element, "reveal")
        if kind == "drag":
            return await self._drag(tab, frame, event, control)
        if event.get("again") and not (control and control.meaning and (control.meaning.adds or control.meaning.turns)):
            # The second half of a double click must not order twice.
            return []
        if kind == "click" and control is None and not await frame.run(SHOWING, "where", element.node):
            # It went with the press before, while this one was held, so this one reaches nothing.
            return []
        if kind == "upload":
            self._write(Acted(action="upload", control=control or self._pressed, value=event["value"], url=url))
        elif kind in ("key", "arrow"):
            self._write(Acted(action="key", control=control, value=event["value"].replace("Space", "space"), url=url))
        elif kind == "click":
            self._pressed = control
            self._write(Acted(action="click", control=control, url=url))
        elif kind == "hover":
            self._write(Acted(action="hover", control=control, url=url))
        elif kind == "moved" and control and (to := await self._describe(Element(frame, event["to"]), "where")):
            self._write(Acted(action="drag", control=control, to=to, spots=tuple(event["spots"]), url=url))
        elif kind in ("draw", "moved"):
            self._write(Acted(action="gesture", url=url))
        return await self._let_through(tab, frame, event) if "hit" in event else []

    async def _drag(self, tab: Tab, frame: Frame, event: Event, control: Control | None) -> list[Event]:
        self._controls.pop(target := Element(frame, event["to"]), None)
        to = await self._describe(target, "where")
        start = await frame.run(SHOWING, "drag", event["node"], event["x"], event["y"])
        end = await frame.run(SHOWING, "drag", event["to"], event["end"]["x"], event["end"]["y"])
        if start and end and control and control.box and to and to.box:
            start, end = (frame.to_page(Box(x, y, 0, 0)).centre for x, y in (start, end))
            spots = (*control.box.share_at(start), *to.box.share_at(end))
            self._write(Acted(action="drag", control=control, to=to, spots=spots, url=tab.url))
            await tab.page.mouse.move(*start)
            await tab.page.mouse.down()
            # Drag libraries start only after some movement, and find their target on the move after they arrive.
            for steps in (DRAG_STEPS, 2):
                await tab.page.mouse.move(*end, steps=steps)
                await asyncio.sleep(0.2)
            await tab.page.mouse.up()
        return list(await frame.run(SHOWING, "now"))

    async def _describe(self, element: Element, order: str) -> Control | None:
        """With "where", the page is left as it is, and a control that is not steadily on screen is left for later."""
        with suppress(Error, ActionError):
            if element not in self._controls and (place := await element.frame.run(SHOWING, order, element.node)):
                control = await self._door.finder.describe(element)
                if control and (order == "reveal" or place == await element.frame.run(SHOWING, order, element.node)):
                    self._controls[element] = control
        return self._controls.get(element)

    async def _let_through(self, tab: Tab, frame: Frame, event: Event) -> list[Event]:
        if place := await frame.run(SHOWING, "pass", event["hit"], event.get("x"), event.get("y", 0)):
            if event["type"] == "key":
                await tab.page.keyboard.press(event["value"])
            else:
                now = next((each for each in await tab.frames() if each.id == frame.id), frame)
                await tab.page.mouse.click(now.box.x + place[0] * now.scale, now.box.y + place[1] * now.scale)
        return list(await frame.run(SHOWING, "now"))

    async def _write_fields(self) -> None:
        typed, self._typed = self._typed, []
        signing_in = any(each.event["password"] for each in typed)
        for element, event, url in typed:
            # A field that went before it could be read is left for the person at replay, never left out.
            control = await self._describe(element, "reveal")
            acted = _filled(control, event, url) if control else Acted(action="gesture", url=url)
            if acted.action == "fill" and signing_in:
                saved = await self._needs.vault.accounts(site_of(url))
                if any(account.username == acted.value for account in saved):
                    acted = acted.model_copy(update={"action": "secret", "value": "username", "account": acted.value})
            self._write(acted)

    def _write(self, acted: Acted) -> None:
        clean = self._door.clean
        control, to = (
            each and each.model_copy(update={"value": None, "form": None, "href": None})
            for each in (acted.control, acted.to)
        )
        secrets = self._door.secrets
        detail = secrets.reference_to(acted.value) if acted.action == "fill" else None
        value = acted.value if acted.action == "secret" else detail or secrets.blank(acted.value)
        self._needs.journal.write(
            acted.model_copy(update={"control": control, "to": to, "value": value, "url": clean(acted.url)})
        )


def _filled(control: Control, event: Event, url: str) -> Acted:
    """A secret is recorded as the name of its place in the vault."""
    if event["placeholder"] and (control.unseen or not control.label):
        # Typing has hidden the words by which the empty field will be found.
        control = control.model_copy(update={"label": event["placeholder"]})
    if is_card_number(re.sub(r"[ -]", "", event["value"])):
        return Acted(action="secret", control=control, value="card_number", url=url)
    if not (event["hidden"] or control.secret or control.card):
        return Acted(action="fill", control=control, value=event["value"], url=url)
    field = vault_field(control, event["hint"], event["password"])
    return Acted(action="secret", control=control, value=field, url=url)
