"""The one table of grants, and each time that one answered for the person."""

import secrets
from datetime import UTC, datetime
from decimal import Decimal
from typing import NamedTuple

from sqlmodel import Field, Session, SQLModel, col, delete, select

from desktop.store.store import Store
from policies.deal import Deal
from policies.grants import Asker, Fit, Grant, Use, covers, is_counted, use_of


class GrantRow(SQLModel, table=True):
    __tablename__ = "grant"

    id: str = Field(primary_key=True)
    site: str = Field(index=True)
    holder: str | None
    given: datetime
    body: str


class UseRow(SQLModel, table=True):
    """It outlives its run, so that deleting a run frees no limit."""

    __tablename__ = "grant_use"

    id: int | None = Field(default=None, primary_key=True)
    grant: str = Field(foreign_key="grant.id", ondelete="CASCADE", index=True)
    run: str
    at: datetime
    amount: str
    facts: str


class Standing(NamedTuple):
    grant: Grant
    uses: list[Use]


class Grants:
    def __init__(self, store: Store) -> None:
        self._store = store

    def give(self, grant: Grant) -> Grant:
        """Allowing the same site or step a second time changes nothing."""
        with self._store.session(write=True) as session:
            for standing in _standing(session, site=grant.site) if grant.holder is None else ():
                if standing.grant == grant.model_copy(update={"id": standing.grant.id}):
                    return standing.grant
            return add_grant(session, grant)

    def all(self, holder: str | None = None) -> list[Standing]:
        """Newest first."""
        with self._store.session() as session:
            return _standing(session, holder=holder)

    def revoke(self, grant: str) -> bool:
        """It holds for running errands too, from their next question on."""
        with self._store.session(write=True) as session:
            return session.exec(delete(GrantRow).where(col(GrantRow.id) == grant)).rowcount > 0

    def claim(self, deal: Deal, asker: Asker, now: datetime) -> Fit | None:
        """Judges and counts in one transaction, so two runs cannot both take the last use.

        When none fits, the answer is why the asker's own grant did not, or None if it has none on this site.
        """
        objection = None
        with self._store.session(write=True) as session:
            for grant, uses in _standing(session, site=deal.site):
                fit = covers(grant, deal, asker, uses, now)
                if fit.fits and is_counted(grant, deal):
                    use = use_of(deal, asker.run, now.astimezone(UTC))
                    session.add(UseRow(grant=grant.id, run=use.run, at=use.at, amount=str(use.amount), facts=use.facts))
                if fit.fits:
                    return fit
                if grant.holder is not None and grant.holder in asker:
                    objection = objection or fit
        return objection


def add_grant(session: Session, grant: Grant) -> Grant:
    grant = Grant.model_validate(grant.model_dump() | {"id": secrets.token_hex(4)})
    body = grant.model_dump_json()
    session.add(GrantRow(id=grant.id, site=grant.site, holder=grant.holder, given=datetime.now(UTC), body=body))
    return grant


def revoke_held_by(session: Session, holder: str) -> None:
    session.exec(delete(GrantRow).where(col(GrantRow.holder) == holder))


def _standing(session: Session, site: str | None = None, holder: str | None = None) -> list[Standing]:
    query = select(GrantRow).order_by(col(GrantRow.given).desc())
    if site is not None:
        query = query.where(GrantRow.site == site)
    if holder is not None:
        query = query.where(GrantRow.holder == holder)
    return [Standing(Grant.model_validate_json(row.body), _uses(session, row.id)) for row in session.exec(query).all()]


def _uses(session: Session, grant: str) -> list[Use]:
    rows = session.exec(select(UseRow).where(UseRow.grant == grant).order_by(col(UseRow.id)))
    return [Use(run=row.run, at=row.at, amount=Decimal(row.amount), facts=row.facts) for row in rows]
