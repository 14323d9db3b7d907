"""Tells a total or a subtotal from a person's row."""

import re
from decimal import Decimal
from itertools import accumulate, islice

from browser.routines.values import number_readings
from desktop.sheets.cells import Grid, cell_at
from policies.amounts import amounts_in
from policies.words.vocabulary import fold, only

WORD = (
    r"(?:sub ?|sous |grand |zwischen|gesamt|teil|eind)?"
    r"(?:totals?|totais|totale[sn]?|totaal|totaux|summe|sum|soma|suma|somme|gesamt|ergebnis|result|count|average)"
)
LABEL = re.compile(rf"{WORD}(?: (?:for|of|de|do|da))?\b ?(?P<after>.*)|(?P<before>.*) {WORD}")
LABELS_WITHIN, LONGEST_GROUP = 3, 1000


def is_a_total(rows: Grid, down: int) -> bool:
    """A firm may be called "Total Fitness", so a label with other words in it needs a second sign."""
    row = rows[down]
    first = list(islice(filter(None, row), LABELS_WITHIN))
    label = next((found for cell in first if (found := LABEL.fullmatch(fold(cell)))), None)
    if not down or not label:
        return bool(down) and down == len(rows) - 1 and only(first[0], "total", "grand_total")
    rest = label["after"] or label["before"] or ""
    is_bare = not rest or rest[0].isdigit() or "subtotal" in label[0].replace(" ", "")
    is_bare = is_bare or only(label[0], "total", "grand_total", "part_total")
    if is_bare and "tot" in label[0] and fold(first[0]) == label[0]:
        return True
    if sum(_has_words(cell) for cell in row) > 1:
        return False
    names_the_group = rest in map(fold, filter(None, rows[down - 1]))
    stands_first = is_bare and fold(first[0]) == label[0]
    return stands_first or names_the_group or any(_adds_up(rows, down, across) for across in range(len(row)))


def _has_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not amounts_in(cell)


def _adds_up(rows: Grid, down: int, across: int) -> bool:
    """Whether the cell is the sum of the two or more rows above it."""
    if not (total := _number(rows[down][across])):
        return False
    above = (_number(cell_at(rows[up], across)) for up in range(down - 1, max(-1, down - LONGEST_GROUP), -1))
    return total in islice(accumulate(above), 1, None)


def _number(cell: str) -> Decimal:
    if amounts := amounts_in(cell):
        return amounts[0].money.value
    return Decimal(next(iter(number_readings(cell).values()), 0))
