"""Mend a failure here with `python -m desktop.packaging.translations`, which lists what a .po file lacks."""

import pytest

from desktop.language.catalogues import catalogue, spoken
from desktop.language.formats import placeholders
from desktop.packaging import translations
from desktop.packaging.translations import forms


@pytest.mark.parametrize("name", translations.TRANSLATED)
def test_every_id_is_translated_with_the_same_placeholders_and_compiled(name):
    written, compiled = translations.read(name), catalogue(name)
    assert {each.id for each in translations.needed() if each.id} == {each.id for each in written if each.id}
    assert not translations.untranslated(written)
    for each in filter(lambda each: each.id, written):
        ids, strings = forms(each.id), forms(each.string)
        assert placeholders(strings[-1]) == placeholders(ids[-1]), each.id
        assert placeholders(strings[0]) | {"count"} == placeholders(ids[0]) | {"count"}, each.id
        if each.pluralizable:
            assert [compiled.ngettext(*ids, count) for count in (1, 2)] == [strings[0], strings[-1]]
        else:
            assert compiled.gettext(each.id) == each.string


@pytest.mark.parametrize(
    ("choice", "system", "language"),
    [
        ("system", ["pt-BR"], "pt_BR"),
        ("system", ["ja_JP", "pt_PT.UTF-8"], "pt_BR"),
        ("system", ["ja-JP"], "en"),
        ("system", [], "en"),
        ("en", ["pt-BR"], "en"),
    ],
)
def test_the_language_follows_the_system_unless_one_was_chosen(choice, system, language):
    assert spoken(choice, system) == language
