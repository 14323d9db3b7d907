"""Writes this release's sample of stored data, once: `python -m tests.released.write_sample`."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from importlib.metadata import version
from pathlib import Path

from tests.support import desk, machine
from tests.support.browsing import BOX, HERE
from tests.support.claude import KEY, Claude, act, call, click
from tests.support.cli import Handrail
from tests.support.mail import PASSWORD, Dovecot
from tests.support.phone import Ntfy
from tests.support.site import Response, Site
from tests.support.workers import SHOP

DIARY = "BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\nUID:1\nDTSTART:20270105T090000Z\nEND:VEVENT\nEND:VCALENDAR\n"
CLASS = {
    "format": 2,
    "name": "class",
    "start": "https://gym.example.org/",
    "inputs": [{"name": "Day", "kind": "date", "value": "2027-01-05"}],
    "steps": [{"do": "pick_day", "target": {"role": "button", "label": "5"}, "input": "Day"}],
}


def succeeding(handrail, *arguments, input=""):
    done = handrail.call(*arguments, input=input)
    assert done.returncode == 0, done.stdout + done.stderr


def fill(handrail, claude, site):
    must = partial(succeeding, handrail)
    must("key", "set", input="sk-ant-sample\n")
    must("logins", "add", "--site", "shop.localhost", "--username", "ana", input="sample pass&word\n")
    must("cards", "add", "--expiry", "08/49", input="4111111111111111\n123\n")
    must("details", "set", "Full name=Ana Example", "Town=Porto")
    claude.planner.append({"steps": ["Book"], "missing": ["Which row?"]})
    claude.script(
        [
            call("note", text="Row C"),
            call("send_update", text="Paying"),
            click(BOX),
            act("type", text="Ana"),
            click(HERE),
        ]
    )
    claude.confirms("Your booking is confirmed", reference="QX-4821", what="Jazz Night")
    url = site.page(SHOP)
    done = handrail.run("run", "Book Jazz Night", "--start", url, answer=lambda ask: ask["type"] == "approval" or "C")
    claude.script(click(HERE))
    assert (done.status, handrail.run("run", "Book another", "--start", url).status) == ("done", "waiting")
    must("routine", "save", done.id, "jazz")
    (rows := handrail.folder / "rows.csv").write_text("Name\nRui\n")
    sheet = handrail.run("routine", "run", "jazz", "--rows", rows, answer=True)
    assert sheet.status == "done", sheet.events
    must("manuals", "add", "Mornings", "--when", "Booking a time", "--text", "I only book mornings.")
    must("schedule", "add", "Book yoga on gym.example.org", "--every", "tuesday", "--at", "9:00", "--up-to", "€15")


def connect(handrail, site, dovecot, ntfy):
    must, box = partial(succeeding, handrail), dovecot.new_mailbox()
    must("details", "set", "Passport number=N1234567")
    (file := handrail.folder / "class.json").write_text(json.dumps(CLASS))
    must("routine", "import", file)
    must("mail", "add", "--address", box.address, "--server", box.server, input=PASSWORD)
    must(
        "calendar",
        "add",
        site.page(Response(DIARY.encode(), content_type="text/calendar"), "/diary.ics", "127.0.0.1"),
        "--name",
        "Diary",
    )
    must("phone", "pair", "--server", ntfy.url, "--up-to", "€20")
    shutil.copy(Path(__file__).parents[1] / "desktop/agents/troubled_plug.js", handrail.folder / "crates.js")
    must("plugs", "add", "crates", "--read-only", "variables", "--", "node", "crates.js", "calls")
    must("partners", "invite", "desk")
    must("schedule", "add", "Order the usual on shop.example.org", "--webhook")
    must("schedule", "add", "Book the free room on inn.example.org", "--mail-from", "inn.example.org")


def main():
    target = Path(__file__).with_name(version("handrail"))
    with (
        tempfile.TemporaryDirectory() as name,
        desk.private_keyring(Path(name)) as bus,
        Site() as site,
        closing(Claude()) as claude,
        Dovecot() as dovecot,
        Ntfy() as ntfy,
    ):
        handrail, home = Handrail(Path(name)), Path(name, "home")
        handrail.env = {
            "HANDRAIL_HOME": str(home),
            "HANDRAIL_API_URL": claude.url,
            "HANDRAIL_API_KEY": KEY,
            "DISPLAY": "",
            "XDG_DOWNLOAD_DIR": str(Path(name, "Downloads")),
        }
        handrail.env |= {
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "HANDRAIL_BROWSER": str(machine.confine(machine.installed_browser(), Path(name))),
        }
        fill(handrail, claude, site)
        connect(handrail, site, dovecot, ntfy)
        with closing(sqlite3.connect(home / "handrail.db")) as database:
            database.execute("VACUUM")
        shutil.copytree(
            home, target / "home", ignore=shutil.ignore_patterns("*.lock", "*.reserve", "logs", "*-wal", "*-shm")
        )
        with desk.collection(bus) as items:
            entries = {item.get_attributes()["service"]: item.get_secret().decode() for item in items.get_all_items()}
        (target / "keyring.json").write_text(json.dumps(entries, indent=1) + "\n")


if __name__ == "__main__":
    main()
