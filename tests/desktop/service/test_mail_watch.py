import asyncio
from datetime import datetime, timedelta

import pytest

from browser.protocol.events import Cost
from desktop.away import imap
from desktop.away.failures import AwayError
from desktop.away.mailboxes import add_mailbox, new_mailbox, opened
from desktop.service.listeners import Listeners
from desktop.service.mail_watch import MailWatch
from desktop.store.arrivals import Arrivals
from desktop.store.troubles import troubles
from desktop.vault.vault import KeyringVault
from policies.schedule.health import pause_after
from policies.schedule.triggers import MailArrives
from tests.support.mail import PASSWORD, Dovecot, letter
from tests.support.stored import on_disk

CLUB = "desk@club.localhost"


def look(world):
    """As a new connection would."""
    vault, trigger = KeyringVault(world.store), world.schedule.trigger
    with opened(vault, vault.mailboxes.all()[0]) as server:
        MailWatch(world.store, vault, {world.id: trigger}, lambda: None).look(server, *server.open(trigger.folder))


async def started(world, ticks=4):
    """The last line of each mail that has started a run."""
    look(world)
    for _ in range(ticks):
        await world.after(seconds=5)
    return [start.errand.attachments[0].read_text().split()[-1] for start in world.started]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.05)


async def test_each_new_mail_starts_one_run_through_a_crash_and_a_renumbering(world, mailbox):
    with mailbox.client() as client:
        client.create_folder("Clube é")
    mailbox.deliver(CLUB, "before", "Clube é", when=datetime.now().astimezone() - timedelta(seconds=2))
    world.add(MailArrives(mailbox=mailbox.address, sender="The club <@club.localhost>", folder="Clube é"))
    mailbox.deliver(CLUB, "first", "Clube é")
    mailbox.deliver(f'"{CLUB}" <desk@other.localhost>', "other", "Clube é")
    mailbox.deliver(CLUB, "elsewhere")
    look(world)
    await world.crash_on_firing(seconds=5)
    assert await started(world) == ["first"]

    with mailbox.client() as client:
        client.rename_folder("Clube é", "Old")
        client.create_folder("Clube é")
        client.append(
            "Clube é",
            letter(CLUB, "second", when=datetime.now().astimezone() + timedelta(seconds=2)),
            msg_time=datetime.now() + timedelta(seconds=2),
        )
        client.select_folder("Old", readonly=True)
        client.copy(client.search(), "Clube é")
    assert await started(world) == ["first", "second"]


async def test_attachments_come_along_and_a_forged_mail_is_marked(world, mailbox):
    world.add(MailArrives(mailbox=mailbox.address, sender=CLUB))
    mailbox.deliver(CLUB, "", files={"../../bill.pdf": b"%PDF", "MESSAGE.eml": b"x"})
    mailbox.deliver(CLUB, "forged", forged=True)
    await started(world)
    true, forged = (start.errand for start in world.started)
    assert [path.name for path in true.attachments] == ["message.eml", "bill.pdf", "2-MESSAGE.eml"]
    assert (true.vouched, forged.vouched, mailbox.unread()) == (True, False, 2)


async def test_a_flood_meets_its_limits_and_forged_mail_takes_no_true_ones_turn(world, mailbox):
    world.now = datetime.now().astimezone()
    world.add(MailArrives(mailbox=mailbox.address, sender=CLUB))
    with mailbox.client() as client:
        for forged in [True] * 8 + [False] * 22:
            client.append("INBOX", letter(CLUB, "forged" if forged else "true", forged=forged))
    assert await started(world, 1) == ["true"]
    world.store.journal(world.started[0].run).write(Cost(cost_usd=5, call_usd=5, model="any"))
    assert await started(world) == ["true"] and world.schedule.held == "flood"
    await world.after(days=1)
    await started(world, 18)
    world.ends = "waiting"
    assert await started(world, 7) == ["true"] * 20 + ["forged"] * 5 and not world.schedule.paused
    assert world.history[0] == ("flood", 5)


async def test_a_server_that_goes_down_is_shown_as_such_and_taken_up_again(world, store, keyring):
    with Dovecot() as server:
        mailbox = server.new_mailbox().connect(store)
        world.add(MailArrives(mailbox=mailbox.address, sender=CLUB))
        server.stop()
        listening = asyncio.create_task(Listeners(store, None, (woken := asyncio.Event()).set).run())
        await until(lambda: troubles(store))
        await world.after(seconds=5)
        assert world.schedule.held == "connection" and "cannot be reached" in world.schedule.detail
        server.start()
        await until(lambda: not troubles(store))
        mailbox.deliver(CLUB, "after")
        await until(woken.is_set)
        assert Arrivals(store).waiting(world.id)
        listening.cancel()
        await asyncio.wait([listening])


def test_only_a_password_that_works_is_kept_and_only_in_the_keyring(world, mailbox, store, home, site, monkeypatch):
    vault = KeyringVault(store)
    with pytest.raises(AwayError, match="refused the password"):
        add_mailbox(vault, new_mailbox("rui@home.localhost", mailbox.server), "wrong")
    with pytest.raises(AwayError, match="There are: INBOX"):
        world.add(MailArrives(mailbox=mailbox.address, folder="Nope"))
    monkeypatch.setattr(imap, "is_loopback", lambda host: False)
    with pytest.raises(AwayError, match="password was not sent"):
        add_mailbox(vault, new_mailbox("rui@home.localhost", mailbox.server), PASSWORD)
    monkeypatch.setattr(imap, "PATIENCE", 0.2)
    with pytest.raises(AwayError, match="too slow"):
        add_mailbox(vault, new_mailbox("rui@home.localhost", site.url("", "127.0.0.1")[7:]), PASSWORD)
    assert len(vault.mailboxes.all()) == 1 and not world.schedules.all() and b"quince" not in on_disk(home)


def test_tries_grow_further_apart_and_a_refused_password_waits_longest():
    assert [pause_after(failures, lasting=False) for failures in (1, 2, 5, 99)] == [1, 2, 16, 300]
    assert [pause_after(failures, lasting=True) for failures in (1, 99)] == [300, 3600]
