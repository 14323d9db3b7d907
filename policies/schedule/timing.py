"""Which runs of a timed schedule are due.

A *slot* is a reading of the wall clock, with no zone, at which a run belongs. A schedule keeps a *cursor*: every slot
up to it has been dealt with. Since neither is an instant, an hour that happens twice, a flight west or a clock set
back cannot bring a slot round again, and an hour that never happens cannot lose one. Only a wrong date moves
the cursor back, and then the schedule's history must tell which slots have had their turn.
"""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import count, takewhile
from typing import NamedTuple
from zoneinfo import ZoneInfo

from policies.schedule.triggers import Hourly, Monthly, Once, Timed, Trigger, Weekly

ON_TIME = timedelta(minutes=5)
HEAD_START = timedelta(minutes=3)
TOO_CLOSE = timedelta(hours=1)
NEARBY = timedelta(days=2)
WRONG_DATE = timedelta(days=14)
"""A clock that goes further back than this was wrong before, and waiting for it would silence the schedule."""


class Due(NamedTuple):
    cursor: datetime
    run: datetime | None = None
    """The instant of the slot to run now."""
    late: bool = False
    skipped: tuple[datetime, ...] = ()


def due(
    trigger: Timed, cursor: datetime, now: datetime, here: tzinfo, *, catch_up: bool = True, exact: bool = False
) -> Due:
    """Of the slots whose time has come, only the latest may run. An `exact` one comes early, to get ready."""
    zone = _zone(trigger, here)
    if cursor > _wall(now, zone) + WRONG_DATE:
        return Due(begin(trigger, now, here))
    horizon = now + HEAD_START if exact else now
    come = list(takewhile(lambda slot: _instant(slot, zone) <= horizon, _slots(trigger, cursor)))
    if not come:
        return Due(cursor)
    *older, latest = (_instant(slot, zone) for slot in come)
    late = now - latest > ON_TIME
    following = upcoming(trigger, come[-1], here)
    if late and (not catch_up or _crowds(latest, now, following)):
        return Due(come[-1], skipped=(*older, latest))
    return Due(come[-1], latest, late, tuple(older))


def begin(trigger: Timed, now: datetime, here: tzinfo) -> datetime:
    """The cursor of a schedule that starts now, and owes nothing for the past."""
    zone = _zone(trigger, here)
    wall = _wall(now, zone)
    # Around a change of the clocks, a slot's reading and its instant can fall on different sides of now.
    nearby = list(takewhile(lambda slot: slot <= wall + NEARBY, _slots(trigger, wall - NEARBY)))
    ahead = [slot for slot in nearby if _instant(slot, zone) > now]
    past = [slot for slot in nearby if slot not in ahead]
    return min([max([wall, *past]), *(slot - timedelta(seconds=1) for slot in ahead)])


def upcoming(trigger: Timed, cursor: datetime, here: tzinfo) -> datetime | None:
    slot = next(_slots(trigger, cursor), None)
    return slot and _instant(slot, _zone(trigger, here))


def may_catch_up(trigger: Timed, slot: datetime, cursor: datetime, now: datetime, here: tzinfo, catch_up: bool) -> bool:
    """Whether the slot at that instant, which the cursor has passed, may still run now."""
    return now - slot <= ON_TIME or (catch_up and not _crowds(slot, now, upcoming(trigger, cursor, here)))


def on_its_clock(trigger: Trigger, instant: datetime, here: tzinfo) -> datetime:
    """The instant in the time zone whose days the schedule means."""
    return instant.astimezone(_zone(trigger, here) if isinstance(trigger, Once | Weekly | Monthly) else here)


def _crowds(missed: datetime, now: datetime, following: datetime | None) -> bool:
    """Catching up just before the next run would do the same errand twice over."""
    return following is not None and following - now < min(TOO_CLOSE, (following - missed) / 2)


def _slots(trigger: Timed, after: datetime) -> Iterator[datetime]:
    slots: Iterator[datetime]
    match trigger:
        case Once():
            slots = iter([trigger.at])
        case Weekly():
            slots = (datetime.combine(day, trigger.at) for day in _days(after) if day.weekday() in trigger.days)
        case Monthly():
            days = (day for day in _days(after) if day.day == min(trigger.day, monthrange(day.year, day.month)[1]))
            slots = (datetime.combine(day, trigger.at) for day in days)
        case Hourly():
            first, gap = _wall(trigger.since, UTC), timedelta(hours=trigger.hours)
            slots = (first + gap * n for n in count(max(0, (after - first) // gap)))
    return (slot for slot in slots if slot > after)


def _days(start: datetime) -> Iterator[date]:
    return (start.date() + timedelta(days=n) for n in count())


def _zone(trigger: Timed, here: tzinfo) -> tzinfo:
    if isinstance(trigger, Hourly):
        return UTC
    return ZoneInfo(trigger.zone) if trigger.zone else here


def _wall(instant: datetime, zone: tzinfo) -> datetime:
    return instant.astimezone(zone).replace(tzinfo=None, fold=0)


def _instant(slot: datetime, zone: tzinfo) -> datetime:
    """A reading that happens twice means the first. One that the clocks jump over moves forward with them."""
    return slot.replace(tzinfo=zone, fold=0).astimezone(UTC)
