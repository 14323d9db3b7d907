"""A control and its page, as plain data.

Words come in two sorts. Labels, values and facts are what a person can see, and may be shown to anyone. *Hints* are
the page's own markup (names, classes, unpainted words): only the rules read them, and they are never shown or stored.
"""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field as Setting

from policies.geometry import Box
from policies.plain import Plain

Hint = Annotated[str, Setting(exclude=True, repr=False)]

TYPED = frozenset({"textbox", "searchbox", "spinbutton"})
TICKED = frozenset({"checkbox", "radio", "switch"})
CHOSEN = frozenset({"combobox", "listbox", "option", "slider", "file"})
FIELDS = TYPED | TICKED | CHOSEN
"""The roles that hold an answer. Any other role ("button", "link", "clickable", "canvas", "text") is pressed."""


class Field(Plain):
    """One field of a form."""

    type: str
    """An input's type, or "select" or "textarea"."""
    name: Hint = ""
    hint: Hint = ""
    """Its id, label, placeholder and first value."""
    autocomplete: Hint = ""
    filled: bool = False
    shown: bool = True
    one_letter: bool = False
    """It has room for a single character, as each box of a code has."""
    short_number: bool = False
    """It holds three or four digits, or has room for no more."""
    holds_card: bool = False
    """What it holds has the length and the check digit of a card's number."""


class Form(Plain):
    """A form element, or the fields that stand around a control on a page that has none."""

    method: str = ""
    """ "get" or "post"; empty when the page does not say, as when a script sends it."""
    action: Hint = ""
    hint: Hint = ""
    """Its id, name, classes and role."""
    text: Hint = ""
    fields: tuple[Field, ...] = ()
    buttons: int = 0
    """How many submit it."""
    real: bool = False
    """It is a form element."""


Relation = Literal["cell", "in_cell", "outside", "row", "heading"]
"""How a control has its day. It is a calendar's cell, lies in one or in one of another month, shares a row with the
date, or stands under it."""


class Meaning(Plain):
    """What a control's place on the page says of it."""

    day: date | None = None
    relation: Relation = "heading"
    adds: int = 0
    """1 for the plus of a count, and -1 for its minus."""
    count: int = 0
    counter: int = 0
    """The same for both buttons of one count."""
    turns: int = 0
    """1 if it shows later days, and -1 if earlier ones."""
    rank: int = 0
    """Of several that do, the surest has the highest."""


class Control(Plain):
    role: str
    label: str = ""
    ref: str = ""
    id: str | None = None
    """The element's id attribute."""
    unseen: bool = False
    """The label is an aria-label, alt or title, because the control has no visible words."""
    faint: bool = False
    caption: str = ""
    """The words that are a field's own name. `label` may also be a neighbouring sentence or an example."""
    near: str = ""
    """The visible words of its row or card, which tell it from its namesakes."""
    group: str = ""
    """Its legend, or the heading above it."""
    input_type: str = ""
    value: str | None = None
    """None for a password, a card's field, or a value that cannot be seen."""
    options: tuple[str, ...] = ()
    checked: bool | None = None
    expanded: bool | None = None
    disabled: bool = False
    required: bool = False
    editable: bool = False
    """It takes typed text."""
    untouched: bool = True
    """No action has changed it, so what it holds was put there by the site."""
    secret: bool = False
    """A password or a one-time code."""
    card: bool = False
    beside_card: bool = False
    """It speaks of a card or follows its number, so three or four digits in it are that card's code."""
    href: str | None = None
    """Where a link leads. None for one that only runs a script."""
    submits: bool = False
    opens: bool = False
    """Its markup says that it opens a menu, a panel or a dialog."""
    repeated: bool = False
    """Other buttons or fields have the same words, as in a list of offers."""
    twin: bool = False
    """Another control on show has the same words and leads elsewhere, so only its surroundings identify it."""
    among: bool = False
    """It is one of several look-alikes side by side, as days, hours and people to choose from are."""
    in_calendar: bool = False
    in_menu: bool = False
    """It stands in the site's header, footer or navigation."""
    part: int = 0
    """Its place, from 1, among the small boxes that share a code or a date."""
    nth: int = 0
    """Its place, from 1, among fields with the very same words, as in a form for several guests."""
    mark: str = ""
    """What the markup calls it. Only a routine uses it, for a control that has no words."""
    meaning: Meaning | None = None
    """Only known where it was asked for."""
    form: Form | None = None
    frame_url: str = ""
    box: Box | None = None
    key: Hint = ""
    """Tells a field from every other on its page, also after the page has been drawn again."""
    name: Hint = ""
    """All its words, painted or not."""
    hint: Hint = ""
    """Its id, name, classes and picture's file name."""
    context: Hint = ""
    """The text of the panel that holds it."""


class Surroundings(Plain):
    """What a person would read on the page before pressing."""

    headings: tuple[str, ...] = ()
    priced: bool = False
    """The control stands beside a total that is not zero."""
    step: tuple[int, int] | None = None
    """(2, 3) on a page that says "Step 2 of 3"."""
    card: bool = False
    """A card's field is filled, in any frame."""
    unwatched: bool = False
    """The page has a socket whose messages cannot be held."""
    hint: Hint = ""
    """The page's main headings, also those scrolled out of view."""
