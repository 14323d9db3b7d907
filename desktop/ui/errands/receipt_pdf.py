"""A receipt as a PDF. Nothing here touches a widget, so it can run off the Qt thread."""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, QUrl
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from browser.protocol.errand import Receipt
from desktop.bookings import booking_words
from desktop.language.formats import translated
from desktop.ui.approval.facts import answer_words
from desktop.ui.kit import tr
from desktop.ui.kit.text import unreordered


def receipt_facts(receipt: Receipt) -> list[tuple[str, str | None]]:
    return [
        (tr("When"), booking_words.when(receipt)),
        (tr("Where"), receipt.business),
        (tr("Address"), receipt.place),
        (tr("Total"), booking_words.total(receipt)),
        (tr("Reference"), receipt.reference),
        (tr("Site"), receipt.site),
        (tr("Cancel by"), receipt.cancel_by),
    ]


def save_pdf(receipt: Receipt, picture: Callable[[str], Path], path: Path) -> None:
    document = QTextDocument()
    pictures = ""
    for name, width in ((receipt.payment_picture, 160), (receipt.picture, 560)):
        if name and not (image := QImage(str(picture(name)))).isNull():
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{width}"), image)
            pictures += f"<p><img src='picture:{width}' width='{width}'></p>"
    document.setHtml(_words(receipt) + pictures)
    # Written to memory first, since Qt would only log a file that it could not write.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 18, 18, 18), QPageLayout.Unit.Millimeter)
    writer.setResolution(96)
    writer.setTitle(receipt.what)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.print_(writer)
    path.write_bytes(buffer.data().data())


def _words(receipt: Receipt) -> str:
    facts = [
        *receipt_facts(receipt),
        (tr("To do"), receipt.to_do),
        (tr("Deadline"), receipt.deadline),
        (tr("Payment code"), receipt.payment_code),
        (tr("Manage on the site"), receipt.manage_url),
    ]
    parts = [f"<p style='color:#0b6b63'>Handrail · {tr('Receipt')}</p><h1>{_text(receipt.what)}</h1>"]
    parts.append(_table(facts))
    if receipt.answers:
        answers = [(translated(entry.label), answer_words(entry)) for entry in receipt.answers]
        parts += [f"<h3>{tr('Answers given')}</h3>", _table(answers)]
    if receipt.evidence:
        parts.append(f"<p>{_text(tr('The site said: “{words}”').format(words=receipt.evidence))}</p>")
    return f"<div style='color:#1d2423'>{''.join(parts)}</div>"


def _table(facts: Iterable[tuple[str, str | None]]) -> str:
    line = "<tr><td width='28%' style='color:#59625f'>{}</td><td>{}</td></tr>"
    lines = "".join(line.format(_text(name), _text(value)) for name, value in facts if value)
    return f"<table width='100%' cellpadding='3'>{lines}</table>"


def _text(words: str) -> str:
    return escape(unreordered(words))
