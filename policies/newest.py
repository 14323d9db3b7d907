"""Which of a list of invoices, statements or orders is the latest."""

import re
from collections.abc import Sequence
from datetime import date

from policies.controls import Control
from policies.dates import month_named
from policies.page_days import days_named, weekdays_of
from policies.words.vocabulary import fold

Issued = tuple[int, ...]
_NUMBERED = re.compile(r"(?<!\d)(20\d\d)[-/_](\d{1,6})\b|\b(\d{1,6})[-/](20\d\d)\b")


def is_a_past_paper(control: Control, today: date) -> bool:
    """Its words date or number it, and not as a day that lies ahead."""
    readings = _issued(control, today)
    return bool(readings) and (len(readings[0]) < 3 or min(readings) <= today.timetuple()[:3])


def newest(model: Control, controls: Sequence[Control], today: date) -> list[Control]:
    """Among those that are like `model`. Several, if it is not clear."""
    listed = [(each, found) for each in controls if _is_like(model, each) and (found := _issued(each, today))]
    # Figures may put the day or the month first. The list has one order, which a day above 12 gives away.
    orders = {order for each, _ in listed for order in _orders(each)} or {0, -1}
    latest: dict[str, Control] = {}
    for order in orders:
        last = max((found[order] for _, found in listed), default=None)
        latest |= {each.href or each.ref: each for each, found in listed if found[order] == last}
    return list(latest.values())


def _orders(control: Control) -> list[int]:
    figures = re.search(r"(?<![\d./-])(\d\d?)[/-](\d\d?)[/-]\d", _words(control))
    return [0 if int(figures[1]) > 12 else -1] if figures and max(map(int, figures.groups())) > 12 else []


def _issued(control: Control, today: date) -> list[Issued]:
    """Two readings, where figures could mean either."""
    words = _words(control)
    for named in days_named(words, today):
        if re.search(r"20\d\d|\d[./-]\d\d?[./-]\d\d", words[named.start : named.end]):
            return [day.timetuple()[:3] for day in named.readings]
    for name, year in re.findall(r"([^\W\d]{3,})\.?\s(?:de\s)?(20\d\d)\b", words):
        if month := month_named(name):
            return [(int(year), month)]
    numbered = _NUMBERED.search(words)
    return [(int(numbered[1] or numbered[4]), int(numbered[2] or numbered[3]))] if numbered else []


def _is_like(model: Control, other: Control) -> bool:
    """A statement is not an invoice, though a paid one is like one that is due."""
    same_row = _lasting(model.near)[:1] == _lasting(other.near)[:1]
    return model.role == other.role and _lasting(model.label) == _lasting(other.label) and same_row


def _lasting(words: str) -> list[str]:
    plain = (word for word in fold(words).split() if word.isalpha() and len(word) > 2)
    return [word for word in plain if not (month_named(word) or weekdays_of(word))]


def _words(control: Control) -> str:
    return f"{control.label} | {control.near}"
