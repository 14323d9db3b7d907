"""Holds a run to its caps on cost, steps and time, and to the monthly cap."""

from datetime import UTC, datetime

from browser.protocol.failures import LimitError
from desktop.grants.spending import cap_on
from desktop.runs.job import Job
from desktop.store.spend_total import SpendTotal
from desktop.system.clock import local_now
from policies.budget import reached
from policies.messages import message, message_template

USED_UP = message_template("This month's limit of ${cap} for Claude is used up. You can raise it in Settings.")


class Allowance:
    """A crash or a wait does not renew it. Going on with a run that had ended does, since the person asked to."""

    def __init__(self, job: Job) -> None:
        self._job, self._journal = job, job.needs.journal
        # A sheet has had many steps and minutes without Claude. Its cost counts for all rows together.
        self._before = (self._journal.state.steps, job.worked_seconds()) if job.errand.kind == "sheet" else (0, 0.0)
        self._month = SpendTotal(job.store)

    def check(self) -> None:
        state = self._journal.state
        earlier = state.last_ending.cost_usd if state.last_ending else 0
        self._check_limits(state.cost_usd - earlier, self._job.worked_seconds() - self._before[1])
        self._check_month()

    def check_steps(self) -> None:
        self._check_limits(usd=0, seconds=0)

    def _check_limits(self, usd: float, seconds: float) -> None:
        state = self._journal.state
        steps = state.steps - max(state.steps_at_last_ending, self._before[0])
        if limit := reached(self._job.errand.limits, usd, steps, seconds):
            raise LimitError(message("The errand stopped at {limit}.", limit=limit))

    def _check_month(self) -> None:
        settings = self._job.store.settings()
        if (cap := cap_on(settings, unattended=self._job.errand.schedule is not None)) is None:
            return
        now = local_now()
        first = datetime(now.year, now.month, 1, tzinfo=now.tzinfo).astimezone(UTC)
        if self._month.since(first, only_unattended=settings.monthly_cap_usd is None) >= cap:
            raise LimitError(USED_UP(cap=f"{cap:.2f}"))
