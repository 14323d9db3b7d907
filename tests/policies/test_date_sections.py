from datetime import date

import pytest

from policies.date_sections import Section, day_held, keys_for
from policies.dates import is_a_moment

AMERICAN = [Section("MM", "Month"), Section("DD", "Day"), Section("YYYY", "Year")]
GERMAN = [Section("TT", "Tag", 31), Section("MM", "Monat", 12), Section("JJJJ", "Jahr", 9999)]
UNNAMED = [Section("dd"), Section("mm"), Section("aaaa")]
JAPANESE = [Section("年", "year"), Section("月", "month"), Section("日", "day")]
CLOCK = [Section("hh", "Stunden", 12), Section("mm", "Minuten", 59), Section("aa")]


@pytest.mark.parametrize(
    ("sections", "text", "written"),
    [
        (AMERICAN, "2031-03-04", "03 04 2031"),
        (AMERICAN, "14/03/2031", "03 14 2031"),
        (AMERICAN, "4/5/2031", "04 05 2031"),
        (GERMAN, "4.5.2031", "04 05 2031"),
        (GERMAN, "14032031", "14 03 2031"),
        (UNNAMED, "4 de maio de 2031", "04 05 2031"),
        (GERMAN + CLOCK, "2031-03-04T00:05", "04 03 2031 12 05 A"),
        (GERMAN + CLOCK, "2031-03-04 6:30 pm", "04 03 2031 06 30 P"),
        (AMERICAN * 2, "03/04/2031 - 03/09/2031", "03 04 2031 03 09 2031"),
        (AMERICAN, "02/30/2031", ""),
        (AMERICAN, "04/05/31", ""),
        (AMERICAN, "2031-03-04 18:30", ""),
        (AMERICAN, "14", ""),
        (JAPANESE, "04/05/2031", ""),
    ],
)
def test_each_section_gets_its_own_part_or_none_gets_any(sections, text, written):
    assert " ".join(keys for _, keys in sorted(keys_for(sections, text).items())) == written


def test_the_day_is_typed_after_its_month_and_year():
    assert list(keys_for(GERMAN, "2032-02-29").values()) == ["2032", "02", "29"]


def test_the_day_held_is_read_from_numbers_and_names():
    assert day_held([Section("09", "Day"), Section("February", "Month"), Section("1990", "Year")]) == date(1990, 2, 9)
    assert day_held(AMERICAN) is None


def test_a_date_or_a_time_is_told_from_other_text():
    assert all(map(is_a_moment, ["2031-03-14", "14 March 2031", "14/03/2031 10:30", "6:30 pm"]))
    assert not any(map(is_a_moment, ["", "2031-03", "12/27", "912345678", "Arriving 14 March 2031"]))
