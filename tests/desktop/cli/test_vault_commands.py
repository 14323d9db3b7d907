import json

import pytest
from typer.testing import CliRunner

from desktop.cli.app import build
from desktop.vault.vault import KeyringVault


@pytest.fixture
def vault(store, keyring):
    return KeyringVault(store)


def call(*arguments, input=""):
    return CliRunner().invoke(build(arguments[0]), list(map(str, arguments)), input=input, catch_exceptions=False)


def lines(*arguments, input=""):
    done = call(*arguments, "--json", input=input)
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_piped_password_is_kept_exactly_and_never_printed(vault):
    typed = " walnut é \r\nJBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP\n"
    added = call("logins", "add", "--site", "https://www.inn.example/", "--username", "ana", "--codes", input=typed)
    assert lines("logins", "list") == [{"site": "inn.example", "username": "ana", "host": "", "has_code": True}]
    assert vault.logins.get(vault.logins.all()[0]).password.get_secret_value() == " walnut é "
    assert "walnut" not in added.output + call("logins", "list").output


def test_a_login_is_removed_only_when_one_is_meant(vault):
    for name in ("ana", "rui"):
        vault.logins.add("inn.example", name, "walnut")
    refused = call("logins", "remove", "--site", "inn.example")
    assert refused.exit_code == 1 and "--username rui" in refused.stderr
    lines("logins", "remove", "--site", "inn.example", "--username", "ana")
    assert [account.username for account in vault.logins.all()] == ["rui"]


def test_an_import_names_what_it_skipped_and_reminds_to_delete_the_file(vault, tmp_path):
    (export := tmp_path / "export.csv").write_text(
        "name,url,username,password\nA,a.example,ana,walnut\nB,,ana,walnut\n"
    )
    words = call("logins", "import", export).stdout
    assert "Line 3 (“B”) was skipped: it has no web address." in words and f"Now delete {export}" in words
    [again] = lines("logins", "import", export)
    assert (again["unchanged"], again["skipped"]) == (1, [{"line": 3, "name": "B", "reason": "no_address"}])
    export.write_text("name,url,username,password\n")
    assert call("logins", "import", export).exit_code == 1


def test_a_card_is_added_listed_and_removed(vault):
    lines("cards", "add", "--expiry", "08/39", "--name", "Ours", input="4242 4242 4242 4242\n737\n")
    assert lines("cards", "list") == [{"name": "Ours", "ending": "4242"}]
    assert vault.cards.get("Ours").cvc.get_secret_value() == "737"
    assert [call("cards", "remove", "Ours").exit_code for _ in range(2)] == [0, 1]


def test_details_are_set_listed_and_removed(vault):
    lines("details", "set", "email=a=b@example.org", "CPF=1", "--person", "Ana")
    assert [call("details", *wrong).exit_code for wrong in (["set", "Porto"], ["remove"])] == [2, 2]
    lines("details", "remove", "cpf", "--person", "Ana")
    assert lines("details", "list") == [
        {"person": "Ana", "label": "E-mail", "value": "a=b@example.org", "private": False}
    ]
    lines("details", "set", "Town=Porto", "--private")
    assert lines("details", "list")[0] == {"person": "Me", "label": "Town", "value": "Porto", "private": True}


def test_the_key_is_set_and_removed(vault):
    lines("key", "set", input="sk-made-up\n")
    assert vault.api_key() == "sk-made-up"
    lines("key", "remove")
    assert vault.api_key() is None


def test_with_no_keyring_the_command_says_so_and_fails(handrail):
    done = handrail.call("logins", "add", "--site", "inn.example", "--username", "ana", input="walnut\n")
    assert done.returncode == 1 and "keyring" in done.stderr and "Traceback" not in done.stderr
