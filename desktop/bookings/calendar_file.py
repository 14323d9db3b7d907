"""A receipt as a calendar entry."""

from datetime import UTC, date, datetime, timedelta

from icalendar import Calendar, Event

from browser.protocol.errand import Receipt
from desktop.language.formats import translated


def calendar_file(run: str, receipt: Receipt) -> bytes | None:
    """The contents of an .ics file, or None when the receipt has no date."""
    if not receipt.starts:
        return None
    entry = Event()
    entry.add("uid", f"{run}@handrail.invalid")
    entry.add("dtstamp", datetime.now(UTC))
    entry.add("summary", translated(receipt.what))
    if "T" in receipt.starts:
        start = datetime.fromisoformat(receipt.starts)
        # With no zone on the page it stays a floating time, which calendars show as written.
        entry.add("dtstart", start.astimezone(UTC) if start.tzinfo else start)
        entry.add("duration", timedelta(hours=1))
    else:
        entry.add("dtstart", date.fromisoformat(receipt.starts))
    facts = (receipt.site, receipt.when, receipt.reference, receipt.amount, receipt.to_do, receipt.manage_url)
    entry.add("description", "\n".join(translated(fact) for fact in facts if fact))
    calendar = Calendar()
    calendar.add("prodid", "-//Handrail//EN")
    calendar.add("version", "2.0")
    calendar.add_component(entry)
    return bytes(calendar.to_ical())
