"""Everything that the model or a routine can ask the door to do. Each acts on the active tab."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from policies.geometry import Box, Point

Ref = str
"""An element named by an earlier reading of the page, such as "ref_7"."""
Target = Point | Ref


@dataclass(frozen=True)
class Click:
    target: Target
    button: Literal["left", "right", "middle"] = "left"
    count: int = 1
    modifiers: str = ""


@dataclass(frozen=True)
class Hover:
    target: Target


@dataclass(frozen=True)
class MouseDown:
    target: Point


@dataclass(frozen=True)
class MouseUp:
    target: Point


@dataclass(frozen=True)
class Drag:
    start: Point
    target: Point


@dataclass(frozen=True)
class Scroll:
    target: Point
    direction: Literal["up", "down", "left", "right"]
    notches: int = 3


@dataclass(frozen=True)
class ScrollTo:
    target: Ref


@dataclass(frozen=True)
class Type:
    text: str


@dataclass(frozen=True)
class Key:
    """Chords as the model spells them, separated by spaces: "ctrl+a BackSpace"."""

    text: str
    repeat: int = 1
    hold_seconds: float = 0


@dataclass(frozen=True)
class SetValue:
    target: Ref
    value: str | bool


@dataclass(frozen=True)
class Upload:
    target: Ref
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class FillSecret:
    """Types an item of the vault into the focused field."""

    field: str
    account: str | None = None
    """The username, the card's name, or the person whose detail it is."""
    label: str | None = None
    """Which private detail."""


@dataclass(frozen=True)
class Navigate:
    url: str
    """An address, or "back", "forward" or "reload"."""


@dataclass(frozen=True)
class NewTab:
    pass


@dataclass(frozen=True)
class SwitchTab:
    tab: str


@dataclass(frozen=True)
class CloseTab:
    tab: str


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Screenshot:
    pass


@dataclass(frozen=True)
class Zoom:
    region: Box


@dataclass(frozen=True)
class ReadPage:
    filter: Literal["all", "interactive"] | None = None
    depth: int = 15
    ref: Ref | None = None


@dataclass(frozen=True)
class Find:
    query: str


@dataclass(frozen=True)
class PageText:
    characters: int = 40_000


@dataclass(frozen=True)
class ListTabs:
    pass


@dataclass(frozen=True)
class SavePage:
    name: str


Pointing = Click | Hover | MouseDown | MouseUp | Drag | Scroll | ScrollTo
Entering = Type | Key | SetValue | Upload | FillSecret
Moving = Navigate | NewTab | SwitchTab | CloseTab
Looking = Screenshot | Zoom | ReadPage | Find | PageText | ListTabs | SavePage
Action = Pointing | Entering | Moving | Wait | Looking
