"""What a screen is given: the store, the vault, and the runs' commands and events."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal, Slot

from desktop.ui.kit import in_background

if TYPE_CHECKING:
    from browser.protocol.errand import Errand
    from desktop.runs.commands import Command, View
    from desktop.store.store import Store
    from desktop.ui.link import Link
    from desktop.vault.vault import KeyringVault


class Live(NamedTuple):
    task: str
    activity: str


class Services(QObject):
    """Signals arrive on the Qt thread. The store and the vault block, so call them through `in_background`."""

    happened = Signal(object)
    """Every `Event` of every run."""
    frame = Signal(str, object)
    """A picture for the live view of a watched run."""
    page_wanted = Signal(str)
    run_wanted = Signal(str)
    booking_wanted = Signal(str)
    compose_wanted = Signal(str)
    """Opens the errand box with these words in it."""
    window_wanted = Signal()
    quit_wanted = Signal()
    """Asks first if an errand is running."""
    settings_changed = Signal()
    """Also when the key comes or goes."""
    live_changed = Signal()
    bookings_changed = Signal()
    """The person has said something about one."""
    service_failing = Signal(bool)
    """Whether the service keeps dying, so that no schedule starts."""
    _crossed = Signal(object)

    link: Link

    def __init__(self, store: Store, vault: KeyringVault) -> None:
        super().__init__()
        self.store, self.vault = store, vault
        self.keep_running: Callable[[], bool] = lambda: False
        """Whether closing the window leaves Handrail running. A tray icon says yes."""
        self.settings, self.has_key = store.settings(), vault.has_api_key()
        self.live: dict[str, Live] = {}
        """The runs that have a worker, whoever started them."""
        self.unsent: dict[str, str] = {}
        """Half-written messages by run."""
        self.service_is_failing = False
        self.service_failing.connect(self._note_service, Qt.ConnectionType.QueuedConnection)
        self._saving = ThreadPoolExecutor(1)
        self._crossed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def open(cls, home: Path) -> Services:
        """It blocks. Call `connect_link` once the screens are listening."""
        from desktop.store.store import Store
        from desktop.vault.vault import KeyringVault

        store = Store(home)
        return cls(store, KeyringVault(store))

    def connect_link(self) -> None:
        from desktop.ui.link import Link

        self.link = Link(self.store, self.tell, self.service_failing.emit)

    def save_settings(
        self, owner: QObject | None = None, failed: Callable[[Exception], object] | None = None, **changes: Any
    ) -> None:
        """They apply at once, and are stored in the order in which they were made."""
        self.settings = self.settings.model_copy(update=changes)
        saved = self._saving.submit(self.store.save_settings, **changes)
        in_background(self, saved.result, lambda _: self.settings_changed.emit())
        if owner and failed:
            in_background(owner, saved.result, failed=failed)

    def key_changed(self, has_key: bool) -> None:
        self.has_key = has_key
        self.settings_changed.emit()

    @Slot(object)
    def _pass_on(self, event: Any) -> None:
        if event.type == "frame":
            self.frame.emit(event.run, event.picture)
            return
        before = dict(self.live)
        if event.type == "started":
            self.live[event.run] = Live(event.task, "queued")
        elif event.type == "state" and event.run in self.live:
            self.live[event.run] = self.live[event.run]._replace(activity=event.activity)
        elif event.type == "finished":
            self.live.pop(event.run, None)
        self.happened.emit(event)
        if self.live != before:
            self.live_changed.emit()

    @Slot(bool)
    def _note_service(self, failing: bool) -> None:
        self.service_is_failing = failing

    def tell(self, event: object) -> None:
        """Safe from any thread."""
        self._crossed.emit(event)

    def send(self, command: Command | View) -> None:
        self.link.send(command)

    def has_own_runs(self) -> bool:
        """Whether quitting would park a run. A terminal's goes on."""
        from desktop.processes.addresses import live_workers

        return any(address.origin == "app" for address in live_workers(self.store.home).values())

    def start(self, errand: Errand, show: bool = True) -> str:
        """Starts a run and gives its id. Only a run that is shown may bring its approvals to the front."""
        from desktop.runs.commands import Start
        from desktop.store.store import new_run_id

        run = new_run_id()
        self.send(Start(run=run, errand=errand))
        if show:
            self.show_run(run)
        return run

    def show_run(self, run: str) -> None:
        """Brings the window forward on this run, with its open approval if it has one."""
        self.run_wanted.emit(run)

    def show_booking(self, booking: str) -> None:
        self.booking_wanted.emit(booking)

    def show_page(self, name: str) -> None:
        self.page_wanted.emit(name)
