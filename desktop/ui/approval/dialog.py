"""Asks for one yes. It shows only what Handrail read from the page, and closing it answers nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLayout, QWidget

from browser.protocol.events import Approval
from desktop.runs.commands import Answer
from desktop.ui.approval import facts
from desktop.ui.approval.arming import Arming
from desktop.ui.kit import STRETCH, Icon, Line, Scroller, Text, button, column, field, row, tr, translated
from desktop.ui.kit.pictures import Picture
from desktop.ui.kit.text import spoken
from desktop.ui.kit.theme import scaled
from desktop.ui.kit.tile import Tile
from policies.deal import LEAVE_OUT_EXTRAS, Deal
from policies.grants import remembered


def wording(deal: Deal) -> tuple[str, str]:
    """The question, and the words of its yes."""
    if deal.kind == "pay" and deal.recurring and not (deal.total and deal.total.value):
        return tr("Go ahead and start paying for this?"), tr("Yes, start it")
    if deal.kind == "partner" and deal.shown:
        return tr("Run this errand for another agent?"), tr("Yes, run it")
    return {
        "plug": (tr("Use this tool?"), tr("Yes, use it")),
        "partner": (tr("Go ahead and send this?"), tr("Yes, send it")),
        "site": (tr("Open another site?"), tr("Yes, open it")),
        "card": (tr("Give your card to this site?"), tr("Yes, fill in my card")),
        "login": (tr("Use your login at this other address?"), tr("Yes, sign in there")),
        "detail": (tr("Give this private detail to this site?"), tr("Yes, fill it in")),
        "pay": (tr("Go ahead and pay?"), tr("Yes, pay")),
        "book": (tr("Go ahead and book?"), tr("Yes, book it")),
        "send": (tr("Go ahead and send this?"), tr("Yes, send it")),
        "change": (tr("Go ahead and change this?"), tr("Yes, change it")),
        "cancel": (tr("Go ahead and cancel this?"), tr("Yes, cancel it")),
        "delete": (tr("Go ahead and delete this?"), tr("Yes, delete it")),
    }[deal.kind]


class ApprovalDialog(QDialog):
    def __init__(
        self, parent: QWidget, asked: Approval, task: str, picture: Path | None, send: Callable[[Answer], None]
    ) -> None:
        super().__init__(parent)
        self.asked, self._send, self._answered = asked, send, False
        question, yes = wording(asked.deal)
        self.setWindowTitle(question)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._make_controls(yes)
        details = self._details(picture)
        titles = column(Text(question, "title"), Line(tr("For your errand: {task}").format(task=task), "muted"), gap=0)
        heading = row(Icon("shield", "accent", 40), titles, gap=12, grow=titles)
        buttons = row(self.change, STRETCH, self.no, self.yes)
        self.setLayout(column(heading, details, self.remember, self._changes, buttons, gap=12, margin=22, grow=details))
        self.remember.setVisible(remembered(asked.deal) is not None)
        self._changes.hide()
        self._fit(details, wide=picture is not None)
        self.arming = Arming(self)
        self.arming.changed.connect(self._arm)
        self._arm(False)

    def _make_controls(self, yes: str) -> None:
        self.yes = button(yes, lambda: self._answer(True), "primary")
        self.no = button(tr("No"), lambda: self._answer(False))
        self.no.setDefault(True)
        self.no.setMinimumWidth(96)
        self.change = button(tr("No, change something"), self._ask_what_to_change, "quiet", "edit")
        always = tr("Always allow this site") if self.asked.kind == "site" else tr("Don’t ask again for this button")
        self.remember = QCheckBox(always)
        self.words = field(tr("What should be different?"), hint=tr("What should be different?"))
        self.words.returnPressed.connect(self._send_changes)
        self._changes = QWidget()
        typed = row(self.words, button(tr("Tell Handrail"), self._send_changes), grow=self.words)
        self._changes.setLayout(column(*self._without_extras(), typed))

    def _without_extras(self) -> list[Tile]:
        """What it sends names no extra, since that is a page's text and this counts as the person's words."""
        words = tr("Leave out “{extras}”, and go on").format(extras="; ".join(self.asked.deal.extras)[:200])
        send = partial(self._answer, False, translated(LEAVE_OUT_EXTRAS))
        return [Tile(words, send, "close", 9)] if self.asked.deal.extras else []

    def _details(self, picture: Path | None) -> Scroller:
        deal = self.asked.deal
        quoted = [facts.excerpt(deal)] if deal.shown else []
        cards = column(*quoted, *([facts.answers(deal.answers)] if deal.answers else []), STRETCH, gap=10)
        why = Text(
            tr("Why Handrail asks: {reason}").format(reason=translated(deal.reason)) if deal.reason else "", "small"
        )
        body: QLayout
        if picture:
            shown = Picture(tr("The page, with the button marked")).enlargeable()
            shown.load(picture)
            body = beside = row(cards, column(shown, Text(tr("Click to enlarge"), "small"), why, STRETCH), gap=14)
            beside.setStretch(0, 1)
            beside.setStretch(1, 1)
        else:
            body = column(cards, why)
        details = Scroller(*facts.warnings(deal), facts.terms(deal), body, gap=10)
        details.setAccessibleName(tr("What you are saying yes to"))
        self.setAccessibleDescription(spoken(details))
        return details

    def _fit(self, details: Scroller, wide: bool) -> None:
        room = self.screen().availableSize()
        width = min(scaled(880 if wide else 560), room.width() - 40)
        self.ensurePolished()
        needed = details.body.heightForWidth(width - 60) + scaled(240 if self.remember.isVisibleTo(self) else 200)
        self.resize(width, min(needed, room.height() - 60))

    def _arm(self, armed: bool) -> None:
        if not armed and self.focusWidget() is not self.words:
            self.no.setFocus()
        self.yes.setEnabled(armed)

    def _ask_what_to_change(self) -> None:
        self._changes.show()
        self.words.setFocus()
        # Enter in the empty field would otherwise reach the default button.
        self.no.setDefault(False)

    def _send_changes(self) -> None:
        if words := self.words.text().strip():
            self._answer(False, words)
        else:
            self.words.setFocus()

    def _answer(self, allow: bool, words: str | None = None) -> None:
        if self._answered or not (self.arming.armed or words):
            return
        self._answered = True
        remember = allow and self.remember.isChecked()
        words = None if allow else words or self.words.text().strip() or None
        self._send(Answer(run=self.asked.run, approval=self.asked.approval, allow=allow, text=words, remember=remember))
        self.accept()
