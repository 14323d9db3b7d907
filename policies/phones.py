"""Phone numbers, and the country codes that fields put before them."""

import re

_NUMBER = re.compile(r"\(?\+?[\d\s().-]+")
FEWEST_DIGITS = 6


def digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.strip())) and len(digits(text)) >= FEWEST_DIGITS


def is_international(text: str) -> bool:
    return text.lstrip("( ").startswith("+")


def code_alone(held: str) -> str:
    """The country code of a field that holds nothing else yet, but for the blanks of its mask."""
    found = re.fullmatch(r"\(?(\+\d{1,4})[\s()_.-]*", held.strip())
    return found[1] if found else ""


def after_code(code: str, number: str) -> str | None:
    """What is left to type where the field supplies the code. None if the number is of another country."""
    if not is_international(number) and not digits(number).startswith(f"00{digits(code)}"):
        return number
    whole = digits(number).removeprefix("00")
    return whole.removeprefix(digits(code)) if whole.startswith(digits(code)) else None


def doubt(wanted: str, held: str, code: str) -> str:
    """What may be wrong with the country code of a field that has all the other digits. `code` is the field's own."""
    given, kept = digits(wanted), digits(held)
    if held.count("+") > 1 or (is_international(wanted) and kept != given and kept.endswith(given)):
        return "It has two country codes: choose the right one in the list, and give the number without it."
    if is_international(wanted):
        national = kept.lstrip("0")
        if not is_international(held) and given.endswith(national) and 0 < len(given) - len(national) <= 4:
            return "The country code is not in it: check that the page shows the right country."
    elif is_international(held) and kept == given:
        return "The page took its first digits for a country code. If they are not, give the whole number with its +."
    elif code and given.startswith(digits(code)) and kept == digits(code) + given:
        return "Its country code may be there twice. If so, give the whole number with its +."
    return ""
