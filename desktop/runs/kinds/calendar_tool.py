"""Tells Claude when the person is busy."""

import asyncio
from datetime import date, time, timedelta
from functools import partial
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from browser.agent.effects import Reach, Tool
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from browser.protocol.vault import VaultError
from desktop.away.busy_times import Busy, merged
from desktop.away.calendars import busy_at
from desktop.away.failures import AwayError
from desktop.runs.job import Job
from desktop.system.clock import local_now
from desktop.vault.connections import Connection
from desktop.vault.system import off_loop
from policies.messages import message

MOST_DAYS, PATIENCE = 92, 90
UNKNOWN = "One of the person's calendars cannot be read, so all other times are UNKNOWN, not free. Ask the person."
Day = Annotated[date, BeforeValidator(lambda given: str(given)[:10])]


class BusyTimes(BaseModel):
    """When the person is busy, by their own calendars, from the start of one day to the end of another."""

    start: Day
    end: Day


def calendar_tool(job: Job) -> Tool:
    def read(calendar: Connection, given: BusyTimes) -> list[Busy]:
        return busy_at(job.vault.calendars.secrets(calendar)["place"], given.start, given.end)

    async def times_of(calendar: Connection, given: BusyTimes) -> list[Busy] | None:
        try:
            return await asyncio.wait_for(off_loop(partial(read, calendar, given)), PATIENCE)
        except (AwayError, VaultError, TimeoutError) as error:
            words = message("The calendar “{name}” could not be read. {problem}", name=calendar.name, problem=error)
            job.needs.journal.write(Notice(kind="calendar", text=words))
            return None

    async def busy_times(given: BusyTimes, _: Reach) -> str:
        if not 0 <= (given.end - given.start).days < MOST_DAYS:
            raise ActionError(f"Give a start, and an end at most {MOST_DAYS} days after it.")
        found = await asyncio.gather(*(times_of(calendar, given) for calendar in job.vault.calendars.all()))
        lines = map(_in_words, merged(span for spans in found for span in spans or ()))
        rest = UNKNOWN if None in found or not found else "At all other times of those days, the calendars are free."
        return "\n".join([f"Busy, in the time zone {local_now().tzinfo}:", *lines, rest])

    return Tool("busy_times", BusyTimes, busy_times, "reads")


def _in_words(span: Busy) -> str:
    start, end = span
    if start.time() == end.time() == time() and start != end:
        return f"{start:%a %Y-%m-%d} to {end - timedelta(days=1):%a %Y-%m-%d}, all day"
    return f"{start:%a %Y-%m-%d %H:%M} to " + (
        f"{end:%H:%M}" if start.date() == end.date() else f"{end:%a %Y-%m-%d %H:%M}"
    )
