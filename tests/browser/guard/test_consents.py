import pytest

from browser.guard.consents import require_detail, require_login
from browser.protocol.failures import Declined
from browser.protocol.needs import Needs
from browser.protocol.vault import Account
from policies.comparison import same_facts
from policies.private_details import DetailName
from tests.support.visit import new_journal

PASSPORT, CPF = DetailName("Me", "Passport"), DetailName("Rui", "CPF")
INN = "https://inn.example"


async def test_another_host_of_the_site_asks_once_for_a_login(needs, person):
    account = Account(site="shop.example", host="accounts.shop.example", username="ana")
    await require_login(needs, account, "https://www.accounts.shop.example")
    person.replies = [False, True]
    with pytest.raises(Declined):
        await require_login(needs, account, "https://pages.shop.example")
    for _ in range(2):
        await require_login(needs, account, "https://shop.example")
    assert [deal.kind for deal in person.deals] == ["login"] * 2 and not same_facts(*person.deals)
    needs.vault.logins.remove(account)
    assert not await needs.vault.is_lent(account, "shop.example")


async def test_a_detail_asks_once_for_each_site_and_only_routines_keep_the_yes(needs, person, store):
    person.replies = [True] * 4
    for name, origin in ((PASSPORT, INN), (PASSPORT, INN), (CPF, INN), (CPF, "https://spa.example")):
        await require_detail(needs, name, origin, origin, keep=True)
    assert len(person.deals) == 3 and not same_facts(*person.deals[:2])
    for keep, asked in ((True, 3), (False, 4)):
        await require_detail(Needs(new_journal(store), person, needs.vault), PASSPORT, INN, INN, keep)
        assert len(person.deals) == asked
