"""Mend a failure here with `uv run python -m desktop.packaging.translations`, which lists what a .ts file lacks."""

import ast
import re

import pytest
from PySide6.QtCore import QLocale, QTranslator

from browser.protocol.events import Step
from desktop.packaging import translations
from desktop.packaging.sentences import ROOT
from desktop.ui import language
from desktop.ui.kit import retold
from tests.support.stories import DEAL, approval, begun, end


@pytest.fixture(scope="module")
def needed():
    return translations.needed()


@pytest.fixture
def portuguese(qapp):
    language.speak("pt_BR")
    yield
    language.speak("en")


@pytest.mark.parametrize("name", translations.TRANSLATED)
def test_every_message_is_translated_with_the_same_blanks_and_compiled(name, needed, qapp):
    written, compiled = translations.read(name), QTranslator()
    assert not [text for context, text in needed if not written.get((context, text))]
    assert compiled.load(name, str(language.FOLDER))
    for (context, text), translation in written.items():
        assert sorted(re.findall(r"\{\w*\}", translation)) == sorted(re.findall(r"\{\w*\}", text)), text
        assert compiled.translate(context, text) == translation


def test_no_screen_builds_its_words_where_the_translator_cannot_see_them():
    trees = {file.name: ast.parse(file.read_text()) for file in (ROOT / "desktop/ui").rglob("*.py")}
    calls = [(name, node) for name, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.Call)]
    built = [(name, call.lineno) for name, call in calls if ast.unparse(call).startswith(("tr(f'", 'tr(f"'))]
    makers = ("Text", "Line", "Badge", "Banner", "Section", "Page", "button", "field", "QCheckBox")
    bare = [
        (name, call.args[0].value)
        for name, call in calls
        if ast.unparse(call.func) in makers and call.args and isinstance(call.args[0], ast.Constant)
        if re.search(r"\w\w", call.args[0].value.replace("Handrail", ""))
    ]
    assert not built + bare


@pytest.mark.parametrize(
    ("choice", "system", "spoken"),
    [("system", "pt_BR", "pt_BR"), ("system", "pt_PT", "pt_BR"), ("system", "ja_JP", "en"), ("en", "pt_BR", "en")],
)
def test_the_language_follows_the_system_unless_one_was_chosen(choice, system, spoken):
    assert language.spoken(choice, QLocale(system)) == spoken


@pytest.mark.parametrize(
    ("english", "told"),
    [
        ("Clicked “Pay now”", "Clicou em “Pay now”"),
        ("Entered “Log in. You said no.” in “Went back”", "Preencheu “Went back” com “Log in. You said no.”"),
        ("Press “Pay on time” on shop.example", "Apertar “Pay on time” em shop.example"),
        ("Press a button with no label on shop.example", "Apertar um botão sem nome em shop.example"),
        ("It stands beside a total to pay.", "Isto está ao lado de um total a pagar."),
        (
            "The errand stopped at its limit of 200 steps. Something new. “Book” was sent to shop.example.",
            "A tarefa parou ao chegar ao limite de 200 passos. Something new. “Book” foi enviado para shop.example.",
        ),
        (
            "Does “1 May 2027” for “Day” mean 1 February 1990 or 2 January 1990?",
            "“1 May 2027” em “Day” quer dizer 1 de fevereiro de 1990 ou 2 de janeiro de 1990?",
        ),
        ("Row 2 (Ana) was not sent. You said no.", "A linha 2 (Ana) não foi enviada. Você disse não."),
        ("Open Mic Night", "Open Mic Night"),
        ("Clicked “{1} \\1 {0}”", "Clicou em “{1} \\1 {0}”"),
        ("Linha um.\n\n  Linha “dois", "Linha um.\n\n  Linha “dois"),
        ("", ""),
    ],
)
def test_the_engines_sentences_are_retold_and_what_they_quote_is_not(portuguese, english, told):
    assert retold(english) == told


def test_a_run_is_shown_in_portuguese_and_stored_in_english(app, store):
    store.save_settings(language="pt_BR")
    journal = begun(store)
    journal.write(approval(DEAL.model_copy(update={"summary": "Press “Pay now” on shop.example"})))
    app.open().services.show_run(end(journal, "waiting", "Nothing was booked, paid or sent."))
    app.until(lambda: app.dialog)
    for words in ("Pode pagar?", "Apertar “Pay now” em", "Clicou em “Jazz Night”", "Nada foi reservado", "US$"):
        assert words in app.words
    assert journal.read(Step)[0].summary == "Clicked “Jazz Night”"
