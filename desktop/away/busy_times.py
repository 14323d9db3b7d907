"""When a calendar says that its owner is busy. Nothing else of it is taken."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any, NamedTuple

import recurring_ical_events
from icalendar import Calendar

from desktop.away.failures import AwayError
from desktop.csv_file import decode
from policies.messages import message

UNREADABLE = message("That is not a whole calendar in the .ics format.")
TIMES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")


class Busy(NamedTuple):
    start: datetime
    end: datetime


def busy_in(data: bytes, first: date, last: date, zone: tzinfo) -> list[Busy]:
    """From the start of `first` to the end of `last`. A calendar that is understood only in part is refused."""
    start, end = _moment(first, zone), _moment(last + timedelta(days=1), zone)
    try:
        # Google's export and some feeds hold one calendar after another.
        calendars: list[Any] = Calendar.from_ical(text := decode(data)[0].strip(), multiple=True)
        if not text.upper().endswith("END:VCALENDAR") or any(calendar.name != "VCALENDAR" for calendar in calendars):
            raise AwayError(UNREADABLE)
        spans = [span for calendar in calendars for span in _spans(calendar, start, end)]
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, IndexError):
        raise AwayError(UNREADABLE) from None
    moments = ((_moment(begins, zone), _moment(ends, zone)) for begins, ends in spans)
    return merged(Busy(max(a, start), min(b, end)) for a, b in moments if a < end and (b > start or a == start))


def merged(spans: Iterable[Busy]) -> list[Busy]:
    whole: list[Busy] = []
    for span in sorted(spans):
        if whole and span.start <= whole[-1].end:
            whole[-1] = Busy(whole[-1].start, max(span.end, whole[-1].end))
        else:
            whole.append(span)
    return whole


def _spans(calendar: Any, start: datetime, end: datetime) -> Iterator[tuple[date, date]]:
    uids = set()
    for place, event in enumerate(calendar.walk("VEVENT")):
        _require_clear(event)
        _through_its_last_day(event)
        # Of two events that share an id and a version, the library would keep one.
        if "RECURRENCE-ID" not in event and (uid := (str(event.get("UID")), event.get("SEQUENCE"))) in uids:
            event["UID"] = f"{uid[0]} {place}"
        elif "RECURRENCE-ID" not in event:
            uids.add(uid)
    margin = timedelta(days=1)
    for event in recurring_ical_events.of(calendar).between(start - margin, end + margin):
        if (
            str(event.get("TRANSP", "")).upper() != "TRANSPARENT"
            and str(event.get("STATUS", "")).upper() != "CANCELLED"
        ):
            begins, ends = event.start, event.end
            yield begins, ends if isinstance(ends, datetime) else max(ends, begins + margin)
    for periods in (each.get("FREEBUSY", []) for each in calendar.walk("VFREEBUSY")):
        listed = periods if isinstance(periods, list) else [periods]
        yield from ((each.start, each.end) for each in listed if each.params.get("FBTYPE") != "FREE")


def _require_clear(event: Any) -> None:
    if any(name is None or name.upper() in TIMES for name, _ in event.errors):
        raise AwayError(UNREADABLE)
    begins = event["DTSTART"]
    if "TZID" in begins.params and isinstance(begins.dt, datetime) and begins.dt.tzinfo is None:
        raise AwayError(message("The calendar uses a time zone that it does not explain."))
    for rule in _rules(event):
        if {"SECONDLY", "MINUTELY"} & {*rule.get("FREQ", ())}:
            raise AwayError(message("The calendar repeats something every minute, which is more than Handrail takes."))


def _through_its_last_day(event: Any) -> None:
    """Many programs end a repeat at a bare date, and mean that day too."""
    begins = event["DTSTART"].dt
    for rule in _rules(event) if isinstance(begins, datetime) else ():
        if type(last := next(iter(rule.get("UNTIL", ())), None)) is date:
            end = datetime.combine(last, time(23, 59, 59), begins.tzinfo)
            rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]


def _rules(event: Any) -> list[Any]:
    return rules if isinstance(rules := event.get("RRULE", []), list) else [rules]


def _moment(when: date, zone: tzinfo) -> datetime:
    """A whole day, and a time with no zone, are the person's own."""
    when = when if isinstance(when, datetime) else datetime.combine(when, time())
    return when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)
