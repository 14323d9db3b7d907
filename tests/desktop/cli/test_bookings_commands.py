import json

from typer.testing import CliRunner

from desktop.cli.app import build
from tests.support.bookings import PHYSIO, booked, send
from tests.support.stories import begun


def call(*words):
    return CliRunner().invoke(build("bookings"), ["bookings", *map(str, words)])


def states():
    return sorted(json.loads(line)["state"] for line in call("--json").stdout.splitlines())


def test_bookings_are_listed_found_settled_and_written_for_a_calendar(store, tmp_path):
    assert call().stdout == "No bookings yet.\n"
    pending, doubted = booked(store, "pending").run, send(begun(store), "pay", "sending").run
    listed = json.loads(call("--search", "bento", "--json").stdout)
    assert listed.items() >= {"booking": pending, "where": "São Bento Clinic", "runs": [pending]}.items()
    assert listed.items() >= {name: PHYSIO[name] for name in ("what", "starts", "amount", "reference")}.items()
    assert states() == ["maybe", "pending"] and "$60.00" in call().stdout
    assert [call("settle", doubted, "perhaps").exit_code, call("done", "none").exit_code] == [2, 2]
    assert [call("settle", doubted, "no").exit_code, call("done", pending).exit_code] == [0, 0]
    assert states() == ["confirmed"]
    assert "1 booking was" in call("calendar", tmp_path / "all.ics").stdout
    assert b"BEGIN:VALARM" in (tmp_path / "all.ics").read_bytes()
    assert "could not be written" in call("calendar", tmp_path / "none" / "all.ics").stderr
