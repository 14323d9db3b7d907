"""Turns a call of the browser toolset into an action for the door."""

from pathlib import Path
from typing import Any

from browser.protocol import actions
from browser.protocol.actions import Action, Target
from browser.protocol.failures import ActionError
from policies.geometry import Box, Point

CLICKS: dict[str, dict[str, Any]] = {
    "left_click": {},
    "right_click": {"button": "right"},
    "middle_click": {"button": "middle"},
    "double_click": {"count": 2},
    "triple_click": {"count": 3},
}


def action_for(member: str, given: Any) -> Action:
    """`given` is the member's input, whose types the SDK has checked. Ranges are the door's to check."""
    match member:
        case _ if member in CLICKS:
            return actions.Click(target(given.target), modifiers=given.modifiers or "", **CLICKS[member])
        case "hover" | "mouse_move":
            return actions.Hover(target(given.target))
        case "left_mouse_down":
            return actions.MouseDown(point(given.target))
        case "left_mouse_up":
            return actions.MouseUp(point(given.target))
        case "left_click_drag":
            return actions.Drag(point(given.from_), point(given.target))
        case "scroll":
            return actions.Scroll(point(given.target), given.scroll_direction, default(given.scroll_amount, 3))
        case "scroll_to":
            return actions.ScrollTo(given.target.ref)
        case "type":
            return actions.Type(given.text)
        case "key":
            return actions.Key(given.text, repeat=default(given.repeat, 1))
        case "hold_key":
            return actions.Key(given.text, hold_seconds=given.duration)
        case "form_input":
            return actions.SetValue(given.target.ref, form_value(given.value))
        case "file_upload":
            return actions.Upload(given.target.ref, tuple(map(Path, given.paths or ())))
        case "navigate":
            return actions.Navigate(given.url)
        case "new_tab":
            return actions.NewTab()
        case "switch_tab":
            return actions.SwitchTab(given.tab_id)
        case "close_tab":
            return actions.CloseTab(given.tab_id)
        case "list_tabs":
            return actions.ListTabs()
        case "wait":
            return actions.Wait(given.duration)
        case "screenshot":
            return actions.Screenshot()
        case "zoom":
            return actions.Zoom(region(given.region))
        case "read_page":
            return actions.ReadPage(given.filter, default(given.depth, 15), given.ref or None)
        case "find":
            return actions.Find(given.query)
        case "get_page_text":
            return actions.PageText()
    raise ActionError("That action is not available.")


def target(given: Any) -> Target:
    return str(given.ref) if given.type == "ref" else point(given)


def point(given: Any) -> Point:
    return Point(given.x, given.y)


def region(corners: list[int]) -> Box:
    if len(corners) != 4:
        raise ActionError("A region is four numbers: [x0, y0, x1, y1].")
    left, top, right, bottom = corners
    return Box(left, top, right - left, bottom - top)


def form_value(value: str | float | bool) -> str | bool:
    return value if isinstance(value, str | bool) else str(value).removesuffix(".0")


def default(value: int | None, otherwise: int) -> int:
    return otherwise if value is None else value
