import json

import pytest

from policies.controls import Control, Field, Form, Surroundings
from policies.risk import boxes, forms, press, request
from policies.risk.addresses import deed_at
from policies.risk.labels import commit_kind, is_harmless
from policies.risk.request import Cause, judge_request
from policies.risk.request_body import Request

SHOP = "https://shop.example"
COMMITS = """Place order|Confirm booking|Delete account|Finalizar compra|Confirmar reserva|Excluir conta|Realizar pedido|
Eliminar cuenta|Valider la commande|Supprimer|Zahlungspflichtig bestellen|Konto löschen|Conferma ordine|Elimina|
Bestelling plaatsen|Verwijderen"""
HARMLESS = """Search|Sign in|Add to cart|Next|Accept all cookies|Buscar|Entrar|Adicionar ao carrinho|Siguiente|Rechercher|
Ajouter au panier|Suchen|In den Warenkorb|Weiter|Cerca|Accedi|Zoeken|Volgende|Order history"""


def labels(text):
    return text.replace("\n", "").split("|")


def judged(label, fields=None, action="/x", page=None, **control):
    """With `fields`, it submits a form."""
    form = None if fields is None else Form(method="post", action=SHOP + action, fields=tuple(fields), buttons=1)
    button = Control(**{"role": "button", "label": label, "submits": form is not None, "form": form} | control)
    return press.judge(press.Press(button, Surroundings(**page or {})))


def test_no_two_rules_of_a_list_share_an_id():
    for rules in (press.RULES, boxes.RULES, request.READ_RULES, request.WRITE_RULES):
        assert len({rule.verdict.rule for rule in rules}) == len(rules)


@pytest.mark.parametrize("label", labels(COMMITS) + labels(HARMLESS))
def test_labels_in_seven_languages(label):
    commits = label in labels(COMMITS)
    assert (judged(label, []).ask, bool(commit_kind(label)), is_harmless(label)) == (commits, commits, not commits)


@pytest.mark.parametrize(
    "label",
    ["Load funds", "Pause subscription", "Take this slot", "Close", "Show interest", "Start plan", "9:30", "OK"],
)
def test_one_harmless_word_vouches_for_nothing(label):
    assert judged(label).evidence is None


@pytest.mark.parametrize("label", ["Load more", "Proceed with checkout", "Next month", "Search flights", "29", "+"])
def test_a_label_that_is_harmless_as_a_whole_vouches_for_its_writes(label):
    assert judged(label).evidence == "label"


@pytest.mark.parametrize("label", ["Reply", "Create profile", "Delete", "Book now", "Buy"])
def test_a_button_that_may_only_open_something_is_pressed_with_the_wire_watching(label):
    assert judged(label).rule == "watched"


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ([Field(type="text", autocomplete="cc-number", filled=True)], "card-filled"),
        ([Field(type="text", holds_card=True, filled=True)], "card-filled"),
        ([Field(type="email"), Field(type="password"), Field(type="password")], "form-commits"),
        ([Field(type="email"), Field(type="textarea")], "form-commits"),
        ([Field(type="email"), Field(type="password")], "sign-in"),
    ],
)
def test_the_fields_decide_in_a_language_that_is_unknown(fields, rule):
    assert judged("გაგზავნა", fields).rule == rule


def test_a_search_box_vouches_only_for_a_button_that_searches():
    box = [Field(type="search")]
    assert [judged(label, box).evidence for label in ("Go", "Find rooms", "Add Collaborator")] == ["form", "form", None]
    in_georgian = Control(role="button", label="ძებნა", submits=True, form=Form(hint="search", fields=tuple(box)))
    assert press.judge(press.Press(in_georgian, Surroundings())).rule == "search"


def test_a_word_for_both_signing_in_and_signing_up_needs_a_password_to_pass():
    name = Field(type="email")
    tries = [("Anmelden", [name, Field(type="password")]), ("Anmelden", [name]), ("Kostenpflichtig anmelden", [name])]
    assert [judged(label, fields, "/anmeldung").ask for label, fields in tries] == [False, True, True]


def test_edit_only_opens_something_when_its_form_has_no_field():
    assert [judged("Edit entry", fields).evidence for fields in ([], [Field(type="text")])] == ["label", None]


def test_a_cards_code_is_known_by_its_name_or_its_place_whatever_its_id():
    number, code = Field(type="text", holds_card=True), Field(type="text", name="k", hint="member card")
    assert forms.is_card(Field(type="text", name="card_ccv", hint="id_card_ccv CCV"))
    assert [forms.is_beside_card(code, Form(fields=fields)) for fields in ((number, code), (code,))] == [True, False]


def test_what_stands_beside_a_total_asks_unless_it_is_a_step_a_code_or_the_basket():
    priced = {"priced": True}
    verdicts = [
        judged("Book", page=priced),
        judged("Continue", [], page=priced | {"step": (3, 3)}),
        judged("Continue", [], page=priced | {"step": (2, 3)}),
        judged("Apply", [Field(type="text", name="promo_code")], page=priced),
        judged("Buy", [], "/basket/add", priced),
    ]
    assert [verdict.rule for verdict in verdicts] == [
        "beside-total",
        "last-step",
        "middle-step",
        "promo-code",
        "basket",
    ]


def test_a_socket_that_cannot_be_held_makes_all_but_plain_reading_ask():
    asks = [judged(label, page={"unwatched": True}).ask for label in ("OK", "Continue", "Show details")]
    assert asks == [True, True, False]


def test_addresses_and_confirm_boxes():
    assert deed_at(f"{SHOP}/orders/12/cancel") == "cancel" and boxes.judge_box("This cannot be undone.").ask
    assert not deed_at(f"{SHOP}/help/how-to-cancel") and not boxes.judge_box("Leave this page?").ask


def sent(line, body="", resource="Fetch"):
    method, path = line.split()
    return Request(method, SHOP + path, body, resource=resource)


def graphql(text):
    return sent("POST /graphql", json.dumps({"query": text}))


def message(text):
    return Request.on_a_socket("wss://shop.example/orders", text)


def after(doing="pressing", evidence=None, label="", **more):
    return Cause(doing, evidence, label, **{"page": f"{SHOP}/page"} | more)


UNKNOWN, PLAIN, UNPROMPTED = after(), after(evidence="label"), after("nothing")


@pytest.mark.parametrize(
    ("request_", "cause", "rule"),
    [
        (graphql("mutation Look { cancelBooking(id: 1) { id } }"), PLAIN, "named-commit"),
        (graphql("query CancelledOrders { orders { id } }"), UNKNOWN, "named-harmless"),
        (sent("POST /photo/3", "_method=DELETE"), after("typing"), "named-commit"),
        (sent("DELETE /api/sessions/12"), PLAIN, "deletes"),
        (sent("DELETE /basket/3"), UNKNOWN, "named-harmless"),
        (sent("POST /cart/checkout"), UNKNOWN, "named-commit"),
        (sent("POST /q", "number=4111111111111111"), PLAIN, "payment-details"),
        (sent("POST /q"), after("typing"), "unknown-write"),
        (sent("POST /q"), after("typing", "form"), "vouched-for"),
        (sent("POST /q"), after("typing", card=True), "after-card"),
        (sent("POST /q", resource="Document"), after("returning"), "returning"),
        (sent("POST /q"), UNPROMPTED, "unprompted"),
        (sent("POST /orders"), UNPROMPTED, "named-commit"),
        (sent("POST /rooms/load"), PLAIN, "vouched-for"),
        (sent("POST /milestones/3/x"), PLAIN, "unknown-write"),
        (sent("POST /boxes/2027-05"), PLAIN, "unknown-write"),
        (sent("POST /calendar/2027/05"), PLAIN, "vouched-for"),
        (sent("POST /orders"), PLAIN, "named-commit"),
        (sent("POST /items/list"), after(label="List item"), "unknown-write"),
        (sent("POST /api/slots"), after(label="9:30"), "unknown-write"),
        (sent("POST /api/slots", "day=3"), after("choosing"), "looks-up"),
        (sent("POST /autocomplete/users"), after("typing"), "named-harmless"),
        (sent("POST /markup", "mode=comment"), PLAIN, "vouched-for"),
        (sent("POST /checkout/details", "confirmed=1"), PLAIN, "vouched-for"),
        (sent("POST /checkout/payment"), after(evidence="label", page=f"{SHOP}/checkout/payment"), "vouched-for"),
        (sent("PUT /application/7", '{"state":"draft"}'), after("typing"), "named-harmless"),
        (sent("PUT /application/7", '{"state":"submitted"}'), PLAIN, "named-commit"),
        (
            sent("POST /plan/pause", resource="Document"),
            after(evidence="label", href=f"{SHOP}/plan/pause"),
            "unknown-write",
        ),
        (sent("GET /orders/12/cancel.json"), UNKNOWN, "address-commits"),
        (sent("GET /u?id=7"), after(kind="cancel", grave=True), "fetch-after-commit-label"),
        (sent("GET /photos/7/dialog"), after(kind="delete", grave=True), "read"),
        (sent("GET /api/services/3"), after(kind="book"), "read"),
        (message('42["place_order",{"room":4}]'), PLAIN, "named-commit"),
        (message('{"event":"go"}'), UNKNOWN, "unknown-write"),
        (message('{"type":"subscribe","channel":"prices"}'), UNPROMPTED, "socket-feed"),
        (message('{"type":"ping"}'), UNKNOWN, "named-harmless"),
        (message("3"), UNKNOWN, "socket-feed"),
    ],
)
def test_requests(request_, cause, rule):
    assert judge_request(request_, cause).rule == rule
