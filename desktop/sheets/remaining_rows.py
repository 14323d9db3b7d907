"""The offer to approve all the rows that are left, within the limits of the one just sent."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from policies.deal import Deal, Money
from policies.grants import Grant, spell
from policies.messages import Amount, message, message_template

LASTS = timedelta(days=2)
OFFER = message_template("Press “{label}” for the other {rows} rows without asking each time, {limit}")
TERMS = message("A row that costs more or differs in its terms still asks. If you say no, Handrail asks for every row.")


def offer(deals: Sequence[Deal], rows: int, sheet: str, card: bool, now: datetime) -> tuple[Deal, Grant] | None:
    """`deals` are the commits of one row. None where a grant could not cover such a row."""
    priced = [deal.total for deal in deals if deal.total and deal.total.value]
    unread = any(deal.total is None and (deal.kind == "pay" or deal.amount) for deal in deals)
    mixed = len({deal.site for deal in deals}) != 1 or len({money.currency for money in priced}) > 1
    if unread or mixed or any(deal.recurring or deal.unexplained for deal in deals):
        return None
    each = max(priced, key=lambda money: money.value, default=None)
    a_row = sum((money.value for money in priced), Decimal(0))
    total = each and Money(value=a_row * rows, currency=each.currency)
    last = deals[-1]
    limit = message("as long as there is nothing to pay")
    if total:
        limit = message("up to {each} a row and {total} in total", each=Amount(a_row, total.currency), total=total)
    grant = Grant(
        type="sheet",
        site=last.site,
        holder=sheet,
        title=message("{rows} rows of a spreadsheet", rows=rows),
        kinds=(*dict.fromkeys(deal.kind for deal in deals), *(("card",) if card else ())),
        each=each,
        total=total,
        times=rows * len(deals),
        ends=now + LASTS,
        extras=tuple(extra for deal in deals for extra in deal.extras),
    )
    deal = Deal(
        kind=last.kind,
        site=last.site,
        summary=OFFER(label=last.label, rows=rows, limit=limit),
        reason=TERMS,
        item=message("{rows} more rows like the one just sent", rows=rows),
        amount=spell(total) if total else None,
        total=total,
        extras=grant.extras,
    )
    return deal, grant
