"""Reads an .ods file, which holds both each cell's value and the text that is shown for it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import product
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from desktop.sheets.cells import MOST_COLUMNS, TOO_WIDE, Number, Scaled, SheetError, require_few
from desktop.sheets.layout import Layout, Merge, Tabs, formula_cell, is_inkless, require_few_cells
from desktop.sheets.number_formats import rounded
from policies.amounts import amounts_in
from policies.dates import read_clock

TABLE, OFFICE, TEXT, CONFIG, STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "config", "style")
)
CLOCK = re.compile(r"\d+:\d\d(?::\d\d)?(?:\s?[AP]M)?", re.IGNORECASE)
QUANTITY = re.compile(r"(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[\s.,'’]\d{3})+)(?:[.,]\d+)?\D*")


class Ods:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._require_few()
        self.tabs = Tabs([], [], self._opens_on())
        hidden, self._inkless = set(), set[str | None]()
        for element in self._elements():
            if element.tag == f"{STYLE}style" and any(part.get(f"{TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{STYLE}name", ""))
            elif element.tag == f"{STYLE}style" and _is_inkless(element):
                self._inkless.add(element.get(f"{STYLE}name", ""))
            elif element.tag == f"{TABLE}table":
                names = self.tabs.hidden if element.get(f"{TABLE}style-name") in hidden else self.tabs.shown
                names.append(element.get(f"{TABLE}name", ""))

    def read(self, tab: str) -> Layout:
        layout, down, across, cells = Layout(), 0, 0, 0
        for element in self._elements():
            if element.tag == f"{TABLE}table":
                if element.get(f"{TABLE}name", "") == tab:
                    break
                layout, down, across, cells = Layout(), 0, 0, 0
            elif element.tag == f"{TABLE}table-column":
                first, across = across, across + _count(element, "columns-repeated")
                layout.hidden_columns.update(range(first, min(across, MOST_COLUMNS)) if _is_hidden(element) else ())
            elif element.tag == f"{TABLE}table-row":
                first, down = down, down + _count(element, "rows-repeated")
                if row := _row(element, first, layout.merges):
                    require_few(len(layout.rows) + down - first)
                    require_few_cells(cells := cells + sum(map(bool, row)) * (down - first))
                    layout.rows |= {place: row.copy() for place in range(first, down)}
                    layout.inkless += product(range(first, down), self._inkless_in(element, len(row)))
                    layout.hidden_rows.update(range(first, down) if _is_hidden(element) else ())
        return layout

    def _inkless_in(self, row: Element, width: int) -> Iterator[int]:
        across = 0
        for cell in row if self._inkless else ():
            first, across = across, across + _count(cell, "columns-repeated")
            yield from range(first, min(across, width)) if cell.get(f"{TABLE}style-name") in self._inkless else ()

    def _elements(self) -> Iterator[Element]:
        for _, element in iterparse(self._archive.open("content.xml")):
            yield element
            if element.tag == f"{TABLE}table-row":
                element.clear()

    def _require_few(self) -> None:
        """Refuses a long file from its raw markup, many times faster than parsing it would."""
        rows = cells = 0
        with self._archive.open("content.xml") as markup:
            while chunk := markup.read(1 << 22):
                require_few(rows := rows + sum(b"<text:p" in row for row in chunk.split(b"</table:table-row>")[:-1]))
                require_few_cells(cells := cells + chunk.count(b"</table:table-cell>"))

    def _opens_on(self) -> str | None:
        if "settings.xml" not in self._archive.namelist():
            return None
        items = (element for _, element in iterparse(self._archive.open("settings.xml")))
        return next((item.text for item in items if item.get(f"{CONFIG}name") == "ActiveTable"), None)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{TABLE}number-{what}", 1))


def _is_inkless(style: Element) -> bool:
    given = {name.rpartition("}")[2]: value for part in style for name, value in part.items()}
    colour, ground = (
        each if (each := given.get(name, "")).startswith("#") else None for name in ("color", "background-color")
    )
    size = re.fullmatch(r"([\d.]+)pt", given.get("font-size", ""))
    # With no colour of its own, the program picks one that stands out.
    return is_inkless(colour, ground if colour else None, float(size[1]) if size else 10)


def _is_hidden(line: Element) -> bool:
    return line.get(f"{TABLE}visibility", "visible") != "visible"


def _row(element: Element, down: int, merges: list[Merge]) -> list[str]:
    row: list[str] = []
    across = 0
    for cell in element:
        first, across = across, across + _count(cell, "columns-repeated")
        if cell.tag == f"{TABLE}table-cell" and (text := _text(cell, down)):
            if across > MOST_COLUMNS:
                raise SheetError(TOO_WIDE)
            row += [""] * (first - len(row)) + [text] * (across - first)
            high, wide = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if high * wide > 1:
                merges.append(Merge(down, first, down + high - 1, first + wide - 1))
    return row


def _text(cell: Element, down: int) -> str:
    lines = [_words(line) for line in cell.findall(f"{TEXT}p")]
    text = _value(cell, "\n".join(lines))
    if formula := cell.get(f"{TABLE}formula"):
        return formula_cell(formula.partition("=")[2], text if lines or text else None, down)
    return text


def _value(cell: Element, shown: str) -> str:
    match cell.get(f"{OFFICE}value-type"):
        case "date" if stored := cell.get(f"{OFFICE}date-value"):
            return _moment(stored, shown)
        case "boolean":
            return "yes" if cell.get(f"{OFFICE}boolean-value") == "true" else "no"
        case "time":
            return _clock(shown)
        case "float" | "currency" if stored := cell.get(f"{OFFICE}value"):
            return _number(Decimal(f"{float(stored):.15g}"), shown.strip())
    return shown


def _clock(shown: str) -> str:
    at = read_clock(re.sub(r"(?<=\d:\d\d):00", "", shown))
    return f"{at:%H:%M}" if at else shown


def _moment(stored: str, shown: str) -> str:
    day, _, clock = re.sub(r"(?<=\d\d:\d\d):00$", "", stored.partition(".")[0]).partition("T")
    if CLOCK.fullmatch(shown):
        return _clock(shown)
    if not (time := CLOCK.search(shown)):
        numbers = [int(each) for each in re.findall(r"\d+", shown)]
        return day if not shown or shown.startswith("#") or int(day[-2:]) in numbers else shown
    clock = clock if time[0].count(":") == 2 else clock[:5]
    return day if clock in ("", "00:00") else f"{day} {clock}"


def _number(number: Decimal, shown: str) -> str:
    """Rounded as it is shown. A code, such as a phone number, keeps its zeros and signs."""
    digits = re.sub(r"\D", "", shown)
    if not digits or (re.search(r"\d[Ee][-+]\d|\d/\d", shown) and number != int(digits)):
        return shown if shown.isalpha() else Number(f"{number:f}")
    is_a_sum = number < 0 or QUANTITY.fullmatch(shown) or amounts_in(shown)
    if not is_a_sum and number == int(number):
        return shown
    for places in range(len(digits) + 1):
        if int(rounded(abs(number), places).scaleb(places)) == int(digits) and (number or places == len(digits) - 1):
            return Number(f"{rounded(number, places):f}")
    return Scaled(f"{number:f}")


def _words(part: Element) -> str:
    spaces = {f"{TEXT}s": " " * min(int(part.get(f"{TEXT}c", 1)), 100), f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
    inner = "".join(_words(child) + (child.tail or "") for child in part)
    return spaces.get(part.tag, "") + (part.text or "") + inner
