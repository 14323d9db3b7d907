"""Takes each kind of input through the gate, has it made, and records what it entered."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from playwright.async_api import Error

from browser.driver import keys
from browser.driver.frames import Element
from browser.driver.hands import Hands
from browser.driver.navigation import NOT_OPENED
from browser.driver.tabs import Tabs
from browser.guard.filling import Filling
from browser.guard.gate import Gate
from browser.guard.recording import Recording
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.protocol.vault import CARD_FIELDS
from browser.sight.controls import Controls, Found
from policies.controls import FIELDS, TICKED
from policies.fence import web_address
from policies.geometry import Point
from policies.risk.request import Doing

MOVING_KEYS = re.compile(r"Tab|Escape|Arrow\w+|Page\w+|Home|End")
HISTORY = ("back", "forward", "reload")


@dataclass
class Inputs:
    tabs: Tabs
    hands: Hands
    controls: Controls
    gate: Gate
    filling: Filling
    recording: Recording
    calm: Callable[[], Awaitable[None]]
    """Waits for the page and the wire, and raises if the person said no there."""
    may_upload: Callable[[Path], bool]
    subject: Found | None = None
    """The control of the action under way."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while an input is made. Requests pass once the person takes over, so that must wait for it."""
    _held_down: Found | None = None

    async def make(self, action: actions.Action) -> str:
        self.subject = None
        match action:
            case actions.Click():
                return await self._click(action)
            case actions.MouseDown() | actions.MouseUp() | actions.Drag():
                return await self._gesture(action)
            case actions.Hover() | actions.Scroll() | actions.ScrollTo():
                return await self._pass_over(action)
            case actions.Type():
                return await self._type(action.text)
            case actions.Key():
                return await self._keys(action)
            case actions.SetValue() | actions.Upload():
                return await self._set(action)
            case actions.FillSecret():
                return await self._fill_secret(action)
            case actions.Navigate():
                return await self._navigate(action.url.strip())
        if not isinstance(action, actions.Wait):
            self.gate.note(doing="loading")
            self.recording.acted("tab", None, type(action).__name__.removesuffix("Tab").lower())
        return await self._do(action)

    async def _do(self, action: actions.Action, element: Element | None = None) -> str:
        async with nullcontext() if isinstance(action, actions.Wait) else self.turn:
            if self.tabs.taken_over:
                raise ActionError("The person took over the browser just then, so that was not done.")
            said = await self.hands.perform(action, element)
        await self.calm()
        return said

    async def _locate(self, target: actions.Target) -> tuple[Point, Element | None]:
        """The element is what the pointer would really land on, also when a ref was given."""
        if isinstance(target, str):
            target = await self.hands.aim(await self.controls.element(self.tabs.active, target))
        return target, await self.tabs.active.element_at(target)

    async def _press(self, target: actions.Target) -> tuple[Point, Element | None, bool]:
        located: list[tuple[Point, Element | None]] = []

        async def aim() -> Element | None:
            located.append(await self._locate(target))
            return located[-1][1]

        self.subject, commits = await self.gate.press(aim, self._name)
        return *located[-1], commits

    def _name(self, found: Found | None) -> None:
        self.subject = found

    async def _click(self, click: actions.Click) -> str:
        point, element, commits = await self._press(click.target)
        found, url = self.subject, self.tabs.active.url
        if found and found.control.role in FIELDS:
            await self.controls.touch(found.element)
        said = await self._do(replace(click, target=point, count=1 if commits else click.count), element)
        await self.recording.clicked(found, url, commits)
        return said

    async def _gesture(self, action: actions.MouseDown | actions.MouseUp | actions.Drag) -> str:
        """A button acts when it goes down or when it comes up, so each is judged unless both are on one control."""
        held, self._held_down = self._held_down, None
        if held and isinstance(action, actions.MouseUp):
            self.subject = await self.gate.describe(await self.tabs.active.element_at(action.target))
        if not (held and self.subject and self.subject.element.node == held.element.node):
            await self._press(action.start if isinstance(action, actions.Drag) else action.target)
            self._held_down = self.subject if isinstance(action, actions.MouseDown) else None
        said = await self._do(action)
        self.recording.acted("gesture", self.subject)
        return said

    async def _pass_over(self, action: actions.Hover | actions.Scroll | actions.ScrollTo) -> str:
        if not self._held_down:
            self.gate.input("scrolling")
        if isinstance(action, actions.ScrollTo):
            return await self._do(action, await self.controls.element(self.tabs.active, action.target))
        if isinstance(action, actions.Scroll):
            return await self._do(action)
        point, element = await self._locate(action.target)
        self.subject = await self.gate.describe(element)
        self.recording.acted("hover", self.subject)
        return await self._do(actions.Hover(point))

    async def _enter(self, element: Element | None, doing: Doing) -> Found | None:
        found = self.subject = await self.gate.describe(element)
        self.gate.input(doing if found and found.control.role in FIELDS else "unknown", found)
        await self.gate.may_write()
        if found:
            await self.controls.touch(found.element)
            self.gate.note(card=self.gate.cause.card or found.control.card)
        return found

    async def _type(self, text: str) -> str:
        """A newline is the Enter key, and where no field has the focus a space presses what has."""
        said = []
        for part in filter(None, re.split(r"(\r\n|\r|\n)", text)):
            if part[0] in "\r\n":
                said.append(await self._keys(actions.Key("Enter")))
                continue
            found = await self._enter(await self.tabs.active.focused(), "typing")
            if found and found.control.role not in FIELDS - TICKED and " " in part and found.control.role != "heading":
                raise ActionError("No field has the focus, and a space would press what has it. Click a field first.")
            self.recording.learn(found, part)
            said.append(await self._do(actions.Type(part)))
            await self.recording.filled(found, part)
        return " ".join(filter(None, said))

    async def _keys(self, action: actions.Key) -> str:
        chords, said = keys.chords(action.text), ""
        if action.repeat > 1 and len(chords) == 1 and chords[0].key not in ("Enter", "Space"):
            return await self._key(action, chords[0])
        if not 1 <= action.repeat <= 100:
            raise ActionError("Repeat a key at most 100 times.")
        for chord in chords * action.repeat:
            said = await self._key(replace(action, text=str(chord), repeat=1), chord)
        return said

    async def _key(self, action: actions.Key, chord: keys.Chord) -> str:
        tab, commits = self.tabs.active, False
        element, url = await tab.focused(), tab.url
        found = self.subject = await self.gate.describe(element)
        in_field = found is not None and found.control.role in FIELDS
        lines = found is not None and found.control.editable and found.control.input_type in ("textarea", "")
        if (chord.key == "Enter" and not (lines and not chord.modifiers)) or (chord.key == "Space" and not in_field):
            pressed, commits = await self.gate.press(tab.focused, self._name, by_enter=in_field)
            said = await self._do(action)
            if in_field:
                self.recording.acted("key", found, action.text, url, commits)
            else:
                self.recording.acted("click", pressed, "", url, commits)
            return said
        if MOVING_KEYS.fullmatch(chord.key):
            self.gate.input("choosing", found if in_field else None)
        else:
            # In a chat, Enter sends what it would elsewhere only put on a new line.
            await self._enter(element, "unknown" if chord.key == "Enter" else "typing")
        said = await self._do(action)
        await self.recording.keyed(found, action.text)
        return said

    async def _set(self, action: actions.SetValue | actions.Upload) -> str:
        element = await self.controls.element(self.tabs.active, action.target)
        if isinstance(action, actions.Upload) and not all(map(self.may_upload, action.paths)):
            raise ActionError("Only a file that the person attached, or that this errand downloaded, can be uploaded.")
        # Its label can be read only on screen. A field that is styled away has no place to scroll to.
        with suppress(ActionError, Error):
            await self.hands.aim(element)
        found = await self._enter(element, "choosing")
        if isinstance(action, actions.Upload):
            self.gate.note(doing="choosing")
            said = await self._do(action, element)
            await self.recording.uploaded(found, action.paths)
            return said
        self.recording.learn(found, str(action.value))
        said = await self._do(action, element)
        await self.recording.filled(found, str(action.value))
        return said

    async def _fill_secret(self, action: actions.FillSecret) -> str:
        found = await self._enter(await self.tabs.active.focused(), "typing")
        self.tabs.traffic.acted()
        filled = await self.filling.fill(action, self.tabs.active)
        self.gate.note(card=self.gate.cause.card or action.field in CARD_FIELDS)
        await self.calm()
        await self.recording.from_vault(found, action.field, filled)
        return filled.text

    async def _navigate(self, url: str) -> str:
        if url in HISTORY:
            self.gate.input("returning", leaves=True)
            commits = False
        else:
            commits = await self.gate.open(url := web_address(url))
        said = await self._do(actions.Navigate(url))
        self.recording.acted("open", None, url, commits=commits)
        # It was stopped for a question, and opened after the yes.
        return "" if said == NOT_OPENED else said
