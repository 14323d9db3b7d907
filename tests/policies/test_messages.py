import copy
import json
import pickle
from datetime import date, datetime
from decimal import Decimal

import pytest

from browser.protocol.errand import Receipt
from browser.protocol.events import Approval, Finished, Question, Step
from browser.protocol.failures import RunError
from policies.deal import UNLABELLED, Deal, Entry, Money
from policies.messages import Message, cleaned, joined, message, message_template, plural, to_stored
from policies.secrets import MASK, Secrets

OPEN = message("Open {label}", label="Air")
PRICE = Money(value=Decimal("1234.5"), currency="EUR")
EVERY_KIND = joined(
    OPEN,
    plural("{count} row", "{count} rows", 2),
    message("{price} by {day} or {when}", price=PRICE, day=date(2027, 5, 1), when=datetime(2027, 5, 2, 9, 5)),
)


def step(summary):
    return Step(n=1, action="click", summary=summary)


def reread(record):
    return type(record).model_validate_json(json.dumps(record.model_dump()))


def test_a_message_is_its_english_text():
    assert EVERY_KIND == "Open Air 2 rows EUR 1,234.50 by 1 May 2027 or 2 May 2027, 09:05"
    assert plural("One row", "{count} rows", 1) == "One row"
    assert joined("", OPEN, None, "{x}", by=": ") == "Open Air: {x}"
    assert to_stored(message_template("Open {label}")(label="Air")) == {
        "id": "Open {label}",
        "values": {"label": "Air"},
    }


@pytest.mark.parametrize(
    "carry",
    [
        copy.copy,
        copy.deepcopy,
        lambda text: pickle.loads(pickle.dumps(text)),
        lambda text: str(RunError(text)),
        lambda text: step(text).summary,
        lambda text: step("").model_copy(update={"summary": text}).summary,
        lambda text: step(text).model_dump(include={"summary"})["summary"],
        lambda text: reread(step(text)).summary,
        lambda text: Step.model_validate_json(step(text).model_dump_json()).summary,
    ],
)
def test_a_message_keeps_its_id_and_values_on_the_way(carry):
    assert to_stored(carry(EVERY_KIND)) == to_stored(EVERY_KIND)


def test_the_json_has_the_english_and_the_ids_beside_it():
    data = Question(approval=1, text=OPEN, choices=("Open Air", OPEN)).model_dump(mode="json")
    assert (data["text"], data["choices"]) == ("Open Air", ["Open Air", "Open Air"])
    assert data["messages"] == dict.fromkeys(["text", "choices.1"], to_stored(OPEN))
    assert [type(choice) for choice in Question.model_validate(data).choices] == [str, Message]


def test_messages_in_a_deal_and_a_receipt_are_kept():
    entry = Entry(label=UNLABELLED, value="Ana", source="you")
    deal = Deal(kind="pay", site="shop.example", summary=OPEN, cautions=(OPEN,), answers=(entry,))
    facts = deal.model_dump(include={"kind", "site", "summary", "amount", "maybe_sent"})
    asked = reread(Approval(approval=1, deal=deal, **facts))
    receipt = Receipt(site="shop.example", what=OPEN, evidence="")
    ended = reread(Finished(status="done", summary=OPEN, receipt=receipt, cost_usd=0))
    texts = (asked.summary, asked.deal.summary, *asked.deal.cautions, ended.summary, ended.receipt.what)
    assert {text.id for text in texts} == {"Open {label}"}
    assert asked.deal.answers[0].label.id == UNLABELLED.id


def test_a_record_without_messages_has_no_added_field():
    assert "messages" not in step("Open Air").model_dump()
    assert "messages" not in step(OPEN).model_copy(update={"summary": "Other words"}).model_dump()
    assert type(reread(step("Open Air")).summary) is str


@pytest.mark.parametrize(
    "stored",
    [
        {"summary": {"id": "Delete {label}", "values": {"label": "Air"}}},
        {"summary": {"id": "Open {label.__class__}", "values": {"label": "Air"}}},
        {"summary": {"id": "Open {label:>3}", "values": {"label": "Air"}}},
        {"summary": {"id": "Open {label}", "values": {"label": {"amount": "x", "currency": "EUR"}}}},
        {"summary": {"id": "Open {label}", "values": []}},
        {"summary": {"id": 7}},
        {"summary": "Open Air", "n": to_stored(OPEN)},
        ["summary"],
    ],
)
def test_a_stored_message_that_does_not_come_to_its_text_is_dropped(stored):
    read = Step.model_validate(step("Open Air").model_dump() | {"messages": stored})
    assert read == step("Open Air")
    assert type(read.summary) is str


def test_a_value_that_the_english_does_not_show_is_not_kept():
    assert "hunter2" not in step(message("Filled in the password", password="hunter2")).model_dump_json()


@pytest.mark.parametrize(
    ("text", "secret", "keeps_id"),
    [
        (joined(message("Entered “{value}”", value="my hunter2-secret")), "hunter2-secret", True),
        (message("Entered {one}{other}", one="hunter2", other="-secret"), "hunter2-secret", False),
        (message("Entered {number}", number=4242424242424242), "4242424242424242", False),
    ],
)
def test_values_never_hold_what_was_blanked_from_the_text(text, secret, keeps_id):
    blank = Secrets(secret).blank
    assert isinstance(cleaned(text, blank), Message) == keeps_id
    for blanked in (blank(text), cleaned(text, blank)):
        assert MASK in blanked
        assert blanked == blank(text)
        assert secret[:7] not in step(blanked).model_dump_json()
