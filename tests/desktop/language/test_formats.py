from datetime import date, datetime, time
from decimal import Decimal

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from desktop.language import catalogues
from desktop.language.formats import Formats
from desktop.store.endings import summary_of
from desktop.store.schedules import Schedule, Schedules
from desktop.store.store import Store
from policies.deal import Money
from policies.messages import joined, message, plural
from policies.schedule.triggers import Weekly

PRICE = Money(value=Decimal("1234.5"), currency="BRL")
OPEN = message("Open {label}", label="Air")


@pytest.fixture
def speaking(tmp_path, monkeypatch):
    """Portuguese, from a catalogue of the test's own."""
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)

    def speak(translations):
        written, formats = Catalog("pt_BR", fuzzy=False), Formats()
        written.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
        for id, translation in translations.items():
            written.add(id, translation)
        with (tmp_path / "pt_BR.mo").open("wb") as file:
            write_mo(file, written)
        formats.speak("pt_BR")
        return formats

    return speak


def test_only_messages_are_translated_and_never_a_pages_words(speaking):
    translated = speaking({"Open {label}": "Abrir {label}", "Open Air": "Abrir Air", "Air": "Ar"}).translated
    assert translated(OPEN) == "Abrir Air"
    assert translated("Open Air") == "Open Air"
    assert translated(message("Open {label}", label="Open Air")) == "Abrir Open Air"
    assert translated(message("Open {label}", label="{label} \\1")) == "Abrir {label} \\1"
    assert (
        translated(joined("Open Air", message("Air"), message("Not in the catalogue")))
        == "Open Air Ar Not in the catalogue"
    )
    assert translated(joined()) == ""


def test_a_plural_follows_the_languages_own_rule(speaking):
    translated = speaking({("{count} row", "{count} rows"): ("{count} linha", "{count} linhas")}).translated
    rows = [translated(plural("{count} row", "{count} rows", count)) for count in range(3)]
    assert rows == ["0 linha", "1 linha", "2 linhas"]


@pytest.mark.parametrize("bad", ["Abrir", "Abrir {nome}", "Abrir {label.__class__}", "Abrir {label} {", "{label!r}"])
def test_a_bad_translation_gives_the_english(speaking, bad):
    formats = speaking({"Open {label}": bad})
    assert formats.translated(OPEN) == formats.tr("Open {label}").format(label="Air") == "Open Air"


def test_dates_and_money_are_spelled_in_the_persons_locale(speaking):
    text = message("{price}; {day}; {when}", price=PRICE, day=date(1990, 2, 1), when=datetime(2027, 5, 2, 19, 5))
    assert speaking({}).translated(text) == "R$\xa01.234,50; 1 de fevereiro de 1990; 2 de maio de 2027, 19:05"
    assert Formats().translated(text) == text


@pytest.mark.parametrize(
    ("speech", "spelled"),
    [
        (None, ("Mon 22 Mar 2027", "19:05", "Monday", "BRL 1,234.50")),
        (("en", "en_US"), ("Mon, Mar 22, 2027", "7:05\u202fPM", "Monday", "R$1,234.50")),
        (("pt_BR", "xx_YY"), ("seg., 22 de mar. de 2027", "19:05", "segunda-feira", "R$\xa01.234,50")),
    ],
)
def test_days_times_and_sums(speech, spelled):
    formats = Formats()
    if speech:
        formats.speak(*speech)
    assert (
        formats.day(date(2027, 3, 22)),
        formats.clock(time(19, 5)),
        formats.weekday(0),
        formats.money(PRICE),
    ) == spelled


def test_a_runs_ending_and_a_schedules_detail_are_stored_with_their_ids():
    store, errand = Store(), Errand(task=OPEN)
    store.add_run("a", errand)
    store.journal("a").write(Finished(status="failed", summary=OPEN, cost_usd=0))
    run = store.run("a")
    Schedules(store).save(
        Schedule(id="s", errand=errand, trigger=Weekly(days=(0,), at=time(9)), detail=summary_of(store, run))
    )
    assert run.errand.task.id == Schedules(store).get("s").detail.id == "Open {label}"
    store.close()
