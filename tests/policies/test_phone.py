from datetime import UTC, datetime

import pytest

from policies.deal import Deal, Entry, Money
from policies.phone import PhoneLimit, objection, without_answers

NOW, LIMIT = datetime(2027, 3, 1, tzinfo=UTC), PhoneLimit(up_to=Money(value=50, currency="EUR"))
NAME = Entry(label="Name", value="Ana Reis", source="details")
DEAL = Deal(kind="pay", site="inn.example", summary="", amount="€50", total=LIMIT.up_to, answers=(NAME,))
FREE = Deal(kind="book", site="inn.example", summary="")


def test_the_phone_says_yes_within_its_limit():
    assert not objection(DEAL, LIMIT, False, NOW) and not objection(FREE, LIMIT, False, NOW)
    assert not objection(FREE, PhoneLimit(), False, NOW)
    assert objection(DEAL, PhoneLimit(), False, NOW) and objection(FREE, None, False, NOW)
    assert objection(DEAL, LIMIT, True, NOW)


@pytest.mark.parametrize(
    "change",
    [
        *({"kind": kind} for kind in ("card", "delete", "cancel", "site", "login", "detail")),
        *({"answers": (NAME.model_copy(update={"source": source}),)} for source in ("model", "file")),
        {"total": Money(value="50.01", currency="EUR")},
        {"total": Money(value=5, currency="GBP")},
        {"total": None},
        {"maybe_sent": True},
        {"recurring": "every month"},
        {"extras": ("Insurance",)},
        {"cautions": ("It may be forged.",)},
        {"changed": ("The page now also says…",)},
    ],
)
def test_anything_else_needs_the_computer(change):
    assert objection(DEAL.model_copy(update=change), LIMIT, False, NOW)


def test_a_heading_that_repeats_an_answer_loses_it():
    assert without_answers("Room for ANA  REIS", DEAL.answers) == "Room for …"
