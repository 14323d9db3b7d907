import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from browser.routines.routine import Input, RoutineError
from desktop.sheets.cautions import cautions
from desktop.sheets.order import Order, stored_order
from desktop.sheets.rows import Matching
from desktop.sheets.sheet_order import hand_over, read_order, release, standings
from desktop.sheets.table import Table
from desktop.store.ledger import Ledger, SentRow
from desktop.store.routines import Routines
from desktop.store.store import Store
from tests.support.routines import room
from tests.support.runs import new_journal

ROUTINE = room("https://inn.example/", Input(name="E-mail", kind="email"), Input(name="City"))
RUI = "Rui Sá,rui@example.org,Prto"


def rows_of(*lines, routine=ROUTINE, key=None):
    names = [given.name for given in routine.inputs]
    table = Table(file="guests.csv", header=tuple(names), rows=[line.split(",") for line in lines])
    return read_order(routine, Order(table=table, matching=Matching(columns={name: name for name in names}, key=key)))


def send(store, *lines, key=None):
    ledger = Ledger(store, ROUTINE)
    for row in rows_of(*lines, key=key):
        ledger.settle(ledger.enter(row.identity, "run", row.traits()), "done")


def states(store, *lines, routine=ROUTINE, key=None):
    results = standings(store, routine, rows_of(*lines, routine=routine, key=key))
    return ["held" if result.held else result.state for result in results]


@pytest.mark.parametrize(
    ("sent", "now", "expected"),
    [
        (RUI, ["Eva Sá,eva@example.org,Prto", "Rui Sá,rui@example.org,Porto"], ["to_send", "held"]),
        (RUI, ["Rui Manuel Sá,rui@example.org,Porto"], ["held"]),
        (RUI, ["Sa Rui,rui@example.com,Porto"], ["held"]),
        ("Riu Costa,,Porto", ["Rui Costa,,Porto", "Ana Costa,,Porto"], ["held", "to_send"]),
        ("Jiøí Dvoøák,,Brno", ["Jiří Dvořák,,Brno"], ["held"]),
        (RUI, [RUI, "Rui Sá,rui@example.org,Faro"], ["done", "to_send"]),
        (RUI, [f"{name},rui@example.org,Faro" for name in ("Ana", "Eva", "Tom")], ["to_send"] * 3),
    ],
)
def test_a_correction_of_a_sent_row_is_held_back_and_a_new_row_is_not(store, sent, now, expected):
    send(store, sent)
    assert states(store, *now) == expected


def test_a_held_row_says_why_and_goes_on_the_persons_word_while_the_first_stays_sent(store):
    send(store, RUI)
    rows = rows_of(again := "Rui Sá,rui@example.org,Faro")
    assert "“rui@example.org” was sent earlier" in standings(store, ROUTINE, rows)[0].note
    release(store, ROUTINE, rows, [1])
    assert (states(store, again), states(store, RUI)) == (["to_send"], ["done"])


def test_a_key_column_tells_namesakes_apart(store):
    send(store, RUI, key="E-mail")
    assert states(store, "Rui Sá,other@example.org,Prto", key="E-mail") == ["to_send"]


def test_rows_count_only_on_the_site_that_got_them(store):
    send(store, RUI)
    museum = ROUTINE.changed(start="https://museum.example/")
    assert states(store, RUI, routine=museum) == ["to_send"] and Ledger(store, museum).clear() == 0
    assert states(store, RUI, routine=ROUTINE.changed(start="https://www.inn.example/rooms")) == ["done"]


@pytest.mark.parametrize("run_deleted", [False, True])
def test_released_rows_keep_their_site_or_else_count_everywhere(home, run_deleted):
    shutil.copytree(Path(__file__).parents[2] / "released/0.1.0/home", home)
    with closing(sqlite3.connect(home / "handrail.db")) as raw, raw:
        [(count, run)] = raw.execute("SELECT count(*), run FROM sent_row")
        raw.execute("DELETE FROM run WHERE id = ? AND ?", (run, run_deleted))
    store = Store(home)
    jazz = Routines(store).get("jazz")
    assert len(Ledger(store, jazz).read().rows) == count > 0
    assert len(Ledger(store, jazz.changed(start="https://museum.example/")).read().rows) == count * run_deleted
    accented = stored_order(store, run).table.rows[0][0] + "\u0301"
    assert states(store, accented, routine=jazz) == ["held"]


def sheet_of(text, routine=ROUTINE, key=None, **fixed):
    header, *rows = (line.split(";") for line in text.split("\n"))
    columns = {given.name: given.name for given in routine.inputs if given.name in header}
    table = Table(file="guests.csv", header=tuple(header), rows=rows)
    return Order(table=table, matching=Matching(columns=columns, fixed=fixed, key=key))


def outlook(store, first, then, routine=ROUTINE):
    for row in read_order(ROUTINE, first):
        Ledger(store, ROUTINE).enter(row.identity, "run", row.traits())
    return standings(store, routine, read_order(routine, then))


@pytest.mark.parametrize(
    ("was", "now", "is_known"),
    [
        ("09:30", "9:30", True),
        ("18:30", "6:30:00 PM", True),
        ("2027-05-23", "23/05/2027", True),
        ("1234.50", "1.234,50 €", True),
        ("01 99 00 12 34", "199001234", True),
        ("yes", "TRUE", True),
        ("09:30", "9:30 PM", False),
        ("2027-05-03", "05/03/2027", False),
    ],
)
def test_a_row_is_known_as_another_program_spells_it_and_held_where_that_is_in_doubt(store, was, now, is_known):
    [result] = outlook(store, sheet_of(f"Full name;City\nRui;{was}"), sheet_of(f"Full name;City\nRui;{now}"))
    assert (result.state, result.held) == (("maybe_sent", False) if is_known else ("not_sent", True))


def test_a_row_is_known_when_its_set_value_becomes_a_column_and_the_rows_are_sorted(store):
    later = sheet_of("Paid;City;Full name\nno;Faro;Eva\nyes;Porto;Ana\nyes;Porto;Rui")
    results = outlook(store, sheet_of("Full name\nRui\nAna", City="Porto"), later)
    assert [result.state for result in results] == ["to_send", "maybe_sent", "maybe_sent"]


@pytest.mark.parametrize("key", [None, "Full name"])
@pytest.mark.parametrize("name", ["City", "Town"])
def test_another_set_value_makes_another_booking_and_says_so(store, key, name):
    routine = ROUTINE.with_input("City", name=name)
    faro = sheet_of("Full name\nRui", key=key, **{name: "Faro"})
    [result] = outlook(store, porto := sheet_of("Full name\nRui", key=key, City="Porto"), faro, routine)
    assert result.state == "to_send" and f"another “{name}”" in result.note
    assert f"another “{name}”" in cautions(routine, faro, [result])[-1]
    assert standings(store, ROUTINE, read_order(ROUTINE, porto))[0].state == "maybe_sent"


def test_a_row_of_0_1_0_is_known_with_the_values_that_its_run_gave_to_all(store):
    porto = sheet_of("Full name\nRui", City="Porto")
    entry = Ledger(store, ROUTINE).enter(read_order(ROUTINE, porto)[0].identity, hand_over(store, ROUTINE, porto).sheet)
    with store.session(write=True) as session:
        session.get(SentRow, entry).sqlmodel_update({"answers": None, "traits": None})
    later = (porto, sheet_of("Full name;City\nRui;Porto"), sheet_of("Full name\nRui", City="Faro"))
    results = [standings(store, ROUTINE, read_order(ROUTINE, order))[0] for order in later]
    assert [result.state for result in results] == ["maybe_sent", "maybe_sent", "to_send"]


def test_no_row_is_forgotten_or_freed_while_a_sheet_runs_or_waits(store):
    send(store, RUI)
    ledger = Ledger(store, ROUTINE)
    with Ledger(store, ROUTINE).held():
        for change in (ledger.clear, lambda: release(store, ROUTINE, rows_of("Rui Sá,,Faro"), [1])):
            with pytest.raises(RoutineError, match="sending a sheet"):
                change()
    journal = new_journal(store, Errand(task="Rows", kind="sheet", routine="room"))
    journal.write(Finished(status="waiting", summary="", cost_usd=0))
    with pytest.raises(RoutineError, match="nothing was forgotten"):
        ledger.clear()
    journal.write(Finished(status="stopped", summary="", cost_usd=0))
    assert ledger.clear() == 1
