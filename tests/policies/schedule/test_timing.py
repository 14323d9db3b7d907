"""The years are simulated against an oracle that reads the wall clock itself, and shares no code with the rules."""

import random
from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from policies.schedule.timing import begin, due, upcoming
from policies.schedule.triggers import Hourly, Monthly, Once, Weekly

LISBON, NEW_YORK, TOKYO = map(ZoneInfo, ("Europe/Lisbon", "America/New_York", "Asia/Tokyo"))
# Among them a change of half an hour, one at midnight, one in Ramadan, and none.
ZONES = [
    *(LISBON, NEW_YORK, TOKYO),
    *map(ZoneInfo, ("Australia/Lord_Howe", "America/Santiago", "Africa/Casablanca", "Pacific/Auckland")),
]
NEW_YEAR = datetime(2027, 1, 1, 0, 7, tzinfo=UTC)
STEP = timedelta(minutes=30)


def daily(hour, minute=0, zone=None):
    return Weekly(days=tuple(range(7)), at=time(hour, minute), zone=zone)


def some_trigger(luck):
    at = time(luck.choice([0, 1, 2, 3, 9, 23]), luck.choice([0, 30]))
    weekly = Weekly(days=tuple(luck.sample(range(7), luck.randint(1, 6))), at=at)
    return luck.choice([weekly, daily(at.hour, at.minute), Monthly(day=luck.choice([1, 28, 29, 31]), at=at)])


def slots_between(trigger, first, last):
    """Wall-clock readings."""
    days = (first.date() + timedelta(days=n) for n in range((last.date() - first.date()).days + 1))
    if isinstance(trigger, Weekly):
        chosen = [day for day in days if day.weekday() in trigger.days]
    else:
        chosen = [day for day in days if day.day == min(trigger.day, monthrange(day.year, day.month)[1])]
    return [slot for day in chosen if first < (slot := datetime.combine(day, trigger.at)) <= last]


def wall(instant, zone):
    return instant.astimezone(zone).replace(tzinfo=None)


def live(trigger, moments, **options):
    """Every verdict that ran or skipped something, for a computer that is awake at these (instant, zone) pairs."""
    cursor, verdicts = begin(trigger, *moments[0]), []
    for now, here in moments:
        verdict = due(trigger, cursor, now, here, **options)
        cursor = verdict.cursor
        if verdict.run or verdict.skipped:
            verdicts.append((now, here, verdict))
    return verdicts


def fitful_year(luck, travels):
    now, here, moments = NEW_YEAR, luck.choice(ZONES), []
    while now < NEW_YEAR + timedelta(days=365):
        moments.append((now, here))
        now += STEP
        if luck.random() < 0.04:
            now += STEP * luck.choice([2, 16, 16, 30, 100, 900])
            here = luck.choice(ZONES) if travels and luck.random() < 0.2 else here
    # The year ends far from any change of the clocks.
    return [*moments, (datetime(2028, 2, 1, 12, 7, tzinfo=UTC), here)]


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.slow
def test_an_awake_computer_runs_every_day_of_a_year_once_through_both_changes_of_the_clocks(zone):
    trigger = daily({"Europe/Lisbon": 1, "America/Santiago": 0}.get(zone.key, 2), 7)
    verdicts = live(trigger, [(NEW_YEAR + STEP * n, zone) for n in range(365 * 48 + 1)])
    days = [wall(now, zone).date() for now, _, _ in verdicts]
    assert days == [days[0] + timedelta(days=n) for n in range(365)]
    assert not any(verdict.late or verdict.skipped for _, _, verdict in verdicts)
    assert sum(wall(now, zone).time() != trigger.at for now, _, _ in verdicts) <= 1


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow
def test_a_year_of_sleeps_and_journeys_accounts_for_every_slot_once(seed):
    luck = random.Random(seed)
    trigger, moments, catch_up = some_trigger(luck), fitful_year(luck, travels=seed % 2), seed % 3 > 0
    verdicts = live(trigger, moments, catch_up=catch_up)
    owed = slots_between(trigger, wall(*moments[0]), wall(*moments[-1]))
    assert sum(bool(verdict.run) + len(verdict.skipped) for _, _, verdict in verdicts) == len(owed)
    ran = [(now, here, verdict) for now, here, verdict in verdicts if verdict.run]
    assert len({verdict.cursor for _, _, verdict in ran}) == len(ran)
    for now, here, verdict in ran:
        assert verdict.cursor in owed
        assert verdict.run <= now
        assert not slots_between(trigger, verdict.cursor, wall(now, here) - timedelta(hours=1)), "not the latest"
        assert verdict.late == (now - verdict.run > timedelta(minutes=5))
        assert catch_up or not verdict.late


@pytest.mark.parametrize("seed", range(4))
def test_every_few_hours_counts_real_hours_wherever_the_computer_goes(seed):
    luck = random.Random(seed)
    trigger, moments = Hourly(hours=luck.choice([1, 5, 24]), since=NEW_YEAR), fitful_year(luck, travels=True)
    instants = [at for _, _, each in live(trigger, moments) for at in (*each.skipped, each.run) if at]
    gap = timedelta(hours=trigger.hours)
    assert instants == [NEW_YEAR + gap * n for n in range(1, (moments[-1][0] - NEW_YEAR) // gap + 1)]


def test_a_named_zone_holds_when_the_computer_travels():
    trigger = daily(9, zone="Europe/Lisbon")
    assert upcoming(trigger, begin(trigger, NEW_YEAR, TOKYO), TOKYO) == datetime(2027, 1, 1, 9, tzinfo=LISBON)


def test_a_flight_west_does_not_bring_the_same_morning_round_again():
    morning = datetime(2027, 6, 1, 9, tzinfo=LISBON)
    moments = [(morning - STEP, LISBON), (morning, LISBON), (morning + timedelta(hours=5), NEW_YORK)]
    assert [now for now, _, _ in live(daily(9), moments)] == [morning]


def test_a_missed_run_is_dropped_when_the_next_is_about_to_start():
    verdict = due(daily(9), datetime(2027, 1, 1), datetime(2027, 1, 2, 8, 30, tzinfo=UTC), UTC)
    assert (verdict.run, len(verdict.skipped)) == (None, 1)


def test_an_errand_timed_to_the_minute_comes_due_early_with_its_true_time():
    sale, cursor = datetime(2027, 1, 1, 9, tzinfo=UTC), datetime(2027, 1, 1)
    once = Once(at=sale.replace(tzinfo=None))
    assert due(once, cursor, sale - timedelta(minutes=2), UTC).run is None
    assert due(once, cursor, sale - timedelta(minutes=2), UTC, exact=True).run == sale


def test_a_date_that_was_years_ahead_does_not_silence_the_schedule():
    cursor = due(daily(9), datetime(2037, 1, 1), NEW_YEAR, UTC).cursor
    assert upcoming(daily(9), cursor, UTC).date() == date(2027, 1, 1)
