"""Started in the tray, Handrail builds its pages only when they are first wanted, which saves memory."""

from functools import partial

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.ui.kit import row
from desktop.ui.services import Services


class DeferredWorkspace(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        for wish in (services.page_wanted, services.run_wanted, services.compose_wanted):
            wish.connect(partial(self._wished, wish))

    def showEvent(self, event: QShowEvent) -> None:
        self._build()

    def _wished(self, wish: SignalInstance, value: str) -> None:
        if self._build():
            # The pages were not yet there to hear it.
            wish.emit(value)

    def _build(self) -> bool:
        from desktop.ui.workspace import Workspace

        if self.layout():
            return False
        workspace = Workspace(self._services)
        self.setLayout(layout := row(workspace))
        workspace.show()
        # Qt lays a widget out just before it is shown, and that moment may have passed.
        layout.activate()
        workspace.setFocus()
        return True
