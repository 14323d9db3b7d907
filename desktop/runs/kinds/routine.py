"""The work of an errand that a routine drives, and what happens when it is stuck."""

from contextlib import suppress

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending
from browser.protocol.events import Notice, Update
from browser.protocol.failures import Declined
from browser.protocol.questions import ask_way
from browser.routines.confirming import template
from browser.routines.making import actions, repaired
from browser.routines.replay import Replay
from browser.routines.routine import Routine, RoutineError, in_words
from browser.routines.showing import showing
from browser.routines.signing_in import sign_in, signed_out
from browser.routines.stuck import Stuck
from desktop.routines.saving import FINISHED, Repair
from desktop.runs.job import Job
from desktop.runs.kinds.agent import has_key, open_first_page
from desktop.runs.kinds.baskets import Basket
from desktop.runs.kinds.claudes_help import ONCE, STOP, choose_way, hand_to_claude
from desktop.runs.kinds.rehearsal import rehearse
from desktop.runs.kinds.routine_inputs import as_meant, fenced, values_for
from desktop.store.routines import Routines
from policies.messages import for_terminal, joined, message

AGAIN, MYSELF = message("Try again"), message("I will do this step myself")
SKIP = message("Skip this step")
GO_ON = message("Go on with the next step")
REFUSED = Ending(status="stopped", summary=message("You said no, so the routine stopped."))
SENT_BEFORE = Ending(
    status="unconfirmed",
    summary=message("The routine had already sent something when it was interrupted, so it was not run again."),
)
REPLIED = message("A routine can only repeat its steps, and cannot follow your words.")
REPAIR = message("The site has changed since this routine was saved. You can save the repair.")


async def work(job: Job) -> Ending:
    routine = Routines(job.store).get(job.errand.routine or "")
    state = job.needs.journal.state
    sent = bool(state.commits.maybe_sent)
    replied = bool(state.finishes and state.asks.said)
    # A no that came while the run was parked ends it as a live one does.
    if state.is_turned_down:
        return REFUSED
    if (sent or replied) and not await has_key(job.vault):
        if sent:
            return SENT_BEFORE
        raise RoutineError(
            message("A routine cannot follow a reply without an Anthropic key. Run it again with other answers.")
        )
    if sent or replied:
        await choose_way(job, routine, REPLIED if replied else SENT_BEFORE.summary)
    routine, values = await values_for(job, routine, as_meant(job, routine, job.errand.inputs, sent or replied))
    errand = (await fenced(job, routine)).model_copy(update={"inputs": values})
    if job.errand.rehearsal:
        return await rehearse(job, errand, routine, values)
    async with job.door(errand) as door:
        if sent or replied:
            await open_first_page(job, door)
            return await hand_to_claude(
                job, door, routine, values, Stuck(0, "It was interrupted, or the person has replied.")
            )
        try:
            return await RoutineRun(job, door, routine, values).play()
        except Declined as no:
            if no.words and await has_key(job.vault):
                await choose_way(job, routine, REPLIED)
                return await hand_to_claude(
                    job, door, routine, values, Stuck(0, "The person said no, and asked for a change.")
                )
            return REFUSED


class RoutineRun:
    def __init__(self, job: Job, door: Door, routine: Routine, values: dict[str, str]) -> None:
        self._job, self._door, self._routine, self._values = job, door, routine, values
        self._journal = job.needs.journal
        self._replay = Replay(door, job.needs, routine, values, job.errand.attachments)
        self._basket = Basket(job, routine)
        self._repair: Routine | None = None
        self._tried_sign_in = False

    async def play(self) -> Ending:
        try:
            # A timed errand has opened the page on the minute.
            if not self._job.errand.not_before or self._door.tabs.active.url == "about:blank":
                await self._replay.open()
            await self._basket.begin(self._door, self._replay)
        except Stuck as stuck:
            raise RoutineError(stuck.reason) from stuck
        place: int | Ending = 0
        while isinstance(place, int):
            try:
                await self._replay.steps(place)
                place = await self._replay.ending()
            except Stuck as stuck:
                place = await self._unstick(stuck)
        self._basket.finish(self._replay, place)
        if self._repair and place.status in FINISHED:
            self._journal.write(Repair(routine=self._repair))
            how = for_terminal(message("Run “handrail routine repair {run}”.", run=self._job.run))
            self._journal.write(Notice(kind="repair", text=joined(REPAIR, how)))
        return place

    async def _unstick(self, stuck: Stuck) -> int | Ending:
        """The step from which to go on, or the end."""
        if not self._tried_sign_in and not self._replay.outcome.commits and await signed_out(self._door, self._routine):
            self._tried_sign_in = True
            if await sign_in(self._door, self._job.needs):
                self._basket.start_over(stuck.place)
                with suppress(Stuck):
                    await self._replay.open()
                return 0
        words = message("The routine is stuck at step {step}. {reason}", step=stuck.place + 1, reason=stuck.reason)
        # Going on without the step would book whichever day or number the page starts with.
        chooses = self._routine.steps[stuck.place].do in ("pick_day", "count")
        others = (AGAIN, *([MYSELF] if self._door.tabs.chromium.headed else []), *([] if chooses else [SKIP]))
        way = await choose_way(self._job, self._routine, words, *others)
        if way == ONCE:
            self._journal.write(Update(text=joined(words, message("Claude takes over from here."))))
            return await self._by_claude(stuck)
        if way == MYSELF:
            return await self._by_person(stuck)
        return stuck.place + 1 if way == SKIP else stuck.place

    async def _by_claude(self, stuck: Stuck) -> Ending:
        since = self._journal.state.acted_at
        ending = await hand_to_claude(self._job, self._door, self._routine, self._values, stuck)
        if (done := actions(self._journal, since)) and not stuck.bad_value:
            evidence = ending.receipt.evidence if ending.receipt else ""
            wording = template(evidence, "", self._values.values()) or self._routine.confirmation
            self._repair = repaired(self._routine, stuck.place, done).changed(confirmation=wording)
        return ending

    async def _by_person(self, stuck: Stuck) -> int:
        since, steps = self._journal.state.acted_at, self._routine.steps
        self._job.note_take_over(self._door)
        async with showing(self._door, self._job.needs):
            text = message(
                "Do just this step in the browser window, then come back: {step}", step=in_words(steps[stuck.place])
            )
            await ask_way(self._job.needs, Crossroads(text=text, onward=(GO_ON,), stop=STOP, farewell=stuck.reason))
        if (done := actions(self._journal, since)) and not stuck.bad_value:
            so_far = self._repair or self._routine
            place = stuck.place + len(so_far.steps) - len(steps)
            self._repair = repaired(so_far, place, done, steps[stuck.place + 1 :])
        return stuck.place + 1
