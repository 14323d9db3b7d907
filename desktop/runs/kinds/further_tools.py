"""Claude's tools for papers, and for whatever the person has connected. It is not told of what they have not."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack

from browser.agent.effects import Tool
from browser.agent.errand import Extras
from browser.agent.mail_tools import mail_tools
from browser.agent.paper_tools import Papers
from browser.agent.toolset import Files
from browser.guard.door import Door
from desktop.papers.apart import read_apart
from desktop.processes.loading import load
from desktop.runs.job import Job
from desktop.runs.kinds.manuals import extras


def further_tools(job: Job, door: Door) -> Iterator[Tool]:
    errand, journal = job.errand, job.needs.journal
    vouched = [path for path in errand.attachments if path.name == "message.eml"][:1] if errand.vouched else []
    yield from Papers(door, Files(errand.attachments, journal.downloads), journal, read_apart, vouched).tools()
    if job.needs.mail:
        yield from mail_tools(door, journal)
    if not errand.partner and job.vault.calendars.all():
        from desktop.runs.kinds.calendar_tool import calendar_tool

        yield calendar_tool(job)


async def extras_for(job: Job, door: Door, stack: AsyncExitStack) -> Extras:
    """With the manuals, the plugs and the partners, none of which a partner's errand gets."""
    if job.errand.partner:
        return Extras(tools=[*further_tools(job, door)])
    manuals = extras(job, door)
    standing, tools = [manuals.standing], [*manuals.tools, *further_tools(job, door)]
    if plugs := job.vault.plugs.all():
        plugged = (await asyncio.to_thread(load, "desktop.runs.kinds.plug_tools")).PlugTools(job, door, plugs)
        stack.push_async_callback(plugged.close)
        standing.append(plugged.contents())
        tools += plugged.tools()
    if partners := job.vault.partners.all():
        asking = (await asyncio.to_thread(load, "desktop.runs.kinds.partner_tool")).PartnerTool(job, door, partners)
        standing.append(asking.contents())
        tools += asking.tools()
    return Extras("\n".join(filter(None, standing)), tools)
