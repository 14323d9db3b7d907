"""'My details', for the person and for those they book for."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QWidget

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
from desktop.vault.details import USUAL, Details, usual_label
from desktop.vault.vault import KeyringVault
from policies.private_details import ME, is_private
from policies.secrets import MASK


class Person(NamedTuple):
    name: str | None
    """None for someone new."""
    fields: Mapping[str, str]
    private: Collection[str] = ()


def read_people(details: Details) -> list[Person]:
    people, private = details.all(), details.private()
    return [Person(who, own, [label for label in own if (who, label) in private]) for who, own in people.items()]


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
            tr(
                "Claude is shown names, addresses and the like. The rest is private: it stays in your keyring, and "
                "Handrail asks before it gives it to a site."
            ),
            partial(read_people, vault.people),
            button(tr("Add someone else"), lambda: self._open(Person(None, {})), icon="plus"),
        )
        self._details = vault.people

    def widgets(self) -> list[QWidget]:
        cards = [self._card(person) for person in self.items]
        if any(person.name == ME for person in self.items):
            return cards
        about = tr("Save your name, address and phone once, and forms get filled in without questions.")
        start = button(tr("Add my details"), lambda: self._open(Person(ME, {})), "primary")
        return [EmptyState("person", tr("Handrail knows nothing about you yet"), about, start), *cards]

    def _card(self, person: Person) -> QWidget:
        name = person.name or ""
        fields = {**person.fields, **dict.fromkeys(person.private, f"{MASK}  {tr('Private')}")}
        shown = tr("Me") if name == ME else name
        text = tr("Handrail will forget every detail saved for “{name}”.").format(name=shown)
        remove = partial(self.remove, tr("Remove these details?"), text, partial(self._details.remove, name))
        heading = Line(shown, "heading")
        top = row(
            Icon("person", "muted"),
            heading,
            icon_button("edit", tr("Change {name}").format(name=shown), lambda: self._open(person)),
            icon_button("trash", tr("Remove {name}").format(name=shown), remove),
            gap=10,
            grow=heading,
        )
        return Card(top, form(*((label_words(label), Text(value, selectable=True)) for label, value in fields.items())))

    def _open(self, person: Person) -> None:
        self.edit(DetailsForm(self, self._details, person))


class DetailsForm(Form):
    def __init__(self, parent: QWidget, details: Details, person: Person) -> None:
        name, fields, private = person
        super().__init__(parent, tr("My details") if name == ME else tr("Someone you run errands for"))
        self._details, self._was = details, name
        self._name = field(tr("Who"), name or "", tr("Such as “Ana” or “My son”"))
        self._usual = {label: field(label_words(label), fields.get(label, "")) for label in USUAL}
        self._usual["Date of birth"].setPlaceholderText(tr("Write the month in words: 3 May 1961"))
        self._own: list[tuple[QLineEdit, QLineEdit]] = []
        self._marks: dict[QLineEdit, QCheckBox] = {}
        self._own_rows = column()
        shown = [*([] if name == ME else [self._name]), *self._usual.values()]
        self._more = button(tr("Add another detail"), self._add_and_focus, "quiet", "plus")
        rows: list[tuple[str, QWidget | QLayout]] = [] if name == ME else [(tr("Who"), self._name)]
        for label, each in self._usual.items():
            mark = self._mark(each, partial(str, label), label in private)
            rows.append((each.accessibleName(), row(each, mark, grow=each)))
        self._scroller = Scroller(form(*rows), self._own_rows, gap=8)
        self._scroller.setAccessibleName(self.windowTitle())
        self._scroller.setMinimumHeight(430)
        self.add(self._scroller, row(self._more, STRETCH))
        for label, value in fields.items():
            if label not in USUAL:
                self._add_own(label, value, label in private)
        shown[0].setFocus()

    def work(self) -> Callable[[], object]:
        fields = [*self._usual.items(), *((label.text(), value) for label, value in self._own)]
        filled = {label: value.text() for label, value in fields if value.text().strip()}
        marked = [label for label, value in fields if self._marks[value].isChecked()]
        return partial(self._details.save, self._name.text(), filled, self._was, marked)

    def _mark(self, value: QLineEdit, label: Callable[[], str], marked: bool) -> QCheckBox:
        """The box that keeps a detail from Claude. It cannot be unticked for one that is private anyway."""
        box = self._marks[value] = QCheckBox(tr("Private"))
        box.setAccessibleName(tr("Keep “{name}” private").format(name=value.accessibleName()))
        box.setChecked(marked)

        def follow() -> None:
            anyway = bool(value.text().strip()) and is_private(usual_label(label()), value.text())
            if anyway or not box.isEnabled():
                box.setChecked(anyway or marked)
            box.setEnabled(not anyway)

        value.textChanged.connect(follow)
        follow()
        return box

    def _add_own(self, label: str = "", value: str = "", marked: bool = False) -> QLineEdit:
        name = field(tr("Name of the detail"), label, tr("Such as “Passport number”"))
        self._own.append((name, text := field(label or tr("The detail itself"), value)))
        self._own_rows.addLayout(row(name, text, self._mark(text, name.text, marked)))
        name.textChanged.connect(lambda: text.textChanged.emit(text.text()))
        return name

    def _add_and_focus(self) -> None:
        before = self._marks[self._own[-1][1] if self._own else self._usual[USUAL[-1]]]
        name = self._add_own()
        self.setTabOrder(before, name)
        self.setTabOrder(name, self._own[-1][1])
        self.setTabOrder(self._own[-1][1], self._marks[self._own[-1][1]])
        name.setFocus()
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection)
