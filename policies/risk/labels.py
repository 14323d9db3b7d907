"""What a label's words mean, taken alone."""

import re

from policies.deal import Kind
from policies.words.vocabulary import fold, meanings, only, says

COMMITS: dict[str, Kind] = {
    "delete": "delete",
    "end": "cancel",
    "cancel": "cancel",
    "final": "book",
    "pay": "pay",
    "book": "book",
    "join": "send",
    "send": "send",
    "change": "change",
    "submit": "send",
}
"""The concepts that commit, gravest first."""
HARMLESS = ("search", "sign_in", "basket_action", "consent", "next", "view")


def meanings_of(label: str) -> list[str]:
    return meanings(label, *COMMITS, *HARMLESS, "agree", "go")


def commit_named(label: str) -> str | None:
    found = meanings_of(label)
    return next((concept for concept in COMMITS if concept in found), None)


def commit_kind(label: str) -> Kind | None:
    return COMMITS.get(commit_named(label) or "")


def is_harmless(label: str) -> bool:
    """Only as a whole: "Load more" is, and "Load funds" is not. An hour is not, since pressing it may book it."""
    if commit_named(label) or says(label, "ambiguous"):
        return False
    if is_a_choice(label):
        return not is_an_hour(label)
    found = [concept for concept in meanings_of(label) if concept in HARMLESS]
    rest = ("filler", "month", "weekday", *(["page_title"] if "next" in found else []))
    return bool(found) and (found[0] == "search" or only(re.sub(r"\d", " ", label), *HARMLESS, *rest))


def is_a_choice(label: str) -> bool:
    """A day, a time, a page number, an arrow, a plus or a minus."""
    words = fold(label).split()
    if not words:
        return bool(label) and all(sign in "+-−–<>‹›«»←→▲▼◀▶ " for sign in label)
    figures = [word for word in words if word.isdigit()]
    rest = [word for word in words if not word.isdigit()]
    return bool(figures) and all(says(word, "clock", "month", "weekday") for word in rest)


def is_an_hour(label: str) -> bool:
    return bool(re.search(r"\d[:h.]\d\d(?![\d.])|\d\s?([ap]\.?m|h)\b", label, re.IGNORECASE))


def without_need(label: str) -> str:
    """A field's label without the star or the "(required)" at its end."""
    text = label.rstrip(" *:")
    last = max(text.rfind(" "), text.rfind("("), 0)
    return (text[:last].rstrip(" *:,") if last and only(text[last:], "needed") else label.rstrip(" *")) or label
