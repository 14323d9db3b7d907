import pytest

from browser.guard.accounts import choose_account, choose_detail
from browser.protocol.failures import ActionError
from browser.protocol.vault import Account
from policies.private_details import DetailName

PASSPORT, CPF = DetailName("Me", "Passport"), DetailName("Rui", "CPF")


def test_an_account_is_chosen_by_name_or_host_and_never_guessed():
    ana, rui = Account(site="inn.example", username="ana"), Account(site="inn.example", username="Rui")
    mail = Account(site="inn.example", host="mail.inn.example", username="post")
    assert choose_account([ana, rui, mail], "https://inn.example", "rui") == rui
    assert choose_account([ana, rui, mail], "https://mail.inn.example", None) == mail
    for wanted in (None, "eve"):
        with pytest.raises(ActionError, match="Say which account"):
            choose_account([ana, rui], "https://inn.example", wanted)


def test_somebody_elses_detail_never_stands_in_for_ones_own():
    assert choose_detail([PASSPORT, CPF], "cpf", "rui") == CPF
    with pytest.raises(ActionError, match="no private detail"):
        choose_detail([PASSPORT, CPF], "CPF", None)
