"""The files that an errand has kept for the person."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLayout, QWidget

from desktop.ui.kit import Banner, Card, Icon, Line, Text, button, column, row, tr
from desktop.ui.kit.flow import flow

PAPERS = {".pdf", ".xlsx", ".ods", ".csv", ".docx", ".odt", ".txt", ".jpg", ".jpeg", ".png", ".heic", ".ics"}
"""Any other kind may be a program that a site sent, so it is only shown in its folder."""
MOST_LISTED = 30


def files_card(files: Sequence[str], banner: Banner) -> Card:
    more = tr("And {count} more, in the same folder.").format(count=len(files) - MOST_LISTED)
    rest = [Text(more, "muted")] if len(files) > MOST_LISTED else []
    return Card(Text(tr("Your files"), "heading"), *(_line(Path(file), banner) for file in files[:MOST_LISTED]), *rest)


def _line(file: Path, banner: Banner) -> QLayout:
    def opener(words: str, path: Path) -> QWidget:
        def show() -> None:
            if not file.exists():
                banner.say(tr("“{name}” has been moved or deleted.").format(name=file.name), "warn")
            elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                banner.say(tr("This computer has no program that opens it."), "warn")

        made = button(words, show, "quiet", "open")
        made.setAccessibleName(f"{words}: {file.name}")
        return made

    opening = [opener(tr("Open"), file)] if file.suffix.lower() in PAPERS else []
    buttons = flow(*opening, opener(tr("Show in folder"), file.parent))
    words = column(Line(file.name, "strong"), Line(str(file.parent), "small"), buttons, gap=0)
    return row(column(Icon("file"), None), words, grow=words)
