from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtWidgets import QDoubleSpinBox

from browser.protocol.errand import Errand
from desktop.store.grants import Grants
from desktop.store.tables import SpendRow
from desktop.ui.grants.spending import Spending
from policies.grants import Grant


@pytest.fixture(autouse=True)
def welcomed(store):
    store.save_settings(welcomed=True)


def test_every_kind_of_grant_is_seen_and_taken_back_on_one_screen(app, store):
    grants, soon = Grants(store), datetime.now(UTC) + timedelta(days=1)
    grants.give(Grant(type="site", site="bank.example", times=None))
    grants.give(Grant(type="quiet", site="notes.example", title="Save note", signature="POST /note", times=None))
    grants.give(Grant(type="sheet", site="forms.example", title="Members", holder="sheet", times=40))
    grants.give(Grant(site="gym.example", title="Book yoga", holder="yoga", ends=soon))
    grants.give(Grant(site="old.example", title="Last year", holder="run", ends=soon - timedelta(days=300)))
    app.open().press("Settings")
    app.read("Any errand may open bank.example")
    app.press("Clear these")
    app.until(lambda: "Ended or used up" not in app.words)
    for site in ("gym.example", "forms.example", "notes.example", "bank.example"):
        app.read(site)
        app.press("Take back")
        app.until(lambda site=site: site not in app.words)
        assert site not in [grant.site for grant, _ in grants.all()]
    app.read("Handrail asks you every time")


def test_spending_is_shown_by_errand_and_capped(app, store):
    store.add_run("run", Errand(task="Book the opera"))
    with store.session(write=True) as session:
        session.add(SpendRow(run="run", at=datetime.now(UTC), model="any", usd=1.25))
    app.open().press("Settings")
    app.read("1.25 so far this month")
    app.window.findChild(Spending).unattended.click()
    app.until(lambda: not store.settings().cap_unattended)
    app.window.findChild(Spending).capped.click()
    app.read("20.00 so far this month")
    app.named("Monthly limit", QDoubleSpinBox).setValue(5)
    app.read("5.00 so far this month")
    assert store.settings().monthly_cap_usd == 5
    app.press("See what was spent")
    app.read("Book the opera")


def test_a_yes_in_advance_belongs_to_the_one_errand_that_it_starts(app, store):
    from desktop.ui.grants.dialog import AdvanceDialog

    app.open()
    AdvanceDialog(app.services, app.window, Errand(task="Buy the 9:15 to Porto on trains.com")).open()
    app.type("Up to", "EUR 80")
    app.type("Only if it says", "9:15")
    app.read("on trains.com, up to €80.00, once. Only if the page names “9:15”.")
    app.press("Start the errand")
    [run] = app.until(store.runs)
    [(grant, _)] = Grants(store).all()
    assert (grant.holder, grant.times, grant.per) == (run.id, 1, None)
