"""What fills the window: the sidebar and the page beside it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from browser.protocol.events import Approval, Event, Question, Started
from desktop.ui.bookings.page import BookingPage
from desktop.ui.errands.home import Home
from desktop.ui.errands.run_page import RunPage
from desktop.ui.kit import row, tr
from desktop.ui.kit.text import announce
from desktop.ui.places import places
from desktop.ui.routines.recording_bar import RecordingBars
from desktop.ui.services import Services
from desktop.ui.setup.welcome import Welcome
from desktop.ui.sidebar import Sidebar


class Workspace(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._places = {place.name: place for place in places()}
        self._pages: dict[str, QWidget] = {}
        self._sidebar, self._stack = Sidebar(services, places()), QStackedWidget()
        self.setLayout(row(self._sidebar, self._stack, gap=0, grow=self._stack))
        services.page_wanted.connect(self._show_page)
        services.run_wanted.connect(self._show_run)
        services.booking_wanted.connect(self._show_booking)
        services.compose_wanted.connect(self._compose)
        services.happened.connect(self._call_attention)
        self.setAcceptDrops(True)
        self._assisted: set[str] = set()
        RecordingBars(services, self)
        QShortcut(QKeySequence("Ctrl+N"), self, lambda: self._compose(""))
        QShortcut(QKeySequence("F1"), self, lambda: self._show_page("help"))
        if services.settings.welcomed:
            self._show_page("errands")
        else:
            self._put_in_front(Welcome(services), None)

    @property
    def page(self) -> QWidget | None:
        return self._stack.currentWidget()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """As a copy: a file manager deletes a file that it was told has moved."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._compose("")
        assert isinstance(self.page, Home)
        self.page.composer.attach([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _show_page(self, name: str) -> None:
        if name not in self._pages:
            self._pages[name] = self._places[name].build(self._services)
        self._put_in_front(self._pages[name], name)

    def _show_run(self, run: str) -> None:
        if isinstance(self.page, RunPage) and self.page.run == run:
            self.page.review()
        else:
            self._put_in_front(RunPage(self._services, run), "errands")

    def _show_booking(self, booking: str) -> None:
        self._put_in_front(BookingPage(self._services, booking), "errands")

    def _compose(self, words: str) -> None:
        self._show_page("errands")
        assert isinstance(self.page, Home)
        self.page.composer.suggest(words)

    def _put_in_front(self, page: QWidget, place: str | None) -> None:
        """The sidebar's pages are kept, with whatever was typed in them. Any other is built afresh each time."""
        left = self.page
        if self._stack.indexOf(page) < 0:
            self._stack.addWidget(page)
        self._sidebar.setVisible(place is not None)
        self._sidebar.mark(place or "")
        self._stack.setCurrentWidget(page)
        self.setFocusProxy(page)
        if left is not None and left not in self._pages.values():
            self._stack.removeWidget(left)
            left.deleteLater()
        if page.focusProxy() or not self._sidebar.isAncestorOf(self.window().focusWidget() or self):
            page.setFocus()

    def _call_attention(self, event: Event) -> None:
        """Marks the window in the task bar. It is raised only for someone who is waiting in their assistant."""
        if isinstance(event, Started) and event.by_assistant:
            self._assisted.add(event.run)
        if isinstance(event, Approval | Question):
            if event.run in self._assisted:
                self._services.show_run(event.run)
            announce(self, tr("An errand needs your answer."))
            if self.window().isVisible():
                QApplication.alert(self.window())
