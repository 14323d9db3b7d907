from datetime import UTC, datetime, time, timedelta

from icalendar import Calendar

from desktop.bookings import follow_ups
from desktop.bookings.booking_words import file_name
from desktop.bookings.bookings import Bookings
from desktop.bookings.calendar_file import calendar_file
from tests.support.bookings import DAY, MOVED, MOVED_TO, booked, confirm, following, listed, send


def told(store, day, days=0, hour=12):
    now = datetime.combine(day + timedelta(days), time(hour)).astimezone()
    return [reminder.about for _, reminder in Bookings(store).take_reminders(now)]


def test_each_reminder_comes_once_the_day_before_and_again_after_a_move(store):
    first = booked(store, cancel_by=f"{DAY - timedelta(2):%d %B %Y}")
    assert [told(store, DAY, days) for days in (-4, -3, -3, -2)] == [[], ["cancelling"], [], []]
    assert [told(store, DAY, -1, hour) for hour in (8, 9, 10)] == [[], ["start"], []]
    confirm(send(following(store, first), "change"), **MOVED)
    assert [told(store, MOVED_TO, days, 9) for days in (-2, 0, 0)] == [[], ["start"], []]


def test_nothing_is_said_of_what_is_over_cancelled_done_or_just_booked(store):
    booked(store)
    assert told(store, DAY, hour=15) == []
    confirm(send(following(store, booked(store, reference="B")), "cancel"))
    follow_ups.report_done(store, booked(store, "pending", starts=None, reference="C", due=f"{DAY}").run)
    assert told(store, DAY, hour=10) == []
    booked(store, reference="D", starts=(datetime.now() + timedelta(minutes=1)).isoformat())
    assert Bookings(store).take_reminders(datetime.now(UTC)) == []


def test_a_short_deadline_to_pay_is_told_halfway(store):
    now = datetime.now(UTC)
    booked(store, "pending", due=(now + timedelta(minutes=30)).isoformat())
    taken = [Bookings(store).take_reminders(now + timedelta(minutes=minutes)) for minutes in (10, 20, 25)]
    assert [[reminder.about for _, reminder in each] for each in taken] == [[], ["to_do"], []]


def test_the_calendar_keeps_one_entry_through_a_move_and_a_cancellation(store):
    def entry():
        [found] = Calendar.from_ical(calendar_file(listed(store))).events
        return found["uid"], found["sequence"], found["status"], f"{found.start:%F %H}", len(found.subcomponents)

    first = booked(store, what="Physio\r\nATTENDEE:x; ../..")
    booked(store, starts=None, reference="Undated")
    uid = f"{first.run}@handrail.invalid"
    [made] = Calendar.from_ical(calendar_file(listed(store))).events
    assert (made["location"], "ATTENDEE" in made) == ("12 Harbour Road", False) and "São Bento" in made["summary"]
    assert file_name(listed(store)[0]) == f"{DAY} Physio ATTENDEE x São Bento Clinic"
    assert entry() == (uid, 0, "CONFIRMED", f"{DAY} 14", 1)
    confirm(send(following(store, first), "change"), **MOVED)
    assert entry() == (uid, 1, "CONFIRMED", f"{MOVED_TO} 10", 1)
    confirm(send(following(store, first), "cancel"))
    assert entry() == (uid, 2, "CANCELLED", f"{MOVED_TO} 10", 0)
