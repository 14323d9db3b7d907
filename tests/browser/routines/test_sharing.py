from datetime import date

import pytest

from browser.routines.routine import Input, RoutineError, Step, Target
from browser.routines.sharing import for_the_model, without_answers
from browser.routines.values import resolve
from desktop.store.routines import Routines
from tests.support.routines import room, saved


def test_a_shared_routine_holds_no_answer_anywhere():
    town = Input(name="Town", kind="choice", value="Porto", options=("Porto", "Aunt Ida's"))
    routine = room("https://inn.example/?lang=en&guest=Ana+Reis", town, Input(name="Notes"))
    more = (
        Step(do="secret", target=Target(role="textbox", label="User"), value="username", account="areis"),
        Step(do="choose", target=Target(role="option", label="Porto, Portugal"), input="Town", value="Port"),
        Step(do="fill", target=Target(role="textbox", label="Passport"), value="ZX9081726"),
        Step(do="click", target=Target(role="button", label="Go", near="Ana Reis, signed in as areis")),
    )
    shared = without_answers(
        routine.changed(steps=routine.steps + more, about="Book for my ulcer", confirmation="Thanks, Ana Reis")
    )
    assert not [word for word in ("Ana", "Port", "Ida", "areis", "ZX9", "ulcer") if word in shared.text()]
    assert (shared.start, shared.confirmation) == ("https://inn.example/?lang=en", "Thanks, *")
    assert [given.name for given in shared.inputs if given.ask] == ["Full name", "Town", "Passport"]
    assert not shared.with_input("Town", value="Faro").input("Town").ask


def test_an_address_that_is_made_of_an_answer_is_not_shared():
    with pytest.raises(RoutineError, match="holds your answer"):
        without_answers(room("https://inn.example/guests/ZX9081726", Input(name="Passport", value="ZX9081726")))


def test_a_shared_routine_is_never_run_with_a_blank_for_an_answer():
    shared = without_answers(room("https://inn.example/", Input(name="Notes", value="Late")))
    with pytest.raises(RoutineError, match="“Notes” has no saved value"):
        resolve(shared, {"Full name": "Eva"}, date(2027, 5, 3))


def test_a_manual_does_not_tell_the_model_a_routines_identity_number():
    assert "ZX9" not in for_the_model(Input(name="Passport", value="ZX9081726"))
    assert for_the_model(Input(name="Class", value="Yoga")) == "Yoga"


def test_an_export_writes_over_a_file_only_when_told_to(store, tmp_path):
    saved(store, room())
    (file := tmp_path / "room.json").write_text("mine")
    with pytest.raises(RoutineError, match="already exists"):
        Routines(store).export("Room", file)
    assert file.read_text() == "mine"
    Routines(store).export("Room", file, replace=True)
    assert "Full name" in file.read_text()
