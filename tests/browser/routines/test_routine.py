import json
from pathlib import Path

import pytest

from browser.routines.routine import Input, RoutineError, Step, Target, parse
from tests.support.routines import room


def altered(**changes):
    return json.dumps(json.loads(room().text()) | changes).encode()


def test_a_routine_survives_its_file():
    routine = room("https://inn.example/", Input(name="Nascimento", kind="date", value="amanhã", written="DD/MM/YYYY"))
    assert parse(routine.text().encode()) == routine
    assert routine.text().startswith('{\n  "format": 1,') and "amanhã" in routine.text()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a routine"),
        (b"\xff\xfe[", "not a routine"),
        (b"[" * 100_000, "not a routine"),
        (altered(format=3), "newer Handrail"),
        (altered(grants=[{"site": "inn.example"}]), "grants: unknown field"),
        (altered(start="file:///etc/hosts"), "http or https"),
        (altered(steps=[{"do": "open", "value": "javascript:alert(1)"}]), "steps 1: only http"),
        (altered(steps=[{"do": "click"}]), "needs a target"),
        (altered(inputs=[]), "not one of its inputs"),
        (altered(name=" "), "name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_reason(data, words):
    with pytest.raises(RoutineError, match=words):
        parse(data)


def test_renaming_an_input_carries_its_steps_and_its_echoes():
    edit = Step(do="click", target=Target(role="link", label="Edit", near="{Full name}, 3 May"))
    routine = room().changed(steps=[*room().steps, edit]).with_input("FULL  NAME", name="Guest")
    assert routine.steps[0].input == "Guest"
    assert routine.steps[-1].target.given({"Guest": "Rui"}).near == "Rui, 3 May"


def test_two_inputs_cannot_share_a_name():
    with pytest.raises(RoutineError, match="same name"):
        room("https://inn.example/", Input(name="Phone")).with_input("Phone", name="full name")


def test_dropping_a_step_drops_its_input():
    assert room().without_steps(0).inputs == ()
    with pytest.raises(RoutineError, match="no step 9"):
        room().without_steps(8)


def test_the_sample_of_format_2_opens_whole():
    sample = Path(__file__).with_name("format-2.json").read_bytes()
    assert json.loads(parse(sample).text()) == json.loads(sample)
