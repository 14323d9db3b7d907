"""Walks the person through an import: making the export, reading it, and deleting it."""

import threading
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.ui.kit import (
    STRETCH,
    Banner,
    Dialog,
    Text,
    button,
    choice,
    clear,
    explain,
    form,
    in_background,
    pick_files,
    row,
    text_box,
    tr,
)
from desktop.ui.kit.layout import Item, add
from desktop.vault.importing import Reason, Remark, Report, import_logins
from desktop.vault.logins import Logins

SOURCES = (
    "Chrome", "Edge", "Firefox", "Safari", "1Password", "Bitwarden", "Dashlane", "KeePass", "KeePassXC", "LastPass",
    "NordPass", "Proton Pass",
)  # fmt: skip


def directions(source: str) -> str:
    in_a_browser = tr("In {source}, open the list of saved passwords from the menu, and look for “Export passwords”.")
    in_a_manager = tr("In {source}, look for “Export” in the File menu or in its settings, and choose CSV.")
    return (in_a_browser if source in SOURCES[:4] else in_a_manager).format(source=source)


def reason_words(reason: Reason) -> str:
    return {
        Reason.NOT_A_LOGIN: tr("It is a note, a folder or something else that is not a login."),
        Reason.CARD: tr("It is a card. You can add it under Cards."),
        Reason.DISCARDED: tr("It was archived or in the bin."),
        Reason.NO_PASSWORD: tr("It has no password."),
        Reason.NO_ADDRESS: tr("It has no web address."),
        Reason.MISALIGNED: tr("Its cells do not line up with the headings."),
        Reason.SPOILT: tr("Another program seems to have changed its password. Export again without opening the file."),
        Reason.ENCODING: tr("Its accented letters cannot be read for certain. Export again without opening the file."),
        Reason.REPEATED: tr("Another row has a different password for the same account, and that one was used."),
        Reason.DIFFERS: tr("It differs from the login that Handrail already has, which was kept."),
        Reason.BAD_SEED: tr("Handrail cannot make its kind of one-time codes, so it has only the password."),
    }[reason]


def remark_words(remark: Remark) -> str:
    where = tr("Line {number}").format(number=remark.line) + (f", “{remark.name}”" if remark.name else "")
    return f"{where}: {reason_words(remark.reason)}"


class _Progress:
    """Shared with the importing thread, which must not hold the dialog."""

    def __init__(self) -> None:
        self._at = (0, 0)
        self.stopped = threading.Event()

    def __call__(self, done: int, total: int) -> None:
        if self.stopped.is_set():
            raise InterruptedError
        self._at = (done, total)

    def draw(self, bar: QProgressBar) -> None:
        done, total = self._at
        bar.setMaximum(total)
        bar.setValue(done)


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, logins: Logins) -> None:
        super().__init__(parent, tr("Import your logins"), width=580)
        self._logins = logins
        self._begin()

    def start(self, path: Path, replace: bool = False) -> None:
        logins, progress, bar = self._logins, _Progress(), QProgressBar()
        bar.setAccessibleName(tr("Importing"))
        bar.setTextVisible(False)
        timer = QTimer(bar)
        timer.timeout.connect(lambda: progress.draw(bar))
        timer.start(100)
        self.finished.connect(lambda: progress.stopped.set())
        self._show(
            [Text(tr("Saving your logins in this computer’s password store…")), bar], button(tr("Stop"), self.reject)
        )
        in_background(
            self,
            lambda: import_logins(path, logins, replace, progress),
            lambda report: self._report(path, report),
            self._failed,
        )

    def _show(self, items: list[Item], *buttons: QWidget) -> None:
        clear(self.body)
        clear(self.buttons)
        self.problem.say("")
        self.add(*items)
        add(self.buttons, STRETCH, *buttons)
        buttons[-1].setFocus()
        QTimer.singleShot(0, self, self.adjustSize)

    def _begin(self) -> None:
        source, how = choice(tr("They are in"), {name: name for name in SOURCES}), Text(directions(SOURCES[0]))
        source.currentTextChanged.connect(lambda name: how.setText(directions(name)))
        then = Text(tr("Save the file, then choose it here. It is read on this computer and sent nowhere."))
        pick = button(tr("Choose the file…"), self._pick, "primary")
        self._show([form((tr("They are in"), source)), how, then], button(tr("Cancel"), self.reject), pick)

    def _pick(self) -> None:
        kinds = tr("Exported passwords") + " (*.csv *.zip *.txt *.tsv)"
        pick_files(self, tr("Choose the exported file"), lambda paths: self.start(paths[0]), kinds)

    def _failed(self, error: Exception) -> None:
        self._begin()
        self.problem.say(explain(error))

    def _report(self, path: Path, report: Report) -> None:
        counts = tr("Added: {added}. Updated: {updated}. Already saved: {same}. Left out: {skipped}.").format(
            added=report.added, updated=report.updated, same=report.unchanged, skipped=len(report.skipped)
        )
        items: list[Item] = [Text(counts, "strong")]
        if remarks := sorted(report.skipped + report.without_codes):
            box = text_box(tr("What was left out, and why"), lines=8)
            box.setReadOnly(True)
            box.setPlainText("\n".join(map(remark_words, remarks)))
            items.append(box)
        replace = button(tr("Use the file's passwords instead"), lambda: self.start(path, replace=True), "quiet")
        if any(remark.reason is Reason.DIFFERS for remark in remarks):
            items.append(row(replace, STRETCH))
        warning = tr("Now delete “{name}”. Anyone who opens that file can read your passwords.").format(name=path.name)
        delete = button(tr("Delete the file"), lambda: in_background(self, path.unlink, deleted, not_deleted), "danger")
        reminder = Banner(warning, "warn", delete)

        def deleted(_: None) -> None:
            delete.hide()
            replace.setEnabled(False)
            reminder.say(tr("The file is deleted."), "good")

        def not_deleted(error: Exception) -> None:
            self.problem.say(explain(error))

        self._show([*items, reminder], button(tr("Done"), self.accept, "primary"))
