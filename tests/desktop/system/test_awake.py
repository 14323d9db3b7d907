import asyncio

from desktop.system.awake import awake
from tests.support.bus import desktop_service
from tests.support.desk import until


async def test_sleep_is_held_off_for_as_long_as_the_errand_and_no_longer(keyring_bus, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", keyring_bus)
    with desktop_service(keyring_bus, "org.gnome.SessionManager") as desktop:
        async with awake():
            await asyncio.to_thread(until, lambda: desktop.called("Inhibit"), "the request to stay awake")
            assert not desktop.called("Uninhibit")
        until(lambda: desktop.called("Uninhibit"), "its withdrawal")
