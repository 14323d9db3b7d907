"""Resolves an action: splits it into single inputs, and finds what each would really reach."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from playwright.async_api import Error

from browser.driver import keys
from browser.driver.frames import Element
from browser.driver.hands import Hands
from browser.driver.tabs import Tabs
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.sight.controls import Controls, Found, Listing
from browser.sight.reading import Reading
from browser.sight.sight import Sight
from policies.controls import FIELDS, TICKED
from policies.fence import web_address
from policies.geometry import Point

MOVING_KEYS = re.compile(r"Tab|Escape|Arrow\w+|Page\w+|Home|End")
HISTORY = ("back", "forward", "reload")
GONE = "That element is no longer on the page. Read the page again."

Sort = Literal["press", "type", "choose", "move", "open", "return", "none"]
"""A "move" is a key that goes from one control or choice to another, and "none" is no input to the page."""


@dataclass(frozen=True)
class Move:
    action: actions.Action
    """A pointer's target is a point."""
    sort: Sort
    element: Element | None = None
    found: Found | None = None
    """The control that it activates or fills."""
    within: Found | None = None
    """For Enter in a field: that field."""
    listing: Listing = field(default_factory=Listing)
    reading: Reading = field(default_factory=Reading)


def single_inputs(action: actions.Action) -> Iterator[actions.Action]:
    """A newline is the Enter key, and each key that may press something is judged by itself."""
    match action:
        case actions.Type(text):
            for part in filter(None, re.split(r"(\r\n|\r|\n)", text)):
                yield actions.Key("Enter") if part[0] in "\r\n" else actions.Type(part)
        case actions.Key():
            chords = keys.chords(action.text)
            if action.repeat > 1 and len(chords) == 1 and chords[0].key not in ("Enter", "Space"):
                yield action
            elif 1 <= action.repeat <= 100:
                yield from (replace(action, text=str(chord), repeat=1) for chord in chords * action.repeat)
            else:
                raise ActionError("Repeat a key at most 100 times.")
        case _:
            yield action


def typed_by(action: actions.Action) -> str:
    return action.text if isinstance(action, actions.Type) else str(getattr(action, "value", ""))


class Resolver:
    def __init__(
        self, tabs: Tabs, hands: Hands, sight: Sight, controls: Controls, may_upload: Callable[[Path], bool]
    ) -> None:
        self._tabs, self._hands, self._sight, self._controls, self._may_upload = (
            tabs,
            hands,
            sight,
            controls,
            may_upload,
        )
        self._held_down: int | None = None

    async def resolve(self, action: actions.Action) -> Move:
        match action:
            case actions.Click() | actions.Hover():
                point, element = await self._locate(action.target)
                return await self.at(
                    element, replace(action, target=point), "press" if isinstance(action, actions.Click) else "none"
                )
            case actions.MouseDown() | actions.MouseUp() | actions.Drag():
                return await self._gesture(action)
            case actions.ScrollTo():
                return Move(action, "none", await self._controls.element(self._tabs.active, action.target))
            case actions.Type() | actions.FillSecret():
                return await self._typing(action)
            case actions.Key():
                return await self._key(action)
            case actions.SetValue() | actions.Upload():
                return await self._setting(action)
            case actions.Navigate(url):
                url = url.strip()
                return (
                    Move(actions.Navigate(url), "return")
                    if url in HISTORY
                    else Move(actions.Navigate(web_address(url)), "open")
                )
        return Move(action, "none")

    def made(self, move: Move) -> None:
        if isinstance(move.action, actions.MouseDown | actions.MouseUp | actions.Drag):
            down = isinstance(move.action, actions.MouseDown)
            self._held_down = move.found.element.node if down and move.found else None

    async def at(self, element: Element | None, action: actions.Action, sort: Sort) -> Move:
        if element is None:
            return Move(action, sort)
        reading = await self._sight.read_view()
        listing = await self._controls.pressed(element, reading)
        if not listing.found and sort == "press":
            raise ActionError(GONE)
        return Move(action, sort, element, next(iter(listing.found), None), None, listing, reading)

    async def _locate(self, target: actions.Target) -> tuple[Point, Element | None]:
        """The element is what the pointer would really land on, also when a ref was given."""
        if isinstance(target, str):
            target = await self._hands.aim(await self._controls.element(self._tabs.active, target))
        return target, await self._tabs.active.element_at(target)

    async def _gesture(self, action: actions.MouseDown | actions.MouseUp | actions.Drag) -> Move:
        """A button acts when it goes down or when it comes up, so each is judged unless both are on one control."""
        _, element = await self._locate(action.start if isinstance(action, actions.Drag) else action.target)
        move = await self.at(element, action, "press")
        same = isinstance(action, actions.MouseUp) and move.found and move.found.element.node == self._held_down
        return replace(move, sort="none") if same else move

    async def _typing(self, action: actions.Type | actions.FillSecret) -> Move:
        move = await self.at(await self._tabs.active.focused(), action, "type")
        role = move.found.control.role if move.found else "heading"
        if isinstance(action, actions.Type) and " " in action.text and role not in {*FIELDS - TICKED, "heading"}:
            raise ActionError("No field has the focus, and a space would press what has it. Click a field first.")
        return move

    async def _key(self, action: actions.Key) -> Move:
        [chord] = keys.chords(action.text)
        move = await self.at(await self._tabs.active.focused(), action, "type")
        control = move.found.control if move.found else None
        in_field = control is not None and control.role in FIELDS
        lines = control is not None and control.editable and control.input_type in ("textarea", "")
        if chord.key == "Enter" and in_field and move.element and not (lines and not chord.modifiers):
            listing = await self._controls.entered(move.element, move.reading)
            if not listing.found:
                raise ActionError(GONE)
            return replace(move, sort="press", found=listing.found[0], within=move.found, listing=listing)
        if chord.key in ("Enter", "Space") and not in_field:
            return replace(move, sort="press")
        return replace(move, sort="move") if MOVING_KEYS.fullmatch(chord.key) else move

    async def _setting(self, action: actions.SetValue | actions.Upload) -> Move:
        element = await self._controls.element(self._tabs.active, action.target)
        if isinstance(action, actions.Upload) and not all(map(self._may_upload, action.paths)):
            raise ActionError("Only a file that the person attached, or that this errand downloaded, can be uploaded.")
        # Its label can be read only on screen. A field that is styled away has no place to scroll to.
        with suppress(ActionError, Error):
            await self._hands.aim(element)
        return await self.at(element, action, "choose")
