"""`handrail schedule serve`: the service, in a terminal."""

import asyncio
from contextlib import suppress

from browser.protocol.events import Event
from desktop.cli.output import Json, show
from desktop.language.formats import Formats
from desktop.service.scheduler import Scheduler, is_running
from desktop.store.store import Store
from desktop.system.clock import local_now
from desktop.vault.vault import KeyringVault

FORMATS = Formats()


def serve(json: Json = False) -> None:
    """Run the schedules in this terminal, until Ctrl+C. An errand that needs you waits for “handrail resume”."""
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(Store(), json))


async def _serve(store: Store, json: bool) -> None:
    from desktop.runs.engine import Engine

    def tell(event: Event) -> None:
        data = event.model_dump(mode="json")
        if json or event.type in ("started", "approval", "question", "finished", "rejected"):
            line = next((data[name] for name in ("summary", "task", "text", "reason") if name in data), "")
            show(json, data, f"{FORMATS.moment(local_now())}  {event.run}  {data.get('status', event.type)}: {line}")

    engine = Engine(store, KeyringVault(store), tell)
    engine.leave()
    if not json:
        show(False, {}, "Another Handrail runs the schedules. Standing by." if is_running(store) else "Running.")
    try:
        await Scheduler(store, engine.send).run()
    finally:
        await engine.close()
