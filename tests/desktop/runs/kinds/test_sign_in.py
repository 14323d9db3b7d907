import asyncio

from desktop.runs.signing_in import errand_to_sign_in
from desktop.vault.vault import KeyringVault
from tests.support.routines import run
from tests.support.site import Response

PAGE = "<form method=post action=/enter><button style='position: fixed; inset: 0; width: 100%'>Sign in</button></form>"


async def test_a_sign_in_by_hand_is_kept_only_when_the_person_says_so(store, site, display, keyring):
    site.page(Response("Hello, Ana", headers={"Set-Cookie": "session=walnut-77; HttpOnly"}), "/enter")
    errand, sign_ins, replies = errand_to_sign_in(site.page(PAGE)), KeyringVault(store).sign_ins, ["Cancel"]

    async def person(ask):
        entered = len(site.received("/enter"))
        async with asyncio.timeout(30):
            while len(site.received("/enter")) == entered:
                await asyncio.to_thread(display.xdotool, "mousemove", 700, 600, "click", 1)
                await asyncio.sleep(0.3)
        return replies.pop() if replies else ask.choices[0]

    assert (await run(store, errand, person)).end.status == "stopped" and not sign_ins.sites()
    ran = await run(store, errand, person)
    assert ran.end.status == "done" and sign_ins.sites() == ["shop.localhost"] and not ran.of("approval")
    assert "walnut-77" in (await KeyringVault(store).sign_in("shop.localhost")).model_dump_json()
