"""What a step asks of the database is counted in statements and in SQLite's own instructions, never timed."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import Engine, event

from browser.guard.commits import Commits
from browser.guard.own_words import own_words
from browser.protocol.errand import Errand
from browser.protocol.events import Cost, Finished, Step
from browser.protocol.failures import LimitError
from browser.protocol.records import Commit
from desktop.runs.allowance import Allowance
from desktop.runs.job import Job
from desktop.store.spend_total import SpendTotal
from policies.budget import Limits
from policies.deal import Deal
from tests.support.runs import new_journal

ERRAND = Errand(task="Book", limits=Limits(steps=100))
DEAL = Deal(kind="pay", site="inn.example", summary="Pay")


@pytest.fixture
def work():
    counted = Counter()

    def executing(connection, cursor, *_):
        counted.update(["statements"])
        cursor.connection.set_progress_handler(lambda: counted.update(["instructions"]), 1)

    event.listen(Engine, "before_cursor_execute", executing)
    yield counted
    event.remove(Engine, "before_cursor_execute", executing)


@pytest.fixture
def allowance(store, needs):
    return Allowance(
        Job(needs.journal.run, ERRAND, needs, store, needs.vault, None, lambda: 0, None, lambda: True, None)
    )


def pay(journal, usd=0.001):
    journal.write(Cost(cost_usd=journal.state.cost_usd + usd, call_usd=usd, model="m"))


def step(journal):
    pay(journal)
    journal.write(Step(n=journal.state.steps + 1, action="click", summary="Clicked"))


@pytest.mark.slow
def test_a_step_costs_no_more_in_a_long_run_and_a_full_database(store, journal, allowance, work):
    store.save_settings(monthly_cap_usd=20)

    def grow(times):
        for _ in range(times):
            step(journal)
            step(other := new_journal(store))
            other.write(Commit(number=1, state="sent", deal=DEAL.model_copy(update={"site": "shop.example"})))

    def measure():
        allowance.check()
        work.clear()
        step(journal)
        allowance.check()
        assert own_words(ERRAND, journal) == ["Book"] and not Commits(journal).doubts(DEAL)
        return dict(work)

    grow(2)
    early = measure()
    grow(40)
    late = measure()
    # A row's place in an index can change the count by a few, and one scan would add hundreds.
    assert late["statements"] == early["statements"] and 0 < late["instructions"] < early["instructions"] + 20


def test_the_monthly_cap_counts_what_other_runs_spend_meanwhile(store, allowance):
    store.save_settings(monthly_cap_usd=5)
    pay(other := new_journal(store), 3)
    allowance.check()
    allowance.check()
    pay(other, 2)
    with pytest.raises(LimitError, match="month"):
        allowance.check()


def test_the_total_starts_again_when_the_month_or_the_kind_of_cap_changes(store, journal):
    total, day = SpendTotal(store), timedelta(days=1)
    past, future = datetime.now(UTC) - day, datetime.now(UTC) + day
    pay(journal, 1)
    pay(new_journal(store, Errand(task="Book", schedule="weekly")), 2)
    assert [total.since(past, False), total.since(past, True), total.since(future, True)] == [3, 2, 0]


def test_only_an_ending_renews_the_steps(journal, allowance):
    journal.write(Step(n=100, action="click", summary="Clicked"))
    journal.write(Finished(status="waiting", summary="", cost_usd=0))
    with pytest.raises(LimitError):
        allowance.check_steps()
    journal.write(Finished(status="stopped", summary="", cost_usd=0))
    allowance.check_steps()
