import os
import sys
from pathlib import Path

import pytest

from desktop.processes.addresses import Address, find, publish, reach
from desktop.processes.sockets import listening


async def echo(channel):
    async for line in channel:
        channel.send(Address.model_validate_json(line))


async def test_a_socket_is_closed_to_others_and_its_address_holds_only_while_it_listens(tmp_path):
    mask = os.umask(0)
    try:
        async with listening(echo) as name:
            assert sys.platform == "win32" or Path(name).parent.stat().st_mode & 0o077 == 0
            publish(file := tmp_path / "address", address := Address(socket=name, origin="app"))
            channel = await reach(file)
            channel.send(address)
            lines = aiter(channel)
            assert find(file) == Address.model_validate_json(await anext(lines)) == address
    finally:
        os.umask(mask)
    assert (await anext(lines, None), find(file), await reach(file)) == (None, None, None)
    channel.close()


@pytest.mark.skipif(sys.platform == "win32", reason="A named pipe lies in no folder")
async def test_another_users_socket_is_not_taken_for_ours(tmp_path, monkeypatch):
    async with listening(echo) as name:
        publish(file := tmp_path / "address", Address(socket=name, origin="app"))
        monkeypatch.setattr(os, "getuid", lambda: Path(name).stat().st_uid + 1)
        assert (find(file), await reach(file)) == (None, None)
