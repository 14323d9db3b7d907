from PySide6.QtWidgets import QCheckBox, QTableView

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from browser.protocol.records import Acted
from browser.routines.routine import Input
from desktop.sheets.order import Order
from desktop.sheets.rows import Matching
from desktop.sheets.sheet_order import read_order
from desktop.sheets.table import read_table
from desktop.store.ledger import Ledger
from desktop.store.manuals import Manuals
from desktop.store.routines import Routines
from desktop.ui.routines.sheet import SheetWizard
from policies.controls import Control
from tests.support.routines import FORM, room, saved
from tests.support.runs import new_journal

SEX = Input(name="Sex", kind="choice", value="Male", options=("Female", "Male"))
BORN = Input(name="Born", kind="date", value="25/12/1990", written="DD/MM/YYYY")


def on_the_page(app):
    app.open().services.show_page("routines")
    app.read("Manuals")


def test_a_finished_errand_is_saved_as_a_routine_and_edited(app, store):
    journal = new_journal(store, Errand(task="Book a room", start="https://inn.example/"))
    for action, role, label in (("click", "link", "Offers"), ("fill", "textbox", "Name"), ("click", "button", "Pay")):
        journal.write(Acted(action=action, control=Control(role=role, label=label), value="Ana"))
    journal.write(Finished(status="unconfirmed", summary="Sent.", cost_usd=0))
    app.open().services.show_run(journal.run)
    app.press("Save as a routine")
    app.press("Save")
    app.press("Edit")
    app.type("Name of Name", "Guest")
    app.named("1. Press “Offers”", QCheckBox).click()
    app.type("It is done when the site says", "Thank you")
    app.press("Save")
    app.read("Fills in: Guest")
    routine = Routines(store).get("Book a room")
    assert [step.target.label for step in routine.steps] == ["Name", "Pay"] and routine.confirmation == "Thank you"


def test_a_bad_answer_or_address_is_explained_and_starts_nothing(app, store):
    saved(store, room("https://inn.example/", SEX, BORN))
    on_the_page(app)
    app.press("Run")
    app.type("Born", "soon")
    app.press("Start")
    app.read("“Born” needs a date")
    app.press("Cancel")
    app.press("Show Handrail")
    app.type("Name", "room")
    app.type("Where it begins", "inn.example")
    app.press("Open the browser")
    app.read("There is already a routine")
    assert not store.runs()


def test_a_manual_is_written_in_the_window(app, store):
    saved(store, room("https://inn.example/", SEX, BORN))
    on_the_page(app)
    app.press("New manual")
    app.type("Name", "Hotels")
    app.type("When it applies", "Booking a <b>room</b>")
    app.type("Instructions", "Quiet ones only.")
    app.choose("Routine to use", "Room")
    app.press("Save")
    app.read("Booking a <b>room</b>")
    manual = Manuals(store).get("hotels")
    assert (manual.text, manual.routine) == ("Quiet ones only.", "Room")


def test_a_spreadsheet_is_matched_mapped_previewed_and_sent(app, store, site, tmp_path):
    more = "<label>Sex <select name=sex><option>Male<option>Female</select></label>"
    more += "<label>Born <textarea name=born></textarea></label></form>"
    saved(store, room(site.page(FORM.replace("</form>", more)), SEX, BORN))
    (rows := tmp_path / "guests.csv").write_text("Guest,Sex,Born\nEva,F,01/02/1990\n,M,03/04/1991\n")
    on_the_page(app)
    app.press("Fill from a spreadsheet")
    app.pick(rows)
    app.choose("Column for Full name", "Guest")
    app.press("Replace values of Sex")
    app.choose("In place of F", "Female")
    app.press("Use these")
    app.press("Preview")
    app.press("February 1, 1990")
    app.read("To send: 1. Sent earlier: 0. Left out: 1.")
    model = app.named("Rows", QTableView).model()
    assert [model.index(0, across).data() for across in range(4)] == ["Will be sent", "Eva", "Female", "01/02/1990"]
    app.press("Start sending")
    app.press("Yes")
    app.read("Results.xlsx")
    assert [order.form for order in site.writes] == [{"guest": "Eva", "sex": "Female", "born": "01/02/1990"}]
    assert (tmp_path / "Downloads/Handrail/Results.xlsx").exists()


def test_a_corrected_row_is_held_until_the_person_says_that_it_is_new(app, store, tmp_path):
    routine = saved(store, room())
    (rows := tmp_path / "guests.csv").write_text("Full name\nJiri Dvorak\n")
    [sent] = read_order(routine, Order(table=read_table(rows), matching=Matching(columns={"Full name": "Full name"})))
    Ledger(store, routine).enter(sent.identity, "run", sent.traits())
    rows.write_bytes("Full name\r\nJiří Dvořák\r\n".encode("cp1250"))
    SheetWizard(app.open().services, app.window, routine, rows).open()
    app.press("Preview")
    app.read("“CSV UTF-8”: Jiří Dvořák")
    app.shown(QTableView)[0].selectRow(0)
    app.read("looks like a correction")
    app.press("It is new: send it")
    app.press("It is new")
    app.read("To send: 1")


def test_an_input_with_no_column_must_be_chosen_and_is_then_in_the_preview(app, store, tmp_path):
    routine = saved(store, room("https://inn.example/", SEX, Input(name="City", value="Porto")))
    (rows := tmp_path / "guests.csv").write_text("Full name\nRui\n")
    SheetWizard(app.open().services, app.window, routine, rows).open()
    app.press("Preview")
    app.read("Choose what the rows should get: Sex; City")
    app.choose("Column for Sex", "The saved value, “Male”")
    app.choose("Column for City", "The same for every row")
    app.type("City", "Faro")
    app.press("Preview")
    app.read("To send: 1")
    model = app.named("Rows", QTableView).model()
    assert [model.index(0, across).data() for across in range(1, 4)] == ["Rui", "Male", "Faro"]
