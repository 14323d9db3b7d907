from datetime import date, time, timedelta

from browser.protocol.errand import Errand
from browser.protocol.events import Approval, Granted
from desktop.grants.advance import Terms, advance_yes
from desktop.service import schedule_editing
from desktop.service.scheduler import Scheduler
from desktop.store.grants import Grants
from desktop.store.schedules import Schedule, Schedules
from desktop.system.clock import local_now
from policies.schedule.triggers import Weekly
from tests.support.gym import offer_class
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER


async def test_a_granted_errand_books_alone_at_15_euros_and_waits_at_16(store, site, claude, driven):
    now = local_now()
    driven.leave()
    scheduler = Scheduler(store, driven.send)
    errand = Errand(task="Book Tuesday's yoga", start=site.url(host="gym.localhost"))
    terms = Terms(site="gym.localhost", until=date.today() + timedelta(days=90), up_to="€15", times=2)
    draft = Schedule(id="yoga", errand=errand, trigger=Weekly(days=(1,), at=time(9)))
    schedule_editing.save(store, draft, advance_yes(terms, "yoga", errand.task, now), now)

    async def next_tuesday(price):
        offer_class(site, claude, price)
        await scheduler.tick(schedule_editing.next_run(Schedules(store).get("yoga"), now).astimezone(now.tzinfo))
        await driven.idle()
        run = store.runs()[0]
        return run.status, store.journal(run.id).read(Approval, Granted)

    status, [yes] = await next_tuesday(15)
    assert (status, yes.type, len(site.writes)) == ("done", "granted", 1)

    status, [asked] = await next_tuesday(16)
    assert (status, asked.type, asked.amount, len(site.writes)) == ("waiting", "approval", "€16.00", 1)
    assert "EUR 16.00 is over your limit of EUR 15.00" in asked.deal.reason
    assert [use.amount for use in Grants(store).all()[0].uses] == [15]
