import pytest

from browser.protocol.events import Approval, Question
from desktop.cli.follow import answer_in
from desktop.cli.narration import narrate
from desktop.cli.output import is_yes, show, table, use_language
from desktop.language.formats import FORMATS
from desktop.store.store import Store
from policies.deal import UNLABELLED, Deal, Entry
from policies.messages import message

NO_CARDS = message("No cards are saved.")


@pytest.fixture(autouse=True)
def portuguese_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pt_BR:en")
    FORMATS.__init__()
    yield
    FORMATS.__init__()


@pytest.mark.parametrize(
    ("chosen", "arguments", "printed"),
    [("system", [], "Não há cartões salvos."), ("en", [], NO_CARDS), ("pt_BR", ["--json"], NO_CARDS)],
)
def test_the_terminal_follows_settings_then_the_system_but_not_with_json(capsys, chosen, arguments, printed):
    store = Store()
    store.save_settings(language=chosen)
    store.close()
    use_language(arguments)
    show(False, {}, NO_CARDS)
    show(True, {"text": NO_CARDS}, "")
    assert capsys.readouterr().out.splitlines() == [printed, '{"text":"No cards are saved."}']


def test_a_tables_headings_are_translated_and_the_persons_words_are_not(capsys):
    use_language([])
    table(False, [{"name": "Name", "Value": "Person"}], "", name=message("Name"))
    assert capsys.readouterr().out.split() == ["Nome", "Value", "Name", "Person"]


def test_an_approval_is_narrated_in_portuguese_around_the_pages_words():
    use_language([])
    entry = Entry(label=UNLABELLED, value="Done", source="you")
    deal = Deal(kind="pay", site="shop.example", summary="Open Air", item="Careful", answers=(entry,))
    asked = Approval(
        approval=1, deal=deal, **deal.model_dump(include={"kind", "site", "summary", "amount", "maybe_sent"})
    )
    assert narrate(asked).splitlines()[1:] == [
        "Aprovação 1: Open Air",
        "  Site: shop.example",
        "  O quê: Careful",
        "  Um campo sem nome: Done (você disse)",
    ]


def test_sim_is_a_yes_only_where_the_terminal_speaks_portuguese():
    typed = ("yes", "Sim", "s", "não", "no", "sim, mas amanhã", "")
    assert list(filter(is_yes, typed)) == ["yes"]
    use_language([])
    assert list(filter(is_yes, typed)) == ["yes", "Sim", "s"]


def test_a_choice_may_be_typed_as_it_was_shown():
    use_language([])
    asked = Question(approval=1, text="Which?", choices=("Open Air", message("Leave it empty")))
    assert [answer_in(words, asked).choice for words in ("deixar em branco", "open air", "Ana")] == [2, 1, None]
