"""Lets a yes that was given in advance answer one run's approvals."""

from browser.protocol.errand import Errand
from desktop.store.grants import Grants
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.deal import Deal
from policies.grants import Asker, remembered
from policies.messages import message, message_template

NOT_COVERED = message_template("Your yes in advance does not cover this. {reason}.")
UNVOUCHED = message("A mail started this, and your provider does not vouch for its sender. It may be forged.")


class Granting:
    def __init__(self, store: Store, run: str, errand: Errand) -> None:
        self._grants = Grants(store)
        self._asker = Asker(run, errand.schedule, errand.sheet)
        self._is_a_partners = errand.partner is not None
        self._about_the_mail = UNVOUCHED if errand.vouched is False else None
        self.objection: str | None = None
        """Why the errand's own grant did not cover the last deal, as a sentence for the person."""
        self.until_a_yes: tuple[str, ...] = ()
        """Cautions that stand until the person has allowed a commit."""
        self.about_the_basket: str | None = None
        """A caution that stands while the basket may hold more than the routine put there."""
        self.about_the_row: str | None = None
        """A caution that stands while Claude fills in a sheet's row."""

    @property
    def cautions(self) -> tuple[str, ...]:
        return tuple(filter(None, (*self.until_a_yes, self._about_the_mail, self.about_the_basket, self.about_the_row)))

    def heard_yes(self, deal: Deal) -> None:
        if deal.kind not in ("site", "card"):
            self.until_a_yes = ()

    def answer(self, deal: Deal) -> str | None:
        """The reason for a yes, which is counted against the grant at once. None means: ask the person."""
        if self._is_a_partners:
            return None
        if self.cautions and deal.kind != "site":
            self.objection = None
            return None
        fit = self._grants.claim(deal, self._asker, local_now())
        self.objection = NOT_COVERED(reason=fit.reason) if fit and not fit.fits else None
        return fit.reason if fit and fit.fits else None

    def remember(self, deal: Deal) -> None:
        """Does nothing where "don't ask again" may not be offered, whatever a front end sent."""
        if grant := remembered(deal):
            self._grants.give(grant)

    def known_sites(self) -> frozenset[str]:
        """The sites that the person has trusted with something, and that a look-alike might imitate."""
        return frozenset(standing.grant.site for standing in self._grants.all())
