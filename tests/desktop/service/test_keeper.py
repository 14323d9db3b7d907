import asyncio

import pytest

from desktop.agents.invitations import invite
from desktop.processes.restarts import MOST_STARTS
from desktop.service.keeper import ServiceKeeper
from desktop.vault.vault import KeyringVault
from tests.support.desk import until


@pytest.mark.slow
async def test_a_service_that_keeps_dying_is_given_up_and_the_person_is_told(store, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.system.program.own_command", lambda: ["sh", "-c", f"echo >> {tmp_path}/starts"])
    wanted, told = asyncio.Event(), asyncio.Queue()
    keeper = ServiceKeeper(store, wanted, told.put_nowait)
    await asyncio.sleep(0.05)
    assert not (tmp_path / "starts").exists(), "nothing needs it yet"
    wanted.set()
    assert await told.get() is True
    await keeper.close()
    assert len((tmp_path / "starts").read_text()) == MOST_STARTS


async def test_an_invited_partner_is_reason_enough_to_start_it(store, keyring, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.system.program.own_command", lambda: ["sh", "-c", f"echo >> {tmp_path}/starts"])
    invite(KeyringVault(store), "Guest")
    keeper = ServiceKeeper(store, asyncio.Event(), lambda failing: None)
    assert await asyncio.to_thread(until, (tmp_path / "starts").exists, "the service", 5)
    await keeper.close()
