"""Whether an errand that starts late can still do what was meant."""

from contextlib import suppress
from datetime import datetime

from browser.protocol.errand import Errand
from browser.routines import dates
from browser.routines.routine import RoutineError
from desktop.routines.relative_days import meant_days
from desktop.store.routines import Routines
from desktop.store.store import Store


def day_has_passed(store: Store, errand: Errand, due: datetime, now: datetime) -> bool:
    """`due` is in the schedule's time zone."""
    then, today = due.date(), now.astimezone(due.tzinfo).date()
    if today <= then:
        return False
    days = dates.named_in(errand.task, then) if errand.kind == "agent" else set()
    # A routine that cannot be read is left for its run to report.
    with suppress(RoutineError):
        if errand.routine:
            days = set(meant_days(Routines(store).get(errand.routine), errand.inputs, then).values())
    return any(then <= day < today for day in days)
