import subprocess
import sys
from itertools import takewhile

import pytest
from openpyxl import load_workbook

from browser.routines.routine import Input
from desktop.packaging.release import ROOT
from desktop.sheets.sheet_order import results_path
from tests.support.routines import FORM, guests, room, saved


@pytest.fixture(autouse=True)
def portuguese_system(handrail):
    handrail.env["LANGUAGE"] = "pt_BR"


def test_a_sheet_is_sent_in_portuguese_and_its_results_send_nothing_twice(handrail, store, site, tmp_path):
    saved(store, room(site.page(FORM)))
    (rows := tmp_path / "guests.csv").write_text("Full name\nOpen Air\nOpen Air\n")
    store.save_settings(language="pt_BR")
    command = (sys.executable, "-m", "desktop", "routine", "run", "room", "--rows", rows)
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as run:
        before = "".join(takewhile(lambda line: "Digite sim ou não" not in line, run.stdout))
        said = before + run.communicate("sim\n", timeout=120)[0]
    for words in ("Room, para cada linha de guests.csv", "A linha 2 (Open Air) ficou de fora.", "Linhas concluídas: 1"):
        assert words in said
    assert guests(site) == ["Open Air"]

    [listed] = handrail.lines("runs")
    assert listed["task"] == "Room, for each row of guests.csv" and "Rows that are done: 1." in listed["summary"]
    header, first, second = load_workbook(results := results_path(store, listed["run"]))["Resultados"].values
    assert header == ("Full name", "Resultado", "Código do site", "Nota do Handrail")
    assert first[:3] == ("Open Air", "Pronto", "QX-4821")
    assert second == ("Open Air", "Não enviada", None, "É igual à linha 1.")

    store.save_settings(language="en")
    again = handrail.lines("routine", "run", "room", "--rows", results, "--dry-run")
    assert [row["state"] for row in again] == ["done", "not_sent"]


def test_a_schedule_is_told_in_portuguese_around_the_persons_words_and_its_json_is_not(handrail, store):
    added = handrail.call("schedule", "add", "Open Air on shop.example.org", "--every", "tue", "--at", "19:00")
    for words in ("Open Air on shop.example.org", "terça-feira", "US$\xa0", "Ainda vai precisar de você para:"):
        assert words in added.stdout
    assert handrail.lines("schedule", "list")[0]["outlook"].startswith("Next: Tue ")


def test_a_doubt_about_a_date_is_asked_in_portuguese(handrail, store, tmp_path):
    saved(store, room("https://inn.example/", Input(name="Day", kind="date", value="today", written="DD.MM.YYYY")))
    (rows := tmp_path / "guests.csv").write_text("Full name;Day\nAna;01/02/2027\n")
    asked = handrail.call("routine", "run", "room", "--rows", rows, "--dry-run")
    assert "“Day”" in asked.stderr and "1 de fevereiro de 2027 ou 2 de janeiro de 2027" in asked.stderr


def test_help_needs_no_data_folder_and_damage_is_explained_in_portuguese(handrail, home):
    assert handrail.call("--help").returncode == 0 and not (home / "handrail.db").exists()
    home.mkdir(exist_ok=True)
    (home / "handrail.db").write_bytes(b"rubbish " * 512)
    assert handrail.call("--help").returncode == 0
    assert "estão danificados" in handrail.call("runs").stderr
