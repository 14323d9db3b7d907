"""What the first page lists. Without a search, reading it costs the same however long the history is."""

from datetime import date
from typing import NamedTuple

from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.store.database import StoreError
from desktop.store.store import Run, Store
from desktop.system.clock import local_now
from desktop.ui.errands.rows import title_of


class Overview(NamedTuple):
    """A list that is longer than the limit has more behind it."""

    today: date
    unended: list[Run]
    needing: list[Booking]
    ahead: list[Booking]
    behind: list[Booking]
    errands: list[Run]
    """Those that left no booking."""
    problem: str


def read_overview(store: Store, sought: str, limit: int) -> Overview:
    bookings, now, problem = Bookings(store), local_now(), ""
    try:
        current, behind = bookings.ahead(now, sought, limit + 1), bookings.behind(now, sought, limit + 1)
    except StoreError as error:
        # On a full disk the errands must still be listed, so that one can be deleted.
        current, behind, problem = [], [], str(error)
    errands = store.runs_without_booking(None if sought else limit + 1)
    found = [run for run in errands if sought.casefold() in f"{title_of(run)} {run.summary}".casefold()]
    needing, ahead = ([booking for booking in current if booking.needs_person == needs] for needs in (True, False))
    return Overview(now.date(), store.unended_runs(), needing, ahead, behind, found[: limit + 1], problem)
