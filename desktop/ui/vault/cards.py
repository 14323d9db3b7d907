"""Saved cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.ui.kit import EmptyState, button, field, form, icon_button, tr
from desktop.ui.vault.listing import Form, Listing, entry
from desktop.vault.cards import Cards, Listed, new_card
from desktop.vault.vault import KeyringVault


class CardsTab(Listing[Listed]):
    def __init__(self, vault: KeyringVault) -> None:
        super().__init__(
            tr("Cards stay in this computer’s password store. Handrail asks you before it gives one to a site."),
            vault.cards.all,
            button(tr("Add a card"), lambda: self.edit(CardForm(self, vault.cards)), "primary", "plus"),
        )
        self._cards = vault.cards

    def widgets(self) -> list[QWidget]:
        about = tr("You do not have to save one. When a site asks for a card, you can take over and type it yourself.")
        return [self._row(card) for card in self.items] or [EmptyState("card", tr("No cards yet"), about)]

    def _row(self, card: Listed) -> QWidget:
        name = card.name.removesuffix(f" ending {card.ending}")
        named = f"{name} {card.ending}"
        text = tr("Handrail will forget “{name}”. The card itself keeps working.").format(name=named)
        remove = partial(self.remove, tr("Remove this card?"), text, partial(self._cards.remove, card.name))
        trash = icon_button("trash", tr("Remove {name}").format(name=named), remove)
        return entry("card", name, f"•••• {card.ending}", trash)


class CardForm(Form):
    def __init__(self, parent: QWidget, cards: Cards) -> None:
        super().__init__(parent, tr("Add a card"))
        self._cards = cards
        self._fields = [
            field(tr("Card number")),
            field(tr("Expiry date"), hint=tr("MM/YY")),
            field(tr("Security code"), hint=tr("Leave empty to type it yourself each time"), secret=True),
            field(tr("Name on the card")),
            field(tr("Call it"), hint=tr("Optional, such as “Household card”")),
        ]
        self.add(form(*((each.accessibleName(), each) for each in self._fields)))
        self._fields[0].setFocus()

    def work(self) -> Callable[[], object]:
        typed, cards = [each.text() for each in self._fields], self._cards
        return lambda: cards.save(new_card(*typed))
