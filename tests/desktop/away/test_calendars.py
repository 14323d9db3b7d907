from datetime import date
from zoneinfo import ZoneInfo

import pytest

from browser.protocol.errand import Errand
from desktop.away.busy_times import busy_in
from desktop.away.calendars import add_calendar, busy_at
from desktop.away.failures import AwayError
from desktop.vault.vault import KeyringVault
from tests.support.claude import call
from tests.support.routines import run
from tests.support.site import Response
from tests.support.stored import on_disk

WEEKLY = "UID:a|DTSTART;TZID=America/New_York:20270302T090000|DURATION:PT1H|RRULE:FREQ=WEEKLY|SUMMARY:Therapy"


def calendar(*events):
    lines = "".join(f"BEGIN:VEVENT|{event}|END:VEVENT|" for event in events)
    return f"BEGIN:VCALENDAR|VERSION:2.0|{lines}END:VCALENDAR|".replace("|", "\r\n").encode()


def busy(data):
    spans = busy_in(data, date(2027, 3, 1), date(2027, 3, 31), ZoneInfo("Europe/Lisbon"))
    return [f"{start:%d %H:%M}-{end:%d %H:%M}" for start, end in spans]


def test_repeats_keep_their_own_zone_and_their_exceptions():
    moved = "UID:a|RECURRENCE-ID;TZID=America/New_York:20270323T090000|DTSTART:20270324T080000Z|DTEND:20270324T083000Z"
    data = calendar(f"{WEEKLY}|EXDATE;TZID=America/New_York:20270309T090000", moved)
    assert busy(data) == ["02 14:00-02 15:00", "16 13:00-16 14:00", "24 08:00-24 08:30", "30 14:00-30 15:00"]


def test_whole_days_and_overlaps_count_and_free_or_cancelled_events_do_not():
    data = calendar(
        "UID:a|DTSTART;VALUE=DATE:20270225|DTEND;VALUE=DATE:20270303",
        "UID:b|DTSTART;VALUE=DATE:20270310|RRULE:",
        "UID:c|DTSTART:20270310T230000|DTEND:20270311T010000",
        "UID:d|DTSTART;VALUE=DATE:20270315|TRANSP:TRANSPARENT",
        "UID:e|DTSTART:20270316T100000Z|DURATION:PT1H|STATUS:CANCELLED",
        "UID:f|DTSTART;TZID=W. Europe Standard Time:20270317T100000|DURATION:PT1H",
    )
    assert busy(data) == ["01 00:00-03 00:00", "10 00:00-11 01:00", "17 09:00-17 10:00"]
    assert busy(b"\xef\xbb\xbf" + data.replace(b"\r", b"")) == busy(data)


def test_a_repeats_last_day_and_two_events_with_one_id_count():
    assert busy(calendar(WEEKLY.replace("WEEKLY", "WEEKLY;UNTIL=20270309"))) == [
        "02 14:00-02 15:00",
        "09 14:00-09 15:00",
    ]
    assert len(busy(calendar("UID:a|DTSTART;VALUE=DATE:20270302", "UID:a|DTSTART;VALUE=DATE:20270305"))) == 2


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<html>Please sign in</html>",
        calendar(WEEKLY)[:-16],
        calendar() + calendar(WEEKLY)[:-16],
        calendar("UID:a|DTSTART:soon"),
        calendar(WEEKLY.replace("America/New_York", "Home")),
        calendar(WEEKLY.replace("WEEKLY", "SECONDLY")),
        calendar(WEEKLY.replace("WEEKLY", "OFTEN")),
    ],
)
def test_a_calendar_that_is_not_understood_is_never_free(data):
    with pytest.raises(AwayError):
        busy(data)


def test_a_secret_address_is_not_sent_in_the_clear():
    with pytest.raises(AwayError, match="https"):
        busy_at("http://calendar.invalid/secret.ics", date.today(), date.today())


async def test_claude_learns_only_the_times_and_is_told_when_a_feed_is_unknown(store, keyring, site, claude, home):
    feed = site.page(Response(calendar(WEEKLY), content_type="text/calendar"), "/walnut.ics", host="127.0.0.1")
    add_calendar(KeyringVault(store), feed)
    week = [call("busy_times", start="2027-03-01", end="2027-03-07")]
    claude.script(week, lambda _: site.page(Response(b"", status=503), "/walnut.ics") and week)
    ran = await run(store, Errand(task="When am I free?"))
    assert "Tue 2027-03-02" in claude.turns[1].last_text and "free" in claude.turns[1].last_text
    assert "UNKNOWN" in claude.turns[2].last_text and "could not be read" in ran.of("warning")[0].text
    assert not any("Therapy" in asked.text or "walnut" in asked.text for asked in claude.requests)
    assert b"walnut" not in on_disk(home)
