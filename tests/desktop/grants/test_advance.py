from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from browser.protocol.errand import Errand
from browser.protocol.events import Granted
from desktop.grants.advance import Terms, advance_yes, read_limit
from desktop.grants.grant_words import allows
from desktop.language.formats import Formats
from desktop.service.expected_asks import gather, still_needed
from desktop.vault.vault import KeyringVault
from policies.deal import Deal, Money
from tests.support.runs import new_journal

NOW = datetime(2027, 3, 22, 8, tzinfo=ZoneInfo("Europe/Berlin"))
TERMS = Terms(site="https://www.gym.co.uk/classes", until=date(2027, 6, 30), up_to="€15", per="week")


def test_the_yes_is_read_back_as_it_will_be_enforced():
    grant = advance_yes(TERMS, "yoga", "Book yoga", NOW)
    assert grant.ends == datetime(2027, 7, 1, tzinfo=NOW.tzinfo)
    assert allows(grant, Formats()) == (
        "May book, send or pay on gym.co.uk, up to EUR 15.00, once a week. Until Wed 30 Jun 2027."
    )


@pytest.mark.parametrize("text", ["€15", "15,50 €", "$20", "R$ 1.234,50", "KWD 1.250", "100 kr", "Rs 500", "¥900"])
def test_a_limit_survives_being_shown_and_typed_again(text):
    money = read_limit(text)
    assert read_limit(f"{money.currency} {money.value}") == money


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        *(({"up_to": text}, "not an amount") for text in ("15", "-€15", "€1k", "€10 or €20", "lots")),
        *(({"site": text}, "Name the site") for text in ("", "the gym", "gym", "co.uk", "file:///etc")),
        ({"until": date(2027, 3, 21)}, "already passed"),
        ({"times": 0}, "at least one"),
        ({"in_total": "£50"}, "^A limit in total needs"),
        ({"up_to": "", "card": True}, "set the most"),
    ],
)
def test_doubtful_terms_are_refused_in_plain_words(changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        advance_yes(replace(TERMS, **changes), "yoga", "Book yoga", NOW)


def test_it_foresees_a_step_of_the_last_run_that_the_yes_would_not_cover(store):
    errand = Errand(task="Book yoga")
    journal = new_journal(store, errand)
    for price in (15, 16):
        total = Money(value=Decimal(price), currency="EUR")
        journal.write(Granted(deal=Deal(kind="pay", site="gym.co.uk", summary=f"Pay €{price}", total=total), reason=""))
    known, grant = gather(store, KeyringVault(store), errand), advance_yes(TERMS, "yoga", "Book yoga", NOW)
    needs = "\n".join(still_needed(errand, grant.site, grant, known, NOW, Formats()))
    assert "Pay €15" not in needs
    for expected in ("last time: Pay €16", "Anthropic key", "No login is saved", "Filling in your card"):
        assert expected in needs
