"""Which item of the vault a secret field takes, so that a routine can name it instead of holding it."""

import re

from policies.controls import Control
from policies.words.vocabulary import fold

CARD_PARTS = {
    "card_cvc": r"cv[cv]|csc|security",
    "card_expiry_month": r"month|\bmm\b(?!.*\byy)",
    "card_expiry_year": r"year|(?<!mm )\byy",
    "card_expiry": r"\bexp|valid|mm yy",
    "card_name": r"cc name|holder|name on",
}


def vault_field(control: Control, hint: str = "", password: bool = False) -> str:
    """`hint` is the field's own markup. `password`: it was a password field before the page revealed it."""
    words = fold(f"{hint} {control.label}")
    if not control.card and not re.search(r"\bcc |\bcv[cv]", words):
        if (password or control.input_type == "password") and "one time" not in words:
            return "password"
        if control.secret or "one time" in words:
            return "code"
    return next((name for name, signs in CARD_PARTS.items() if re.search(signs, words)), "card_number")
