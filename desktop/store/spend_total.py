"""What model calls have cost since some moment, for a caller that asks again and again."""

from datetime import datetime

from sqlmodel import col, func, select

from desktop.store.store import Store
from desktop.store.tables import SpendRow


class SpendTotal:
    """Sums every run's calls once, and from then on adds only the new ones. No call is ever changed or deleted."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._counting: tuple[datetime, bool] | None = None
        self._usd, self._last_call = 0.0, 0

    def since(self, start: datetime, only_unattended: bool) -> float:
        query = select(func.total(SpendRow.usd).filter(col(SpendRow.at) >= start))
        if only_unattended:
            query = query.where(col(SpendRow.unattended))
        if self._counting == (start, only_unattended):
            earlier, query = self._usd, query.where(col(SpendRow.id) > self._last_call)
        else:
            earlier, query = 0.0, query.where(SpendRow.at >= start)
        with self._store.session() as session:
            usd: float = session.exec(query).one()
            last_call = session.exec(select(func.max(SpendRow.id))).one()
        self._counting, self._usd, self._last_call = (start, only_unattended), earlier + usd, last_call or 0
        return self._usd
