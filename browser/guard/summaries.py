"""Each step and each approval in plain words."""

import re
from collections.abc import Callable

from browser.guard.recording import is_secret
from browser.protocol import actions
from browser.sight.controls import Found
from policies.fence import host_of
from policies.messages import message
from policies.secrets import MASK

LONGEST = 80
PLAIN = {
    actions.Screenshot: message("Looked at the page"),
    actions.Zoom: message("Looked more closely"),
    actions.ReadPage: message("Read the page"),
    actions.PageText: message("Read the page"),
    actions.Find: message("Searched the page"),
    actions.ListTabs: message("Looked at the open tabs"),
    actions.NewTab: message("Opened a new tab"),
    actions.SwitchTab: message("Went to another tab"),
    actions.CloseTab: message("Closed a tab"),
    actions.Wait: message("Waited"),
    actions.Scroll: message("Scrolled the page"),
    actions.ScrollTo: message("Scrolled the page"),
    actions.Drag: message("Dragged something"),
    actions.MouseDown: message("Held the mouse button down"),
    actions.MouseUp: message("Let go of the mouse button"),
}
HISTORY = {"back": message("Went back"), "forward": message("Went forward"), "reload": message("Reloaded the page")}


def name_of(action: actions.Action) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", type(action).__name__).lower()


def approval(label: str | None, site: str, pressed: bool = True) -> str:
    """What an approval is for. `label` is None when no control led to the request."""
    if label is None or not (label or pressed):
        return message("Let the page send something to {site}", site=site)
    if not pressed:
        return message("Let “{label}” send something to {site}", label=label, site=site)
    if label:
        return message("Press “{label}” on {site}", label=label, site=site)
    return message("Press a button with no label on {site}", site=site)


def declined(found: Found | None, clean: Callable[[str], str]) -> str:
    label = " ".join(clean(found.control.label).split())[:LONGEST] if found and not found.control.faint else ""
    if label:
        return message("Stopped at “{label}”, because you said no", label=label)
    return message("Stopped, because you said no")


def summary(action: actions.Action, found: Found | None, clean: Callable[[str], str]) -> str:
    def quoted(text: str) -> str:
        words = " ".join(clean(text).split())
        return f"“{words if len(words) <= LONGEST else words[: LONGEST - 1] + '…'}”"

    label = quoted(found.control.label) if found and found.control.label and not found.control.faint else ""
    field = label or message("a field")
    match action:
        case actions.Click():
            return message("Clicked {label}", label=label) if label else message("Clicked on the page")
        case actions.Hover():
            return message("Pointed at {label}", label=label) if label else message("Moved the pointer")
        case actions.Type(text) | actions.SetValue(_, str(text)):
            value = quoted(MASK if is_secret(found, text) else text)
            if label:
                return message("Entered {value} in {label}", value=value, label=label)
            return message("Entered {value}", value=value)
        case actions.SetValue(_, ticked):
            box = label or message("a box")
            return message("Ticked {box}", box=box) if ticked else message("Unticked {box}", box=box)
        case actions.Key(text):
            return message("Pressed a key") if is_secret(found, "") else message("Pressed {keys}", keys=quoted(text))
        case actions.Upload(_, paths):
            return message("Attached {files}", files=quoted(", ".join(path.name for path in paths)))
        case actions.FillSecret("detail"):
            return message("Filled in {field} from your private details", field=field)
        case actions.FillSecret("mailed_code"):
            return message("Filled in {field} from the site's e-mail", field=field)
        case actions.FillSecret():
            return message("Filled in {field} from your logins and cards", field=field)
        case actions.SavePage(name):
            return message("Kept the page as {name}", name=quoted(name))
        case actions.Navigate(url):
            return HISTORY.get(url) or message("Opened {site}", site=clean(host_of(url)) or message("an address"))
    return PLAIN[type(action)]
