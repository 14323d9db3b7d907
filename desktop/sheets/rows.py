"""Matches a table's columns to a routine's inputs, and gives each row's values as the site will get them."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from browser.routines.routine import Input, Routine, RoutineError
from browser.routines.values import for_site, is_a_birth, number_readings, require_likely
from desktop.sheets.cells import SheetError
from desktop.sheets.table import Table, heading, result_columns
from desktop.sheets.traits import Traits
from desktop.store.ledger import Identity
from policies.amounts import amounts_in
from policies.dates import readings
from policies.messages import joined, message, message_template
from policies.plain import Plain
from policies.words.vocabulary import only

FORMULA_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)|Err:\d{3}|#{4,}")
CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]")
ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
NO_COLUMN = message_template("The sheet has no column called “{name}”. It has: {columns}.")
NO_MATCH = message_template("No column is matched to an input. Columns: {columns}. Inputs: {inputs}.")
NO_KEY = message_template("Its “{key}” is empty, so it cannot be told from other rows.")
SAME_ROW = message_template("It is the same as row {row}.")
SAME_KEY = message_template("It has the same “{key}” as row {row}.")
NO_CHOICE = message_template("“{value}” is not a known choice of “{name}”, so the site may refuse it.")
NO_VALUE = message_template("“{column}” holds “{text}”, which the spreadsheet put in place of the real value.")
UNLIKE = message_template("“{text}” is not written like the rest of “{column}”, so it is not clear what it means.")
WHICH = message_template("In the column “{column}”, does “{text}” mean {one} or {other}?")


class Matching(Plain):
    """The person's choices. Inputs and columns go by their exact names."""

    columns: dict[str, str]
    """The column of each input. An input with none keeps one value for all rows."""
    fixed: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    swaps: dict[str, dict[str, str]] = {}  # noqa: RUF012
    """By input: what to give the site in place of a cell, such as "Feminino" for "F"."""
    key: str | None = None
    habits: dict[str, str] = {}  # noqa: RUF012
    """By column: "day-first" or "month-first" for dates, and the decimal mark for numbers."""


class Doubt(NamedTuple):
    column: str
    text: str
    choices: dict[str, str]
    """The words for each habit."""


class Row(NamedTuple):
    number: int
    """Counts the rows below the header from 1, without the blank ones."""
    name: str
    values: dict[str, str]
    identity: Identity
    known_by: Traits
    problem: str = ""
    caution: str = ""

    def traits(self) -> dict[str, str]:
        return self.known_by.of(self.values)


def match(routine: Routine, table: Table, chosen: Mapping[str, str], fixed: Mapping[str, str]) -> dict[str, str]:
    """The chosen columns, and for the other inputs the column of the same name."""
    columns = {routine.input(name).name: column_named(table, column) for name, column in chosen.items()}
    alike = {heading(column): column for column in table.header}
    for given in routine.inputs:
        labels = (step.target.label for step in routine.steps if step.input == given.name and step.target)
        names = [heading(given.name), *(heading(label) for label in labels if given.kind != "choice")]
        found = next((alike[name] for name in names if name in alike and alike[name] not in columns.values()), None)
        if found and given.name not in columns and given.name not in fixed:
            columns[given.name] = found
    return {given.name: columns[given.name] for given in routine.inputs if given.name in columns}


def names_to_find(routine: Routine) -> list[str]:
    labels = [step.target.label for step in routine.steps if step.input and step.do == "fill" and step.target]
    return [*(given.name for given in routine.inputs), *filter(None, labels)]


def column_named(table: Table, name: str) -> str:
    for column in table.header:
        if heading(column) == heading(name):
            return column
    raise SheetError(NO_COLUMN(name=name, columns=", ".join(table.header)))


class Reader:
    def __init__(self, routine: Routine, table: Table, matching: Matching, today: date) -> None:
        if not matching.columns:
            inputs = ", ".join(given.name for given in routine.inputs) or message("none")
            raise SheetError(NO_MATCH(columns=", ".join(table.header), inputs=inputs))
        self._routine, self._table, self._matching, self._today = routine, table, matching, today
        self._inputs = [(routine.input(name), table.header.index(column)) for name, column in matching.columns.items()]
        self._inputs.sort(key=lambda pair: routine.inputs.index(pair[0]))
        self._swaps = {name: {_plain(old): new for old, new in swaps.items()} for name, swaps in matching.swaps.items()}
        self._habits = dict(matching.habits)
        self.doubts = [doubt for given, across in self._inputs if (doubt := self._learn_habit(given, across))]
        """What must be asked before any row is sent."""

    def rows(self, same: Mapping[str, str]) -> list[Row]:
        """`same` holds the values of the inputs that have no column."""
        rows: list[Row] = []
        first: dict[object, int] = {}
        alike: Counter[str] = Counter()
        traits = Traits([given for given, _ in self._inputs])
        key = self._table.header.index(self._matching.key) if self._matching.key else None
        added = result_columns(self._table)
        for down, cells in enumerate(self._table.rows):
            given = (cell for across, cell in enumerate(cells) if across not in added)
            values, known_by, problem = self._read(down)
            mark = _bare(_cell(cells, key)) if key is not None else tuple(map(_plain, given))
            if not mark:
                problem = problem or NO_KEY(key=self._matching.key)
            elif (earlier := first.setdefault(mark, down)) != down:
                problem = problem or (SAME_ROW if key is None else SAME_KEY)(key=self._matching.key, row=earlier + 1)
            # Two rows may differ only in a column that the routine does not use, and both are then sent.
            alike[digest := _digest(*known_by)] += not problem
            identity = Identity(f"{digest}-{max(alike[digest], 1) if mark and first[mark] == down else 0}")
            if key is not None and mark and first[mark] == down:
                identity = identity._replace(key_column=heading(self._matching.key or ""), key=_digest(str(mark)))
            name = _cell(cells, self._inputs[0][1] if key is None else key)
            rows.append(Row(down + 1, name, {**same, **values}, identity, traits, problem, self._caution(values)))
        return rows

    def _caution(self, values: Mapping[str, str]) -> str:
        """The site's list may have grown since, so the row is still tried."""
        for given, _ in self._inputs:
            if given.options and values[given.name] not in given.options:
                return NO_CHOICE(value=values[given.name], name=given.name)
        return ""

    def _read(self, down: int) -> tuple[dict[str, str], list[str], str]:
        cells = self._table.rows[down]
        values, known_by, problems = {}, [], list[str]()
        if len(cells) > len(self._table.header):
            problems.append(message("It has more cells than the header, so some may be in the wrong column."))
        if down == len(self._table.rows) - 1 > 0 and only(next(filter(None, cells)), "total", "grand_total"):
            problems.append(message("It looks like the sheet's total."))
        for given, across in self._inputs:
            values[given.name] = text = self._text(given, down, across)
            try:
                text = self._exact(given, text, down, across)
                values[given.name] = self._for_site(given, text)
            except RoutineError as error:
                problems.append(str(error))
            unchanging = text if given.kind in ("date", "number") else values[given.name]
            known_by.append(
                _bare(unchanging.rstrip("0").rstrip(".") if given.kind == "number" and "." in text else unchanging)
            )
        return values, known_by, joined(*problems) if problems else ""

    def _text(self, given: Input, down: int, across: int) -> str:
        text = _cell(self._table.rows[down], across).replace("\xa0", " ")
        text = unicodedata.normalize("NFKC" if given.kind in ("date", "number") else "NFC", text)
        text = self._swaps.get(given.name, {}).get(_plain(text), text) if self._swaps else text
        if given.kind == "number" and len(amounts := amounts_in(text)) == 1 and amounts[0].shown == text:
            return re.sub(r"^\D+|\D+$", "", text)
        # A leading apostrophe is how a spreadsheet is told to keep the zeros.
        return text[1:] if re.fullmatch(r"'[+\d][\d -]*", text) else text

    def _readings(self, given: Input, text: str, down: int, across: int) -> dict[str, str]:
        """What the cell could mean, by the habit that each meaning assumes."""
        if given.kind == "date":
            days = readings(text, self._today, self._is_a_birth(given, across))
            return {order or "": day.isoformat() for order, day in days.items()}
        if given.kind == "number":
            return {"": text} if (down, across) in self._table.numbers else number_readings(text)
        return {}

    def _is_a_birth(self, given: Input, across: int) -> bool:
        return is_a_birth(given.name) or is_a_birth(self._table.header[across])

    def _learn_habit(self, given: Input, across: int) -> Doubt | None:
        """Cells that can be read only one way settle the column's other cells, if they all agree."""
        column = self._table.header[across]
        if given.kind not in ("date", "number") or column in self._habits:
            return None
        shown: set[str] = set()
        example: tuple[str, dict[str, str]] | None = None
        for down in range(len(self._table.rows)):
            readings = self._readings(given, text := self._text(given, down, across), down, across)
            if len(readings) == 1:
                shown |= readings.keys() - {""}
            elif len(set(readings.values())) > 1:
                example = example or (text, readings)
        if len(shown) == 1:
            self._habits[column] = shown.pop()
        elif example:
            text, readings = example
            words = {habit: _spoken(given, value) for habit, value in readings.items()}
            one, other = words.values()
            return Doubt(column, WHICH(column=column, text=text, one=one, other=other), words)
        return None

    def _exact(self, given: Input, text: str, down: int, across: int) -> str:
        """A date in ISO 8601, a number with a point, and anything else as it stands."""
        column = self._table.header[across]
        if CONTROL_CODE.search(text):
            raise SheetError(message("“{column}” holds a control code, which cannot be typed.", column=column))
        if FORMULA_ERROR.fullmatch(text) or ROUNDED.fullmatch(text):
            raise SheetError(NO_VALUE(column=column, text=text))
        readings = self._readings(given, text, down, across)
        habit = self._habits.get(column)
        if habit in readings or (len(set(readings.values())) == 1 and (habit is None or "" in readings)):
            exact = readings.get(habit or "") or next(iter(readings.values()))
            if given.kind == "date":
                require_likely(column, text, date.fromisoformat(exact), self._today, self._is_a_birth(given, across))
            return exact
        if readings:
            raise SheetError(UNLIKE(text=text, column=column))
        return text

    def _for_site(self, given: Input, text: str) -> str:
        if given.kind == "number" and "." in number_readings(text):
            return text.replace(".", given.written or ".")
        # Only a preview meets a site's order that is unknown: a run asks for it first.
        value = for_site(
            given.model_copy(update={"written": ""}) if "??" in given.written else given, text, self._today
        )
        if given.kind == "file" and re.search(r"[\r\n]", value):
            raise SheetError(message("“{name}” takes one file for each row.", name=given.name))
        return value


def _cell(cells: list[str], across: int) -> str:
    return cells[across] if across < len(cells) else ""


def _spoken(given: Input, value: str) -> str:
    if given.kind == "date":
        return message("{day}", day=date.fromisoformat(value))
    number = Decimal(value)
    whole, _, tenth = f"{number:.1f}".partition(".")
    return message("about {whole}.{tenth}", whole=whole, tenth=tenth) if "." in value else f"{number.normalize():f}"


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _bare(text: str) -> str:
    """A copy saved by a spreadsheet program may have lost its leading zeros, and is still the same row."""
    return re.sub(r"^'?0+(?=\d+$)", "", _plain(text))


def _digest(*parts: str) -> str:
    return hashlib.sha256("\x1f".join(parts).encode(errors="replace")).hexdigest()[:32]
