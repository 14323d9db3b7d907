"""Journals that stand in front of a run's own."""

from pathlib import Path

from browser.protocol.needs import Journal
from browser.protocol.records import Commit, R
from browser.protocol.run_state import FOLDED, RunState


class JournalView:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    @property
    def downloads(self) -> Path:
        return self._journal.downloads

    @property
    def state(self) -> RunState:
        return self._journal.state

    def write(self, record: R) -> R:
        return self._journal.write(record)

    def read(self, *kinds: type[R], after: int = 0, last: int | None = None) -> list[R]:
        return self._journal.read(*kinds, after=after, last=last)

    def commits_elsewhere(self, site: str) -> list[Commit]:
        return self._journal.commits_elsewhere(site)

    def keep(self, picture: bytes) -> str:
        return self._journal.keep(picture)


class LatestJob(JournalView):
    """As if the run had begun with this row: an earlier row's answers are not told, and its commit proves nothing."""

    def __init__(self, journal: Journal) -> None:
        super().__init__(journal)
        self._state = RunState(seq=journal.state.commits.job_began_at)

    @property
    def state(self) -> RunState:
        if self._state.seq < self._journal.state.seq:
            for record in self._journal.read(*FOLDED, after=self._state.seq):
                self._state.apply(record)
        return self._state
