"""What the person should check before a sheet's first row is sent, since it holds for all of them."""

from browser.routines.routine import Routine
from desktop.sheets.sheet_order import Order
from policies.messages import message_template

SPELLING = message_template(
    "Handrail had to guess this file's accents. If any is wrong, say no and save it as “CSV UTF-8”: {values}"
)
NO_COLUMN = message_template("These have no column, so every row gets the routine's saved answer: {inputs}")
MOST_SHOWN = 20


def cautions(routine: Routine, order: Order) -> tuple[str, ...]:
    found = []
    if order.table.guessed and (values := _accented(order)):
        found.append(SPELLING(values="; ".join(values)))
    settled = {*order.matching.columns, *order.matching.fixed}
    saved = [each.name for each in routine.inputs if each.name not in settled and each.value and each.kind != "tick"]
    if saved:
        found.append(NO_COLUMN(inputs="; ".join(saved)))
    return tuple(found)


def _accented(order: Order) -> list[str]:
    """First those that between them show each accented letter."""
    used = [order.table.header.index(column) for column in order.matching.columns.values()]
    cells = dict.fromkeys(cell for row in order.table.rows for across, cell in enumerate(row) if across in used)
    accented = [cell for cell in cells if not cell.isascii()]
    telling = set({letter: cell for cell in reversed(accented) for letter in cell if not letter.isascii()}.values())
    return [cell[:120] for cell in sorted(accented, key=lambda cell: cell not in telling)[:MOST_SHOWN]]
