"""What the site confirmed."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Receipt
from desktop.ui.approval.facts import answer_words, table
from desktop.ui.errands.receipt_pdf import receipt_facts, save_pdf
from desktop.ui.kit import Banner, Card, Text, tr, translated
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.outside import save_button
from desktop.ui.kit.pictures import Picture
from desktop.ui.kit.theme import scaled


def receipt_card(
    receipt: Receipt, title: str, buttons: Sequence[QWidget], picture_at: Callable[[str], Path], banner: Banner
) -> Card:
    write = partial(save_pdf, receipt, picture_at)
    pdf = save_button(tr("Save as PDF"), "download", tr("Receipt") + ".pdf", write, banner)
    heading = Text(translated(receipt.what), "heading", selectable=True)
    card = Card(Text(title, "small"), heading, table(receipt_facts(receipt)), gap=10)
    card.setAccessibleName(title)
    if receipt.evidence:
        add(card.body, Text(tr("The site said: “{words}”").format(words=receipt.evidence), "muted", selectable=True))
    add(card.body, flow(*buttons, pdf))
    return card


def receipt_details(receipt: Receipt, picture_at: Callable[[str], Path]) -> Card | None:
    card = Card(gap=10)
    if receipt.answers:
        answers = [(translated(answer.label), answer_words(answer)) for answer in receipt.answers]
        add(card.body, Text(tr("Answers given"), "strong"), table(answers, wrap=True))
    if receipt.picture:
        picture = Picture(tr("The site’s confirmation")).enlargeable()
        picture.setMaximumSize(scaled(560), scaled(350))
        picture.load(picture_at(receipt.picture))
        add(card.body, Text(picture.accessibleName(), "strong"), picture)
    return card if receipt.answers or receipt.picture else None
