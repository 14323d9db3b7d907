"""Finds dates in a page's text, as the page spells them."""

import re
from functools import cache

from policies.words.vocabulary import phrases

_TIME = r"\d{1,2}(?:[:h]\d\d(?:\s?[ap]\.?m\b\.?)?|\s?[ap]\.?m\b\.?|h\b)(?:\sUhr|\suur)?"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    month, weekday = ("|".join(sorted(phrases(name), key=len, reverse=True)) for name in ("month", "weekday"))
    number, year = r"\d{1,2}(?:st|nd|rd|th|er|º|\.)?", r"(?:,?\s(?:de\s)?(?:19|20)\d\d)?"
    days = rf"{number}(?:\s?[-–]\s?{number})?"
    day = (
        rf"(?:(?:{weekday})\.?,?\s)?(?:{days}\s(?:de\s|of\s)?(?:{month})\b\.?{year}|(?:{month})\.?\s{days}(?![\d:]){year}"
        r"|\d{4}-\d\d-\d\d|\d{1,2}[/.-]\d{1,2}[/.-](?:\d{4}|\d\d)(?![\d.]\d)|\d{4}年\d{1,2}月\d{1,2}日)"
    )
    date = rf"{day}(?:[,\s·|–-]+(?:(?:at|às|a las|à|um|alle|om)\s)?{_TIME}(?:\s?[-–]\s?{_TIME})?)?"
    span = rf"{date}(?:\s?(?:[-–—→]|to|a|au|bis|al|tot)\s?{date})?"
    return re.compile(rf"(?<![\w.]){day}", re.IGNORECASE), re.compile(rf"(?<![\w.]){span}", re.IGNORECASE)


def days_in(text: str) -> list[str]:
    return _patterns()[0].findall(text) if re.search(r"\d", text) else []


def dates_in(text: str) -> list[re.Match[str]]:
    """With their hours, and a span from one to another as one."""
    return list(_patterns()[1].finditer(text)) if re.search(r"\d", text) else []
