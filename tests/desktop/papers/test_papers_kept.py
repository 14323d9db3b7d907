import os
from datetime import date

import pypdfium2 as pdfium
import pytest

from browser.guard.page_pdf import without_secrets
from browser.protocol.errand import Errand
from desktop.papers.delivery import recognisable
from desktop.runs.errand_limits import excess
from desktop.sheets.writing import as_csv
from policies.secrets import Secrets
from tests.support.papers import line, words_of, write_pdf


def test_a_kept_page_holds_no_secret_in_its_words_its_picture_or_its_links(tmp_path):
    (secrets := Secrets()).add("tangerine-92")
    link = "/Annots [<< /Subtype /Link /Rect [0 0 9 9] /A << /S /URI /URI (https://inn.example/?p=tangerine-92) >> >>]"
    assert b"tangerine" not in without_secrets(write_pdf(tmp_path / "a", "", page_has=link).read_bytes(), secrets)
    pages = line("Password") + line("tangerine-92", 600, size=20), line("Terms")
    kept = without_secrets(write_pdf(tmp_path / "b", *pages).read_bytes(), secrets)
    assert words_of(kept) == "Terms"
    painted = pdfium.PdfDocument(kept)[0].render().to_pil().convert("L")
    assert painted.crop((62, 228, 165, 244)).getextrema()[1] < 40 < painted.crop((60, 130, 120, 144)).getextrema()[1]


@pytest.mark.parametrize(
    ("name", "told"),
    [("download.pdf", False), ("8f3a9c1e.pdf", False), ("20270105.pdf", False), ("Fatura 12.pdf", True)],
)
def test_a_name_that_says_nothing_gets_the_site_and_the_day(name, told):
    assert recognisable(name, "inn.example", date(2027, 1, 5)) == ("" if told else "inn.example 2027-01-05 ") + name


def test_no_part_of_a_csv_cell_starts_a_formula():
    assert as_csv([["=1+1", " @x", "-5.20", "a;=b", "-cmd"]]) == "'=1+1,' @x,-5.20,a;'=b,'-cmd\r\n"


def test_an_errand_past_a_limit_is_refused(tmp_path):
    (file := tmp_path / "film.mov").touch()
    assert excess(Errand(task="a" * 20_000, attachments=(file,) * 100)) is None
    assert "20,000" in excess(Errand(task="a" * 20_001))
    assert "100 attached" in excess(Errand(task="a", attachments=(file,) * 101))
    assert "not a folder" in excess(Errand(task="a", save_to=file))
    os.truncate(file, 201 * 1024 * 1024)
    assert "200 MB" in excess(Errand(task="a", attachments=(file,)))
