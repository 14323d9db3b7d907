"""A sheet is read as the person sees it, or the cause is named."""

import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook

from browser.routines.routine import Input
from desktop.sheets.cautions import cautions
from desktop.sheets.cells import SheetError
from desktop.sheets.order import Order, stored_order
from desktop.sheets.rows import Matching, match, names_to_find
from desktop.sheets.sheet_order import hand_over, read_order
from desktop.sheets.table import read_table
from tests.support.routines import room

ROUTINE = room("https://inn.example/", Input(name="City"), Input(name="Nights", kind="number"))
GUESTS = [["Full name", "City", "Nights"], ["Rui", "Porto", 2], ["Eva", "Faro", 3], ["Tom", "Porto", 1]]
SPACES = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
FORMATS = [
    (0.15, "0%", "15%"),
    (0.12345, "0.0%", "12.3%"),
    (100 / 3, '"€"#,##0.00', "33.33"),
    (2.675, "[$R$-416] #,##0.00;[Red]-[$R$-416] #,##0.00", "2.68"),
    (-1234.5, "#,##0.00_);(#,##0.00)", "-1234.50"),
    (0, '_-* #,##0.00_-;-* #,##0.00_-;_-* "-"??_-', "0"),
    (2.5, "0", "3"),
    (5, '0" kg"', "5"),
    (0.1 + 0.2, "General", "0.3"),
    (199001234, '0#" "##" "##" "##" "##', "01 99 00 12 34"),
    (447700900123, "\\+00\\ 0000\\ 000000", "+44 7700 900123"),
    (351912345678, "+0", "+351912345678"),
    (912345678, '"0"#', "0912345678"),
    (2025550123, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "(202) 555-0123"),
    (1234567890, "000\\.000\\.000\\-00", "012.345.678-90"),
    (1310100, "00000\\-000", "01310-100"),
    (42, '"INV-"0000', "INV-0042"),
    (time(18, 30), "h:mm AM/PM", "18:30"),
    (datetime(2027, 5, 3, 18, 30), "hh:mm", "18:30"),
    (datetime(2027, 5, 3, 18, 30), "dd/mm/yyyy", "2027-05-03"),
    (datetime(2027, 5, 3, 18, 30, 20), "dd/mm/yyyy hh:mm", "2027-05-03 18:30"),
    (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (date(2027, 5, 1), "mm/yy", "05/27"),
]


def workbook(rows=GUESTS):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


@pytest.fixture
def order_of(tmp_path, store):
    """Takes a workbook, a CSV, or the markup of an ods table. The order has been stored, as a run's is."""

    def read(source, **options):
        path = tmp_path / "guests"
        if isinstance(source, Workbook):
            source.save(path)
        elif source.startswith("<"):
            with zipfile.ZipFile(path, "w") as archive:
                archive.writestr("content.xml", f'<table:table {SPACES} table:name="May">{source}</table:table>')
        else:
            path.write_text(source, "utf-8")
        table = read_table(path, names_to_find(ROUTINE), **options)
        order = Order(table=table, matching=Matching(columns=match(ROUTINE, table, {}, {})))
        return stored_order(store, hand_over(store, ROUTINE, order).sheet)

    return read


def told(order):
    return [row.problem or " ".join(filter(None, row.values.values())) for row in read_order(ROUTINE, order)]


def ods_row(*cells, facts=""):
    cells = (each if each.startswith("<") else ods_cell(each) for each in cells)
    return f"<table:table-row {facts}>{''.join(cells)}</table:table-row>"


def ods_cell(shown, facts=""):
    return f"<table:table-cell {facts}><text:p>{shown}</text:p></table:table-cell>"


def test_a_number_is_read_as_its_format_shows_it(order_of):
    book, sheet = workbook([GUESTS[0], *(["Rui", value] for value, _, _ in FORMATS)])
    for down, (_, number_format, _) in enumerate(FORMATS, 2):
        sheet.cell(down, 2).number_format = number_format
    assert [row[1] for row in order_of(book).table.rows] == [shown for _, _, shown in FORMATS]


@pytest.mark.parametrize(
    ("kind", "stored", "shown", "read"),
    [
        ("currency", 'value="33.3333333333333"', "33,33 €", "33.33"),
        ("float", 'value="1234"', "1.234", "1234"),
        ("float", 'value="447700900123"', "+44 7700 900123", "+44 7700 900123"),
        ("time", 'time-value="PT1116258H30M00S"', "06:30 PM", "18:30"),
        ("date", 'date-value="2027-05-03T18:30:00"', "03/05/27", "2027-05-03"),
    ],
)
def test_so_it_is_in_an_ods_file(order_of, kind, stored, shown, read):
    cell = ods_cell(shown, f'office:value-type="{kind}" office:{stored}')
    assert order_of(ods_row(*GUESTS[0]) + ods_row("Rui", cell)).table.rows == [["Rui", read]]


def test_a_number_input_gets_the_figure_that_is_shown_unless_that_is_in_thousands(order_of):
    book, sheet = workbook([GUESTS[0], ["Rui", None, 0.15], ["Eva", None, 1.234], ["Tom", None, 5000]])
    sheet["C2"].number_format, sheet["C4"].number_format = "0%", '0,"k"'
    assert told(order_of(book)) == [
        "Rui 15",
        "Eva 1.234",
        "The format of “Nights” shows another number than the cell holds.",
    ]


def test_hidden_rows_and_columns_are_left_out_and_counted(order_of):
    book, sheet = workbook([[row[1], *row] for row in GUESTS])
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["A"].hidden = True
    sheet["A2"] = "Braga"
    order = order_of(book)
    assert told(order) == ["Rui Porto 2", "Tom Porto 1"]
    assert [words.split()[0] + words[-3:] for words in cautions(ROUTINE, order)] == ["Rows 1.", "Columns 1."]


def test_a_hidden_sheet_is_named_when_it_is_asked_for_or_nothing_else_fits(order_of):
    book, sheet = workbook()
    book.active = book.create_sheet("May")
    sheet.sheet_state = "hidden"
    for options in ({}, {"tab": "Sheet"}):
        with pytest.raises(SheetError, match="hidden sheets: Sheet"):
            order_of(book, **options)


def test_a_cell_merged_down_is_in_each_row_and_one_merged_across_is_no_guest(order_of):
    book, sheet = workbook([*GUESTS[:3], ["Second day"], GUESTS[3]])
    sheet.merge_cells("B2:B3")
    sheet.merge_cells("A4:C4")
    first, second, banner, last = told(order_of(book))
    assert [first, second, last] == ["Rui Porto 2", "Eva Porto 3", "Tom Porto 1"] and "merged" in banner


def test_formulas_give_no_value_that_was_not_saved(order_of):
    book, _ = workbook([GUESTS[0], ["Rui", '="Por"&"to"', 2]])
    assert "“City” holds a formula with no saved value" in told(order_of(book))[0]


def test_an_ods_file_has_its_filter_its_merged_cells_and_its_formulas_read_too(order_of):
    rows = [
        ods_row(*GUESTS[0]),
        ods_row("Rui", ods_cell("Porto", 'table:number-rows-spanned="3"'), "2"),
        ods_row("Eva", "<table:covered-table-cell/>", "3", facts='table:visibility="filter"'),
        ods_row("Tom", "<table:covered-table-cell/>", "1"),
        ods_row("Ida", '<table:table-cell table:formula="of:=[.B2]"/>'),
        ods_row("Everyone", "", ods_cell("6", 'table:formula="of:=SUM([.C2:.C5])"')),
    ]
    first, second, formula, total = told(order_of("".join(rows)))
    assert [first, second] == ["Rui Porto 2", "Tom Porto 1"] and "formula" in formula and "total" in total


@pytest.mark.parametrize(
    "header",
    [
        "Full name,Stay,\n,City,Nights",
        "Full name,City,Stay\n,,Nights",
        "Guest,,Stay\nFull name,City,Nights",
        "Full,City,Nights\nname,,",
        "Full name,City,Nights\n(as in passport),,(1 to 7)",
    ],
)
def test_a_header_may_take_two_rows(order_of, header):
    assert told(order_of(f"{header}\nRui,Porto,2")) == ["Rui Porto 2"]


def test_a_heading_that_two_groups_share_is_matched_to_neither(order_of):
    book, sheet = workbook([["Full name", "From", None, "To"], [None, "City", "Day", "City", "Day"], ["Rui", *"abcd"]])
    for cells in ("A1:A2", "B1:C1", "D1:E1"):
        sheet.merge_cells(cells)
    assert order_of(book).table.header == ("Full name", "From City", "From Day", "To City", "To Day")


def test_a_first_row_with_gaps_is_not_taken_for_more_header(order_of):
    assert told(order_of("No,Full name,City\n,Rui,City\n2,Eva,Faro")) == ["Rui City", "Eva Faro"]


@pytest.mark.parametrize(
    ("row", "is_one"),
    [
        ("Subtotal,,5", True),
        ("Zwischensumme,,5", True),
        ("Faro Total,,3", True),
        ("Total May,,5", True),
        ("TOTAL:,2 guests,5", True),
        ("Total Fitness,,4", False),
        ("Sum Wong,Porto,5", False),
        ("Ana Soma,,3", False),
    ],
)
def test_a_subtotal_is_told_from_a_name(order_of, row, is_one):
    rows = told(order_of(f"Full name,City,Nights\nRui,Porto,2\nEva,Faro,3\n{row}\nTom,Porto,1"))
    assert ["looks like a total" in each for each in rows] == [False, False, is_one, False]


def test_a_row_far_below_rows_that_are_only_formatted_is_read(order_of, tmp_path):
    order_of(workbook(GUESTS[:2])[0])
    empty = "".join(f'<row r="{n}"><c r="A{n}" s="0"/><c r="B{n}" s="0"/></row>' for n in range(3, 70_000))
    last = '<row r="70000"><c r="A70000" t="inlineStr"><is><t>Eva</t></is></c></row></sheetData>'
    with zipfile.ZipFile(tmp_path / "guests") as short, zipfile.ZipFile(tmp_path / "long", "w") as long:
        for name in short.namelist():
            long.writestr(name, short.read(name).replace(b"</sheetData>", (empty + last).encode()))
    assert read_table(tmp_path / "long", ["Full name"]).rows == [["Rui", "Porto", "2"], ["Eva"]]
