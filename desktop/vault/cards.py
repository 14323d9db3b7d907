"""Saved payment cards."""

import re
from datetime import date
from typing import NamedTuple

from pydantic import SecretStr

from browser.protocol.vault import Card, VaultError
from desktop.vault.entries import Entries, LostError, Name
from policies.messages import message
from policies.secrets import is_card_number

_BRANDS = {"Visa": "4", "Mastercard": "5[1-5]|2[2-7]", "American Express": "3[47]"}


class Listed(NamedTuple):
    name: str
    ending: str


def read_expiry(text: str) -> tuple[int, int]:
    """The month and the four-digit year."""
    for pattern in (
        r"(?P<m>\d\d?)\s*[/.\- ]\s*(?P<y>(20)?\d\d)",
        r"(?P<m>\d\d)(?P<y>(20)?\d\d)",
        r"(?P<y>20\d\d)-(?P<m>\d\d)",
    ):
        if (match := re.fullmatch(pattern, text.strip())) and 1 <= int(match["m"]) <= 12:
            return int(match["m"]), 2000 + int(match["y"]) % 100
    raise VaultError(message("Write the expiry date as it stands on the card, like 08/29."))


def new_card(number: str, expiry: str, cvc: str = "", holder: str = "", name: str = "") -> Card:
    """Checks what a person gave. With no name, the card is called after its last four digits."""
    digits, cvc = re.sub(r"[\s.-]", "", number), cvc.strip()
    if not is_card_number(digits):
        raise VaultError(message("That card number is not right. Check it for a mistyped digit."))
    month, year = read_expiry(expiry)
    if (year, month) < (date.today().year, date.today().month):
        raise VaultError(message("That card has expired."))
    if cvc and not re.fullmatch(r"[0-9]{3,4}", cvc):
        raise VaultError(message("The security code is the three or four digits printed on the card."))
    if digits[:-4] in re.sub(r"\D", "", name):
        raise VaultError(message("A card's name is not kept secret, so leave its number out of it."))
    brand = next((brand for brand, start in _BRANDS.items() if re.match(start, digits)), "Card")
    return Card(
        name=" ".join(name.split()) or f"{brand} ending {digits[-4:]}",
        number=SecretStr(digits),
        month=month,
        year=year,
        holder=holder.strip(),
        cvc=SecretStr(cvc) if cvc else None,
    )


class Cards:
    """Listing never touches the keyring. The rest blocks on it."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def all(self) -> list[Listed]:
        return [Listed(name.name, ending) for name, ending in self._entries.hints("card").items()]

    def get(self, name: str) -> Card:
        fields = self._entries.get(Name("card", name=name))
        if fields is None:
            raise LostError(message("No card called “{name}” is saved.", name=name))
        return Card.model_validate({**fields, "name": name})

    def save(self, card: Card) -> None:
        """Renews a card of the same name and number. It never replaces a different card."""
        number = card.number.get_secret_value()
        if any(saved.name == card.name and saved.ending != number[-4:] for saved in self.all()):
            raise VaultError(
                message("Another card is already called “{name}”. Give this one a different name.", name=card.name)
            )
        fields = {"number": number, "month": str(card.month), "year": str(card.year), "holder": card.holder}
        if card.cvc:
            fields["cvc"] = card.cvc.get_secret_value()
        self._entries.put(Name("card", name=card.name), fields, number[-4:])

    def remove(self, name: str) -> None:
        self._entries.remove(Name("card", name=name))
