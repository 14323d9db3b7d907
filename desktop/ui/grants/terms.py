"""Asks for the limits of a yes in advance, and says what will still need the person."""

from datetime import date, datetime

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from browser.protocol.errand import Errand
from desktop.grants import grant_words
from desktop.grants.advance import Terms, last_day, site_for, usual_end, usual_pace
from desktop.language.formats import FORMATS
from desktop.service.expected_asks import KnownInAdvance, gather, still_needed
from desktop.ui.kit import STRETCH, Card, Text, choice, column, field, form, in_background, inputs, row, tr
from desktop.ui.services import Services
from policies.deal import Money
from policies.grants import Grant
from policies.schedule.triggers import Trigger


class TermsForm(QWidget):
    """With `repeats` off, it is good for one errand, once."""

    changed = Signal()

    def __init__(self, today: date, repeats: bool) -> None:
        super().__init__()
        self._today = today
        self._suggested: tuple[object, ...] | None = None
        self._given = False
        self.site = field(tr("Only on"), hint="example.org")
        self.up_to = field(tr("Up to"), hint=tr("Such as €15. Leave empty if it must be free"))
        self.naming = field(tr("Only if it says"), hint=tr("Optional: words of the item or date, such as Yoga"))
        self.in_total = field(tr("In all, at most"), hint=tr("Optional"))
        self.times = inputs.count_field(tr("How many times"), 1, 1, 999)
        periods = {"": tr("in all"), "day": tr("a day"), "week": tr("a week"), "month": tr("a month")}
        self.per = choice(tr("In what time"), periods)
        self.until = inputs.day_field(tr("Until"), today)
        self.card = QCheckBox(tr("It may fill in my saved card"))
        self.changes = QCheckBox(tr("It may also change or cancel things"))
        unit = Text(tr("time"), wrap=False)
        self.times.valueChanged.connect(lambda times: unit.setText(tr("time") if times == 1 else tr("times")))
        pace = inputs.boxed(row(self.times, unit, self.per, STRETCH))
        rows = form(
            (tr("Only on"), self.site),
            (tr("Up to"), self.up_to),
            (tr("At most"), pace),
            (tr("In all, at most"), self.in_total),
            (tr("Only if it says"), self.naming),
            (tr("Until"), inputs.boxed(row(self.until, STRETCH))),
            ("", inputs.boxed(column(self.card, self.changes, gap=0))),
        )
        self.setLayout(rows)
        rows.setRowVisible(pace, repeats)
        rows.setRowVisible(self.in_total, repeats)
        inputs.on_any_change(self, self.changed.emit)

    def terms(self) -> Terms:
        return Terms(
            site=self.site.text(),
            until=inputs.day_of(self.until),
            up_to=self.up_to.text(),
            in_total=self.in_total.text(),
            times=self.times.value(),
            per=self.per.currentData() or None,
            naming=self.naming.text(),
            card=self.card.isChecked(),
            changes=self.changes.isChecked(),
        )

    def suggest(self, errand: Errand, trigger: Trigger | None) -> None:
        """Follows the errand and its trigger, in each field that the person has not set."""
        if self._given:
            return
        site, until, pace = new = site_for(errand, trigger), usual_end(trigger, self._today), usual_pace(trigger)
        now = self.terms()
        shown = now.site, now.until, (now.times, now.per)
        untouched = [was == value for was, value in zip(self._suggested or shown, shown, strict=True)]
        self._suggested = new
        self.blockSignals(True)
        if untouched[0]:
            self.site.setText(site)
        if untouched[1]:
            inputs.set_day(self.until, until)
        if untouched[2]:
            self._set_pace(*pace)
        self.blockSignals(False)

    def fill(self, grant: Grant) -> None:
        """A yes that was given changes only by the person's own hand."""
        self._given = True
        self.site.setText(grant.site)
        self.up_to.setText(_typed(grant.each))
        self.in_total.setText(_typed(grant.total))
        self.naming.setText(grant.naming or "")
        self._set_pace(grant.times or 1, grant.per)
        inputs.set_day(self.until, last_day(grant.ends) if grant.ends else self._today)
        self.card.setChecked("card" in grant.kinds)
        self.changes.setChecked("change" in grant.kinds)

    def _set_pace(self, times: int, per: str | None) -> None:
        self.times.setValue(times)
        self.per.setCurrentIndex(self.per.findData(per or ""))


def _typed(money: Money | None) -> str:
    return f"{money.currency} {money.value}" if money else ""


class GrantPreview(Card):
    """Reads the yes back as Handrail understood it, and lists what it leaves to the person."""

    loaded = Signal()

    def __init__(self, services: Services, errand: Errand) -> None:
        self.allows, self.needs = Text(role="strong"), Text()
        super().__init__(self.allows, Text(tr("Handrail will still need you for:"), "strong"), self.needs, tone="muted")
        self._known = KnownInAdvance(True, frozenset(), (), ())
        in_background(self, lambda: gather(services.store, services.vault, errand), self._learn)

    def tell(self, errand: Errand, site: str, grant: Grant | None, now: datetime) -> None:
        self.allows.setText(grant_words.allows(grant, FORMATS) if grant else "")
        self.allows.setVisible(grant is not None)
        needs = still_needed(errand, grant.site if grant else site, grant, self._known, now, FORMATS)
        self.needs.setText("\n".join(f"•  {need}" for need in needs))

    def _learn(self, known: KnownInAdvance) -> None:
        self._known = known
        self.loaded.emit()
