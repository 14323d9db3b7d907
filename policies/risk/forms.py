"""What a form is for, told by its fields first and its words second, so that it works in any language."""

from typing import Literal
from urllib.parse import unquote

from policies.controls import Field, Form
from policies.words.vocabulary import says

Purpose = Literal[
    "card", "promo", "sign_up", "sign_in", "message", "mailing", "personal", "search", "choice", "unknown"
]

_UNTYPED = frozenset({"hidden", "checkbox", "radio", "select", "range", "color", "file"})
_DATES = frozenset({"date", "time", "month", "week", "datetime-local", "number"})


def is_card(field: Field) -> bool:
    if field.type in _UNTYPED:
        return False
    words = _words(field)
    named = says(words, "card_field") and not says(words, "not_card")
    return "cc-" in field.autocomplete or named or field.holds_card


def is_beside_card(field: Field, form: Form) -> bool:
    """It may be a card's code: it speaks of a card, or is among the few fields after a card's number."""
    fields, words = typed(form), f"{_words(field)} {field.autocomplete}"
    before = fields[: fields.index(field)][-4:] if field in fields else []
    named = says(words, "card_code") and not says(words, "not_card")
    return (named or any(map(is_card, before))) and not says(words, "postcode")


def is_code(field: Field) -> bool:
    return "one-time-code" in field.autocomplete or (field.type not in _UNTYPED and says(_words(field), "code_field"))


def is_password(field: Field) -> bool:
    return field.type == "password"


def typed(form: Form) -> list[Field]:
    return [field for field in form.fields if field.type not in _UNTYPED and field.shown]


def address_of(form: Form) -> str:
    """The form's address without its site, whose name says nothing about this one form."""
    return unquote(form.action.split("://", 1)[-1].partition("/")[2])


def purpose(form: Form) -> Purpose:
    fields = [field for field in typed(form) if not says(field.name, "captcha_field")]
    markup = f"{form.hint} {address_of(form)}"
    if any(map(is_card, fields)):
        return "card"
    if len(fields) == 1 and says(_words(fields[0]), "promo") and not _is_email(fields[0]):
        return "promo"
    if any(map(is_password, fields)):
        return "sign_up" if _makes_an_account(fields) else "sign_in"
    if any(map(is_code, fields)) and all(is_code(field) or field.one_letter for field in fields):
        return "sign_in"
    if any(field.type == "textarea" and not _is_query(field) for field in fields):
        return "message"
    personal = [field for field in fields if _is_personal(field)]
    if personal and _is_sign_in_by_name(form, fields, markup):
        return "sign_in"
    if personal and not (says(markup, "search", "query_field") and not any(map(_is_email, personal))):
        return "mailing" if len(fields) == 1 or says(markup, "mailing") else "personal"
    if _is_search(form, fields, markup):
        return "search"
    if fields and _is_sign_in_by_name(form, fields, markup):
        return "sign_in"
    if fields and says(markup, "mailing", "contact", "sign_up"):
        return "personal"
    return "choice" if all(field.type in _DATES for field in fields) else "unknown"


def _words(field: Field) -> str:
    # Frameworks make an id by putting "id_" before the name, and "id_card_code" is no ID card.
    return f"{field.name} {field.hint.replace(f'id_{field.name}', field.name)}"


def _makes_an_account(fields: list[Field]) -> bool:
    passwords = [field for field in fields if is_password(field)]
    others = [field for field in fields if not is_password(field) and not _is_stand_in(field) and not is_code(field)]
    if len(passwords) > 1 or any("new-password" in field.autocomplete for field in passwords):
        return True
    named = any(says(_words(field), "name_field", "personal_field") and not _is_user(field) for field in others)
    return len(others) > 2 or (len(others) == 2 and (named or any(map(_is_email, others))))


def _is_stand_in(field: Field) -> bool:
    """Old sites show the word "Password" in a text field, and swap in the real one on focus."""
    return says(_words(field), "password_field")


def _is_user(field: Field) -> bool:
    return "username" in field.autocomplete or says(_words(field), "user_field")


def _is_email(field: Field) -> bool:
    return field.type == "email" or says(_words(field), "email_field") or "@" in field.hint


def _is_personal(field: Field) -> bool:
    if field.type == "search":
        return False
    return _is_email(field) or field.type == "tel" or says(_words(field), "name_field", "phone_field", "message_field")


def _is_query(field: Field) -> bool:
    short = field.name.lower() in ("q", "s", "k", "kw", "qs", "qt", "wd", "term", "terms", "words")
    return field.type == "search" or short or says(_words(field), "query_field", "search")


def _is_sign_in_by_name(form: Form, fields: list[Field], markup: str) -> bool:
    """The first page of a sign-in that asks for the password on the next."""
    return len(fields) == 1 and says(markup, "sign_in") and not says(markup, "mailing", "sign_up")


def _is_search(form: Form, fields: list[Field], markup: str) -> bool:
    if says(markup, "search", "query_field") or any(map(_is_query, fields)):
        return True
    places = sum(says(_words(field), "place_field") for field in form.fields if field.type != "hidden")
    return (form.method == "get" and bool(fields)) or places >= 2
