from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from threading import Barrier

from browser.protocol.errand import Errand
from desktop.store.grants import Grants
from desktop.store.store import Store
from policies.deal import Deal, Money
from policies.grants import Asker, Grant, remembered

NOW = datetime(2027, 3, 23, 9, tzinfo=UTC)
PRICE = Money(value=Decimal(15), currency="EUR")
DEAL = Deal(kind="pay", site="gym.example", summary="Pay", amount="€15", total=PRICE)
WEEKLY = Grant(site="gym.example", holder="yoga", each=PRICE, per="week", ends=NOW + timedelta(days=90))


def test_of_eight_racing_runs_only_one_gets_the_last_use(store, home):
    Grants(store).give(WEEKLY)
    line = Barrier(8)

    def race(number):
        own = Store(home)
        line.wait()
        return Grants(own).claim(DEAL, Asker(f"run{number}", "yoga"), NOW).fits

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(race, range(8))) == 1
    assert len(Grants(store).all()[0].uses) == 1


def test_deleting_the_run_frees_nothing(store):
    grants = Grants(store)
    grants.give(WEEKLY)
    store.add_run("first", Errand(task="Book yoga"))
    assert grants.claim(DEAL, Asker("first", "yoga"), NOW).fits
    store.delete_run("first")
    assert grants.claim(DEAL, Asker("second", "yoga"), NOW) == (False, "It has been used up for this week")


def test_a_revoked_grant_answers_no_more(store):
    grants = Grants(store)
    assert grants.revoke(grants.give(WEEKLY).id)
    assert grants.claim(DEAL, Asker("run", "yoga"), NOW) is None


def test_allowing_a_site_twice_lists_it_once(store):
    allowed = remembered(Deal(kind="site", site="gym.example", summary="Open"))
    assert Grants(store).give(allowed) == Grants(store).give(allowed)
    assert len(Grants(store).all()) == 1
