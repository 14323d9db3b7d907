"""The work of an errand that Claude drives."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from browser.guard.door import Door
from browser.protocol.errand import Ending
from browser.protocol.failures import ActionError, Declined, LimitError, RunError
from browser.protocol.vault import VaultError
from desktop.processes.loading import load
from desktop.runs.allowance import Allowance
from desktop.runs.job import Job
from desktop.runs.journal_views import LatestJob
from desktop.runs.partners_errand import require_acceptance
from desktop.runs.situation import situation
from desktop.vault.vault import NO_KEY, KeyringVault
from policies.messages import message

if TYPE_CHECKING:
    from browser.agent.errand import Agent


async def work(job: Job) -> Ending:
    # The first page would only ask again.
    if job.needs.journal.state.is_turned_down and not job.needs.journal.state.steps:
        raise LimitError(message("You said no, so the errand ended."))
    if job.errand.partner:
        await require_acceptance(job)
    key = await require_key(job.vault)
    preparing = asyncio.create_task(prepare(job, key))
    try:
        async with job.door() as door:
            await open_first_page(job, door)
            await preparing
            async with agent(job, door, key) as claude:
                return await claude.run()
    finally:
        preparing.cancel()
        await asyncio.gather(preparing, return_exceptions=True)


async def prepare(job: Job, key: str) -> None:
    """Importing the SDK and planning each take seconds, which pass while the browser starts."""
    await asyncio.to_thread(load_agent)
    from browser.agent.briefing import Briefing
    from browser.agent.claude import Claude
    from browser.agent.planner import make_plan

    journal = job.needs.journal
    # An errand that is timed to the minute costs nothing before it.
    if journal.state.standing_plan is None and not job.errand.not_before:
        async with Claude(key, job.store.settings().model, journal, Allowance(job)) as claude:
            await make_plan(claude, Briefing(job.errand, journal, await situation(job)))


async def drive(job: Job, door: Door, brief: str, commits: bool) -> Ending:
    """Lets Claude go on from where the browser is. `brief` says what is left to do, and `commits` if it commits."""
    key = await require_key(job.vault)
    await asyncio.to_thread(load_agent)
    async with agent(job, door, key) as claude:
        return await claude.take_over(brief, commits)


def load_agent() -> None:
    load("browser.agent.errand")


async def has_key(vault: KeyringVault) -> bool:
    try:
        return await vault.read_api_key() is not None
    except VaultError:
        return False


async def require_key(vault: KeyringVault) -> str:
    try:
        key = await vault.read_api_key()
    except VaultError as error:
        raise RunError(message("Handrail could not read your Anthropic key. {problem}", problem=error)) from error
    if not key:
        raise RunError(NO_KEY)
    return key


async def open_first_page(job: Job, door: Door) -> None:
    """Where a resumed run left off, or else the start page."""
    left_off = job.needs.journal.state.last_page
    if job.errand.not_before and door.tabs.active.url != "about:blank":
        return
    failure = None
    for url in filter(None, (left_off, job.errand.start)):
        try:
            await door.open(url)
        except Declined:
            raise
        except ActionError as error:
            failure = error
        else:
            return
    if failure:
        raise RunError(message("Handrail could not open the site. {problem}", problem=failure)) from failure


@asynccontextmanager
async def agent(job: Job, door: Door, key: str) -> AsyncIterator["Agent"]:
    from browser.agent.claude import Claude
    from browser.agent.errand import Agent
    from desktop.runs.kinds.further_tools import extras_for

    settings = job.store.settings()
    async with Claude(key, settings.model, job.needs.journal, Allowance(job)) as claude, AsyncExitStack() as stack:
        if job.errand.kind == "sheet":
            needs, more = replace(job.needs, journal=LatestJob(job.needs.journal)), None
        else:
            needs, more = job.needs, await extras_for(job, door, stack)
        yield Agent(job.errand, needs, door, claude, await situation(job), settings.hand_off_tokens, more)
