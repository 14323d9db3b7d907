"""What a run needs from outside. `desktop` supplies each."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from browser.protocol.records import Commit, R
from browser.protocol.run_state import RunState
from browser.protocol.vault import Vault
from policies.deal import Deal

if TYPE_CHECKING:
    from policies.mail.letters import Letter


class Journal(Protocol):
    """One run's durable history. A write that cannot be made raises `RunError`."""

    @property
    def downloads(self) -> Path:
        """The folder for the run's downloads. It may not exist yet."""

    @property
    def state(self) -> RunState:
        """Where the run stands now."""

    def write(self, record: R) -> R:
        """Returns once the record is on disk. An `Event` also goes to the front end."""

    def read(self, *kinds: type[R], after: int = 0, last: int | None = None) -> list[R]:
        """The history: records of these kinds whose `seq` is above `after`, oldest first; at most the `last` so many.

        To learn where the run stands, use `state`.
        """

    def commits_elsewhere(self, site: str) -> list[Commit]:
        """What other runs sent to the site, or may have, oldest first. One that the site confirmed counts as sent."""

    def keep(self, picture: bytes) -> str:
        """Stores a PNG or JPEG, and gives its name."""


@dataclass(frozen=True)
class Decision:
    allow: bool
    words: str | None = None
    """With a no: what the person wants changed."""


class Person(Protocol):
    """Stop, or an answer that never comes, cancels the run's task. Cancelling an ask withdraws it."""

    async def approve(self, deal: Deal, picture: bytes | None = None) -> Decision:
        """Numbers and journals the approval. A grant may answer in the person's place."""

    async def ask(self, text: str, choices: Sequence[str] = ()) -> str:
        """The choice that was picked, or the person's words. A bare refusal of the choices, however put, gives "No"."""

    async def ready(self) -> None:
        """Returns once the run is neither paused nor taken over."""


class Mail(Protocol):
    async def wait(self, site: str, since: datetime, read: Collection[str], seconds: float) -> "Letter":
        """The site's newest mail that is vouched for, and whose key is not in `read`. Raises `ActionError` if none."""


@dataclass(frozen=True)
class Needs:
    journal: Journal
    person: Person
    vault: Vault
    mail: Mail | None = None
