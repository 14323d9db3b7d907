"""An errand as one line of a list."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QSizePolicy

from desktop.language.formats import translated
from desktop.store.store import Run
from desktop.ui.kit import Badge, Icon, Line, column, dollars, moment, row, tr
from desktop.ui.kit.controls import Button
from desktop.ui.statuses import standing


class _Row(Button):
    def __init__(self, inside: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__("", "tile")
        self._inside = inside
        self.setLayout(inside)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()


class LiveRow(_Row):
    def __init__(self, task: str, on_click: Callable[[], object]) -> None:
        badge, task = Badge(), translated(task)
        super().__init__(column(Line(task), badge, gap=4, margin=9), on_click)
        self._task, self._badge = task, badge

    def show_state(self, state: str) -> None:
        words, tone, _ = standing(state)
        self._badge.change(words, tone)
        self.setAccessibleName(f"{self._task}. {words}")


class RunRow(_Row):
    def __init__(self, run: Run, state: str, on_click: Callable[[], object]) -> None:
        words, tone, icon = standing(state)
        task = title_of(run)
        facts = [moment(run.started), *([dollars(run.cost_usd)] if run.cost_usd else [])]
        lines = column(Line(task, "strong"), Line(" · ".join(facts), "small"), gap=0)
        alarm = [Badge(tr("Hidden text"), "warn")] if run.alarmed else []
        super().__init__(row(Icon(icon, tone), lines, *alarm, Badge(words, tone), gap=12, grow=lines), on_click)
        self._inside.setContentsMargins(14, 9, 14, 9)
        self.setAccessibleName(". ".join([task, words, *(badge.text() for badge in alarm), *facts]))


def title_of(run: Run) -> str:
    """Some errands are named by Handrail, and the rest by the person."""
    return translated(run.errand.task)
