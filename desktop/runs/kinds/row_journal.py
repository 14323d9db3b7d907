"""Enters a row in the ledger at the last moment before anything of it can leave."""

from browser.protocol.needs import Journal
from browser.protocol.records import Commit, R
from desktop.runs.journal_views import JournalView
from desktop.sheets.rows import Row
from desktop.store.ledger import Ledger


class RowJournal(JournalView):
    """The run's journal. The door writes each commit here before sending it, and never while it is still asking."""

    def __init__(self, journal: Journal, ledger: Ledger, run: str) -> None:
        super().__init__(journal)
        self._ledger, self._run = ledger, run
        self._row: Row | None = None
        self._open: set[int] = set()
        self.entry: int | None = None

    def turn_to(self, row: Row | None) -> None:
        self._row, self._open, self.entry = row, set(), None

    def mark(self) -> None:
        if self._row and self.entry is None:
            self.entry = self._ledger.enter(self._row.identity, self._run, self._row.traits())

    def unmark(self) -> None:
        if self.entry is not None and not self._open:
            self._ledger.strike(self.entry)
            self.entry = None

    def write(self, record: R) -> R:
        if isinstance(record, Commit) and record.state == "sending":
            self._open.add(record.number)
            self.mark()
        written = self._journal.write(record)
        if isinstance(record, Commit) and record.state == "not_sent" and record.number in self._open:
            self._open.remove(record.number)
            self.unmark()
        return written
