"""What a label's words mean, taken alone."""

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
HARMLESS = {
    "search": "It searches or filters",
    "sign_in": "It signs in or out",
    "basket_action": "It only changes the basket",
    "consent": "It answers a question about cookies",
    "next": "It goes on to the next step",
    "view": "It only shows or chooses something",
}


def meanings_of(label: str) -> list[str]:
    return meanings(label, *COMMITS, *HARMLESS, "agree", "go")


def gravest(found: list[str]) -> str | None:
    return next((concept for concept in COMMITS if concept in found), None)


def commit_kind(label: str) -> Kind | None:
    """The sort of commit that the words name, if they name one."""
    concept = gravest(meanings_of(label))
    if concept == "final" and says(label, "pay"):
        return "pay"
    return COMMITS[concept] if concept else None


def is_a_choice(label: str) -> bool:
    """A day, a time, a page number, an arrow, a plus or a minus."""
    words = fold(label).split()
    if not words:
        return bool(label) and all(sign in "+-−–<>‹›«»←→▲▼◀▶ " for sign in label)
    figures = [word for word in words if word.isdigit()]
    rest = [word for word in words if not word.isdigit()]
    return bool(figures) and all(says(word, "clock", "month", "weekday") for word in rest)


def without_need(label: str) -> str:
    """A field's label without the star or the "(required)" at its end."""
    text = label.rstrip(" *:")
    last = max(text.rfind(" "), text.rfind("("), 0)
    return (text[:last].rstrip(" *:,") if last and only(text[last:], "needed") else label.rstrip(" *")) or label
