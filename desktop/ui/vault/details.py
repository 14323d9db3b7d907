"""'My details', for the person and for those they book for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.ui.kit import (
    STRETCH,
    Card,
    EmptyState,
    Icon,
    Line,
    Scroller,
    Text,
    button,
    column,
    field,
    form,
    icon_button,
    row,
    tr,
)
from desktop.ui.vault.listing import Form, Listing
from desktop.vault.details import ME, USUAL, Details
from desktop.vault.vault import KeyringVault

Person = tuple[str, Mapping[str, str]]


def label_words(label: str) -> str:
    """The usual labels are stored in English, so that a change of language loses nothing."""
    return {
        "Full name": tr("Full name"),
        "E-mail": tr("E-mail"),
        "Phone": tr("Phone"),
        "Date of birth": tr("Date of birth"),
        "Street address": tr("Street address"),
        "Town": tr("Town"),
        "State or region": tr("State or region"),
        "Postcode": tr("Postcode"),
        "Country": tr("Country"),
    }.get(label, label)


class DetailsTab(Listing[Person]):
    def __init__(self, vault: KeyringVault) -> None:
        super().__init__(
            tr("Claude is shown these in every errand, so they go to Anthropic. Leave out what you want kept private."),
            lambda: list(vault.people.all().items()),
            button(tr("Add someone else"), lambda: self._open(None, {}), icon="plus"),
        )
        self._details = vault.people

    def widgets(self) -> list[QWidget]:
        cards = [self._card(name, fields) for name, fields in self.items]
        if ME in dict(self.items):
            return cards
        about = tr("Save your name, address and phone once, and forms get filled in without questions.")
        start = button(tr("Add my details"), lambda: self._open(ME, {}), "primary")
        return [EmptyState("person", tr("Handrail knows nothing about you yet"), about, start), *cards]

    def _card(self, name: str, fields: Mapping[str, str]) -> QWidget:
        shown = tr("Me") if name == ME else name
        text = tr("Handrail will forget every detail saved for “{name}”.").format(name=shown)
        remove = partial(self.remove, tr("Remove these details?"), text, partial(self._details.remove, name))
        heading = Line(shown, "heading")
        top = row(
            Icon("person", "muted"),
            heading,
            icon_button("edit", tr("Change {name}").format(name=shown), lambda: self._open(name, fields)),
            icon_button("trash", tr("Remove {name}").format(name=shown), remove),
            gap=10,
            grow=heading,
        )
        return Card(top, form(*((label_words(label), Text(value, selectable=True)) for label, value in fields.items())))

    def _open(self, name: str | None, fields: Mapping[str, str]) -> None:
        self.edit(DetailsForm(self, self._details, name, fields))


class DetailsForm(Form):
    def __init__(self, parent: QWidget, details: Details, name: str | None, fields: Mapping[str, str]) -> None:
        super().__init__(parent, tr("My details") if name == ME else tr("Someone you run errands for"))
        self._details, self._was = details, name
        self._name = field(tr("Who"), name or "", tr("Such as “Ana” or “My son”"))
        self._usual = {label: field(label_words(label), fields.get(label, "")) for label in USUAL}
        self._usual["Date of birth"].setPlaceholderText(tr("Write the month in words: 3 May 1961"))
        self._own: list[tuple[QLineEdit, QLineEdit]] = []
        self._own_rows = column()
        shown = [*([] if name == ME else [self._name]), *self._usual.values()]
        self._more = button(tr("Add another detail"), self._add_and_focus, "quiet", "plus")
        self._scroller = Scroller(form(*((each.accessibleName(), each) for each in shown)), self._own_rows, gap=8)
        self._scroller.setAccessibleName(self.windowTitle())
        self._scroller.setMinimumHeight(430)
        self.add(self._scroller, row(self._more, STRETCH))
        for label, value in fields.items():
            if label not in USUAL:
                self._add_own(label, value)
        shown[0].setFocus()

    def work(self) -> Callable[[], object]:
        fields = [(label, each.text()) for label, each in self._usual.items()]
        fields += [(label.text(), value.text()) for label, value in self._own]
        filled = {label: value for label, value in fields if value.strip()}
        return partial(self._details.save, self._name.text(), filled, self._was)

    def _add_own(self, label: str = "", value: str = "") -> QLineEdit:
        name = field(tr("Name of the detail"), label, tr("Such as “Passport number”"))
        self._own.append((name, text := field(label or tr("The detail itself"), value)))
        self._own_rows.addLayout(row(name, text))
        return name

    def _add_and_focus(self) -> None:
        before = self._own[-1][1] if self._own else self._usual[USUAL[-1]]
        name = self._add_own()
        self.setTabOrder(before, name)
        self.setTabOrder(name, self._own[-1][1])
        name.setFocus()
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection)
