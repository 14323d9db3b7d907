import json

import pytest
from typer.testing import CliRunner

from browser.routines.routine import Input
from desktop.cli import manuals, routine
from desktop.store.routines import Routines
from tests.support.routines import room, saved


def call(*arguments, app=routine.app):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def lines(*arguments, **options):
    return [json.loads(line) for line in call(*arguments, "--json", **options).stdout.splitlines()]


@pytest.fixture(autouse=True)
def a_routine(store):
    saved(store, room("https://inn.example/", Input(name="Day", kind="date", value="tomorrow", written="DD.MM.YYYY")))


def test_a_dry_run_prints_the_rows_or_asks_about_a_date(tmp_path, store):
    (rows := tmp_path / "guests.csv").write_text("Nome;Day\nF;01/02/2027\n")
    command = ("run", "room", "--rows", rows, "--column", "Full name=nome", "--map", "Full name:F=Fia", "--dry-run")
    asked = call(*command)
    assert asked.exit_code == 3 and "--dates day-first" in asked.stderr
    [row] = lines(*command, "--dates", "month-first")
    assert row["values"] == {"Full name": "Fia", "Day": "02.01.2027"} and not store.runs()


def test_a_dry_run_points_out_an_input_with_no_column_until_it_is_chosen(tmp_path):
    (rows := tmp_path / "days.csv").write_text("Day\n2027-02-01\n")
    command = ("run", "room", "--rows", rows, "--dry-run")
    [row], [chosen] = lines(*command), lines(*command, "--saved", "full name")
    assert "Full name" not in row["values"] and "“Full name” has no column" in row["note"]
    assert "--saved “Full name”" in call(*command).stderr
    assert (chosen["values"]["Full name"], chosen["note"]) == ("Ana Reis", "")


@pytest.mark.parametrize("wrong", [("--set", "Nickname=Ana"), ("--set", "Ana"), ("--set", "Day=soon"), ("--key", "Id")])
def test_wrong_usage_starts_nothing(store, wrong):
    assert call("run", "room", *wrong).exit_code == 2 and not store.runs()


def test_a_routine_is_edited_exported_and_imported_without_its_sites(tmp_path, store):
    call("edit", "room", "--rename", "Full name=Guest", "--drop", 2)
    call("export", "room", tmp_path / "room.json")
    call("import", tmp_path / "room.json", "--name", "Suite")
    assert [(each["name"], each["inputs"]) for each in lines("list")] == [("Room", ["Guest"]), ("Suite", ["Guest"])]
    assert Routines(store).sites("Room") and not Routines(store).sites("Suite")


def test_a_manual_is_written_listed_and_removed():
    call("add", "My hotels", "--when", "Rooms", "--text", "Quiet ones.", "--routine", "room", app=manuals.app)
    assert lines("list", app=manuals.app) == [{"name": "my-hotels", "description": "Rooms", "routine": "Room"}]
    call("remove", "My hotels", app=manuals.app)
    assert lines("list", app=manuals.app) == []
