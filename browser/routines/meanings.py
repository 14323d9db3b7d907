"""A control's words without what differs from one day, or one count, to the next."""

import re
from datetime import date

from policies.arrangement import MINUS, PLUS
from policies.controls import Control
from policies.moments import CLOCK
from policies.page_days import without_days
from policies.words.vocabulary import only

DAY_ITSELF = "day"
"""The role of a calendar's own cell."""


def undated(control: Control) -> Control:
    """The same for that slot on any day. Its hour stays."""
    assert control.meaning
    relation, today = control.meaning.relation, date.today()
    if relation == "cell":
        return Control(role=DAY_ITSELF)
    label, near, group = (
        _lasting(without_days(words, today)) for words in (control.label, control.near, control.group)
    )
    if relation in ("in_cell", "outside"):
        # The rest of its cell is other slots, and its heading is the month.
        near, group = "" if CLOCK.search(label) else re.sub(r"^\d\d?\b(?![:.h])", "", near).strip(), ""
    elif CLOCK.search(label):
        near = " ".join(CLOCK.sub(" ", near).split())
    return control.model_copy(update={"label": label, "near": near, "group": group, "twin": True})


def uncounted(control: Control) -> Control:
    """The same for both buttons of a count, whatever it stands at."""
    assert control.meaning
    words = [word for word in control.near.split() if word not in PLUS + MINUS]
    count = str(control.meaning.count)
    near = " ".join(word for word in words if word != count)
    return control.model_copy(update={"role": "button", "label": "+", "near": near, "twin": True})


def _lasting(words: str) -> str:
    """Without "3 places left" and "Sold out"."""
    parts = re.sub(r"(?<![:.\d])\d+(?= [^\W\d])", lambda count: f"\0{count[0]}", words).split()
    kept = []
    for place, word in enumerate(parts):
        pairs = (" ".join(parts[at : at + 2]) for at in (place - 1, place) if at >= 0)
        counted = word.startswith("\0") and only(" ".join(parts[place + 1 : place + 2]), "availability")
        if not (counted or any(only(each, "availability") for each in (word, *pairs))):
            kept.append(word.removeprefix("\0"))
    return " ".join(kept)
