"""Holds a run to its caps on cost, steps and time, and to the monthly cap."""

from browser.protocol.events import Cost, Finished, Step
from browser.protocol.failures import LimitError
from desktop.grants.spending import cap_on, cap_reached
from desktop.runs.job import Job
from desktop.system.clock import local_now
from policies.budget import reached


class Allowance:
    """A crash or a wait does not renew it. Going on with a run that had ended does, since the person asked to."""

    def __init__(self, job: Job) -> None:
        self._job, self._journal = job, job.needs.journal
        ended = [end for end in self._journal.read(Finished) if end.status != "waiting"]
        self._since = ended[-1].seq if ended else 0
        self._earlier_cost = ended[-1].cost_usd if ended else 0
        first = self._journal.read(Step, after=self._since)
        self._earlier_steps = first[0].n - 1 if first else self._last_step()

    def check(self) -> None:
        spent = sum(cost.cost_usd - self._earlier_cost for cost in self._journal.read(Cost, last=1))
        steps = self._last_step() - self._earlier_steps
        if limit := reached(self._job.errand.limits, spent, steps, self._job.worked_seconds()):
            raise LimitError(f"The errand stopped at {limit}.")
        unattended = self._job.errand.schedule is not None
        if cap_reached(self._job.store, local_now(), unattended):
            cap = cap_on(self._job.store.settings(), unattended)
            raise LimitError(f"This month's limit of ${cap:.2f} for Claude is used up. You can raise it in Settings.")

    def check_steps(self) -> None:
        if limit := reached(self._job.errand.limits, 0, self._last_step() - self._earlier_steps, 0):
            raise LimitError(f"The errand stopped at {limit}.")

    def _last_step(self) -> int:
        return sum(step.n for step in self._journal.read(Step, last=1))
