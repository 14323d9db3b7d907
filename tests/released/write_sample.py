"""Writes this release's sample of stored data, once: `python -m tests.released.write_sample`."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support import desk, machine
from tests.support.browsing import BOX, HERE
from tests.support.claude import KEY, Claude, act, call, click
from tests.support.cli import Handrail
from tests.support.site import Site
from tests.support.workers import SHOP


def fill(handrail, claude, site):
    def must(*arguments, input=""):
        done = handrail.call(*arguments, input=input)
        assert done.returncode == 0, done.stdout + done.stderr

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
    assert handrail.run("routine", "run", "jazz", "--rows", rows, answer=True).status == "done"
    must("manuals", "add", "Mornings", "--when", "Booking a time", "--text", "I only book mornings.")
    must("schedule", "add", "Book yoga on gym.example.org", "--every", "tuesday", "--at", "9:00", "--up-to", "€15")


def main():
    target = Path(__file__).with_name(version("handrail"))
    with (
        tempfile.TemporaryDirectory() as name,
        desk.private_keyring(Path(name)) as bus,
        Site() as site,
        closing(Claude()) as claude,
    ):
        handrail, home = Handrail(Path(name)), Path(name, "home")
        handrail.env = {
            "HANDRAIL_HOME": str(home),
            "HANDRAIL_API_URL": claude.url,
            "HANDRAIL_API_KEY": KEY,
            "DISPLAY": "",
        }
        handrail.env |= {
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "HANDRAIL_BROWSER": str(machine.confine(machine.installed_browser(), Path(name))),
        }
        fill(handrail, claude, site)
        with closing(sqlite3.connect(home / "handrail.db")) as database:
            database.execute("VACUUM")
        shutil.copytree(home, target / "home", ignore=shutil.ignore_patterns("*.lock", "logs", "*-wal", "*-shm"))
        with desk.collection(bus) as items:
            entries = {item.get_attributes()["service"]: item.get_secret().decode() for item in items.get_all_items()}
        (target / "keyring.json").write_text(json.dumps(entries, indent=1) + "\n")


if __name__ == "__main__":
    main()
