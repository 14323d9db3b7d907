"""Gives Claude the person's manuals, and runs the routines that they name."""

from collections.abc import Mapping

from browser.agent.errand import Extras
from browser.agent.manuals import contents, manual_tools
from browser.guard.door import Door
from browser.protocol.failures import ActionError
from browser.routines.replay import Replay
from browser.routines.routine import RoutineError
from browser.routines.sharing import for_the_model
from browser.routines.stuck import Stuck
from browser.routines.values import resolve
from desktop.runs.job import Job
from desktop.runs.kinds.baskets import Basket
from desktop.runs.kinds.routine_inputs import as_meant
from desktop.store.manuals import Manuals
from desktop.store.routines import Routines
from desktop.system.clock import local_now


def extras(job: Job, door: Door) -> Extras:
    manuals = Manuals(job.store).all().manuals
    return Extras(contents(manuals), manual_tools(manuals, AsOneStep(job, door), job.needs.journal))


class AsOneStep:
    def __init__(self, job: Job, door: Door) -> None:
        self._job, self._door, self._routines = job, door, Routines(job.store)

    def describe(self, name: str) -> str:
        try:
            routine = self._routines.get(name)
        except RoutineError as error:
            return f"Its routine cannot be run. {error}"
        inputs = (
            f"{given.name} ({given.kind}; saved: {self._door.secrets.blank(for_the_model(given))})"
            for given in routine.inputs
        )
        return f"It names the routine “{routine.name}”, for run_routine. Inputs: {'; '.join(inputs) or 'none'}"

    async def run(self, name: str, inputs: Mapping[str, str]) -> str:
        try:
            routine = self._routines.get(name)
            values = resolve(routine, as_meant(self._job, routine, inputs), local_now().date())
        except RoutineError as error:
            raise ActionError(f"Nothing was done. {error}") from error
        await self._door.allow(self._routines.sites(name))
        replay = Replay(self._door, self._job.needs, routine, values, self._job.errand.attachments)
        basket = Basket(self._job, routine)
        try:
            await replay.open()
            await basket.begin(self._door, replay)
            await replay.steps()
        except Stuck as stuck:
            sent = "Part of it was sent" if replay.outcome.commits else "Nothing was sent"
            return f"It stopped at step {stuck.place + 1}. {stuck.reason} {sent}. Go on from this page yourself."
        ending = await replay.ending()
        basket.finish(replay, ending)
        return ending.summary + (" It was sent: do not run it again." if replay.outcome.commits else "")
