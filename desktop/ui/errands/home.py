"""The Errands page: the box for a new one, what waits for the person, and the history."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from browser.driver.installed import find_browser
from desktop.runs.commands import Resume
from desktop.store.store import Run
from desktop.ui.errands.composer import Composer
from desktop.ui.errands.rows import RunRow, title_of
from desktop.ui.kit import STRETCH, Banner, Page, Text, button, clear, column, explain, field, in_background, row, tr
from desktop.ui.kit.layout import add
from desktop.ui.kit.tile import Tile
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog
from desktop.ui.setup.welcome import start_practice

AT_A_TIME = 25
NEEDS_PERSON = ("asking", "waiting", "interrupted")


class Home(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(
            tr("What can Handrail do for you?"), tr("It asks you before it books, pays or sends anything.")
        )
        self._services = services
        self._runs: list[Run] = []
        self._shown, self._request = AT_A_TIME, 0
        self.composer = Composer(services)
        self._make_banners()
        self._waiting, self._history = column(gap=6), column(gap=6)
        self._examples = self._make_examples()
        self._search = field(tr("Search your errands"), hint=tr("Search your errands"))
        self._search.setMinimumWidth(240)
        self._search.textChanged.connect(self._list_history)
        self._heading = QWidget()
        self._heading.setLayout(row(Text(tr("Your errands"), "heading", wrap=False), STRETCH, self._search))
        self._heading.hide()
        self.add(self._no_key, self._no_browser, self.composer, self._waiting, self._examples)
        self.add(self._heading, self._history)
        self.setFocusProxy(self.composer)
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
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        needed = tr("For real errands, Handrail needs a key from Anthropic, the maker of Claude.")
        self._no_key.say("" if self._services.has_key else needed)
        self._request += 1
        store, loaded = self._services.store, partial(self._loaded, self._request)
        in_background(
            self, lambda: (store.runs(), find_browser()), loaded, lambda error: self.banner.say(explain(error), "bad")
        )

    def _loaded(self, request: int, found: tuple[list[Run], object]) -> None:
        if request != self._request:
            return
        self._runs, browser = found
        self.banner.say("")
        self._no_browser.say("" if browser else tr("Handrail needs a browser, and found none on this computer."))
        self._examples.setVisible(all(run.errand.kind == "practice" for run in self._runs))
        self._list_waiting()
        self._list_history()

    def _state(self, run: Run) -> str:
        live = self._services.live.get(run.id)
        return live.activity if live else run.status

    def _row(self, run: Run) -> RunRow:
        return RunRow(run, self._state(run), partial(self._services.show_run, run.id))

    def _list_waiting(self) -> None:
        clear(self._waiting)
        waiting = [run for run in self._runs if self._state(run) in NEEDS_PERSON]
        if waiting:
            add(self._waiting, 6, Text(tr("Waiting for you"), "heading"))
        for run in waiting[:AT_A_TIME]:
            line = self._row(run)
            resume = [button(tr("Go on"), partial(self._resume, run.id))] if run.status == "interrupted" else []
            add(self._waiting, row(line, *resume, grow=line))

    def _list_history(self) -> None:
        clear(self._history)
        above = {run.id for run in [run for run in self._runs if self._state(run) in NEEDS_PERSON][:AT_A_TIME]}
        self._heading.setVisible(len(self._runs) > len(above))
        sought = self._search.text().casefold().strip()
        found = [
            run for run in self._runs if run.id not in above and sought in f"{title_of(run)} {run.summary}".casefold()
        ]
        add(self._history, *map(self._row, found[: self._shown]))
        if sought and not found:
            add(self._history, Text(tr("No errand has those words in it."), "muted"))
        if len(found) > self._shown:
            add(self._history, button(tr("Show older errands"), self._show_more, "quiet"))

    def _show_more(self) -> None:
        self._shown += AT_A_TIME
        self._list_history()

    def _resume(self, run: str) -> None:
        self._services.show_run(run)
        self._services.send(Resume(run=run))
