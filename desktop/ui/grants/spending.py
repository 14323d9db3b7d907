"""What Claude has cost, and the most that it may cost in a month."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QHBoxLayout, QProgressBar, QWidget

from desktop.grants.spending import Month, months
from desktop.language.formats import FORMATS, translated
from desktop.store.settings import Settings
from desktop.store.store import Store
from desktop.system.clock import local_now
from desktop.ui.kit import Card, Dialog, Line, Scroller, Section, Text, button, dollars, row, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.inputs import named
from desktop.ui.kit.refreshing import Refreshing
from desktop.ui.kit.tile import TickBox
from desktop.ui.services import Services
from policies.budget import UNATTENDED_CAP_USD

MOST_LISTED = 30


def read(store: Store) -> tuple[Settings, list[Month]]:
    return store.settings(), months(store, local_now())


class Spending(Section):
    def __init__(self, services: Services) -> None:
        self.summary, self._bar, problem = Text(), QProgressBar(), Text(role="error")
        self._bar.setAccessibleName(tr("How much of the monthly limit is used"))
        self.capped = QCheckBox(tr("In one month, spend at most"))
        self.cap = named(QDoubleSpinBox(minimum=0.01, maximum=1e6, value=UNATTENDED_CAP_USD), tr("Monthly limit"))
        self.cap.setPrefix("US$ ")
        self.cap.setKeyboardTracking(False)
        usual = tr("Stop what starts by itself at {limit} a month")
        self.unattended = TickBox(usual.format(limit=dollars(UNATTENDED_CAP_USD)))
        details = button(tr("See what was spent"), lambda: SpendingDialog(self, self._months).open())
        about = tr("What Claude costs, at Anthropic’s list prices. At the limit, errands stop and routines go on.")
        limit = flow(self.capped, self.cap, details)
        super().__init__(tr("Monthly spending"), about, self.summary, self._bar, limit, self.unattended, problem)
        problem.hide()
        self._store = services.store
        self._months: list[Month] = []
        self.refresh = Refreshing(self, partial(read, self._store), self._draw, problem.say)
        self.capped.clicked.connect(self._save)
        self.unattended.clicked.connect(self._save)
        self.cap.valueChanged.connect(self._save)

    def _draw(self, found: tuple[Settings, list[Month]]) -> None:
        settings, self._months = found
        cap = settings.monthly_cap_usd
        self.unattended.setChecked(settings.cap_unattended)
        self.unattended.setVisible(cap is None)
        spent = self._months[0].usd
        words = tr("{spent} of {limit} so far this month.") if cap else tr("{spent} so far this month.")
        reached = cap is not None and spent >= cap
        self.summary.say(words.format(spent=dollars(spent), limit=dollars(cap or 0)), "error" if reached else "body")
        self._bar.setVisible(cap is not None)
        self.capped.setChecked(cap is not None)
        self.cap.setEnabled(cap is not None)
        if cap is not None:
            self._bar.setValue(round(100 * min(spent / cap, 1)))
        if cap is not None and not self.cap.hasFocus():
            self.cap.blockSignals(True)
            self.cap.setValue(cap)
            self.cap.blockSignals(False)

    def _save(self) -> None:
        cap = self.cap.value() if self.capped.isChecked() else None
        usual = self.unattended.isChecked()
        self.refresh.after(partial(self._store.save_settings, monthly_cap_usd=cap, cap_unattended=usual))


class SpendingDialog(Dialog):
    def __init__(self, parent: QWidget, spent: list[Month]) -> None:
        super().__init__(parent, tr("What was spent"), Scroller(*map(_card, spent)), width=580)
        self.buttons.addWidget(button(tr("Close"), self.reject))
        self.resize(600, 520)


def _card(month: Month) -> Card:
    lines = [row(Line(FORMATS.month(month.first_day), "strong"), Text(dollars(month.usd), "strong", wrap=False))]
    for item in month.items[:MOST_LISTED]:
        task = translated(item.task) if item.task else tr("Deleted errands")
        lines.append(_line(task if item.runs == 1 else f"{item.runs} × {task}", item.usd))
    if rest := month.items[MOST_LISTED:]:
        lines.append(_line(tr("{count} other errands").format(count=len(rest)), sum(item.usd for item in rest)))
    for line in lines:
        line.setStretch(0, 1)
    return Card(*lines, gap=6)


def _line(words: str, usd: float) -> QHBoxLayout:
    return row(Line(words), Text(dollars(usd), "muted", wrap=False))
