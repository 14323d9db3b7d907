"""What any release stored opens whole. The samples are never rewritten."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from browser.protocol.events import Event, Finished
from browser.protocol.records import Record
from desktop.store.grants import Grants
from desktop.store.manuals import Manuals
from desktop.store.routines import Routines
from desktop.store.schedules import Schedules
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from tests.support.bookings import listed

RELEASES = sorted(path.parent.name for path in Path(__file__).parent.glob("*/keyring.json"))


@pytest.fixture(params=RELEASES)
def released(request, home, keyring):
    sample = Path(__file__).with_name(request.param)
    shutil.copytree(sample / "home", home)
    for service, secret in json.loads((sample / "keyring.json").read_text()).items():
        keyring.set_password(service, "handrail", secret)
    return Store(home)


def kinds_of(kind):
    return [each for sub in kind.__subclasses__() for each in (sub, *kinds_of(sub)) if each is not Event]


def test_runs_open_with_every_record_and_picture(released, home):
    import desktop.runs.kinds.agent
    import desktop.runs.kinds.sheet  # noqa: F401
    from browser.agent import errand  # noqa: F401

    sheet, waiting, done = released.runs()
    assert [run.status for run in (sheet, waiting, done)] == ["done", "waiting", "done"]
    records = [record for run in released.runs() for record in released.journal(run.id).read(*kinds_of(Record))]
    with closing(sqlite3.connect(home / "handrail.db")) as raw:
        assert raw.execute("SELECT count(*) FROM record").fetchone() == (len(records),)
    receipt = released.journal(done.id).read(Finished)[0].receipt
    assert receipt.reference == "QX-4821" and released.picture(done.id, receipt.picture).exists()
    assert released.journal(waiting.id).state.asks.open[1].amount == "€36.00"


def test_the_vault_opens(released):
    vault = KeyringVault(released)
    [account], [card] = vault.logins.all(), vault.cards.all()
    assert vault.logins.get(account).password.get_secret_value() == "sample pass&word"
    assert vault.cards.get(card.name).number.get_secret_value() == "4111111111111111"
    assert (vault.api_key(), vault.people.home_town()) == ("sk-ant-sample", "Porto")


def test_routines_manuals_schedules_and_grants_open(released, handrail, tmp_path):
    [schedule] = [each for each in Schedules(released).all() if "yoga" in each.errand.task]
    [standing] = Grants(released).all(schedule.id)
    assert (schedule.trigger.days, standing.grant.each.value) == ((1,), 15)
    assert [given.name for given in Routines(released).get("jazz").inputs] == ["Name"]
    assert "mornings" in Manuals(released).get("mornings").text
    (rows := tmp_path / "rows.csv").write_text("Name\nRui\n")
    assert "done" in json.dumps(handrail.lines("routine", "run", "jazz", "--rows", rows, "--dry-run"))


def test_a_receipt_is_a_booking(released):
    [booking] = listed(released)
    assert (booking.state, booking.facts.reference, booking.facts.amount) == ("confirmed", "QX-4821", "€36.00")


@pytest.mark.parametrize("released", RELEASES[1:], indirect=True)
def test_connections_private_details_and_a_routine_with_a_day_open(released):
    vault, schedules = KeyringVault(released), Schedules(released).all()
    [mailbox], [diary], [phone] = vault.mailboxes.all(), vault.calendars.all(), vault.phones.all()
    assert vault.mailboxes.secrets(mailbox)["password"] == "quince-41-hérisson"
    assert vault.calendars.secrets(diary)["place"].endswith("/diary.ics")
    assert phone.limit and vault.phones.secrets(phone)["topic"].startswith("handrail-")
    [plug] = vault.plugs.all()
    assert plug.read_only == ("variables",) and "crates.js" in vault.plugs.secrets(plug)["command"]
    for callers in (vault.hooks, vault.invitations):
        [caller] = callers.all()
        assert caller.admits(f"Bearer {callers.secrets(caller)['token']}")
    assert len(schedules) == 3 and vault.hooks.all()[0].name in {each.id for each in schedules}
    assert [vault.people.value(name) for name in vault.people.private()] == ["N1234567"]
    assert [step.do for step in Routines(released).get("class").steps] == ["pick_day"]


def test_this_version_has_a_sample():
    assert version("handrail") in RELEASES
