"""A dialog whose main button does blocking work."""

from collections.abc import Callable
from typing import TypeVar

from desktop.ui.kit.background import explain, in_background
from desktop.ui.kit.dialogs import Dialog

T = TypeVar("T")


class WorkingDialog(Dialog):
    _busy = False

    def finish_with(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """Closes once the work has succeeded. A second press meanwhile does nothing, and a failure loses no typing."""

        def done(result: T) -> None:
            if self.isVisible():
                self.accept()
                then(result)

        def failed(error: Exception) -> None:
            self._busy = False
            self.problem.say(explain(error))

        if not self._busy:
            self._busy = True
            in_background(self, work, done, failed)
