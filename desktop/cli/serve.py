"""`handrail schedule serve`: the service, in a terminal."""

from browser.protocol.events import Event
from desktop.cli.narration import STATES
from desktop.cli.output import Json, show
from desktop.language.formats import FORMATS, translated
from desktop.service.scheduler import is_running
from desktop.service.service import Service
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.messages import joined, message


def serve(json: Json = False) -> None:
    """Run the schedules in this terminal, until Ctrl+C. An errand that needs you waits for “handrail answer”."""

    def tell(event: Event) -> None:
        data = event.model_dump(mode="json")
        if json or event.type in ("started", "approval", "question", "finished", "rejected"):
            line = next((getattr(event, name) for name in ("summary", "task", "text", "reason") if name in data), "")
            what = translated(joined(STATES.get(data.get("status", event.type)), line, by=": "))
            show(json, data, f"{FORMATS.moment(local_now())}  {event.run}  {what}")

    start_log(data_folder(), "service")
    store = Store()
    if not json:
        standing_by = message("Another Handrail runs the schedules. Standing by.")
        show(False, {}, standing_by if is_running(store) else message("Running."))
    Service(store, "serve", tell).run_until_signalled()
