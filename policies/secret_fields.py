"""Which field may be given which secret, and how an expiry date is spelled for it."""

import re

from policies.fence import host_of, is_loopback, scheme_of
from policies.plain import Plain

_TEXT = ("text", "tel", "number", "password")
_TYPES = {
    "username": (*_TEXT, "email"),
    "password": ("password",),
    "detail": (*_TEXT, "email", "select", "textarea", "date"),
    "card_name": ("text",),
    "card_expiry": (*_TEXT, "month"),
    "card_expiry_month": (*_TEXT, "select"),
    "card_expiry_year": (*_TEXT, "select"),
}
# Year is A in French, Italian, Portuguese and Spanish, and J in Dutch and German.
_YEAR = r"y{4}|a{4}|j{4}|yy|aa|jj"
_EXPIRY = re.compile(rf"(?<![a-z])(?:mm[ /.-]*(?:{_YEAR})|(?:{_YEAR})[ /.-]*mm)(?![a-z])")


class SecretField(Plain):
    """The focused field, as its own frame reports it."""

    origin: str
    type: str
    """An input's type, "select", or empty for anything that cannot be typed in."""
    hint: str = ""
    """Its placeholder and label."""
    longest: int | None = None
    options: tuple[tuple[str, str], ...] = ()
    """A select's texts and values."""


def is_protected(origin: str) -> bool:
    """Whether what is sent there cannot be read on the way."""
    scheme, host = scheme_of(origin), host_of(origin)
    if scheme != "http":
        return scheme == "https" and bool(host)
    return is_loopback(host)


def objection(item: str, field: SecretField) -> str | None:
    """Why this item of the vault may not go in this field, whatever its site. The words are for the model."""
    if not is_protected(field.origin):
        return "The field is not on a secure (https) page, so nothing from the vault can go in it."
    if field.type in _TYPES.get(item, _TEXT):
        return None
    if item == "password":
        return "A password goes only in a password field. Click one first; if it is set to show its text, hide it."
    if item == "card_expiry" and field.type == "select":
        return "This is a list. Use card_expiry_month or card_expiry_year."
    return f"The focused element is not a field for the {item.replace('_', ' ')}. Click the right field first."


def bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def fitted(detail: str, field: SecretField) -> str:
    """Without its dots, dashes and spaces where the field has no room for them."""
    cramped = field.type == "number" or len(detail) > (field.longest or len(detail))
    return "".join(filter(str.isalnum, detail)) if cramped and not re.fullmatch(r"\d+[.,]\d+", detail) else detail


def detail_option(detail: str, field: SecretField) -> int | None:
    """The index of the one option that is the detail. Punctuation counts: "A+" is not "A-"."""
    wanted = detail.casefold()
    found = [at for at, option in enumerate(field.options) if wanted in (part.strip().casefold() for part in option)]
    return found[0] if len(found) == 1 else None


def expiry_text(item: str, month: int, year: int, field: SecretField) -> str:
    """The whole date or one part of it, as the field's hint or its length asks for it."""
    hint = field.hint.lower()

    def spelled(pattern: str) -> str:
        return re.sub(_YEAR, lambda found: str(year)[-len(found[0]) :], pattern).replace("mm", f"{month:02}")

    if item == "card_expiry_month":
        return spelled("mm")
    if item == "card_expiry_year":
        short = field.longest in (2, 3) or re.search(r"\b(yy|aa|jj)\b", hint)
        return spelled("yy" if short else "yyyy")
    if field.type == "month":
        return spelled("yyyy-mm")
    by_length = {4: "mmyy", 6: "mmyyyy", 7: "mm/yyyy"}.get(field.longest or 0, "mm/yy")
    pattern = found[0] if (found := _EXPIRY.search(hint)) else by_length
    if field.type == "number":
        pattern = re.sub(r"\W", "", pattern)
    tighter = (pattern, pattern.replace(" ", ""), re.sub(r"\W", "", pattern))
    return spelled(next((each for each in tighter if len(each) <= (field.longest or len(each))), by_length))


def expiry_option(item: str, month: int, year: int, field: SecretField) -> int | None:
    """The index of the option for the month or the year."""
    wanted = (month,) if item == "card_expiry_month" else (year, year % 100)

    def numbered(texts: list[str]) -> int | None:
        numbers = (re.search(r"\d{1,4}", text) for text in texts)
        return next((at for at, found in enumerate(numbers) if found and int(found[0]) in wanted), None)

    texts = [text for text, _ in field.options]
    if (at := numbered(texts)) is not None:
        return at
    # Named months, in any language, come after at most one heading. Their values may count from 0 or from 1.
    if item == "card_expiry_month" and len(texts) in (12, 13) and not re.search(r"\d", texts[-1]):
        return len(texts) - 13 + month
    return numbered([value for _, value in field.options])
