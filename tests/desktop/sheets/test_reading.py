import zipfile
from contextlib import nullcontext
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from browser.routines.routine import Input, RoutineError
from browser.routines.values import resolve
from desktop.csv_file import decode
from desktop.sheets.cautions import cautions
from desktop.sheets.cells import SheetError
from desktop.sheets.order import Order
from desktop.sheets.rows import Matching, Reader, match, names_to_find
from desktop.sheets.sheet_order import read_order
from desktop.sheets.table import Table, read_table
from desktop.sheets.unmatched import to_choose
from desktop.store.ledger import Ledger
from tests.support.routines import room

ROUTINE = room(
    "https://inn.example/",
    Input(name="Phone"),
    Input(name="Day", kind="date", written="YYYY-MM-DD"),
    Input(name="Tip", kind="number"),
)
CLEAN = "Full name,Phone,Day,Tip\nJoão Sá,007,2027-02-01,1234.50\nInês,012,2027-02-13,2.25\n"
ROWS = [
    {"Full name": "João Sá", "Phone": "007", "Day": "2027-02-01", "Tip": "1234.50"},
    {"Full name": "Inês", "Phone": "012", "Day": "2027-02-13", "Tip": "2.25"},
]
EUROPEAN = "Guests;;;\r\n\r\n FULL NAME ;phone;Day;TIP\r\n"
EUROPEAN += "João Sá;007;01/02/2027;1.234,50\r\n;;;\r\nInês;012;13/02/2027;2,25\r\n"
ODS = """<o:document-content xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
<t:table t:name="Guests">{}<t:table-row t:number-rows-repeated="1048000">
<t:table-cell t:number-columns-repeated="16384"/>
</t:table-row></t:table></o:document-content>"""


@pytest.fixture
def read(tmp_path):
    def reader(data, **choices):
        path = tmp_path / "guests"
        if data is not None:
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        table = read_table(path, names_to_find(ROUTINE))
        return Reader(ROUTINE, table, Matching(columns=match(ROUTINE, table, {}, {}), **choices), date(2027, 1, 1))

    return reader


def values(reader):
    assert not reader.doubts and not [row.problem for row in reader.rows({}) if row.problem]
    return [row.values for row in reader.rows({})]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("mac_roman").replace(b"\n", b"\r"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", "\t").encode("utf-16-le"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        CLEAN.replace("007", '="007"').replace("012", "'012"),
        CLEAN.replace("2027-02-01", "2/1/27").replace("2027-02-13", "2/13/27"),
        EUROPEAN.encode("cp1252"),
        CLEAN.replace("Inês", "Inês\0\0"),
    ],
    ids=["mark", "mac", "unicode-text", "no-mark", "sep", "kept-zeros", "american", "european", "padded"],
)
def test_a_sheet_as_people_save_it_gives_the_rows_of_a_clean_one(read, data):
    assert values(read(data)) == ROWS
    assert [row.identity for row in read(data).rows({})] == [row.identity for row in read(CLEAN).rows({})]


def test_a_workbook_gives_what_its_cells_show_from_the_sheet_that_fits(read, tmp_path):
    book = Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Guests")
    for row in (
        ["Spring"],
        [],
        list(ROWS[0]),
        ["João Sá", 7, datetime(2027, 2, 1), 1234.5],
        ["Inês", "012", date(2027, 2, 13), 2.25],
    ):
        sheet.append(row)
    sheet["B4"].number_format, sheet["D4"].number_format = "000", "#,##0.00"
    book.save(tmp_path / "guests")
    assert values(read(None)) == ROWS


def test_an_ods_file_gives_the_same_rows(read, tmp_path):
    def cell(shown, **facts):
        stated = " ".join(f'o:{name.replace("_", "-")}="{value}"' for name, value in facts.items())
        return f"<t:table-cell {stated}><x:p>{shown}</x:p></t:table-cell>"

    typed = [
        cell("João<x:s/>Sá"),
        cell("007", value_type="float", value=7),
        cell("01/02/27", value_type="date", date_value="2027-02-01"),
        cell("1.234,50 €", value_type="currency", value=1234.5),
    ]
    rows = (map(cell, ROWS[0]), typed, map(cell, ROWS[1].values()))
    with zipfile.ZipFile(tmp_path / "guests", "w") as archive:
        archive.writestr("content.xml", ODS.format("".join(f"<t:table-row>{''.join(r)}</t:table-row>" for r in rows)))
    assert values(read(None)) == ROWS


def test_a_cyrillic_sheet_is_not_read_as_western(read):
    names = ["Анна Петрова", "Сергей Иванович Кузнецов", "Екатерина Смирнова", "Дмитрий Александров"]
    assert [row["Full name"] for row in values(read("\n".join(["Full name", *names]).encode("cp1251")))] == names


def test_a_date_or_a_number_that_could_be_two_is_a_question(read):
    unsure = "Full name;Day;Tip\nAna;01/02/2027;1.234\n"
    day, tip = read(unsure).doubts
    assert day.choices == {"day-first": "1 February 2027", "month-first": "2 January 2027"} and tip.column == "Tip"
    [row] = values(read(unsure, habits={"Day": "month-first", "Tip": ","}))
    assert (row["Day"], row["Tip"]) == ("2027-01-02", "1234")


def test_a_bad_row_is_reported_and_a_blank_never_takes_the_recorded_value(read):
    sheet = "Full name,Phone\nAna,F\n,1\nReis, Rui,2\nEva,#N/A\nAna,F\nAna,3.51E+11\nIvo,\n"
    rows = read(sheet, swaps={"Phone": {"f": "Feminino"}}).rows({})
    for row, words in zip(rows[1:6], ["is empty", "more cells", "#N/A", "same as row 1", "3.51E+11"], strict=True):
        assert words in row.problem
    assert [(row.values["Phone"], row.problem) for row in (rows[0], rows[6])] == [("Feminino", ""), ("", "")]


def test_a_corrected_copy_is_known_by_its_key_or_else_by_its_values(read, store):
    ledger = Ledger(store, ROUTINE)
    for row in read("Id,Full name\n01,Ana\n02,Rui\n", key="Id").rows({}):
        ledger.enter(row.identity, "run")

    def sent(data, **choices):
        return [ledger.read().find(row.identity) is not None for row in read(data, **choices).rows({})]

    assert sent("Id,Full name\n2,Rui Sá\n3,Ana\n", key="Id") == [True, False]
    assert sent("Full name;Note\nEva;\nRUI ;late\n") == [False, True]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "no rows"),
        ("Full name\n", "no rows below"),
        ("Name,Age\nAna,3\n", "No column is matched"),
        ('Full name\nAna\n"Rui\nEva\n', "line 3"),
        (b"PK\x03\x04broken", "damaged"),
        (b"\xd0\xcf\x11\xe0", "old Excel"),
        (b"%PDF\0\x01\x02 and more", "not a spreadsheet"),
        ("Full name\n" + "Ana\n" * 100_001, "100,000 rows"),
        ("Full name" + ",x" * 500 + "\nAna\n", "500 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_cannot_be_used_says_why(read, data, words):
    with pytest.raises(SheetError, match=words):
        read(data)


def test_a_file_over_50_mb_is_refused(read, tmp_path):
    with (tmp_path / "guests").open("wb") as file:
        file.truncate(51 * 1024 * 1024)
    with pytest.raises(SheetError, match="50 MB"):
        read(None)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Jiří Dvořák", "cp1250"), ("João Conceição", "cp1252"), ("Jiří Dvořák", "utf-8")]
)
def test_accents_are_read_and_shown_for_checking_unless_the_file_is_unicode(tmp_path, name, encoding):
    (path := tmp_path / "guests").write_bytes(f"Full name\r\n{name}\r\n".encode(encoding))
    order = Order(table=read_table(path), matching=Matching(columns={"Full name": "Full name"}))
    assert order.table.rows == [[name]]
    assert [name in words for words in cautions(room(), order)] == [True] * (encoding != "utf-8")
    assert not read_table(path, encoding=encoding).guessed


def test_a_saved_answer_must_be_chosen_and_an_input_left_empty_is_pointed_out():
    table = Table(file="guests.csv", header=("Phone",), rows=[["1"]])
    order = Order(table=table, matching=Matching(columns={"Phone": "Phone"}, fixed={"Tip": ""}))
    assert [given.name for given in to_choose(ROUTINE, order.matching)] == ["Full name"]
    assert cautions(ROUTINE, order) == ("These have no column, so they are left empty: Day",)
    assert read_order(ROUTINE, order)[0].values == {"Phone": "1", "Day": "", "Tip": ""}


def test_an_accent_far_down_a_long_file_is_read():
    assert decode(b"Ana\n" * 60_000 + "Zoë".encode()).text.endswith("Zoë")


def test_a_workbook_gives_the_sheet_that_it_opens_on(read, tmp_path):
    book = Workbook()
    book.active = book.create_sheet("May")
    for sheet, name in zip(book, ("Ida", "Rui"), strict=True):
        sheet["A1"], sheet["A2"] = "Full name", name
    book.save(tmp_path / "guests")
    assert values(read(None)) == [{"Full name": "Rui"}]


@pytest.mark.parametrize("april", ["closed", "hidden"])
def test_so_does_an_ods_file(read, tmp_path, april):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    row = "<t:table-row><t:table-cell><x:p>{}</x:p></t:table-cell></t:table-row>".format
    style = f'<s:style xmlns:s="{space}:style:1.0" s:name="hidden"><s:table-properties t:display="false"/></s:style>'
    first = f'{style}<t:table t:name="April" t:style-name="{april}">{row("Full name")}{row("Ida")}</t:table><t:table '
    with zipfile.ZipFile(tmp_path / "guests", "w") as archive:
        archive.writestr("content.xml", ODS.format(row("Full name") + row("Rui")).replace("<t:table ", first))
        if april == "closed":
            archive.writestr(
                "settings.xml", f'<c:item xmlns:c="{space}:config:1.0" c:name="ActiveTable">Guests</c:item>'
            )
    assert values(read(None)) == [{"Full name": "Rui"}]


@pytest.mark.parametrize(
    ("label", "cell", "sent"),
    [
        ("Date of birth", "14/05/44", "1944-05-14"),
        ("Data de nascimento", "14 May 27", "1927-05-14"),
        ("Geburtsdatum", "14.05.19", "2019-05-14"),
        ("DOB", "2044-05-14", None),
        ("Arrival", "14/05/28", "2028-05-14"),
        ("Member since", "14/05/44", None),
        ("Expiry", "14/05/2044", "2044-05-14"),
    ],
)
def test_a_year_is_never_put_in_the_wrong_century(label, cell, sent):
    routine, today = room("https://inn.example/", Input(name=label, kind="date")), date(2027, 1, 1)
    table = Table(file="guests.csv", header=("Day",), rows=[[cell]])
    [row] = Reader(routine, table, Matching(columns={label: "Day"}), today).rows({})
    assert (None if row.problem else row.values[label]) == sent
    with nullcontext() if sent else pytest.raises(RoutineError, match="year"):
        assert resolve(routine, {label: cell}, today)[label] == sent
