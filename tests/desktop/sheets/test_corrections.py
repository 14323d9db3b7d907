import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from browser.routines.routine import Input
from desktop.sheets.rows import Matching
from desktop.sheets.sheet_order import Order, read_order, release, standings, stored_order
from desktop.sheets.table import Table
from desktop.store.ledger import Ledger
from desktop.store.routines import Routines
from desktop.store.store import Store
from tests.support.routines import room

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
