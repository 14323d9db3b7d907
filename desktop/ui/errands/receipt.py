"""What the site confirmed, and what it still needs of the person."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Receipt
from browser.protocol.events import Finished
from desktop.ui.approval.facts import answer_words, table
from desktop.ui.errands.receipt_files import receipt_facts, save_calendar, save_pdf
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.kit import STRETCH, Banner, Card, Text, button, explain, in_background, pick_save_path, row, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.outside import copy_button, link_button
from desktop.ui.kit.pictures import Picture
from desktop.ui.services import Services


class ReceiptCard(Card):
    def __init__(
        self,
        services: Services,
        shown_run: ShownRun,
        receipt: Receipt,
        title: str,
        changes: Sequence[QWidget],
        banner: Banner,
    ) -> None:
        super().__init__(Text(title, "small"), Text(receipt.what, "heading", selectable=True), gap=10)
        self._banner, self._saved = banner, Text(role="good")
        self.setAccessibleName(title)
        folder = partial(services.store.picture, shown_run.run)
        pdf = partial(save_pdf, receipt, shown_run.cost_usd, folder)
        files = [button(tr("Save as PDF"), partial(self._save, tr("Receipt") + ".pdf", pdf), "quiet", "download")]
        if receipt.starts:
            ics = partial(self._save, tr("Booking") + ".ics", partial(save_calendar, shown_run.run, receipt))
            files.append(button(tr("Save for my calendar"), ics, "quiet", "calendar"))
        manage = [link_button(tr("Manage on the site"), receipt.manage_url, "plain")] if receipt.manage_url else []
        add(
            self.body,
            table(receipt_facts(receipt, shown_run.cost_usd)),
            flow(*changes, *manage),
            flow(*files),
            self._saved,
        )
        self._saved.hide()
        if receipt.answers:
            answers = [(answer.label, answer_words(answer)) for answer in receipt.answers]
            add(self.body, Text(tr("Answers given"), "strong"), table(answers, wrap=True))
        if receipt.evidence:
            add(
                self.body, Text(tr("The site said: “{words}”").format(words=receipt.evidence), "muted", selectable=True)
            )
        if receipt.picture:
            picture = Picture(tr("The site’s confirmation")).enlargeable()
            picture.load(folder(receipt.picture))
            add(self.body, picture)

    def _save(self, name: str, write: Callable[[Path], None]) -> None:
        def save(path: Path) -> None:
            self._banner.say("")
            in_background(
                self,
                partial(write, path),
                lambda _: self._saved.say(tr("Saved as {name}.").format(name=path.name)),
                lambda error: self._banner.say(explain(error), "bad"),
            )

        pick_save_path(self, tr("Save"), name, save)


def to_do_card(services: Services, finished: Finished) -> Card | None:
    if (receipt := finished.receipt) is None:
        return None
    card = Card(Text(tr("What is left for you to do"), "heading"), gap=10)
    facts = [(tr("To do"), receipt.to_do), (tr("Deadline"), receipt.deadline), (tr("Total"), receipt.amount)]
    add(card.body, table(facts))
    if receipt.payment_picture:
        picture = Picture(tr("The code to scan with your bank’s app"), shape=1).enlargeable()
        picture.setFixedSize(200, 200)
        picture.load(services.store.picture(finished.run, receipt.payment_picture))
        add(card.body, row(STRETCH, picture, STRETCH))
    if code := receipt.payment_code:
        words = Text(code, "code", selectable=True)
        add(card.body, row(words, copy_button(code, tr("Payment code"), "plain"), grow=words))
    if code or receipt.payment_picture:
        add(card.body, Text(tr("Taken straight from the page. Check who is being paid before you pay."), "small"))
    return card
