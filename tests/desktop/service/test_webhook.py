import asyncio

import httpx2

from desktop.service import schedule_editing
from desktop.service.webhook import Webhooks, url_and_token
from desktop.vault.vault import KeyringVault
from policies.schedule.triggers import Webhook
from tests.support.stored import on_disk


async def test_a_call_with_the_token_starts_one_run_for_each_key(world, store, keyring, home):
    async def post(key="a", body=b"Seat 14", **headers):
        given = {"authorization": f"Bearer {token}", "idempotency-key": key} | headers
        return (await client.post(url, content=body, headers=given)).status_code

    world.add(Webhook())
    url, token = url_and_token(store, vault := KeyringVault(store), world.id)
    server = Webhooks(store, vault, store.settings().webhook_port, lambda: None)
    serving = asyncio.create_task(server.run((ready := asyncio.Event()).set))
    await ready.wait()
    async with httpx2.AsyncClient() as client:
        assert [await post(authorization="Bearer é".encode()), await post(key="")] == [401, 400]
        assert [await post(origin="null"), await post(host="rebound.localhost")] == [403, 403]
        assert await post(body=bytes(5_000_000)) == 413
        assert [await post(), await post(body=b"again"), await post("b", b"")] == [202, 200, 202]
        for _ in range(3):
            await world.after(seconds=5)
        assert [[path.read_bytes() for path in each.errand.attachments] for each in world.started] == [[b"Seat 14"], []]
        assert [await post(str(key)) for key in range(19)] == [202] * 18 + [429]
        assert token.encode() not in on_disk(home)
        schedule_editing.remove(store, world.id)
        assert await post("c") == 401 and not vault.hooks.all()
    serving.cancel()
