"""What the person should check before a sheet's first row is sent, since it holds for all of them."""

from collections.abc import Sequence

from browser.routines.routine import Routine
from desktop.sheets.order import Order
from desktop.sheets.sheet_order import Result
from desktop.sheets.table import HIDDEN_ROWS
from desktop.sheets.unmatched import to_choose, unmatched
from policies.messages import message_template

SPELLING = message_template(
    "Handrail had to guess this file's accents. If any is wrong, say no and save it as “CSV UTF-8”: {values}"
)
HIDDEN_COLUMNS = message_template("Columns that are hidden, and are not read: {count}.")
LEFT_EMPTY = message_template("These have no column, so they are left empty: {inputs}")
SENT_OTHERWISE = message_template(
    "Rows that were sent earlier with another “{name}”, and will now be sent as new ones: {count}."
)
MOST_SHOWN = 20


def cautions(routine: Routine, order: Order, results: Sequence[Result] = ()) -> tuple[str, ...]:
    found, table = [], order.table
    if table.guessed and (values := _accented(order)):
        found.append(SPELLING(values="; ".join(values)))
    if table.hidden_rows:
        found.append(HIDDEN_ROWS(count=table.hidden_rows))
    if table.hidden_columns:
        found.append(HIDDEN_COLUMNS(count=table.hidden_columns))
    asked = to_choose(routine, order.matching)
    if empty := [each.name for each in unmatched(routine, order.matching) if each not in asked]:
        found.append(LEFT_EMPTY(inputs="; ".join(empty)))
    if anew := [result.differs_in for result in results if result.differs_in]:
        found.append(SENT_OTHERWISE(name=anew[0], count=len(anew)))
    return tuple(found)


def _accented(order: Order) -> list[str]:
    """First those that between them show each accented letter."""
    used = [order.table.header.index(column) for column in order.matching.columns.values()]
    cells = dict.fromkeys(cell for row in order.table.rows for across, cell in enumerate(row) if across in used)
    accented = [cell for cell in cells if not cell.isascii()]
    telling = set({letter: cell for cell in reversed(accented) for letter in cell if not letter.isascii()}.values())
    return [cell[:120] for cell in sorted(accented, key=lambda cell: cell not in telling)[:MOST_SHOWN]]
