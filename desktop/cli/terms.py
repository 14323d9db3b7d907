"""The options that give a yes in advance, shared by `run` and `schedule add`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from browser.protocol.errand import Errand
from desktop.cli.errand_options import Text, option
from desktop.cli.output import fail, show
from desktop.grants import grant_words
from desktop.grants.advance import Terms, advance_yes, site_for, usual_end, usual_pace
from desktop.language.formats import FORMATS
from desktop.language.refusals import plain_refusals
from desktop.store.grants import Grants
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.grants import Grant
from policies.messages import message
from policies.schedule.spoken import read_date
from policies.schedule.triggers import Trigger


class Per(StrEnum):
    day = "day"
    week = "week"
    month = "month"


@dataclass(frozen=True)
class Advance:
    """A yes in advance for one run."""

    up_to: Annotated[Text, option("--up-to", "Say yes in advance, up to this sum (€15) or if “free”.", "SUM")] = None
    site: Annotated[
        Text, option("--on-site", "The one site where that yes holds. By default, the errand's.", "SITE")
    ] = None
    until: Annotated[Text, option("--until", "The last day of that yes, such as 2027-03-14 or friday.", "DATE")] = None
    naming: Annotated[Text, option("--naming", "Only if the page's item or date has these words.", "WORDS")] = None
    card: Annotated[bool, option("--with-card", "That yes also covers filling in a saved card.")] = False
    changes: Annotated[bool, option("--with-changes", "That yes also covers changing and cancelling.")] = False

    def give(self, store: Store, run: str, errand: Errand, json: bool) -> None:
        """For one errand. With --json only the run's events are printed, so it says nothing then."""
        with usage_errors():
            grant = RepeatedAdvance(**vars(self)).grant(run, errand, None, local_now())
        if grant:
            Grants(store).give(grant)
        if grant and not json:
            show(False, {}, message("Your yes in advance: {terms}", terms=grant_words.allows(grant, FORMATS)))


@dataclass(frozen=True)
class RepeatedAdvance(Advance):
    """A schedule's, which also says how often."""

    times: Annotated[int | None, option("--times", "How many times that yes may be used.", "N")] = None
    per: Annotated[Per | None, option("--per", "Count --times afresh each day, week or month.")] = None
    in_total: Annotated[Text, option("--in-total", "The most that all its uses together may cost.", "SUM")] = None

    def grant(self, holder: str, errand: Errand, trigger: Trigger | None, now: datetime) -> Grant | None:
        if self == RepeatedAdvance():
            return None
        if not (self.up_to or "").strip():
            raise ValueError(message("A yes in advance needs its limit: --up-to €15, or --up-to free."))
        if not (site := self.site or site_for(errand, trigger)):
            raise ValueError(message("Say on which site your yes holds, with --on-site."))
        times, per = usual_pace(trigger) if self.times is None and self.per is None else (1, None)
        terms = Terms(
            site=site,
            until=read_date(self.until, now.date()) if self.until else usual_end(trigger, now.date()),
            up_to="" if str(self.up_to).strip().lower() in ("free", "0") else str(self.up_to),
            in_total=self.in_total or "",
            times=times if self.times is None else self.times,
            per=self.per.value if self.per else per,
            naming=self.naming or "",
            card=self.card,
            changes=self.changes,
        )
        return advance_yes(terms, holder, errand.task, now)


@contextmanager
def usage_errors() -> Iterator[None]:
    try:
        with plain_refusals():
            yield
    except ValueError as error:
        fail(str(error), 2)
