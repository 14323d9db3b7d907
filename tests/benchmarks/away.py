"""How soon a mail starts its errand, and a tap reaches its run: `python -m tests.benchmarks.away`."""

import time
from pathlib import Path
from statistics import median

from desktop.store.store import Store
from tests.benchmarks.bench import workbench
from tests.support import desk
from tests.support.mail import PASSWORD, Dovecot
from tests.support.phone import Ntfy
from tests.support.routines import FORM, room, saved
from tests.support.site import Site

TIMES = 10


def main() -> None:
    with (
        workbench() as handrail,
        Site() as site,
        Dovecot() as dovecot,
        Ntfy() as ntfy,
        desk.private_keyring(handrail.folder) as bus,
    ):
        handrail.env |= {"DBUS_SESSION_BUS_ADDRESS": bus, "PYTHON_KEYRING_BACKEND": ""}
        box, store = dovecot.new_mailbox(), Store(Path(handrail.env["HANDRAIL_HOME"]))
        saved(store, room(site.page(FORM)))
        handrail.lines("mail", "add", "--address", box.address, "--server", box.server, input=PASSWORD)
        topic = handrail.lines("phone", "pair", "--server", ntfy.url, "--up-to", "€150")[0]["topic"]
        handrail.lines("schedule", "add", "Room", "--routine", "--mail-from", "club.localhost")
        service, starts, taps, last = handrail.start("schedule", "serve"), [], [], {}
        for number in range(TIMES):
            time.sleep(6)
            site.page(FORM.replace("Sea view room", f"Room {number}"))
            began = time.monotonic()
            box.deliver("desk@club.localhost", "A room is free")
            service.until("started")
            starts.append(time.monotonic() - began)
            last = desk.until(lambda seen=last: (now := ntfy.buttons(topic)) != seen and now, "the phone to be asked")
            began = time.monotonic()
            ntfy.press(last["Yes"])
            service.until("answered")
            taps.append(time.monotonic() - began)
            service.until("finished")
    print("| from | to | median | slowest | target |\n| --- | --- | --- | --- | --- |")
    for what, times, target in (("a mail's arrival | its run's start", starts, 5), ("a tap | its run", taps, 2)):
        print(f"| {what} | {median(times):.2f} s | {max(times):.2f} s | {target} s |")


if __name__ == "__main__":
    main()
