"""The work of a spreadsheet: its rows in order, each sent at most once."""

import asyncio
from collections import Counter
from dataclasses import replace

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending, Status
from browser.protocol.events import Approval, Notice, Progress, Update
from browser.protocol.failures import Declined, LimitError
from browser.protocol.questions import ask_way
from browser.routines.replay import Replay
from browser.routines.replay_outcome import ANSWERED_WITH_AN_ERROR, NO_PROPER_ANSWER, told
from browser.routines.routine import Routine
from browser.routines.signing_in import sign_in, signed_out
from browser.routines.stuck import Stuck
from desktop.runs.job import Job
from desktop.runs.kinds.baskets import Basket
from desktop.runs.kinds.claudes_help import hand_to_claude, is_allowed
from desktop.runs.kinds.routine_inputs import fenced
from desktop.runs.kinds.row_journal import RowJournal
from desktop.runs.kinds.sheet_inputs import matched, rows_of
from desktop.sheets.cautions import cautions
from desktop.sheets.order import stored_order
from desktop.sheets.remaining_rows import offer
from desktop.sheets.results import save_results
from desktop.sheets.rows import Row
from desktop.sheets.sheet_order import Result, standings
from desktop.store.database import plain_failures
from desktop.store.grants import Grants
from desktop.store.ledger import Ledger
from desktop.store.routines import Routines
from desktop.system.clock import local_now
from policies.messages import joined, message, message_template

IN_A_ROW = 3
"""After so many rows in a row have gone wrong in the same way, the site is more likely at fault than they are."""
MOST_NOTICES = 50
REPAIR = message("If the site has changed, stop, and run the routine once by itself to repair it.")
GO_ON, STOP, SIGNED_IN = message("Go on with the next row"), message("Stop"), message("I have signed in")
SIGNED_OUT_SENDING = message("The site asked to sign in just as it was sent, so it may not have arrived. Check there.")
SIGNED_OUT = message("The site has signed Handrail out. No row is lost.")
NO_LIMIT = message("The price cannot be put under a limit, so Handrail asks for every row.")
BY_CLAUDE = message_template("The routine was stuck at row {number}, so Claude filled it in. Check every answer.")
COUNTED = {
    "done": message_template("Rows that are done: {count}."),
    "earlier": message_template("Rows that were sent earlier: {count}."),
    "unconfirmed": message_template("Rows that were sent but not confirmed: {count}."),
    "maybe_sent": message_template("Rows that may have been sent: {count}."),
    "not_sent": message_template("Rows that were not sent: {count}."),
}
FATES = {
    "done": message_template("Row {number} ({name}) is done."),
    "unconfirmed": message_template("Row {number} ({name}) was sent, but not confirmed."),
    "maybe_sent": message_template("Row {number} ({name}) may have been sent."),
    "not_sent": message_template("Row {number} ({name}) was not sent."),
}


async def work(job: Job) -> Ending:
    routine = Routines(job.store).get(job.errand.routine or "")
    order = await asyncio.to_thread(stored_order, job.store, job.errand.sheet or "")
    with Ledger(job.store, routine).held():
        order = await matched(job, routine, order)
        routine, rows = await rows_of(job, routine, order)
        results = await asyncio.to_thread(standings, job.store, routine, rows)
        job.granting.until_a_yes = cautions(routine, order, results)
        sending = SheetRun(job, routine, rows, results)
        try:
            await sending.send_all()
        finally:
            with plain_failures(job.store.home):
                await asyncio.to_thread(save_results, job.store, job.run, order.table, sending.results)
        return sending.ending()


class SheetRun:
    def __init__(self, job: Job, routine: Routine, rows: list[Row], results: list[Result]) -> None:
        self._job, self._routine, self._rows = job, routine, rows
        self._ledger = Ledger(job.store, routine)
        self.results = results
        self._earlier = sum(result.state == "done" for result in self.results)
        self._left = [row for row, result in zip(rows, self.results, strict=True) if result.state == "to_send"]
        self._journal = RowJournal(job.needs.journal, self._ledger, job.run)
        job.needs = replace(job.needs, journal=self._journal)
        self._offered = bool(Grants(job.store).all(holder=job.errand.sheet))
        self._troubles: list[str] = []
        self._declined = self._bad_value = self._said_no = False
        self._basket = Basket(job, routine)

    async def send_all(self) -> None:
        paired = zip(self._rows, self.results, strict=True)
        for row, result in [pair for pair in paired if pair[1].state not in ("to_send", "done")][:MOST_NOTICES]:
            text = message(
                "Row {number} ({name}) is left out. {note}", number=row.number, name=row.name, note=result.note
            )
            self._journal.write(Notice(kind="row", text=text))
        self._journal.write(Progress(done=len(self._rows) - len(self._left), total=len(self._rows)))
        if not self._left:
            return
        async with self._job.door(await fenced(self._job, self._routine)) as door:
            door.start_afresh()
            while self._left:
                await self._send(door, self._left.pop(0))
        grants = Grants(self._job.store)
        for grant, _ in grants.all(holder=self._job.errand.sheet):
            grants.revoke(grant.id)

    def ending(self) -> Ending:
        counts = Counter(result.state for result in self.results)
        counts.update(done=-self._earlier, earlier=self._earlier)
        tally = (words(count=counts[state]) for state, words in COUNTED.items() if counts[state])
        unsure = counts["unconfirmed"] or counts["maybe_sent"]
        short: Status = "stopped" if self._said_no else "failed"
        status: Status = "unconfirmed" if unsure else short if counts["not_sent"] else "done"
        return Ending(status=status, summary=joined(*tally))

    async def _send(self, door: Door, row: Row) -> None:
        result, replay = await self._attempt(door, row)
        explained = self._went_well(result, replay) or self._declined or self._bad_value
        if not explained and await signed_out(door, self._routine):
            if result.state != "not_sent":
                self.results[row.number - 1] = result = result._replace(note=SIGNED_OUT_SENDING)
            await self._sign_in(door)
            if result.state == "not_sent":
                result, replay = await self._attempt(door, row)
        self.results[row.number - 1] = result
        words = joined(FATES[result.state](number=row.number, name=row.name), result.note)
        if result.state != "done":
            self._journal.write(Notice(kind="row", text=words))
        self._journal.write(Progress(done=len(self._rows) - len(self._left), total=len(self._rows), text=words))
        if self._went_well(result, replay):
            self._troubles.clear()
            await self._offer_remaining_rows(replay)
        elif self._left:
            await self._doubt_the_site(result)

    def _went_well(self, result: Result, replay: Replay) -> bool:
        """A routine that knows no confirmation can do no better than an answer that is not an error."""
        unknowable = result.state == "unconfirmed" and not self._routine.confirmation and not replay.outcome.refused
        return result.state == "done" or unknowable

    async def _attempt(self, door: Door, row: Row) -> tuple[Result, Replay]:
        self._declined = self._bad_value = False
        self._journal.turn_to(row)
        replay = Replay(door, self._job.needs, self._routine, row.values, self._job.errand.attachments)
        try:
            return await self._replay(door, replay, row), replay
        except (Stuck, Declined) as trouble:
            self._declined = isinstance(trouble, Declined)
            self._bad_value = isinstance(trouble, Stuck) and trouble.bad_value
            if self._declined:
                self._said_no = True
                self._journal.unmark()
            note = trouble.reason if isinstance(trouble, Stuck) else message("You said no.")
            return Result("not_sent" if self._journal.entry is None else "maybe_sent", note), replay
        except BaseException:
            if self._journal.entry is not None:
                self.results[row.number - 1] = Result("maybe_sent", message("It was interrupted. Check on the site."))
            raise
        finally:
            # Ends the permit, so that nothing more of this row can leave once it has been accounted for.
            door.start_afresh()
            self._journal.turn_to(None)

    async def _replay(self, door: Door, replay: Replay, row: Row) -> Result:
        await replay.open()
        await self._basket.begin(door, replay)
        # Where the door knows no step for a commit, the last one is taken to be what sends the row.
        unseen = not any(step.commits for step in self._routine.steps)
        try:
            await replay.steps(before_last=self._journal.mark if unseen else None)
        except Stuck as stuck:
            # Where no commit shows, the ledger could not tell what Claude has sent.
            may_help = not unseen and self._journal.entry is None and await is_allowed(self._job, self._routine)
            if not may_help or await signed_out(door, self._routine):
                raise
            return await self._by_claude(door, replay, row, stuck)
        ending = await replay.ending(picture=False)
        self._basket.finish(replay, ending)
        if ending.status != "done" and self._journal.entry is None and await replay.outcome.nothing_left():
            return Result("not_sent", message("The site would not take the form, and nothing was sent."))
        self._journal.mark()
        assert self._journal.entry is not None
        if ending.receipt is None and replay.outcome.in_doubt:
            return Result("maybe_sent", joined(NO_PROPER_ANSWER, message("Check there.")))
        if ending.receipt is None:
            self._ledger.settle(self._journal.entry, "unconfirmed")
            why = ANSWERED_WITH_AN_ERROR if replay.outcome.refused else message("The site did not confirm it.")
            return Result("unconfirmed", joined(why, message("Check there.")))
        self._ledger.settle(self._journal.entry, "done", ending.receipt.reference or "")
        return Result("done", told(ending.receipt.evidence), ending.receipt.reference or "")

    async def _by_claude(self, door: Door, replay: Replay, row: Row, stuck: Stuck) -> Result:
        self._journal.write(Update(text=joined(stuck.reason, message("Claude takes over from here."))))
        self._job.granting.about_the_row = BY_CLAUDE(number=row.number)
        try:
            ending = await hand_to_claude(self._job, door, self._routine, dict(row.values), stuck)
        finally:
            self._job.granting.about_the_row = None
        self._basket.finish(replay, ending)
        if (entry := self._journal.entry) is None:
            return Result("not_sent", stuck.reason)
        if ending.receipt is None and replay.outcome.in_doubt:
            return Result("maybe_sent", joined(NO_PROPER_ANSWER, message("Check there.")))
        reference = (ending.receipt and ending.receipt.reference) or ""
        self._ledger.settle(entry, state := "done" if ending.receipt else "unconfirmed", reference)
        return Result(state, ending.summary, reference)

    async def _offer_remaining_rows(self, replay: Replay) -> None:
        deals = [commit.deal for commit in replay.outcome.commits]
        state = self._journal.state
        if self._offered or len(self._left) < 2 or not deals or state.alarmed:
            return
        self._offered = True
        card = any(isinstance(ask, Approval) and ask.kind == "card" for ask in state.asks.by_number.values())
        if not (offered := offer(deals, len(self._left), self._job.errand.sheet or "", card, local_now())):
            self._journal.write(Update(text=NO_LIMIT))
        elif (await self._job.needs.person.approve(offered[0])).allow:
            Grants(self._job.store).give(offered[1])

    async def _sign_in(self, door: Door) -> None:
        if not await sign_in(door, self._job.needs):
            if not door.tabs.chromium.headed:
                raise LimitError(joined(SIGNED_OUT, message("Save its login, then go on with this errand.")))
            await door.take_over()
            await self._ask_to_go_on(joined(SIGNED_OUT, message("Sign in in the browser window.")), SIGNED_IN)
            await door.hand_back()

    async def _doubt_the_site(self, result: Result) -> None:
        if not self._declined:
            self._troubles.append(result.note)
        if len(self._troubles) >= IN_A_ROW and len(set(self._troubles[-IN_A_ROW:])) == 1:
            self._troubles.clear()
            text = message("{count} rows in a row went wrong in the same way.", count=IN_A_ROW)
            await self._ask_to_go_on(joined(text, result.note, REPAIR), GO_ON)

    async def _ask_to_go_on(self, text: str, choice: str) -> None:
        farewell = message("The rest of the rows were not sent. You can go on with them later.")
        await ask_way(self._job.needs, Crossroads(text=text, onward=(choice,), stop=STOP, farewell=farewell))
