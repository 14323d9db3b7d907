import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.csv_file import SEPARATORS, QuotationError, decode, records

CELL = st.text(st.characters(codec="utf-8", exclude_characters="\0"))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.lists(CELL, min_size=1, max_size=4),
    st.sampled_from(SEPARATORS),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_cell_comes_through_exactly_as_written(cells, separator, encoding):
    file = io.StringIO(newline="")
    csv.writer(file, delimiter=separator).writerows([["password"], cells])
    text, is_unicode, _ = decode(file.getvalue().encode(encoding))
    assert is_unicode
    assert list(records(text, separator, skip=1)) == [(2, cells)]


@pytest.mark.parametrize("password", ["+AGEAYgBj-", "~{<:Ky2;S{#,NpJ)l6HK!#~}", "\x1b$B$3$s\x1b(B"])
def test_ascii_is_never_taken_for_an_encoding_that_hides_in_it(password):
    assert decode(password.encode()) == (password, True, True)


def test_a_stray_quotation_mark_is_reported_on_the_line_where_its_row_starts():
    with pytest.raises(QuotationError) as raised:
        list(records('title\na,"b\nc"\nd,"e\nf,g\n', ",", skip=1))
    assert raised.value.line == 4
