"""What the page's tabs have in common: a card for each connection, with its trouble and a Test button."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from desktop.ui.kit import Card, Icon, Line, Text, button, column, in_background, row, tr, translated
from desktop.ui.kit.flow import flow
from desktop.ui.vault.listing import Listing

T = TypeVar("T")


class ConnectionTab(Listing[T]):
    def card(self, icon: str, name: str, about: str, trouble: str | None, *buttons: QWidget) -> Card:
        lines = [Text(translated(about), "muted")] if about else []
        lines += [Text(translated(trouble), "error")] if trouble else []
        words = column(Line(name, "strong"), *lines, flow(*buttons), gap=4)
        card = Card(row(column(Icon(icon, "muted"), None), words, gap=10, grow=words))
        card.setAccessibleName(name)
        return card

    def test_button(self, name: str, test: Callable[[], str]) -> QWidget:
        def start() -> None:
            self.banner.say(tr("Testing…"), "accent")
            in_background(self, test, lambda words: self.banner.say(translated(words), "good"), self._failed)

        return _about(button(tr("Test"), start, icon="check"), name)

    def remove_button(self, name: str, effect: str, work: Callable[[], object], deed: str = "") -> QWidget:
        deed = deed or tr("Remove")
        return _about(button(deed, partial(self.remove, f"{deed}: {name}", effect, work, deed), "quiet"), name)


def _about(made: QWidget, name: str) -> QWidget:
    made.setAccessibleName(f"{made.accessibleName()}: {name}")
    return made
