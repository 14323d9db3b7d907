"""The first page: the box for a new errand, what needs the person, and their bookings."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from browser.driver.installed import find_browser
from desktop.bookings.booking import Booking
from desktop.runs.commands import Resume
from desktop.store.store import Run
from desktop.ui.bookings.rows import booking_row
from desktop.ui.errands.composer import Composer
from desktop.ui.errands.overview import Overview, read_overview
from desktop.ui.errands.rows import RunRow
from desktop.ui.kit import Banner, Page, Text, button, clear, column, field, row, tr, translated
from desktop.ui.kit.layout import add
from desktop.ui.kit.refreshing import SELDOM_MS, Refreshing
from desktop.ui.kit.tile import Tile
from desktop.ui.services import Live, Services
from desktop.ui.setup.key import KeyDialog
from desktop.ui.setup.welcome import start_practice

AT_A_TIME = 10
NEEDS_PERSON = ("asking", "waiting", "interrupted")
Found = tuple[Overview, dict[str, Live], bool, int]
"""With the live runs, whether there is a browser, and how many of each list are shown."""


class Home(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(
            tr("What can Handrail do for you?"), tr("It asks you before it books, pays or sends anything.")
        )
        self._services = services
        self._limit, self._sought = AT_A_TIME, ""
        self.composer = Composer(services)
        self._make_banners()
        self._lists, self._examples = column(gap=6), self._make_examples()
        self._search = field(tr("Search"), hint=tr("Search for a business, a person or a reference"))
        self._search.textChanged.connect(self._seek)
        self.add(self._no_key, self._no_browser, self.composer, self._search, self._lists, self._examples)
        self._search.hide()
        self.setFocusProxy(self.composer)
        self._refreshing = Refreshing(self, self._read, self._draw, partial(self.banner.say, tone="bad"), SELDOM_MS)
        services.live_changed.connect(self._refresh)
        services.settings_changed.connect(self._refresh)

    def _make_banners(self) -> None:
        services = self._services
        set_up = button(tr("Set up your key"), lambda: KeyDialog(self, services).open(), "primary")
        self._no_key = Banner("", "accent", set_up)
        self._no_browser = Banner("", "warn", button(tr("Open Settings"), lambda: services.show_page("settings")))

    def _make_examples(self) -> QWidget:
        examples = {
            "calendar": tr("Book a table for two at an Italian restaurant near me, this Friday at 7 pm"),
            "book": tr("Renew the books that I have on loan from the town library"),
            "search": tr("Find the cheapest train to the coast on Saturday morning, but do not buy it"),
        }
        practice = tr("Watch a practice errand. It is free, and nothing real is booked.")
        tiles = [Tile(practice, partial(start_practice, self._services), "ticket")]
        tiles += [Tile(words, partial(self.composer.suggest, words), icon) for icon, words in examples.items()]
        grid = QGridLayout()
        for place, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        made = QWidget()
        made.setLayout(column(6, Text(tr("Things to try"), "heading"), grid))
        made.hide()
        return made

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._tell_of_key()

    def _tell_of_key(self) -> None:
        needed = tr("For real errands, Handrail needs a key from Anthropic, the maker of Claude.")
        self._no_key.say("" if self._services.has_key else needed)

    def _refresh(self) -> None:
        if self.isVisible():
            self._tell_of_key()
            self._refreshing.now()

    def _seek(self, words: str) -> None:
        self._sought, self._limit = words.strip(), AT_A_TIME
        self._refresh()

    def _show_more(self) -> None:
        self._limit *= 3
        self._refresh()

    def _read(self) -> Found:
        live, limit = dict(self._services.live), self._limit
        return read_overview(self._services.store, self._sought, limit), live, bool(find_browser()), limit

    def _draw(self, found: Found) -> None:
        listed, _, has_browser, _ = found
        self.banner.say(translated(listed.problem), "bad")
        self._no_browser.say("" if has_browser else tr("Handrail needs a browser, and found none on this computer."))
        bookings = [*listed.needing, *listed.ahead, *listed.behind]
        new = not (bookings or self._sought) and all(run.errand.kind == "practice" for run in listed.errands)
        self._examples.setVisible(new)
        self._search.setVisible(not new)
        # A run that crashed while sending is shown as its booking, which asks whether it went through.
        doubted = {booking.doubt.run.id for booking in listed.needing if booking.doubt}
        waiting = [run for run in listed.unended if self._state(run) in NEEDS_PERSON]
        waiting = [run for run in waiting if run.id not in doubted or run.status != "interrupted"]
        above = {run.id for run in waiting}
        clear(self._lists)
        self._list(tr("Waiting for you"), [*waiting, *listed.needing])
        self._list(tr("Coming up"), listed.ahead)
        self._list(tr("Past and cancelled"), listed.behind)
        others = [run for run in listed.errands if run.id not in above]
        self._list(tr("Other errands"), others, has_more=len(listed.errands) > self._limit)
        if self._sought and not (bookings or listed.errands):
            add(self._lists, Text(tr("No booking or errand has those words in it."), "muted"))

    def _list(self, title: str, items: Sequence[Run | Booking], has_more: bool = False) -> None:
        if items:
            add(self._lists, 8, Text(title, "heading"), *map(self._row, items[: self._limit]))
        if has_more or len(items) > self._limit:
            add(self._lists, button(tr("Show more"), self._show_more, "quiet"))

    def _state(self, run: Run) -> str:
        live = self._services.live.get(run.id)
        return live.activity if live else run.status

    def _row(self, item: Run | Booking) -> QWidget | QLayout:
        if isinstance(item, Booking):
            return booking_row(item, partial(self._services.show_booking, item.id))
        line = RunRow(item, state := self._state(item), partial(self._services.show_run, item.id))
        resume = [button(tr("Go on"), partial(self._resume, item.id))] if state == "interrupted" else []
        return row(line, *resume, grow=line)

    def _resume(self, run: str) -> None:
        self._services.show_run(run)
        self._services.send(Resume(run=run))
