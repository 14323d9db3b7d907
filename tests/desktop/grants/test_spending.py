from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from browser.protocol.errand import Errand
from browser.protocol.events import Cost
from desktop.grants.spending import cap_reached, months
from desktop.store.tables import SpendRow

NOW = datetime(2027, 3, 10, tzinfo=ZoneInfo("Asia/Tokyo"))


def spend(store, run, task, usd, at):
    store.add_run(run, Errand(task=task))
    with store.session(write=True) as session:
        session.add(SpendRow(run=run, at=at, model="any", usd=usd))


def test_months_begin_at_the_persons_midnight_and_outlive_deleted_runs(store):
    spend(store, "a", "Book yoga", 9, datetime(2027, 2, 28, 14, 59, tzinfo=UTC))
    spend(store, "b", "Book yoga", 1, datetime(2027, 2, 28, 15, tzinfo=UTC))
    spend(store, "c", "Book yoga", 2, datetime(2027, 3, 2, tzinfo=UTC))
    spend(store, "d", "Buy a ticket", 0.5, datetime(2027, 3, 3, tzinfo=UTC))
    store.delete_run("d")
    march, february = months(store, NOW)
    assert march == (date(2027, 3, 1), 3.5, [("Book yoga", 2, 3), (None, 1, 0.5)])
    assert february.usd == 9
    for cap, reached in ((None, False), (3.51, False), (3.5, True)):
        store.save_settings(monthly_cap_usd=cap)
        assert cap_reached(store, NOW) == reached


def test_what_starts_by_itself_has_a_cap_until_the_person_sets_or_lifts_one(store):
    def cost(run, usd, schedule):
        store.add_run(run, Errand(task="Book yoga", schedule=schedule))
        store.journal(run).write(Cost(cost_usd=usd, call_usd=usd, model="any"))
        store.delete_run(run)
        return cap_reached(store, datetime.now(UTC), unattended=True)

    assert [cost("a", 30, None), cost("b", 19, "yoga"), cost("c", 1, "yoga")] == [False, False, True]
    assert not cap_reached(store, datetime.now(UTC))
    for choice in ({"monthly_cap_usd": 60}, {"monthly_cap_usd": None, "cap_unattended": False}):
        store.save_settings(**choice)
        assert not cap_reached(store, datetime.now(UTC), unattended=True)
