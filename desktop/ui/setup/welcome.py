"""The first screen: what Handrail does, what leaves the computer, and a way to try it."""

from PySide6.QtWidgets import QLayout, QWidget

from browser.protocol.errand import Errand
from desktop.ui.kit import STRETCH, Card, Icon, Scroller, Text, button, column, row, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.text import spoken
from desktop.ui.kit.theme import scaled
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog


def start_practice(services: Services) -> None:
    services.start(Errand(task=tr("Practice: book two tickets for Jazz Night"), kind="practice"))


class Welcome(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.setAccessibleName(tr("Welcome to Handrail"))
        about = Text(tr("It runs errands on web sites for you: a table, a ticket, a form."), "muted")
        titles = column(Text(tr("Welcome to Handrail"), "title"), about, gap=2)
        practice = button(tr("Watch a practice errand"), self._practise, "primary", "play")
        assistant = button(tr("Use the assistant that I have"), lambda: self._enter("connections"))
        set_up = button(tr("Paste a key"), self._set_up)
        skip = button(tr("Look around first"), lambda: self._enter("errands"), "quiet")
        free = Text(tr("The practice is free and stays on this computer. No AI is involved."), "small")
        inside = QWidget()
        inside.setMaximumWidth(scaled(660))
        heading = row(Icon("handrail", side=64), titles, gap=18, grow=titles)
        inside.setLayout(column(heading, 6, _promises(), flow(practice, assistant, set_up, skip), free, gap=14))
        practice.setAccessibleDescription(spoken(inside))
        page = Scroller(row(inside), margin=20, centred=True)
        page.setAccessibleName(self.accessibleName())
        self.setLayout(column(page))
        self.setFocusProxy(practice)

    def _enter(self, page: str) -> None:
        self._services.save_settings(welcomed=True)
        self._services.show_page(page)

    def _practise(self) -> None:
        self._services.save_settings(welcomed=True)
        start_practice(self._services)

    def _set_up(self) -> None:
        dialog = KeyDialog(self, self._services)
        dialog.accepted.connect(lambda: self._enter("errands"))
        dialog.open()


def _promises() -> Card:
    return Card(
        _point(
            "eye",
            tr("You say it, and you watch it happen"),
            tr("Handrail opens a browser and does the clicking. You can pause, stop or take over at any time."),
        ),
        _point(
            "shield",
            tr("It asks before it books, pays or sends"),
            tr("You see what is about to be sent, as read from the page, and you say yes or no."),
        ),
        _point(
            "globe",
            tr("What leaves this computer"),
            tr(
                "Claude, an AI made by Anthropic, finds the steps. So your errand, your name and address, and "
                "pictures and text of the pages go to Anthropic. Your passwords, cards and private details do not."
            ),
        ),
        gap=18,
        margin=24,
    )


def _point(icon: str, title: str, about: str) -> QLayout:
    words = column(Text(title, "strong"), Text(about, "muted"), gap=2)
    return row(column(Icon(icon, "accent", 26), STRETCH), words, gap=16, grow=words)
