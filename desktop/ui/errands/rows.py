"""An errand as one line of a list."""

from collections.abc import Callable

from desktop.language.formats import translated
from desktop.store.store import Run
from desktop.ui.kit import Badge, Icon, Line, column, moment, row, tr
from desktop.ui.kit.tile import RowButton
from desktop.ui.statuses import standing


class LiveRow(RowButton):
    def __init__(self, task: str, on_click: Callable[[], object]) -> None:
        badge, task = Badge(), translated(task)
        super().__init__(column(Line(task), badge, gap=4, margin=9), on_click)
        self._task, self._badge = task, badge

    def show_state(self, state: str) -> None:
        words, tone, _ = standing(state)
        self._badge.change(words, tone)
        self.setAccessibleName(f"{self._task}. {words}")


class RunRow(RowButton):
    def __init__(self, run: Run, state: str, on_click: Callable[[], object]) -> None:
        words, tone, icon = standing(state)
        task = title_of(run)
        started = moment(run.started)
        lines = column(Line(task, "strong"), Line(started, "small"), gap=0)
        badges = [*([Badge(tr("Hidden text"), "warn")] if run.alarmed else []), Badge(words, tone)]
        super().__init__(row(Icon(icon, tone), lines, column(*badges, gap=2), gap=12, margin=10, grow=lines), on_click)
        self.setAccessibleName(". ".join([task, *(badge.text() for badge in reversed(badges)), started]))


def title_of(run: Run) -> str:
    """Some errands are named by Handrail, and the rest by the person."""
    task = translated(run.errand.task)
    return tr("Rehearsal: {name}").format(name=task) if run.errand.rehearsal else task
