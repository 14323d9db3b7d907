"""The offer to approve all the rows that are left, within the limits of the one just sent."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from policies.deal import Deal, Money
from policies.grants import Grant, spell

LASTS = timedelta(days=2)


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
    limit = "as long as there is nothing to pay"
    if total:
        limit = f"up to {spell(Money(value=a_row, currency=total.currency))} a row and {spell(total)} in total"
    grant = Grant(
        type="sheet",
        site=last.site,
        holder=sheet,
        title=f"{rows} rows of a spreadsheet",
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
        summary=f"Press “{last.label}” for the other {rows} rows without asking each time, {limit}",
        reason="A row that costs more or differs in its terms still asks. If you say no, Handrail asks for every row.",
        item=f"{rows} more rows like the one just sent",
        amount=spell(total) if total else None,
        total=total,
        extras=grant.extras,
    )
    return deal, grant
