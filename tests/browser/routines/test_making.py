from browser.protocol.records import Acted, Commit
from browser.routines.making import from_run
from policies.controls import Control
from policies.deal import Deal
from policies.secrets import MASK

URL = "https://inn.example/book"


def did(action, role, label, value="", commits=False, **more):
    control = Control(role=role, label=label, editable=role == "textbox", **more)
    return Acted(action=action, control=control, value=value, url=URL, commits=commits)


def made(journal, *records):
    for record in (Acted(action="open", value=URL), *records):
        journal.write(record)
    return from_run(journal, "Room", "", None).routine


def test_slips_and_clicks_that_only_moved_the_focus_are_left_out(journal):
    routine = made(
        journal,
        did("click", "textbox", "Full name *", id="f-81"),
        did("fill", "textbox", "Full name *", "Anna", id="f-81"),
        did("key", "textbox", "Full name *", "Tab", id="f-81"),
        did("fill", "textbox", "Full name *", "Ana", id="f-81"),
        did("click", "button", "Pay now", commits=True),
    )
    assert [(step.do, step.input) for step in routine.steps] == [("fill", "Full name"), ("click", None)]
    assert routine.start == URL and routine.inputs[0].value == "Ana" and "f-81" not in routine.text()


def test_what_was_typed_or_chosen_becomes_an_input_of_its_kind(journal):
    routine = made(
        journal,
        did("fill", "textbox", "E-mail", "ana@example.org", input_type="email"),
        did("fill", "textbox", "Repeat e-mail", "ana@example.org", input_type="email"),
        did("fill", "textbox", "Born", "25/12/1990"),
        did("fill", "textbox", "Tip", "2,50"),
        did("fill", "radio", "Balcony", "ticked", group="Seating"),
        did("fill", "checkbox", "Cot", "ticked"),
    )
    assert [(given.name, given.kind, given.value, given.written) for given in routine.inputs] == [
        ("E-mail", "email", "ana@example.org", ""),
        ("Born", "date", "25/12/1990", "DD/MM/YYYY"),
        ("Tip", "number", "2,50", ","),
        ("Seating", "choice", "Balcony", ""),
        ("Cot", "tick", "yes", ""),
    ]


def test_a_result_that_echoes_the_search_follows_the_input(journal):
    search = did("fill", "textbox", "Member", "Ana Reis")
    routine = made(journal, search, did("click", "link", "Renew", near="ANA REIS, Porto", twin=True))
    assert routine.steps[1].target.near == "{Member}, Porto"


def test_banners_and_signing_in_are_optional_and_secrets_are_references(journal):
    routine = made(
        journal,
        did("click", "button", "Accept all cookies"),
        did("click", "link", "Sign in"),
        did("fill", "textbox", "Username", "ana"),
        did("fill", "textbox", "Password", MASK, secret=True, input_type="password"),
        did("click", "button", "Continue"),
        did("fill", "textbox", "Security code", MASK, card=True),
    )
    assert [step.optional for step in routine.steps] == [True] * 5 + [False]
    assert [step.value for step in routine.steps if step.do == "secret"] == ["password", "card_cvc"]


def test_a_commit_caught_on_the_wire_marks_the_press_that_caused_it(journal):
    caught = Commit(number=1, state="sending", deal=Deal(kind="book", site="inn.example", summary="", label="Go"))
    routine = made(journal, did("click", "link", "Rooms"), caught, did("click", "button", "Go"))
    assert [step.commits for step in routine.steps] == [False, True]
