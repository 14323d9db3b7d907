"""`handrail practice`."""

from browser.protocol.errand import Errand
from desktop.cli.follow import start
from desktop.cli.output import Json
from desktop.store.store import Store
from policies.messages import message


def practice(json: Json = False) -> None:
    start(Store(), Errand(task=message("Practice: book two tickets for Jazz Night"), kind="practice"), json)
