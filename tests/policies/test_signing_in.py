from policies.controls import Control, Field, Form
from policies.signing_in import Move, next_move

FORM = Form(method="post", fields=(Field(type="email", name="email"), Field(type="password", name="password")))
EMAIL = Control(role="textbox", label="E-mail", input_type="email", editable=True, form=FORM)
PASSWORD = Control(role="textbox", label="Password", input_type="password", editable=True, secret=True, form=FORM)
SEARCH = Control(role="searchbox", label="Search", input_type="search", editable=True)


def button(label):
    return Control(role="button", label=label, submits=True, form=FORM)


def link(label):
    return Control(role="link", label=label, href="https://gym.example/account")


def test_it_follows_the_way_in_and_never_the_way_out():
    assert next_move([link("Classes"), link("Iniciar sessão")], ()) == Move({}, link("Iniciar sessão"))
    assert next_move([link("Sign out"), link("Abmelden"), link("Trouble with your login?")], ()) is None


def test_a_password_is_tried_once():
    page = [SEARCH, EMAIL, PASSWORD, button("Sign in")]
    assert next_move(page, ()) == Move({"username": EMAIL, "password": PASSWORD}, button("Sign in"))
    assert next_move(page, {"username", "password"}) is None


def test_a_lone_e_mail_field_is_filled_only_on_the_way_in():
    page = [EMAIL, button("Next")]
    assert next_move(page, ()) is None
    assert next_move(page, {"link"}) == Move({"username": EMAIL}, button("Next"))


def test_a_form_for_signing_up_is_left_alone():
    assert next_move([EMAIL, PASSWORD, button("Create account")], ()) is None
    assert next_move([EMAIL, PASSWORD, PASSWORD, button("Continue")], ()) is None
