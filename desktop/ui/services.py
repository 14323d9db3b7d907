"""What a screen is given: the store, the vault, and the engine's commands and events."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from browser.protocol.errand import Errand
    from desktop.engine.commands import Command
    from desktop.engine.thread import EngineThread
    from desktop.store.store import Store
    from desktop.vault.vault import KeyringVault


class Services(QObject):
    """Signals arrive on the Qt thread. The store and the vault block, so call them through `in_background`."""

    happened = Signal(object)
    """Every `Event` of every run."""
    frame = Signal(str, bytes)
    """A picture for the live view of a watched run."""
    page_wanted = Signal(str)
    run_wanted = Signal(str)
    compose_wanted = Signal(str)
    """Opens the errand box with these words in it."""
    window_wanted = Signal()
    quit_wanted = Signal()
    """Asks first if an errand is running."""
    settings_changed = Signal()
    _crossed = Signal(object)

    engine: EngineThread

    def __init__(self, store: Store, vault: KeyringVault) -> None:
        super().__init__()
        self.store, self.vault = store, vault
        self.keep_running: Callable[[], bool] = lambda: False
        """Whether closing the window leaves Handrail running. A tray icon says yes."""
        self._crossed.connect(self.happened, Qt.ConnectionType.QueuedConnection)

    def tell(self, event: object) -> None:
        """The engine's `emit`. Safe from any thread."""
        self._crossed.emit(event)

    def send(self, command: Command) -> None:
        self.engine.send(command)

    def start(self, errand: Errand, show: bool = True) -> str:
        """Starts a run and gives its id. Only a run that is shown may bring its approvals to the front."""
        from desktop.engine.commands import Start
        from desktop.store.store import new_run_id

        run = new_run_id()
        self.send(Start(run=run, errand=errand))
        if show:
            self.show_run(run)
        return run

    def show_run(self, run: str) -> None:
        """Brings the window forward on this run, with its open approval if it has one."""
        self.run_wanted.emit(run)

    def show_page(self, name: str) -> None:
        self.page_wanted.emit(name)
