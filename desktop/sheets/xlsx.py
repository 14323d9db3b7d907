"""Reads an .xlsx file. openpyxl's streaming mode cannot tell hidden rows, merged cells or formulas with no value."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from xml.etree.ElementTree import Element, XMLPullParser, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_ISO8601, to_excel
from openpyxl.utils.escape import unescape

from desktop.sheets.cells import MOST_COLUMNS, TOO_WIDE, SheetError, require_few
from desktop.sheets.layout import TOO_FULL, Layout, Merge, Tabs, formula_cell, require_few_cells
from desktop.sheets.number_formats import shown
from desktop.sheets.xlsx_colours import inkless_styles

MOST_MARKUP, MOST_TEXT = 400 * 1024 * 1024, 150 * 1024 * 1024
TRUE = ("1", "true")
EAST_ASIAN = dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy-mm-dd") | dict.fromkeys((32, 33), "h:mm:ss")
# openpyxl's 44 lacks the marks between its parts.
FORMATS = BUILTIN_FORMATS | EAST_ASIAN | {44: "#,##0.00"}


class Xlsx:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        [main] = (path for kind, path in self._links("").values() if kind == "officeDocument")
        links, book = self._links(main), self._part(main)
        self._parts = dict(links.values())
        self._epoch: datetime = MAC_EPOCH if _setting(book, "workbookPr", "date1904") in TRUE else WINDOWS_EPOCH
        self._uncalculated = _setting(book, "calcPr", "fullCalcOnLoad") in TRUE
        sheets = book.findall("{*}sheets/{*}sheet")
        self._paths: dict[str, str] = {}
        active = sheets[int(_setting(book, "workbookView", "activeTab") or 0) :]
        self.tabs = Tabs([], [], active[0].get("name") if active else None)
        for sheet in sheets:
            kind, path = links[{key.rpartition("}")[2]: value for key, value in sheet.items()}["id"]]
            if kind == "worksheet":
                self._paths[name := sheet.attrib["name"]] = path
                (self.tabs.shown if sheet.get("state", "visible") == "visible" else self.tabs.hidden).append(name)

    def read(self, tab: str) -> Layout:
        layout, down = Layout(), -1
        parser: XMLPullParser[Element] = XMLPullParser(("end",))
        for _ in self._filled_markup(self._paths[tab]):
            pass  # Too much is refused before any of it is parsed.
        for piece in self._filled_markup(self._paths[tab]):
            parser.feed(piece)
            for _, element in parser.read_events():  # type: ignore[misc]
                assert isinstance(element, Element)
                if element.tag.endswith("}row"):
                    down = int(element.get("r", down + 2)) - 1
                    self._add_row(layout, element, down)
                    element.clear()
                elif element.tag.endswith("}col") and _is_hidden(element, "width"):
                    first, last = int(element.attrib["min"]), int(element.attrib["max"])
                    layout.hidden_columns.update(range(first - 1, min(last, MOST_COLUMNS)))
                elif element.tag.endswith("}mergeCell"):
                    left, top, right, bottom = (int(edge or 1) - 1 for edge in range_boundaries(element.attrib["ref"]))
                    layout.merges.append(Merge(top, left, bottom, right))
        parser.close()
        return layout

    def _add_row(self, layout: Layout, row: Element, down: int) -> None:
        cells: list[str] = []
        across, space = -1, row.tag.removesuffix("row")
        for cell in row:
            name = cell.get("r", "").rstrip("0123456789")
            across = column_index_from_string(name) - 1 if name else across + 1
            if len(cell) and (text := self._text(cell, space, down)):
                if across >= MOST_COLUMNS:
                    raise SheetError(TOO_WIDE)
                cells += [""] * (across + 1 - len(cells))
                cells[across] = text
                if cell.get("s", "0") in self._inkless:
                    layout.inkless.append((down, across))
        if cells:
            layout.rows[down] = cells
            if _is_hidden(row, "ht"):
                layout.hidden_rows.add(down)

    def _text(self, cell: Element, space: str, down: int) -> str:
        kind, stored, formula = cell.get("t"), cell.findtext(f"{space}v"), cell.findtext(f"{space}f")
        text = stored or ""
        if kind == "inlineStr":
            stored = text = "".join(map(_words, cell.findall(f"{space}is")))
        elif text and kind == "s":
            text = self._strings[int(text)]
        elif text and kind == "b":
            text = "yes" if text in TRUE else "no"
        elif text and kind == "d":
            days = str(to_excel(from_ISO8601(text), self._epoch))  # type: ignore[no-untyped-call]
            text = shown(days, self._formats.get(cell.get("s", "0")) or "yyyy-mm-dd h:mm:ss", self._epoch)
        elif text and kind in (None, "n"):
            text = shown(text, self._formats.get(cell.get("s", "0"), ""), self._epoch)
        if formula is None:
            return text
        # A program that cannot calculate saves nothing or a zero, and asks the next one to work it out.
        unsaved = stored is None or (not stored and kind != "str") or (stored == "0" and self._uncalculated)
        return formula_cell(formula, None if unsaved else text, down)

    def _filled_markup(self, path: str) -> Iterator[bytes]:
        """Counts, and drops what is only formatted, in the raw markup: that is many times faster than parsing it."""
        with self._archive.open(path) as markup:
            rest = markup.read(1 << 16)
            found = re.search(rb"<(\w+:)?worksheet\b", rest)
            tag = b"<" + ((found and found[1]) or b"")
            row, content = tag + b"row", re.compile(re.escape(tag) + rb"(?:v[ >]|is>|f[ >/])")
            value = re.compile(re.escape(tag) + rb"(?:v>[^<]|is>)")
            blank = re.compile(rb'%bc r="[^>]*/>(?=%bc r=|</)' % (tag, tag))
            rows = cells = size = 0
            while rest:
                more = markup.read(1 << 20)
                cut = max(rest.rfind(row + b" "), rest.rfind(row + b">"), 0) if more else len(rest)
                piece, rest = rest[:cut], rest[cut:] + more
                if more and piece.startswith(row) and not content.search(piece):
                    continue
                piece = blank.sub(b"", piece) if b"/>" in piece else piece
                require_few(rows := rows + sum(1 for each in piece.split(row) if value.search(each)))
                require_few_cells(cells := cells + piece.count(b"</" + tag[1:] + b"c>"))
                if (size := size + len(piece)) + len(rest) > MOST_MARKUP:
                    raise SheetError(TOO_FULL)
                yield piece

    @cached_property
    def _strings(self) -> list[str]:
        if self._archive.getinfo(path := self._parts["sharedStrings"]).file_size > MOST_TEXT:
            raise SheetError(TOO_FULL)
        strings = []
        for _, element in iterparse(self._archive.open(path)):
            if element.tag.endswith("}si"):
                strings.append(_words(element))
                element.clear()
        return strings

    @cached_property
    def _styles(self) -> Element:
        return self._part(self._parts["styles"]) if "styles" in self._parts else Element("none")

    @cached_property
    def _inkless(self) -> set[str]:
        """The numbers of the styles that hide a cell's words."""
        theme = self._part(self._parts["theme"]) if "theme" in self._parts else Element("none")
        blank = {style for style, code in self._formats.items() if code.endswith(";;;")}
        return blank | inkless_styles(self._styles, theme)

    @cached_property
    def _formats(self) -> dict[str, str]:
        """By the number of a cell's style."""
        styles = self._styles
        own = styles.iterfind("{*}numFmts/{*}numFmt")
        codes = FORMATS | {int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in own}
        used = (int(each.get("numFmtId", 0)) for each in styles.iterfind("{*}cellXfs/{*}xf"))
        return {str(style): codes.get(number, "") for style, number in enumerate(used)}

    def _links(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self._part(posixpath.join(folder, "_rels", f"{name}.rels"))
        }

    def _part(self, path: str) -> Element:
        if self._archive.getinfo(path).file_size > MOST_TEXT // 5:
            raise SheetError(TOO_FULL)
        return fromstring(self._archive.read(path))


def _setting(book: Element, tag: str, name: str) -> str | None:
    return next((element.get(name) for element in book.iterfind(f".//{{*}}{tag}")), None)


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in TRUE or float(line.get(size, 1)) == 0


def _words(text: Element) -> str:
    """Without the hints on pronunciation that Japanese sheets carry."""
    runs = (run for part in text if not part.tag.endswith("}rPh") for run in part.iter())
    words = "".join(run.text or "" for run in runs if run.tag.endswith("}t"))
    return unescape(words) if "_x" in words else words
