"""`handrail schedule serve`: the service, in a terminal."""

from browser.protocol.events import Event
from desktop.cli.output import Json, show
from desktop.language.formats import Formats
from desktop.service.scheduler import is_running
from desktop.service.service import Service
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.system.clock import local_now


def serve(json: Json = False) -> None:
    """Run the schedules in this terminal, until Ctrl+C. An errand that needs you waits for “handrail answer”."""

    def tell(event: Event) -> None:
        data = event.model_dump(mode="json")
        if json or event.type in ("started", "approval", "question", "finished", "rejected"):
            line = next((data[name] for name in ("summary", "task", "text", "reason") if name in data), "")
            show(json, data, f"{Formats().moment(local_now())}  {event.run}  {data.get('status', event.type)}: {line}")

    start_log(data_folder(), "service")
    store = Store()
    if not json:
        show(False, {}, "Another Handrail runs the schedules. Standing by." if is_running(store) else "Running.")
    Service(store, "serve", tell).run_until_signalled()
