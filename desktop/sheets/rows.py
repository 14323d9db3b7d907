"""Matches a table's columns to a routine's inputs, and gives each row's values as the site will get them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from browser.routines.routine import Input, Routine, RoutineError
from browser.routines.values import for_site, is_a_birth, number_readings, require_likely
from desktop.sheets.cells import SheetError, cell_at
from desktop.sheets.header import heading
from desktop.sheets.likeness import answers_of, bare, digest, name_digest, plain
from desktop.sheets.table import HIDDEN_TABS, Mark, Table, result_columns
from desktop.sheets.totals import is_a_total
from desktop.sheets.traits import Traits
from desktop.store.ledger import Identity
from policies.amounts import amounts_in
from policies.dates import readings
from policies.messages import joined, message, message_template
from policies.plain import Plain

FORMULA_ERROR = re.compile(r"#(?:N/[ADB]|NV|¡?¿?[A-ZÚ/0]{3,}[!?])|Err:\d{3}|#{4,}")
CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]")
ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
MISLEADING: dict[Mark, Callable[..., str]] = {
    "unsaved": message_template(
        "“{column}” holds a formula with no saved value. Open the file in your spreadsheet program and save it again."
    ),
    "scaled": message_template("The format of “{column}” shows another number than the cell holds."),
    "spanning": message_template("It has a cell that is merged across columns, so it may be a heading or a note."),
}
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
    """The column of each input. An input with none has one value for all rows, in `fixed`."""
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
            unread = HIDDEN_TABS(tabs=", ".join(table.hidden_tabs)) if table.hidden_tabs else ""
            raise SheetError(joined(NO_MATCH(columns=", ".join(table.header), inputs=inputs), unread))
        self._routine, self._table, self._matching, self._today = routine, table, matching, today
        self._inputs = [(routine.input(name), table.header.index(column)) for name, column in matching.columns.items()]
        self._inputs.sort(key=lambda pair: routine.inputs.index(pair[0]))
        self._swaps = {name: {plain(old): new for old, new in swaps.items()} for name, swaps in matching.swaps.items()}
        self._habits = dict(matching.habits)
        self.doubts = [doubt for given, across in self._inputs if (doubt := self._learn_habit(given, across))]
        """What must be asked before any row is sent."""

    def rows(self, same: Mapping[str, str]) -> list[Row]:
        """`same` holds the values of the inputs that have no column."""
        rows: list[Row] = []
        first: dict[str, int] = {}
        alike: Counter[str] = Counter()
        traits = Traits([given for given, _ in self._inputs])
        key = self._table.header.index(self._matching.key) if self._matching.key else None
        added = result_columns(self._table)
        shared = frozenset(name_digest(name) for name, value in same.items() if value)
        for down, cells in enumerate(self._table.rows):
            given = (cell for across, cell in enumerate(cells) if across not in added)
            values, known_by, problem = self._read(down)
            mark = bare(cell_at(cells, key)) if key is not None else digest(plain("\0".join(given).rstrip("\0")))
            if not mark:
                problem = problem or NO_KEY(key=self._matching.key)
            elif (earlier := first.setdefault(mark, down)) != down:
                problem = problem or (SAME_ROW if key is None else SAME_KEY)(key=self._matching.key, row=earlier + 1)
            # Two rows may differ only in a column that the routine does not use, and both are then sent.
            is_first = bool(mark) and first[mark] == down
            every = {**same, **values}
            in_order = answers_of({each.name: every[each.name] for each in self._routine.inputs if each.name in every})
            columns, answers = digest(*known_by), " ".join(map(":".join, in_order.items()))
            alike.update(() if problem else (columns, answers))
            counts = [max(alike[each], 1) if is_first else 0 for each in (columns, answers)]
            identity = Identity(f"{columns}-{counts[0]}", f"{answers} {counts[1]}", shared)
            if key is not None and is_first:
                identity = identity._replace(key_column=heading(self._matching.key or ""), key=digest(mark))
            name = cell_at(cells, self._inputs[0][1] if key is None else key)
            rows.append(Row(down + 1, name, every, identity, traits, problem, self._caution(values)))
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
        if self._marked("sum", down) or is_a_total(self._table.rows, down):
            problems.append(message("It looks like a total or a subtotal."))
        for given, across in self._inputs:
            values[given.name] = text = self._text(given, down, across)
            try:
                text = self._exact(given, text, down, across)
                values[given.name] = self._for_site(given, text)
            except RoutineError as error:
                problems.append(str(error))
            unchanging = text if given.kind in ("date", "number") else values[given.name]
            known_by.append(
                bare(unchanging.rstrip("0").rstrip(".") if given.kind == "number" and "." in text else unchanging)
            )
        return values, known_by, joined(*dict.fromkeys(problems)) if problems else ""

    def _marked(self, mark: Mark, down: int) -> list[int]:
        return self._table.marks.get(mark, {}).get(down, [])

    def _text(self, given: Input, down: int, across: int) -> str:
        text = cell_at(self._table.rows[down], across).replace("\xa0", " ")
        text = unicodedata.normalize("NFKC" if given.kind in ("date", "number") else "NFC", text)
        text = self._swaps.get(given.name, {}).get(plain(text), text) if self._swaps else text
        if given.kind == "number" and len(amounts := amounts_in(text)) == 1 and amounts[0].shown == text:
            return re.sub(r"^\D+|\D+$", "", text)
        if given.kind == "number" and text.endswith("%"):
            return text.rstrip(" %") or text
        # A leading apostrophe is how a spreadsheet is told to keep the zeros.
        return text[1:] if re.fullmatch(r"'[+\d][\d -]*", text) else text

    def _readings(self, given: Input, text: str, down: int, across: int) -> dict[str, str]:
        """What the cell could mean, by the habit that each meaning assumes."""
        if given.kind == "date":
            days = readings(text, self._today, self._is_a_birth(given, across))
            return {order or "": day.isoformat() for order, day in days.items()}
        if given.kind == "number":
            is_held_as_one = across in self._table.number_columns or (down, across) in self._table.numbers
            found = number_readings(text)
            return {"": found["."]} if is_held_as_one and "." in text and "." in found else found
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
        for mark, words in MISLEADING.items() if self._table.marks else ():
            if across in self._marked(mark, down):
                raise SheetError(words(column=column))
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


def _spoken(given: Input, value: str) -> str:
    if given.kind == "date":
        return message("{day}", day=date.fromisoformat(value))
    number = Decimal(value)
    whole, _, tenth = f"{number:.1f}".partition(".")
    return message("about {whole}.{tenth}", whole=whole, tenth=tenth) if "." in value else f"{number.normalize():f}"
