import json

import pytest
from policies.risk.action import judge, judge_address, judge_words

from policies.controls import Control, Field, Form, Surroundings
from policies.risk.request import Cause, judge_request
from policies.risk.request_body import Request

COMMITS = """Place order|Confirm booking|Delete account|Finalizar compra|Confirmar reserva|Excluir conta|Realizar pedido|
Eliminar cuenta|Valider la commande|Supprimer|Zahlungspflichtig bestellen|Konto löschen|Conferma ordine|Elimina|
Bestelling plaatsen|Verwijderen"""
HARMLESS = """Search|Sign in|Add to cart|Next|Accept all cookies|Buscar|Entrar|Adicionar ao carrinho|Siguiente|Rechercher|
Ajouter au panier|Suchen|In den Warenkorb|Weiter|Cerca|Accedi|Zoeken|Volgende|Order history"""


def labels(text):
    return text.replace("\n", "").split("|")


@pytest.mark.parametrize("label", labels(COMMITS) + labels(HARMLESS))
def test_labels_in_seven_languages(label):
    verdict = judge(Control(role="button", label=label), Surroundings())
    assert verdict.ask == (label in labels(COMMITS)) and verdict.reason


@pytest.mark.parametrize(
    ("fields", "asks"),
    [
        ([Field(type="text", autocomplete="cc-number", filled=True)], True),
        ([Field(type="email"), Field(type="password"), Field(type="password")], True),
        ([Field(type="email"), Field(type="textarea")], True),
        ([Field(type="email"), Field(type="password")], False),
        ([Field(type="search")], False),
    ],
    ids=["card", "sign-up", "message", "sign-in", "search"],
)
def test_the_fields_decide_in_a_language_that_is_unknown(fields, asks):
    control = Control(role="button", label="გაგზავნა", submits=True, form=Form(method="post", fields=tuple(fields)))
    assert judge(control, Surroundings(language="ka")).ask == asks


def test_the_place_in_a_flow_decides_what_continue_means():
    button = Control(role="button", label="Continue", submits=True, form=Form(method="post"))
    assert [judge(button, Surroundings(amount="€9", step=(step, 3))).ask for step in (2, 3)] == [False, True]


def test_addresses_and_confirm_boxes():
    assert judge_address("https://a.example/orders/12/cancel").ask and judge_words("This cannot be undone.").ask
    assert not judge_address("https://a.example/help/how-to-cancel").ask and not judge_words("Leave this page?").ask


def graphql(text):
    return Request("POST", "https://a.example/graphql", json.dumps({"query": text}))


@pytest.mark.parametrize(
    ("request_", "cause", "asks"),
    [
        (graphql("mutation Look { cancelBooking(id: 1) { id } }"), Cause("harmless"), True),
        (graphql("query CancelledOrders { orders { id } }"), Cause("unknown"), False),
        (Request("POST", "https://a.example/photo/3", "_method=DELETE"), Cause("typing"), True),
        (Request("POST", "https://a.example/q", "number=4111111111111111"), Cause("harmless"), True),
        (Request("POST", "https://a.example/q"), Cause("typing"), False),
        (Request("POST", "https://a.example/q"), Cause("typing", card=True), True),
        (Request("POST", "https://a.example/q"), Cause("returning"), True),
        (Request("DELETE", "https://a.example/basket/3"), Cause("unknown"), False),
    ],
)
def test_requests(request_, cause, asks):
    assert judge_request(request_, cause).ask == asks
