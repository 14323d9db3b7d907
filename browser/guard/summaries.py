"""Each step and each approval in plain words."""

import re
from collections.abc import Callable

from browser.guard.recording import is_secret
from browser.protocol import actions
from browser.sight.controls import Found
from policies.fence import host_of
from policies.secrets import MASK

LONGEST = 80
PLAIN = {
    actions.Screenshot: "Looked at the page",
    actions.Zoom: "Looked more closely",
    actions.ReadPage: "Read the page",
    actions.PageText: "Read the page",
    actions.Find: "Searched the page",
    actions.ListTabs: "Looked at the open tabs",
    actions.NewTab: "Opened a new tab",
    actions.SwitchTab: "Went to another tab",
    actions.CloseTab: "Closed a tab",
    actions.Wait: "Waited",
    actions.Scroll: "Scrolled the page",
    actions.ScrollTo: "Scrolled the page",
    actions.Drag: "Dragged something",
    actions.MouseDown: "Held the mouse button down",
    actions.MouseUp: "Let go of the mouse button",
}
HISTORY = {"back": "Went back", "forward": "Went forward", "reload": "Reloaded the page"}


def name_of(action: actions.Action) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", type(action).__name__).lower()


def approval(label: str | None, site: str, pressed: bool = True) -> str:
    """What an approval is for. `label` is None when no control led to the request."""
    if label is None or not (label or pressed):
        return f"Let the page send a request to {site}"
    what = f"“{label}”" if label else "a button with no label"
    return f"Press {what} on {site}" if pressed else f"Let “{label}” send its request to {site}"


def declined(found: Found | None, clean: Callable[[str], str]) -> str:
    label = " ".join(clean(found.control.label).split())[:LONGEST] if found and not found.control.faint else ""
    return f"Stopped at “{label}”, because you said no" if label else "Stopped, because you said no"


def summary(action: actions.Action, found: Found | None, clean: Callable[[str], str]) -> str:
    def quoted(text: str) -> str:
        words = " ".join(clean(text).split())
        return f"“{words if len(words) <= LONGEST else words[: LONGEST - 1] + '…'}”"

    label = quoted(found.control.label) if found and found.control.label and not found.control.faint else ""
    match action:
        case actions.Click():
            return f"Clicked {label}" if label else "Clicked on the page"
        case actions.Hover():
            return f"Pointed at {label}" if label else "Moved the pointer"
        case actions.Type(text) | actions.SetValue(_, str(text)):
            value = quoted(MASK if is_secret(found, text) else text)
            return f"Entered {value} in {label}" if label else f"Entered {value}"
        case actions.SetValue(_, ticked):
            return f"{'Ticked' if ticked else 'Unticked'} {label or 'a box'}"
        case actions.Key(text):
            return "Pressed a key" if is_secret(found, "") else f"Pressed {quoted(text)}"
        case actions.Upload(_, paths):
            return f"Attached {quoted(', '.join(path.name for path in paths))}"
        case actions.FillSecret("detail"):
            return f"Filled in {label or 'a field'} from your private details"
        case actions.FillSecret():
            return f"Filled in {label or 'a field'} from your logins and cards"
        case actions.Navigate(url):
            return HISTORY.get(url) or f"Opened {clean(host_of(url)) or 'an address'}"
    return PLAIN[type(action)]
